#include "input.h"

static sg_message check_viruses(const void *input)
{
    const puzzle *in = input;
    int viruses = find_all(in, VIRUS, NULL);
    if (viruses < in->active || viruses > MAX_VIRUSES)
        return SG_MSG("input.viruses", in->active, MAX_VIRUSES, viruses);
    return SG_NO_MESSAGE;
}

static void fit_viruses(void *input)
{
    puzzle *in = input;
    int viruses = sg_limit_sites(in->cells, in->side * in->side, VIRUS, MAX_VIRUSES);
    in->active = SG_MIN(in->active, viruses);
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE),
            SG_INT(active, "active", 1, MAX_VIRUSES, .symbol = "M")),
    SG_CELLS(cells, "N", "N", SG_INT(cells[0], "cell", EMPTY, VIRUS)),
};

static const sg_format format = {SG_PARTS_OF(parts), check_viruses, fit_viruses};
