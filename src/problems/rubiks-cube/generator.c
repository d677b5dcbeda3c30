/* The generator. Few tests keep the small sizes short, since each has moves of its own. */
#include "model.h"

static void scramble(one_test *test, sg_choices *choices, int move_count)
{
    test->move_count = move_count;
    for (int i = 0; i < move_count; i++)
        test->moves[i] = (uint8_t)sg_random_int(choices, 0, 2 * FACES - 1);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->test_count = sg_random_count(choices, size, 1,
                                     size == SG_TINY     ? 2
                                     : size == SG_MEDIUM ? 10
                                                         : MAX_TESTS);
    for (int i = 0; i < in->test_count; i++)
        scramble(&in->tests[i], choices, sg_random_count(choices, size, 1, MAX_MOVES));
}
