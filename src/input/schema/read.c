#include "input/schema/read.h"

#include "input/schema/table.h"

#include <limits.h>
#include <string.h>

typedef struct {
    sg_reader *reader;
    char *input;
    sg_place blamed;
    uint8_t seen[SG_MAX_DISTINCT / CHAR_BIT]; /* a bit for each number of a distinct value */
} reading;

static int read_stepped(sg_reader *reader, const sg_input_value *value, sg_range range)
{
    int number = sg_read_int(reader, value->field, range.min, range.max);
    if ((number - value->min) % value->step != 0)
        sg_reject(reader, SG_MSG("reader.step", SG_KEY(value->field), value->min,
                                 value->min + value->step, value->max, number));
    return number - sg_base_of(value);
}

/* Returns it as it is stored. */
static inline int read_value(sg_reader *reader, const sg_input_value *value, sg_range range)
{
    if (value->words)
        return sg_read_word(reader, value->field, value->words, value->choice_count);
    if (value->numbers) {
        int index = sg_read_listed(reader, value->field, value->numbers, value->choice_count);
        return value->by_index ? index : value->numbers[index];
    }
    if (value->step)
        return read_stepped(reader, value, range);
    return sg_read_int(reader, value->field, range.min, range.max) - sg_base_of(value);
}

static void check_distinct(reading *r, const sg_input_value *value, int stored)
{
    uint8_t bit = (uint8_t)(1U << (unsigned)stored % CHAR_BIT);
    if (r->seen[stored / CHAR_BIT] & bit)
        sg_reject(r->reader,
                  SG_MSG("reader.repeated", SG_KEY(value->field), stored + sg_base_of(value)));
    r->seen[stored / CHAR_BIT] |= bit;
}

static void check_value(reading *r, const sg_input_value *value, sg_position at)
{
    sg_message fault = value->check(r->input, at);
    if (fault.key)
        sg_reject(r->reader, fault);
}

static void read_item(reading *r, const sg_table *table, const sg_range *ranges, int row,
                      int column)
{
    const sg_input_value *value = table->part->values;
    char *item = r->input + sg_item_shift(table, row, column);
    for (size_t left = table->part->value_count; left > 0; left--, value++, ranges++) {
        int stored = sg_is_present(item, value) ? read_value(r->reader, value, *ranges) : 0;
        sg_store_value(item, value, stored);
        if (value->distinct)
            check_distinct(r, value, stored);
        if (value->check)
            check_value(r, value, (sg_position){row, column, (int)(value - table->part->values)});
    }
}

/* The limits of a single value may depend on the one just before it. */
static void read_line(reading *r, const sg_table *table)
{
    for (size_t i = 0; i < table->part->value_count; i++) {
        const sg_input_value *value = &table->part->values[i];
        sg_store_value(r->input + table->scope.shift, value,
                       read_value(r->reader, value, sg_range_of(&table->scope, value)));
        if (value->check)
            check_value(r, value, (sg_position){.value = (int)i});
        if (value->blamed)
            r->blamed = sg_reader_place(r->reader);
    }
    sg_read_line_end(r->reader);
}

/* Such a row is read straight into its array, which is several times quicker. */
static bool is_plain_ints(const sg_input_part *part)
{
    const sg_input_value *value = part->values;
    return part->value_count == 1 && part->item_stride == sizeof(int) &&
           value->width == sizeof(int) && !value->choice_count && !value->step &&
           !value->from_zero && !value->distinct && !value->check;
}

static void read_row(reading *r, const sg_table *table, const sg_range *ranges, int row)
{
    const sg_input_value *first = table->part->values;
    void *array = r->input + sg_item_shift(table, row, 0) + first->offset;
    if (table->part->packed) {
        sg_read_packed_row(r->reader, first->field, first->words, first->max, array,
                           table->columns);
        for (int column = 0; first->check && column < table->columns && !r->reader->failed;
             column++)
            check_value(r, first, (sg_position){row, column, 0});
    } else if (is_plain_ints(table->part)) {
        sg_read_row(r->reader, first->field, ranges->min, ranges->max, array, table->columns);
    } else {
        for (int column = 0; column < table->columns; column++)
            read_item(r, table, ranges, row, column);
        sg_read_line_end(r->reader);
    }
}

static void read_rows(reading *r, const sg_table *table)
{
    sg_range ranges[SG_MAX_ITEM_VALUES] = {{0}};
    for (size_t i = 0; i < table->part->value_count; i++) {
        const sg_input_value *value = &table->part->values[i];
        ranges[i] = sg_range_of(&table->scope, value);
        if (value->distinct)
            memset(r->seen, 0, (size_t)value->max / CHAR_BIT + 1);
    }
    for (int row = 0; row < table->rows && !r->reader->failed; row++)
        read_row(r, table, ranges, row);
}

static bool read_table(void *user, const sg_table *table)
{
    reading *r = user;
    if (table->part->name)
        read_rows(r, table);
    else
        read_line(r, table);
    return !r->reader->failed;
}

void sg_format_read(const sg_format *format, sg_reader *reader, void *input)
{
    reading r;
    r.reader = reader;
    r.input = input;
    r.blamed = (sg_place){0, 0};
    sg_visit_tables(format, input, read_table, &r);
    if (reader->failed || !format->check)
        return;
    sg_message fault = format->check(input);
    if (fault.key)
        sg_reject_at(reader, r.blamed.line ? r.blamed : sg_reader_place(reader), fault);
}

void sg_read_item(sg_reader *reader, const sg_input_part *part, int *stored)
{
    for (size_t i = 0; i < part->value_count; i++) {
        const sg_input_value *value = &part->values[i];
        bool absent = i > 0 && value->after_words && stored[i - 1] >= value->after_words;
        stored[i] = absent ? 0 : read_value(reader, value, (sg_range){value->min, value->max});
    }
    sg_read_line_end(reader);
}
