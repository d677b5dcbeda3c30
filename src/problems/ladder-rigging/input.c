#include "input.h"

#include <stdlib.h>

static sg_message check_room(const void *input, sg_position at)
{
    const puzzle *in = input;
    int places = (in->lines - 1) * in->rows;
    return in->rung_count > places ? SG_MSG("input.no-room", places, in->rung_count)
                                   : SG_NO_MESSAGE;
}

/* One of the first `count` rungs that is at this place or touches it, or NULL. */
static const place *rung_near(const puzzle *in, int count, place at)
{
    for (int i = 0; i < count; i++)
        if (in->rungs[i].row == at.row && abs(in->rungs[i].gap - at.gap) < 2)
            return &in->rungs[i];
    return NULL;
}

static sg_message check_rung(const void *input, sg_position at)
{
    const puzzle *in = input;
    place rung = in->rungs[at.row];
    const place *other = rung_near(in, at.row, rung);
    if (!other)
        return SG_NO_MESSAGE;
    return SG_MSG(other->gap == rung.gap ? "input.repeated" : "input.touching", rung.row + 1,
                  rung.gap + 1, other->gap + 1);
}

/* Drops the rungs that touch an earlier one, or whose right line was cut off. */
static void drop_misfits(void *input)
{
    puzzle *in = input;
    int kept = 0;
    for (int i = 0; i < in->rung_count; i++)
        if (in->rungs[i].gap < in->lines - 1 && !rung_near(in, kept, in->rungs[i]))
            in->rungs[kept++] = in->rungs[i];
    in->rung_count = kept;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(lines, "lines", "N", MIN_LINES, MAX_LINES),
            SG_SIZE(rung_count, "rungs", "M", 0, MAX_RUNGS, .at_most = "(N-1)*30"),
            SG_SIZE(rows, "rows", "H", 1, MAX_ROWS, .check = check_room)),
    SG_LIST(rungs, "M", SG_COORDINATE(rungs[0].row, "row", 1, MAX_ROWS, "H", .from_zero = true),
            SG_COORDINATE(rungs[0].gap, "gap", 1, MAX_LINES - 1, "N-1", .from_zero = true,
                          .check = check_rung)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = drop_misfits};
