#include "input/schema/fill.h"

#include "input/schema/read.h"
#include "input/schema/table.h"

#include <string.h>

typedef struct {
    char *input;
    sg_choices *choices; /* NULL for the limits below */
    sg_size size;
    sg_limit axes, values;
    bool taken[SG_MAX_DISTINCT];
} filling;

static int choose(const filling *f, const sg_input_value *value, sg_range range)
{
    if (!f->choices)
        return (value->axis ? f->axes : f->values) == SG_LEAST ? range.min : range.max;
    return value->axis ? sg_random_count(f->choices, f->size, range.min, range.max)
                       : sg_random_int(f->choices, range.min, range.max);
}

/* The next number round the range that no earlier item has. */
static int take_free(filling *f, int number, sg_range range)
{
    for (int left = range.max - range.min; left > 0 && f->taken[number]; left--)
        number = number < range.max ? number + 1 : range.min;
    f->taken[number] = true;
    return number;
}

/* Returns it as it is stored. */
static int choose_value(filling *f, const sg_formula_scope *scope, const sg_input_value *value)
{
    if (value->choice_count) {
        int index = choose(f, value, (sg_range){0, value->choice_count - 1});
        return value->numbers && !value->by_index ? value->numbers[index] : index;
    }
    sg_range range = sg_range_of(scope, value);
    int number = choose(f, value, range);
    if (value->step)
        number -= (number - value->min) % value->step;
    return (value->distinct ? take_free(f, number, range) : number) - sg_base_of(value);
}

static void fill_item(filling *f, const sg_table *table, char *item)
{
    for (size_t i = 0; i < table->part->value_count; i++) {
        const sg_input_value *value = &table->part->values[i];
        sg_store_value(item, value,
                       sg_is_present(item, value) ? choose_value(f, &table->scope, value) : 0);
    }
}

static bool fill_table(void *user, const sg_table *table)
{
    filling *f = user;
    memset(f->taken, 0, sizeof f->taken);
    for (int row = 0; row < table->rows; row++)
        for (int column = 0; column < table->columns; column++)
            fill_item(f, table, f->input + sg_item_shift(table, row, column));
    return true;
}

static void fill(const sg_format *format, filling *f)
{
    sg_visit_tables(format, f->input, fill_table, f);
    if (format->repair)
        format->repair(f->input);
}

void sg_fill_randomly(const sg_format *format, void *input, sg_choices *choices, sg_size size)
{
    fill(format, &(filling){input, choices, .size = size});
}

void sg_fill_at_limits(const sg_format *format, void *input, sg_limit axes, sg_limit values)
{
    fill(format, &(filling){input, .axes = axes, .values = values});
}
