#include "internal.h"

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

void sg_shark_duplication_limit_rounds(puzzle *in, int limit)
{
    census found;
    if (outgrows(in, limit, &found))
        in->rounds = found.round - 1;
}

/* Fewer rounds always mend it, so the fault is put on their number. */
static void check_guarantee(sg_reader *reader, const puzzle *in, sg_place rounds_place)
{
    census found;
    if (outgrows(in, MAX_POPULATION, &found))
        sg_reject_at(reader, rounds_place,
                     SG_MSG("input.too-many-fish", found.round - 1, in->rounds, found.round,
                            found.population));
}

static int read_cell(sg_reader *reader, const char *row_field, const char *column_field)
{
    int row = sg_read_int(reader, row_field, 1, SIDE);
    int column = sg_read_int(reader, column_field, 1, SIDE);
    return (row - 1) * SIDE + column - 1;
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->fish_count = sg_read_int(reader, "field.fish-count", 1, MAX_FISH);
    in->rounds = sg_read_int(reader, "field.rounds", 1, MAX_ROUNDS);
    sg_place rounds_place = sg_reader_place(reader);
    sg_read_line_end(reader);
    for (int i = 0; i < in->fish_count; i++) {
        in->fish[i].cell = read_cell(reader, "field.fish-row", "field.fish-column");
        in->fish[i].heading = sg_read_int(reader, "field.heading", 1, HEADINGS) - 1;
        sg_read_line_end(reader);
    }
    in->shark = read_cell(reader, "field.shark-row", "field.shark-column");
    sg_read_line_end(reader);
    check_guarantee(reader, in, rounds_place);
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->fish_count, in->rounds);
    for (int i = 0; i < in->fish_count; i++) {
        first_fish fish = in->fish[i];
        SG_APPEND_LINE(text, fish.cell / SIDE + 1, fish.cell % SIDE + 1, fish.heading + 1);
    }
    SG_APPEND_LINE(text, in->shark / SIDE + 1, in->shark % SIDE + 1);
}

static int count_fish(const void *input)
{
    return ((const puzzle *)input)->fish_count;
}

/* Fewer fish can breed faster, by leading the shark elsewhere. */
static void cut_fish(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->fish, sizeof *in->fish, in->fish_count, first, count);
    in->fish_count -= count;
    sg_shark_duplication_limit_rounds(in, MAX_POPULATION);
}

static int count_rounds(const void *input)
{
    return ((const puzzle *)input)->rounds;
}

static void cut_rounds(void *input, int first, int count)
{
    puzzle *in = input;
    (void)first; /* the rounds are all alike */
    in->rounds -= count;
}

static const sg_axis axes[] = {
    {"fish", 1, MAX_FISH, false, count_fish, cut_fish, "M"},
    {"rounds", 1, MAX_ROUNDS, true, count_rounds, cut_rounds, "S"},
};

const sg_format sg_shark_duplication_format = {sizeof(puzzle), read_input, write_input, axes,
                                               SG_COUNT(axes)};
