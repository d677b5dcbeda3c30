/* A border two cells wide catches the sand that leaves, so no step tests the bounds. */
#include "input.h"

#include <string.h>

enum { BORDER = 2, MAX_STRIDE = MAX_SIDE + 2 * BORDER };

/* `ahead` and `across` are the distances in memory to the next cell that way. */
static void scatter(int *heap, ptrdiff_t ahead, ptrdiff_t across)
{
    int sand = *heap;
    int one = sand / 100, two = sand / 50, five = sand / 20, seven = sand * 7 / 100,
        ten = sand / 10;
    heap[across - ahead] += one;
    heap[-across - ahead] += one;
    heap[2 * across] += two;
    heap[-2 * across] += two;
    heap[across] += seven;
    heap[-across] += seven;
    heap[ahead + across] += ten;
    heap[ahead - across] += ten;
    heap[2 * ahead] += five;
    heap[ahead] += sand - five - 2 * (one + two + seven + ten);
    *heap = 0;
}

static int sand_on_border(const int *field, int stride)
{
    int sum = 0;
    for (int row = 0; row < stride; row++) {
        bool is_border = row < BORDER || row >= stride - BORDER;
        for (int column = 0; column < stride; column++) {
            if (!is_border && column == BORDER)
                column = stride - BORDER;
            sum += field[row * stride + column];
        }
    }
    return sum;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    int stride = in->side + 2 * BORDER;
    int cells = stride * stride;
    int field[MAX_STRIDE * MAX_STRIDE];
    memset(field, 0, (size_t)cells * sizeof *field);
    for (ptrdiff_t row = 0; row < in->side; row++)
        memcpy(&field[(row + BORDER) * stride + BORDER], &in->sand[row * in->side],
               (size_t)in->side * sizeof *field);

    const int steps[] = {-1, stride, 1, -stride};
    int *heap = &field[cells / 2];
    for (int leg = 0; leg < 2 * in->side - 1; leg++) {
        for (int left = SG_MIN(leg / 2 + 1, in->side - 1); left > 0; left--) {
            heap += steps[leg % 4];
            scatter(heap, steps[leg % 4], steps[(leg + 1) % 4]);
        }
    }
    SG_APPEND_LINE(answer, sand_on_border(field, stride));
}

const sg_solver SG_TUNED(sg_shark_tornado_tuned) = {.solve = solve};
