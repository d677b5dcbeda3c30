/* The generator. Each style makes something likely that even chances seldom give. */
#include "model.h"

/* How durabilities are spread over a belt. */
typedef enum { EVEN, ALIKE, FEW_STRONG, FEW_WEAK, RISING, FALLING } belt_style;

enum { RARE_PERCENT = 15, WEAK = 2, SPREAD = 2 };

static int random_near(sg_choices *choices, int value)
{
    return sg_random_int(choices, SG_MAX(value - SPREAD, 1), value);
}

static int random_durability(sg_choices *choices, belt_style style, int top, int rise)
{
    switch (style) {
    case ALIKE:
        return random_near(choices, top);
    case FEW_STRONG:
        return sg_random_int(choices, 1, sg_random_chance(choices, RARE_PERCENT) ? top : WEAK);
    case FEW_WEAK:
        return sg_random_chance(choices, RARE_PERCENT) ? sg_random_int(choices, 1, WEAK)
                                                       : sg_random_int(choices, (top + 1) / 2, top);
    case RISING:
        return random_near(choices, 1 + rise);
    case FALLING:
        return random_near(choices, top - rise);
    default:
        return sg_random_int(choices, 1, top);
    }
}

/* Fills the belt of `in->n` with durabilities up to `top`. */
static void fill(puzzle *in, sg_choices *choices, belt_style style, int top)
{
    int last = 2 * in->n - 1;
    for (int position = 0; position <= last; position++)
        in->durability[position] =
            random_durability(choices, style, top, (top - 1) * position / last);
}

/* Low durabilities are the commonest: they make queues at once, and runs short enough to read. */
static int random_top(sg_choices *choices, sg_size size)
{
    static const int tops[] = {2, 3, 4, 5, 6, 9, 12, 20, 50, 200, MAX_DURABILITY};
    int highest = (int)SG_COUNT(tops) - 1;
    if ((size == SG_LARGE || size == SG_FULL) && sg_random_chance(choices, 40))
        return MAX_DURABILITY;
    /* Medium inputs are probes, which a slow program must get through by the hundred. */
    return tops[sg_random_int(choices, 0, size == SG_MEDIUM ? highest - 2 : highest)];
}

/* A large K is in the upper half of its whole range, and so of what this N allows too. */
static int random_k(sg_choices *choices, sg_size size, int cells)
{
    return size == SG_LARGE ? sg_random_int(choices, MAX_CELLS / 2 + 1, cells)
                            : sg_random_count(choices, size, 1, cells);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->n = sg_random_count(choices, size, MIN_N, MAX_N);
    in->k = random_k(choices, size, 2 * in->n);
    int style =
        sg_random_int(choices, EVEN - 2, FALLING); /* even chances come up thrice as often */
    int top = random_top(choices, size);
    fill(in, choices, (belt_style)SG_MAX(style, EVEN), top);
}
