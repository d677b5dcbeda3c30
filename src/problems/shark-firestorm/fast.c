/* The storms as input.h runs them, on bytes, and then each piece is erased as it is measured. */
#include "input.h"

enum { STRIDE = MAX_SIDE + 2 };

/* Adds its ice to `total`, and returns its size. */
static int take_piece(uint8_t *ice, int first, int *total)
{
    static const int steps[] = {-STRIDE, -1, 1, STRIDE};
    int queue[MAX_CELLS];
    int size = 1;
    queue[0] = first;
    *total += ice[first];
    ice[first] = 0;
    for (int head = 0; head < size; head++) {
        for (size_t i = 0; i < SG_COUNT(steps); i++) {
            int next = queue[head] + steps[i];
            if (ice[next] > 0)
                queue[size++] = next;
            *total += ice[next];
            ice[next] = 0;
        }
    }
    return size;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    bordered_field field;
    run_storms(in, &field);
    uint8_t *ice = (uint8_t *)&field;
    int total = 0;
    int largest = 0;
    for (int cell = STRIDE; cell < STRIDE * ((1 << in->order) + 1); cell++) {
        int size = ice[cell] > 0 ? take_piece(ice, cell, &total) : 0;
        largest = SG_MAX(largest, size);
    }
    SG_APPEND_LINE(answer, total);
    SG_APPEND_LINE(answer, largest);
}

const sg_solver SG_TUNED(sg_shark_firestorm_tuned) = {.solve = solve};
