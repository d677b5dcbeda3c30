/* Weighs the lines of a source, from what was seen of one stretch of a run.
 *
 * Some lines are known to be involved: they wrote the wrong value, or failed to end a loop. The
 * suspicion spreads from them, weakening, to the lines that decided whether they ran and that made
 * the values which they used. */
#ifndef SG_LOCATE_LINES_SUSPICION_H
#define SG_LOCATE_LINES_SUSPICION_H

#include "locate/lines/outline.h"

enum { SG_MAX_RIGHT_NAMES = 64 };

typedef struct {
    double involvement;  /* 0 to 1, as far as it is known directly */
    double presence;     /* 1 if it ran in the stretch, less if shortly before it, else 0 */
    double contrast;     /* 0 to 1: how much more it runs where the program goes wrong */
    bool is_singled_out; /* by evidence of its own, such as rows that it made the same object */
    int function;        /* the header of its function, or 0 */
} sg_line_facts;

typedef struct {
    const sg_source_outline *outline;
    sg_line_facts *lines; /* by line */
    /* Variables that were seen to be right when the stretch began. */
    uint32_t right_names[SG_MAX_RIGHT_NAMES];
    size_t right_name_count;
    bool fails_only_later; /* never in the first step, which points to what steps carry over */
} sg_stretch;

/* No line has run in it yet. False if memory ran out. */
bool sg_new_stretch(const sg_source_outline *outline, sg_arena *arena, sg_stretch *stretch);
/* Involves each line with any of these traits that ran, or whose condition did. */
void sg_involve_lines(sg_stretch *stretch, unsigned traits, double involvement);
/* Scores by line, of which the highest is 1 unless all are 0. NULL if memory ran out. */
double *sg_weigh_lines(const sg_stretch *stretch, sg_arena *arena);

#endif
