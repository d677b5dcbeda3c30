#include "input.h"

static sg_message check_readings(const void *input)
{
    int least[READINGS];
    find_least_gaps(input, READINGS, least);
    for (int reading = TO_LOWER; reading < READINGS; reading++)
        if (least[reading] != least[BY_OWN_SIDE])
            return SG_MSG("input.ambiguous", least[BY_OWN_SIDE], least[reading]);
    return SG_NO_MESSAGE;
}

/* Thins the crowds out until the city is valid, as that with one person a cell is. */
static void thin_out(void *input)
{
    puzzle *in = input;
    for (int most = MAX_PEOPLE; most > 1 && check_readings(in).key; most = (most + 1) / 2)
        for (int row = 0; row < in->side; row++)
            for (int column = 0; column < in->side; column++)
                in->people[row][column] = (in->people[row][column] + 1) / 2;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE)),
    SG_GRID_OF(people, "N", "N", "people", 1, MAX_PEOPLE),
};

static const sg_format format = {SG_PARTS_OF(parts), check_readings, thin_out};
