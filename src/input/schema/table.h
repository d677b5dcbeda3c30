/* One part of one input, with its formulas worked out: where each value stands, and its limits. */
#ifndef SG_INPUT_SCHEMA_TABLE_H
#define SG_INPUT_SCHEMA_TABLE_H

#include "input/schema/formula.h"

enum { SG_MAX_ITEM_VALUES = 8 };

typedef struct {
    const sg_input_part *part;
    sg_formula_scope scope;
    int rows, columns;
    size_t row_stride;
} sg_table;

typedef struct {
    int min, max;
} sg_range;

sg_table sg_table_of(const sg_formula_scope *scope, const sg_input_part *part);

/* Calls `visit` with each part that has values, in the order of the text. It may fill in the input
 * as it goes, since a part's formulas are worked out just before its turn. False stops the walk. */
typedef bool sg_table_visitor(void *user, const sg_table *table);
void sg_visit_tables(const sg_format *format, const void *input, sg_table_visitor *visit,
                     void *user);

sg_range sg_range_of(const sg_formula_scope *scope, const sg_input_value *value);

/* The bytes from the start of the input to where an item's offsets count from. */
static inline size_t sg_item_shift(const sg_table *table, int row, int column)
{
    return table->scope.shift + (size_t)row * table->row_stride +
           (size_t)column * table->part->item_stride;
}

/* These take the input plus an item's shift, and the value as it is stored. */
static inline int sg_load_value(const char *item, const sg_input_value *value)
{
    const void *place = item + value->offset;
    return value->width == 1 ? *(const uint8_t *)place : *(const int *)place;
}

static inline void sg_store_value(char *item, const sg_input_value *value, int stored)
{
    void *place = item + value->offset;
    if (value->width == 1)
        *(uint8_t *)place = (uint8_t)stored;
    else
        *(int *)place = stored;
}

/* What is taken off a number of the text before it is stored. */
static inline int sg_base_of(const sg_input_value *value)
{
    return value->from_zero ? value->min : 0;
}

/* Whether the text of this item has the value. One that it lacks is stored as 0. */
static inline bool sg_is_present(const char *item, const sg_input_value *value)
{
    return !value->after_words || sg_load_value(item, value - 1) < value->after_words;
}

#endif
