#include "input.h"

static sg_message check_counts(const void *input)
{
    const puzzle *in = input;
    int houses = find_all(in, HOUSE, NULL);
    int shops = find_all(in, SHOP, NULL);
    if (houses < 1 || houses > 2 * in->side)
        return SG_MSG("input.houses", 2 * in->side, houses);
    if (shops < in->kept || shops > MAX_SHOPS)
        return SG_MSG("input.shops", in->kept, MAX_SHOPS, shops);
    return SG_NO_MESSAGE;
}

static void fit_counts(void *input)
{
    puzzle *in = input;
    int cell_count = in->side * in->side;
    sg_limit_sites(in->cells, cell_count, HOUSE, 2 * in->side);
    int shops = sg_limit_sites(in->cells, cell_count, SHOP, MAX_SHOPS);
    in->kept = SG_MIN(in->kept, shops);
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE),
            SG_INT(kept, "kept", 1, MAX_SHOPS, .symbol = "M")),
    SG_CELLS(cells, "N", "N", SG_INT(cells[0], "cell", EMPTY, SHOP)),
};

static const sg_format format = {SG_PARTS_OF(parts), check_counts, fit_counts};
