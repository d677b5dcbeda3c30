/* The generator. Pay that grows with length leaves close choices, where greedy rules fail. */
#include "model.h"

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->days = sg_random_count(choices, size, 1, MAX_DAYS);
    int longest = sg_random_int(choices, 2, SG_MIN(in->days + 1, MAX_LENGTH));
    int most = sg_random_chance(choices, 50) ? MAX_PAY : 20;
    bool by_length = sg_random_chance(choices, 40);
    for (int day = 0; day < in->days; day++) {
        job *offer = &in->jobs[day];
        offer->length = sg_random_int(choices, 1, longest);
        int top = by_length ? most * offer->length / longest : most;
        offer->pay = sg_random_int(choices, by_length ? top / 2 : 1, top);
    }
}
