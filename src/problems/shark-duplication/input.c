#include "input.h"

enum { INT_BITS = 32 };

/* Only a simulation can tell, unless even doubling in every round would stay within the limit. */
static bool outgrows(const puzzle *in, int limit, census *found)
{
    static census_taker *const paths[] = SG_TUNED_PATHS(sg_shark_duplication_census);
    if (in->rounds < INT_BITS && (int64_t)in->fish_count << in->rounds <= limit)
        return false;
    *found = paths[sg_best_path()](in, limit);
    return found->population > limit;
}

static sg_message check_population(const void *input)
{
    const puzzle *in = input;
    census found;
    if (!outgrows(in, MAX_POPULATION, &found))
        return SG_NO_MESSAGE;
    return SG_MSG("input.too-many-fish", found.round - 1, in->rounds, found.round,
                  found.population);
}

/* Lowers the number of rounds as far as it takes to stay within `limit` fish, and no further. */
static void limit_rounds(puzzle *in, int limit)
{
    census found;
    if (outgrows(in, limit, &found))
        in->rounds = found.round - 1;
}

/* A cut may need this too: fewer fish can breed faster, by leading the shark elsewhere. */
static void keep_guarantee(void *input)
{
    limit_rounds(input, MAX_POPULATION);
}

static const sg_input_part parts[] = {
    /* Fewer rounds always keep the guarantee, so a breach is blamed on their number. */
    SG_LINE(SG_SIZE(fish_count, "fish-count", "M", 1, MAX_FISH),
            SG_STEPS(rounds, "rounds", "S", 1, MAX_ROUNDS, .blamed = true)),
    SG_LIST(fish, "M", SG_INT(fish[0].at.row, "fish-row", 1, SIDE, .from_zero = true),
            SG_INT(fish[0].at.column, "fish-column", 1, SIDE, .from_zero = true),
            SG_INT(fish[0].heading, "heading", 1, HEADINGS, .from_zero = true)),
    SG_LINE(SG_INT(shark.row, "shark-row", 1, SIDE, .from_zero = true),
            SG_INT(shark.column, "shark-column", 1, SIDE, .from_zero = true)),
};

static const sg_format format = {SG_PARTS_OF(parts), check_population, keep_guarantee};
