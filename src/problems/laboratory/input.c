#include "input.h"

static int count_before(const puzzle *in, int end, int content)
{
    int count = 0;
    for (int cell = 0; cell < end; cell++)
        count += in->cells[cell] == content;
    return count;
}

static sg_message check_cell(const void *input, sg_position at)
{
    const puzzle *in = input;
    int viruses = count_before(in, at.row * in->columns + at.column + 1, VIRUS);
    return viruses > MAX_VIRUSES ? SG_MSG("input.many-viruses", MAX_VIRUSES) : SG_NO_MESSAGE;
}

static sg_message check_counts(const void *input)
{
    const puzzle *in = input;
    int viruses = count_before(in, in->rows * in->columns, VIRUS);
    int empty = count_before(in, in->rows * in->columns, EMPTY);
    if (viruses < MIN_VIRUSES)
        return SG_MSG("input.few-viruses", MIN_VIRUSES, viruses);
    return empty < NEW_WALLS ? SG_MSG("input.few-empty", NEW_WALLS, empty) : SG_NO_MESSAGE;
}

/* Changes the last `count` cells that hold `from`, as far as there are any. */
static void change_last(puzzle *in, int count, int from, int to)
{
    for (int cell = in->rows * in->columns - 1; cell >= 0 && count > 0; cell--)
        if (in->cells[cell] == from) {
            in->cells[cell] = to;
            count--;
        }
}

static void repair(void *input)
{
    puzzle *in = input;
    int cells = in->rows * in->columns;
    int most_viruses = SG_MIN(MAX_VIRUSES, cells - NEW_WALLS);
    change_last(in, count_before(in, cells, VIRUS) - most_viruses, VIRUS, EMPTY);
    change_last(in, MIN_VIRUSES - count_before(in, cells, VIRUS), WALL, VIRUS);
    change_last(in, MIN_VIRUSES - count_before(in, cells, VIRUS), EMPTY, VIRUS);
    change_last(in, NEW_WALLS - count_before(in, cells, EMPTY), WALL, EMPTY);
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "N", MIN_SIDE, MAX_SIDE),
            SG_SIZE(columns, "columns", "M", MIN_SIDE, MAX_SIDE)),
    SG_CELLS(cells, "N", "M", SG_INT(cells[0], "cell", EMPTY, VIRUS, .check = check_cell)),
};

static const sg_format format = {SG_PARTS_OF(parts), check_counts, repair};
