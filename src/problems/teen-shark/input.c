#include "internal.h"

static void reject_repeat(sg_reader *reader, const puzzle *in, int number)
{
    int first = 0;
    while (in->numbers[first] != number)
        first++;
    sg_reject(reader, SG_MSG("input.repeated-number", number, first / SIDE + 1, first % SIDE + 1));
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    bool seen[FISH + 1] = {false};
    for (int row = 0; row < SIDE; row++) {
        for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
            int number = in->numbers[cell] = sg_read_int(reader, "field.number", 1, FISH);
            if (seen[number])
                reject_repeat(reader, in, number);
            seen[number] = true;
            in->headings[cell] = sg_read_int(reader, "field.heading", 1, HEADINGS);
        }
        sg_read_line_end(reader);
    }
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    for (int cell = 0; cell < CELLS; cell++) {
        sg_append_int(text, in->numbers[cell]);
        sg_append_char(text, ' ');
        sg_append_int(text, in->headings[cell]);
        sg_append_char(text, cell % SIDE == SIDE - 1 ? '\n' : ' ');
    }
}

/* Every input has sixteen fish, so there is no axis to cut along. */
const sg_format sg_teen_shark_format = {sizeof(puzzle), read_input, write_input, NULL, 0};
