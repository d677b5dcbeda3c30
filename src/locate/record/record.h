/* A record in the mode "state", once it is read: any variable can be looked up at any moment.
 *
 * Time counts steps. The moment t is just before step t, so it sees what earlier steps wrote. */
#ifndef SG_LOCATE_RECORD_RECORD_H
#define SG_LOCATE_RECORD_RECORD_H

#include "locate/record/value.h"

enum { SG_MAX_VARIABLES = 4096, SG_NO_INDEX = -1 };

/* How a step was come to, from the step before it in the same call. */
typedef enum {
    SG_FORWARD,
    SG_BACKWARD,
    SG_SAME_LINE,
    /* The reader adds these steps. */
    SG_LEAVING, /* a call, or the run, is about to end; the line is the function's header, or 0 */
    SG_RESUMING /* the caller's line goes on */
} sg_arrival;

typedef struct {
    int line;
    int call;
    sg_arrival arrival;
} sg_step;

/* Call 0 is the whole run. */
typedef struct {
    int caller;
    int header, caller_line;
    int first_local; /* a slot */
} sg_recorded_call;

/* Where a value is kept: a global, one call's copy of a local, or an object. */
typedef struct {
    int variable; /* SG_NO_INDEX for an object */
    int next_local;
    int first, count; /* in `writes_by_slot` */
} sg_slot;

typedef struct {
    int slot;
    int time; /* the first moment that sees it: it was made by step `time - 1`, if that exists */
    sg_value value;
} sg_write;

typedef struct {
    const char *name; /* raw; NULL if this ID was not declared */
    int slot;         /* of a global; SG_NO_INDEX for a local */
} sg_variable;

typedef enum {
    SG_RECORD_CUT, /* it has no end, or it spent its budget */
    SG_RECORD_EXITED,
    SG_RECORD_CRASHED
} sg_record_ending;

/* All zeros is an empty record. */
typedef struct {
    sg_record_ending ending;
    const sg_step *steps;
    const sg_recorded_call *calls;
    const sg_slot *slots;
    const sg_write *writes; /* in order of time */
    const int *writes_by_slot;
    const sg_variable *variables;
    const int *object_slots; /* by number */
    int step_count, write_count, variable_count, object_count;
    sg_buffer output;
    sg_arena arena;
} sg_record;

void sg_record_free(sg_record *record);

/* Whether a function made this call to itself. */
static inline bool sg_is_recursive(const sg_record *record, int call)
{
    int caller = record->calls[call].caller;
    return caller > 0 && record->calls[caller].header == record->calls[call].header;
}

typedef struct {
    const sg_record *record;
    int time; /* less than the count of steps */
} sg_moment;

/* The last write to the innermost copy of a variable; NULL if it has none yet. */
const sg_write *sg_last_write(sg_moment now, int variable);
/* These never give NULL or a reference: what is missing is a value of the kind SG_VALUE_NULL. */
const sg_value *sg_variable_value(sg_moment now, int variable);
/* An element, or the value of an entry or field. */
const sg_value *sg_element(sg_moment now, const sg_value *container, size_t index);
const sg_value *sg_key(sg_moment now, const sg_value *container, size_t index);

/* Equal for equal contents, down to a few levels. */
uint64_t sg_value_hash(sg_moment now, const sg_value *value);

#endif
