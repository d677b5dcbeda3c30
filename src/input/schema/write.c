#include "input/schema/write.h"

#include "input/schema/table.h"

/* An input may have millions of values, so each line is written into room that was made once. */
enum { VALUE_ROOM = SG_MAX_WORD_SIZE + 1 };

static char *put_digits(char *at, unsigned number)
{
    if (number >= 10)
        at = put_digits(at, number / 10);
    *at = (char)('0' + number % 10);
    return at + 1;
}

static char *put_value(char *at, const sg_input_value *value, int stored)
{
    if (value->words) {
        for (const char *letter = value->words[stored]; *letter; letter++)
            *at++ = *letter;
        return at;
    }
    int number = value->by_index ? value->numbers[stored] : stored + sg_base_of(value);
    if (number < 0)
        *at++ = '-';
    return put_digits(at, number < 0 ? 0 - (unsigned)number : (unsigned)number);
}

/* Leaves a space after each value, unless the part is packed. */
static char *put_item(char *at, const sg_input_part *part, const char *item)
{
    const sg_input_value *end = part->values + part->value_count;
    for (const sg_input_value *value = part->values; value < end; value++) {
        if (!sg_is_present(item, value))
            continue;
        at = put_value(at, value, sg_load_value(item, value));
        *at = ' ';
        at += !part->packed;
    }
    return at;
}

static bool write_table(void *text, const sg_table *table)
{
    const sg_input_part *part = table->part;
    const char *input = table->scope.input;
    for (int row = 0; row < table->rows; row++) {
        char *room =
            sg_buffer_reserve(text, (size_t)table->columns * part->value_count * VALUE_ROOM + 1);
        if (!room)
            return false;
        char *at = room;
        for (int column = 0; column < table->columns; column++)
            at = put_item(at, part, input + sg_item_shift(table, row, column));
        at -= at > room && !part->packed;
        *at++ = '\n';
        sg_buffer_commit(text, (size_t)(at - room));
    }
    return true;
}

void sg_format_write(const sg_format *format, const void *input, sg_buffer *text)
{
    sg_visit_tables(format, input, write_table, text);
}
