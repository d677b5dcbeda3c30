#include "internal.h"

#include <string.h>

enum { LINE_ROOM = 12 };

const char *const sg_bit_set_verbs[VERBS] = {
    [ADD] = "add",     [REMOVE] = "remove", [TOGGLE] = "toggle",
    [CHECK] = "check", [ALL] = "all",       [EMPTY] = "empty",
};

int sg_bit_set_read_count(sg_reader *reader)
{
    int count = sg_read_int(reader, "field.commands", 1, MAX_COMMANDS);
    sg_read_line_end(reader);
    return count;
}

command sg_bit_set_read_command(sg_reader *reader)
{
    int action = sg_read_word(reader, "field.verb", sg_bit_set_verbs, VERBS);
    int x = takes_number(action) ? sg_read_int(reader, "field.number", 1, LARGEST) : 0;
    sg_read_line_end(reader);
    return command_of(action, x);
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->command_count = sg_bit_set_read_count(reader);
    for (int i = 0; i < in->command_count && !reader->failed; i++)
        in->commands[i] = sg_bit_set_read_command(reader);
}

typedef struct {
    char text[LINE_ROOM];
    uint8_t size; /* 0 until it is spelled */
} spelling;

static void spell(spelling *line, command order)
{
    sg_buffer text = sg_buffer_over(line->text, sizeof line->text);
    sg_append_text(&text, sg_bit_set_verbs[order.verb]);
    if (takes_number(order.verb)) {
        sg_append_char(&text, ' ');
        sg_append_int(&text, order.x);
    }
    sg_append_char(&text, '\n');
    line->size = (uint8_t)text.size;
}

/* Millions of lines, but only 82 different ones: each is spelled once, and then copied. */
static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->command_count);
    char *room = sg_buffer_reserve(text, (size_t)in->command_count * LINE_ROOM);
    if (!room)
        return;
    spelling lines[VERBS][LARGEST + 1] = {0};
    size_t size = 0;
    for (int i = 0; i < in->command_count; i++) {
        spelling *line = &lines[in->commands[i].verb][in->commands[i].x];
        if (line->size == 0)
            spell(line, in->commands[i]);
        memcpy(room + size, line->text, LINE_ROOM);
        size += line->size;
    }
    sg_buffer_commit(text, size);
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
    {"commands", 1, MAX_COMMANDS, true, command_count, cut_commands, "M"},
};

const sg_format sg_bit_set_format = {sizeof(puzzle), read_input, write_input, axes, SG_COUNT(axes)};
