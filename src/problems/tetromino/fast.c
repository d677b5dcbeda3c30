/* Each form slides along a row in a loop with no branch, which the compiler turns into vectors. */
#include "input.h"

enum { CELLS = 4, BOX = 4 };

/* A hexadecimal digit for each row of a 4 by 4 box, and a bit for each column, both from the
 * lowest. */
static const uint16_t forms[] = {0x000F, 0x1111, 0x0033, 0x0311, 0x0017, 0x0223, 0x0074,
                                 0x0322, 0x0071, 0x0113, 0x0047, 0x0231, 0x0036, 0x0132,
                                 0x0063, 0x0027, 0x0232, 0x0072, 0x0131};

static int best_of_form(const puzzle *in, unsigned form)
{
    int offsets[CELLS] = {0}, count = 0, last_row = 0, last_column = 0;
    for (int bit = 0; bit < BOX * BOX; bit++)
        if (form >> bit & 1) {
            offsets[count++] = bit / BOX * in->columns + bit % BOX;
            last_row = bit / BOX;
            last_column = SG_MAX(last_column, bit % BOX);
        }
    int best = 0, starts = in->columns - last_column;
    for (int first = 0; first < (in->rows - last_row) * in->columns; first += in->columns)
        for (const int *at = &in->numbers[first], *end = at + starts; at < end; at++) {
            int sum = at[offsets[0]] + at[offsets[1]] + at[offsets[2]] + at[offsets[3]];
            best = SG_MAX(best, sum);
        }
    return best;
}

static void solve(const void *input, sg_buffer *answer)
{
    int best = 0;
    for (size_t i = 0; i < SG_COUNT(forms); i++) {
        int sum = best_of_form(input, forms[i]);
        best = SG_MAX(best, sum);
    }
    SG_APPEND_LINE(answer, best);
}

const sg_solver SG_TUNED(sg_tetromino_tuned) = {.solve = solve};
