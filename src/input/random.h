/* The stream of choices that generators draw from. Zero is always the simplest choice.
 *
 * A stream is either random or replays a script, as tests do to try the extremes. Any script makes
 * a valid input. So a generator never redraws until it likes a value: a script that has run out
 * gives zeros for ever.
 * Draw once a statement, since C leaves the order of two calls in one expression open. */
#ifndef SG_INPUT_RANDOM_H
#define SG_INPUT_RANDOM_H

#include "base/base.h"

/* The public sizes, and one between them for probes: at most 150 above each minimum. */
typedef enum {
    SG_TINY = SANGEO_TINY,
    SG_SMALL = SANGEO_SMALL,
    SG_LARGE = SANGEO_LARGE,
    SG_FULL = SANGEO_MAX,
    SG_MEDIUM
} sg_size;

typedef struct {
    uint64_t state;
    const uint32_t *script; /* borrowed; NULL for a random stream */
    size_t script_length;
    size_t drawn;
} sg_choices;

sg_choices sg_random_choices(uint64_t seed);
sg_choices sg_scripted_choices(const uint32_t *script, size_t length);

/* From `min`, the simplest, to `max`. */
int sg_random_int(sg_choices *choices, int min, int max);
/* True `percent` times in a hundred; false is the simplest. */
bool sg_random_chance(sg_choices *choices, int percent);
/* A count or a side, within what `size` allows of min..max. */
int sg_random_count(sg_choices *choices, sg_size size, int min, int max);
/* The simplest shuffle moves nothing. */
void sg_shuffle(sg_choices *choices, int *values, int count);

#endif
