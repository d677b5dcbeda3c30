/* Turns show only where ice melts away, so the amounts follow the number of storms. */
#include "model.h"

static void fill_ice(puzzle *in, sg_choices *choices, int least, int most, int empty_percent)
{
    for (int row = 0; row < 1 << in->order; row++)
        for (int column = 0; column < 1 << in->order; column++)
            in->ice[row][column] =
                sg_random_chance(choices, empty_percent) ? 0 : sg_random_int(choices, least, most);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    /* Each step of the order makes four times the cells. */
    int most_order = size == SG_TINY ? MIN_ORDER + 1 : size == SG_SMALL ? MIN_ORDER + 2 : MAX_ORDER;
    in->order = sg_random_count(choices, size, MIN_ORDER, most_order);
    in->storm_count = sg_random_count(choices, size, 1, MAX_STORMS);
    /* A long run leaves ice only if it starts thick, and with few gaps. */
    bool is_long = in->storm_count > MAX_ICE;
    int most =
        is_long ? MAX_ICE : sg_random_int(choices, 1, SG_MIN(3 * in->storm_count + 3, MAX_ICE));
    int least = is_long ? sg_random_int(choices, 1, MAX_ICE / 2) : 1;
    if (sg_random_chance(choices, 10))
        most = MAX_ICE;
    fill_ice(in, choices, least, most, sg_random_int(choices, 0, is_long ? 3 : 35));
    for (int storm = 0; storm < in->storm_count; storm++)
        in->levels[storm] = sg_random_int(choices, 0, in->order);
    thin_ice(in);
}
