/* What a learner's own program held and ran in the frames of the right run, on one input. Whoever
 * followed the program fills one in; the views put it beside the rules' values. */
#ifndef SG_REPLAY_OWN_OWN_RUN_H
#define SG_REPLAY_OWN_OWN_RUN_H

#include "model/line_of_play.h"
#include "model/quantity.h"

enum { SG_OWN_NAME_SIZE = 64, SG_MAX_OWN_PLACES = 3 };
/* The frames, variables, entries and lines of a run, all told. */
enum { SG_MAX_OWN_ITEMS = 1 << 20 };

typedef struct {
    const sg_quantity *quantity;
    char name[SG_OWN_NAME_SIZE]; /* raw, as in the source */
    sg_extent extent;
    size_t first_entry;
} sg_own_variable;

typedef struct {
    int64_t index; /* in the right run, from 0 */
    size_t first_variable, variable_count;
    size_t first_line, line_count;
} sg_own_frame;

typedef struct {
    int first, last;
} sg_own_place;

/* All zeros is an empty run. */
typedef struct sg_own_run {
    /* The caller sets these directly. Any bytes may be given: they stay text. */
    sg_buffer source_name, source;
    sg_own_place places[SG_MAX_OWN_PLACES]; /* the lines that the report points to */
    int place_count;
    int moves[SG_MAX_MOVES]; /* of a search: the choices of the line that the frames are of */
    int move_count;

    bool failed; /* memory ran out, there were too many items, or a call broke its rule */
    size_t item_count;
    sg_buffer frames, variables, entries, lines;
} sg_own_run;

void sg_own_run_free(sg_own_run *run);

/* Indices must rise, and may leave gaps. What follows goes to the frame that was added last. */
void sg_add_own_frame(sg_own_run *run, int64_t index);
/* A line of the source, from 1, that ran in the frame's phase. Lines may repeat, in any order. */
void sg_add_own_line(sg_own_run *run, int line);
/* A variable that follows `quantity`. Its entries are laid out and coded as the quantity's are,
 * with SG_ANY for one that was not seen. They and the name are copied. */
void sg_add_own_variable(sg_own_run *run, const sg_quantity *quantity, const char *name,
                         sg_extent extent, const int64_t *entries);

size_t sg_own_frame_count(const sg_own_run *run);
const sg_own_frame *sg_own_frames(const sg_own_run *run);
/* NULL if the run does not have it. */
const sg_own_frame *sg_find_own_frame(const sg_own_run *run, int64_t index);
/* Whether a variable was seen in that frame. */
bool sg_own_state_at(const sg_own_run *run, int64_t index);
/* `i` counts within the frame. Lines rise. */
const sg_own_variable *sg_own_variable_at(const sg_own_run *run, const sg_own_frame *frame,
                                          size_t i);
int sg_own_line_at(const sg_own_run *run, const sg_own_frame *frame, size_t i);
const int64_t *sg_own_entries(const sg_own_run *run, const sg_own_variable *variable);
bool sg_in_own_place(const sg_own_run *run, int line);

#endif
