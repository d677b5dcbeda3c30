#include "internal.h"

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->n = sg_read_int(reader, "field.n", MIN_N, MAX_N);
    in->k = sg_read_int(reader, "field.k", 1, 2 * in->n);
    sg_read_line_end(reader);
    sg_read_row(reader, "field.durability", 1, MAX_DURABILITY, in->durability, 2 * in->n);
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->n, in->k);
    sg_append_row(text, in->durability, 2 * in->n);
}

static int belt_length(const void *input)
{
    return ((const puzzle *)input)->n;
}

/* Takes the same stretch out of the top and of the underside. */
static void cut_belt(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->durability, sizeof *in->durability, 2 * in->n, in->n + first, count);
    sg_cut_items(in->durability, sizeof *in->durability, 2 * in->n - count, first, count);
    in->n -= count;
    in->k = SG_MIN(in->k, 2 * in->n);
}

static int cells_to_wear(const void *input)
{
    return ((const puzzle *)input)->k;
}

static void cut_cells_to_wear(void *input, int first, int count)
{
    (void)first;
    ((puzzle *)input)->k -= count;
}

static const sg_axis axes[] = {
    {"length", MIN_N, MAX_N, false, belt_length, cut_belt, "N"},
    {"worn", 1, MAX_CELLS, false, cells_to_wear, cut_cells_to_wear, "K"},
};

const sg_format sg_conveyor_robots_format = {sizeof(puzzle), read_input, write_input, axes,
                                             SG_COUNT(axes)};
