/* The running sums that check the guarantee also give the answer, a row at a time. */
#include "input.h"

static void solve(const void *input, sg_buffer *answer)
{
    int least;
    find_least_gaps(input, 1, &least);
    SG_APPEND_LINE(answer, least);
}

const sg_solver SG_TUNED(sg_gerrymandering_tuned) = {.solve = solve};
