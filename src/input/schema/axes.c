#include "input/schema/axes.h"

#include "input/schema/table.h"

#include <string.h>

/* Counts `*index` down by the axes that it passes. */
static const sg_axis *find_axis(const sg_input_part *parts, size_t count, size_t *index)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < parts[i].value_count; j++)
            if (parts[i].values[j].axis && (*index)-- == 0)
                return &parts[i].values[j];
        const sg_axis *nested = find_axis(parts[i].parts, parts[i].part_count, index);
        if (nested)
            return nested;
    }
    return NULL;
}

const sg_axis *sg_axis_at(const sg_format *format, size_t index)
{
    return find_axis(format->parts, format->part_count, &index);
}

size_t sg_axis_count(const sg_format *format)
{
    size_t index = SIZE_MAX;
    (void)find_axis(format->parts, format->part_count, &index);
    return SIZE_MAX - index;
}

static bool has_axis(const sg_input_part *part, const sg_axis *axis)
{
    for (size_t i = 0; i < part->value_count; i++)
        if (&part->values[i] == axis)
            return true;
    return false;
}

typedef struct {
    const sg_axis *axis;
    int length;
} measuring;

static bool measure_table(void *user, const sg_table *table)
{
    measuring *m = user;
    const char *item = (const char *)table->scope.input + table->scope.shift;
    if (has_axis(table->part, m->axis))
        m->length = SG_MAX(m->length, sg_load_value(item, m->axis));
    return true;
}

int sg_axis_length(const sg_format *format, const sg_axis *axis, const void *input)
{
    measuring m = {axis, 0};
    sg_visit_tables(format, input, measure_table, &m);
    return m.length;
}

/* Items first..first+count-1 of a row or column. */
typedef struct {
    int first, count;
} gap;

/* Where the item that is at `index` after the cut stood before it. */
static int index_before(int index, gap cut)
{
    return index < cut.first ? index : index + cut.count;
}

/* Where the item at `index` stands once `length` are left. One that was cut goes to a neighbour. */
static int index_after(int index, gap cut, int length)
{
    return index < cut.first ? index : SG_MIN(SG_MAX(index - cut.count, cut.first), length - 1);
}

typedef struct {
    const sg_axis *axis;
    char *input;
    gap cut; /* along the axis */
    int first_column;
    int length; /* of the axis before the cut */
} cutting;

/* The same share of a count that depends on the axis, such as 2*N. */
static gap scaled(const cutting *c, int first, int before, int after)
{
    return (gap){SG_MIN((int)((int64_t)first * before / c->length), after), before - after};
}

static void move_item(const cutting *c, const sg_input_part *part, size_t to, size_t from)
{
    for (size_t i = 0; i < part->value_count; i++)
        sg_store_value(c->input + to, &part->values[i],
                       sg_load_value(c->input + from, &part->values[i]));
}

/* Items only move towards the start, so none is overwritten before its turn. */
static void close_up(const cutting *c, const sg_table *before, const sg_table *after)
{
    gap rows = scaled(c, c->cut.first, before->rows, after->rows);
    gap columns = scaled(c, c->first_column, before->columns, after->columns);
    for (int row = columns.count ? 0 : rows.first; row < after->rows; row++)
        for (int column = 0; column < after->columns; column++)
            move_item(
                c, after->part, sg_item_shift(after, row, column),
                sg_item_shift(before, index_before(row, rows), index_before(column, columns)));
}

/* Moves the tests after the gap, of which each is `row_stride` bytes from its first value. */
static void close_up_tests(const cutting *c, const sg_table *before, const sg_table *after)
{
    gap rows = scaled(c, c->cut.first, before->rows, after->rows);
    char *start =
        c->input + sg_item_shift(after, rows.first, 0) + after->part->parts->values->offset;
    memmove(start, start + (size_t)rows.count * after->row_stride,
            (size_t)(after->rows - rows.first) * after->row_stride);
}

static void refit_value(const cutting *c, const sg_table *table, const sg_input_value *value)
{
    sg_range range = sg_range_of(&table->scope, value);
    int least = range.min - sg_base_of(value);
    int span = range.max - range.min + 1;
    for (int row = 0; row < table->rows; row++) {
        for (int column = 0; column < table->columns; column++) {
            char *item = c->input + sg_item_shift(table, row, column);
            int index = sg_load_value(item, value) - least;
            index = value->coordinate ? index_after(index, c->cut, span) : SG_MIN(index, span - 1);
            sg_store_value(item, value, least + index);
        }
    }
}

/* Brings the values whose limit the axis sets back within it. Axes are cut in their own right, and
 * only a format's `repair` can keep distinct values apart. */
static void refit_values(const cutting *c, const sg_table *table)
{
    for (size_t i = 0; i < table->part->value_count; i++) {
        const sg_input_value *value = &table->part->values[i];
        if (!value->axis && !value->distinct &&
            sg_formula_mentions(value->at_most, c->axis->symbol))
            refit_value(c, table, value);
    }
}

static void cut_part(const cutting *c, const sg_formula_scope *scope, const sg_input_part *part)
{
    char *line = c->input + scope->shift;
    sg_store_value(line, c->axis, c->length);
    sg_table before = sg_table_of(scope, part);
    sg_store_value(line, c->axis, c->length - c->cut.count);
    sg_table after = sg_table_of(scope, part);
    if (before.rows != after.rows || before.columns != after.columns)
        (part->parts ? close_up_tests : close_up)(c, &before, &after);
    refit_values(c, &after);
}

/* Cuts the parts among which the axis is given. A test that is shorter than the longest loses
 * only what it has of the gap. */
static void cut_parts(cutting c, sg_formula_scope scope, const sg_input_part *parts, size_t count)
{
    c.length = sg_load_value(c.input + scope.shift, c.axis);
    c.cut.count = SG_MIN(c.cut.count, SG_MIN(c.length - c.cut.first, c.length - c.axis->min));
    for (size_t i = 0; c.cut.count > 0 && i < count; i++)
        cut_part(&c, &scope, &parts[i]);
}

static void find_and_cut(cutting c, sg_formula_scope scope, const sg_input_part *parts,
                         size_t count)
{
    for (const sg_input_part *part = parts; part < parts + count; part++) {
        if (has_axis(part, c.axis))
            cut_parts(c, scope, parts, count);
        sg_table tests = sg_table_of(&scope, part);
        for (int row = 0; part->parts && row < tests.rows; row++)
            find_and_cut(c,
                         (sg_formula_scope){scope.format, c.input, sg_item_shift(&tests, row, 0)},
                         part->parts, part->part_count);
    }
}

static void cut(const sg_format *format, const sg_axis *axis, void *input, gap items)
{
    sg_formula_scope scope = {format, input, 0};
    int column = format->first_cut_column && axis == sg_axis_at(format, 0)
                     ? format->first_cut_column(input, items.first, items.count)
                     : items.first;
    find_and_cut((cutting){axis, input, items, column, 0}, scope, format->parts,
                 format->part_count);
    const sg_axis *other;
    for (size_t i = 0; (other = sg_axis_at(format, i)); i++) {
        if (!sg_formula_mentions(other->at_most, axis->symbol))
            continue;
        int most = sg_range_of(&scope, other).max;
        int length = sg_axis_length(format, other, input);
        if (length > most)
            cut(format, other, input, (gap){most, length - most});
    }
}

void sg_cut_axis(const sg_format *format, const sg_axis *axis, void *input, int first, int count)
{
    cut(format, axis, input, (gap){first, count});
    if (format->repair)
        format->repair(input);
}
