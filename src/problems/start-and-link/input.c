#include "input.h"

static sg_message check_bonus(const void *input, sg_position at)
{
    const puzzle *in = input;
    int bonus = in->bonus[at.row][at.column];
    if (at.row == at.column && bonus != 0)
        return SG_MSG("input.diagonal", at.row + 1, bonus);
    if (at.row != at.column && bonus == 0)
        return SG_MSG("input.zero", at.row + 1, at.column + 1);
    return SG_NO_MESSAGE;
}

static void keep_zeros_on_diagonal(void *input)
{
    puzzle *in = input;
    for (int i = 0; i < in->people; i++)
        for (int j = 0; j < in->people; j++)
            in->bonus[i][j] = i == j ? 0 : SG_MAX(in->bonus[i][j], 1);
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(people, "people", "N", MIN_PEOPLE, MAX_PEOPLE, .step = 2)),
    SG_GRID_OF(bonus, "N", "N", "bonus", 0, MAX_BONUS, .check = check_bonus),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = keep_zeros_on_diagonal};
