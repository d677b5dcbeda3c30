#include "input/schema/table.h"

sg_table sg_table_of(const sg_formula_scope *scope, const sg_input_part *part)
{
    sg_table table = {part, *scope, sg_formula_value(scope, part->rows),
                      sg_formula_value(scope, part->columns), part->row_stride};
    if (table.row_stride == 0)
        table.row_stride = (size_t)table.columns * part->item_stride;
    return table;
}

static bool visit_parts(sg_formula_scope scope, const sg_input_part *parts, size_t count,
                        sg_table_visitor *visit, void *user)
{
    bool going = true;
    for (const sg_input_part *part = parts; going && part < parts + count; part++) {
        sg_table table = sg_table_of(&scope, part);
        if (!part->parts)
            going = visit(user, &table);
        for (int row = 0; going && part->parts && row < table.rows; row++) {
            sg_formula_scope inner = {scope.format, scope.input, sg_item_shift(&table, row, 0)};
            going = visit_parts(inner, part->parts, part->part_count, visit, user);
        }
    }
    return going;
}

void sg_visit_tables(const sg_format *format, const void *input, sg_table_visitor *visit,
                     void *user)
{
    (void)visit_parts((sg_formula_scope){format, input, 0}, format->parts, format->part_count,
                      visit, user);
}

sg_range sg_range_of(const sg_formula_scope *scope, const sg_input_value *value)
{
    int min = value->at_least ? sg_formula_value(scope, value->at_least) : value->min;
    int max = value->at_most ? sg_formula_value(scope, value->at_most) : value->max;
    return (sg_range){SG_MAX(min, value->min), SG_MIN(max, value->max)};
}
