#include "internal.h"

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    for (int gear = 0; gear < GEARS; gear++)
        sg_read_digit_row(reader, "field.teeth", SOUTH, in->teeth[gear], TEETH);
    int count = in->command_count = sg_read_int(reader, "field.commands", 1, MAX_COMMANDS);
    sg_read_line_end(reader);
    for (int i = 0; i < count; i++) {
        in->commands[i].gear = sg_read_int(reader, "field.gear", 1, GEARS) - 1;
        in->commands[i].direction = sg_read_sign(reader, "field.direction");
        sg_read_line_end(reader);
    }
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    for (int gear = 0; gear < GEARS; gear++) {
        for (int tooth = 0; tooth < TEETH; tooth++)
            sg_append_int(text, in->teeth[gear][tooth]);
        sg_append_char(text, '\n');
    }
    SG_APPEND_LINE(text, in->command_count);
    for (int i = 0; i < in->command_count; i++)
        SG_APPEND_LINE(text, in->commands[i].gear + 1, in->commands[i].direction);
}

static int command_count(const void *input)
{
    return ((const puzzle *)input)->command_count;
}

static void cut_commands(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->commands, sizeof *in->commands, in->command_count, first, count);
    in->command_count -= count;
}

static const sg_axis axes[] = {
    {"commands", 1, MAX_COMMANDS, true, command_count, cut_commands, "K"},
};

const sg_format sg_gears_format = {sizeof(puzzle), read_input, write_input, axes, SG_COUNT(axes)};
