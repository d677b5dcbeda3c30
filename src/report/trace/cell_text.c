#include "report/trace/cell_text.h"

#include "input/token.h"

enum { TOKEN_TEXT_SIZE = 96, MIN_TOKEN_ROOM = 6, MAX_TOKEN_ROOM = 20 };

int sg_digits_of(int64_t number)
{
    int digits = 1 + (number < 0);
    while (number /= 10)
        digits++;
    return digits;
}

const char *sg_glyph_of(const sg_look *look)
{
    return look->glyph ? look->glyph : "";
}

static void spell_token(sg_buffer *text, const sg_token *token)
{
    if (token->look->shape->kind == SG_WALL_SHAPE)
        return;
    sg_append_text(text, sg_glyph_of(token->look));
    if (token->tag != SG_NO_VALUE) {
        sg_append_int(text, token->tag);
        sg_append_char(text, ':');
    }
    if (token->number != SG_NO_VALUE)
        sg_append_int(text, token->number);
    sg_append_text(text, sg_arrow(token->heading));
}

static sg_style style_of(const sg_cell_text *cells, const sg_token *token)
{
    if (token->look->role != SG_STATE)
        return SG_REMARK;
    if (cells->panel->differs[token->cell])
        return SG_DIFFERENT;
    return *sg_glyph_of(token->look) ? SG_THING : SG_PLAIN;
}

/* Only measures if `canvas` is NULL. */
static sg_text_size flow_tokens(sg_canvas *canvas, int x, int y, const sg_cell_text *cells,
                                int cell)
{
    sg_text_size extent = {0, 1};
    int column = 0;
    for (int i = cells->first_token[cell]; i >= 0; i = cells->next_token[i]) {
        char array[TOKEN_TEXT_SIZE];
        sg_buffer text = sg_buffer_over(array, sizeof array);
        spell_token(&text, &cells->panel->tokens[i]);
        int width = sg_columns_of(array);
        if (width == 0)
            continue;
        if (column > 0 && column + 1 + width > cells->token_room) {
            column = 0;
            extent.height++;
        }
        column += column > 0 || (cells->value_width > 0 && sg_is_digit(array[0]));
        if (canvas)
            sg_put(canvas, x + column, y + extent.height - 1,
                   style_of(cells, &cells->panel->tokens[i]), array);
        column += width;
        extent.width = SG_MAX(extent.width, column);
    }
    return extent;
}

sg_text_size sg_measure_cell(const sg_cell_text *cells, int cell)
{
    sg_text_size extent = flow_tokens(NULL, 0, 0, cells, cell);
    extent.width = SG_MAX(1, cells->value_width + extent.width);
    return extent;
}

/* 0 if the cell has neither a text nor a value. */
static int value_width(const sg_panel *panel, int cell)
{
    const char *text = sg_cell_text_of(panel, cell);
    if (text)
        return sg_columns_of(text);
    return panel->values[cell] == SG_NO_VALUE ? 0 : sg_digits_of(panel->values[cell]);
}

static bool list_tokens(sg_cell_text *cells, const sg_panel *panel)
{
    int count = sg_cell_count(panel);
    size_t items = (size_t)panel->rows + (size_t)count + (size_t)panel->token_count;
    cells->row_heights = (void *)sg_buffer_reserve(&cells->memory, items * sizeof(int));
    if (!cells->row_heights)
        return false;
    cells->first_token = cells->row_heights + panel->rows;
    cells->next_token = cells->first_token + count;
    for (int cell = 0; cell < count; cell++)
        cells->first_token[cell] = -1;
    for (int i = panel->token_count - 1; i >= 0; i--) {
        cells->next_token[i] = cells->first_token[panel->tokens[i].cell];
        cells->first_token[panel->tokens[i].cell] = i;
    }
    return true;
}

static void measure_row(sg_cell_text *cells, int row)
{
    int columns = cells->panel->columns, height = 1;
    for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
        sg_text_size size = sg_measure_cell(cells, cell);
        cells->largest.width = SG_MAX(cells->largest.width, size.width);
        height = SG_MAX(height, size.height);
    }
    cells->row_heights[row] = height;
    cells->largest.height = SG_MAX(cells->largest.height, height);
}

bool sg_prepare_cells(sg_cell_text *cells, const sg_panel *panel, int room)
{
    if (!list_tokens(cells, panel))
        return false;
    cells->panel = panel;
    cells->value_width = 0;
    for (int cell = 0; cell < sg_cell_count(panel); cell++)
        cells->value_width = SG_MAX(cells->value_width, value_width(panel, cell));
    cells->token_room = SG_MAX(MIN_TOKEN_ROOM, SG_MIN(MAX_TOKEN_ROOM, room - cells->value_width));
    cells->largest = (sg_text_size){1, 1};
    for (int row = 0; row < panel->rows; row++)
        measure_row(cells, row);
    return true;
}

/* Two cells that share the column between them get a bar there. */
static void put_bracket(sg_canvas *canvas, int x, int y, const char *bracket)
{
    uint32_t there = sg_canvas_at(canvas, x, y).character;
    sg_put(canvas, x, y, SG_DIFFERENT, there == '[' || there == ']' ? "|" : bracket);
}

/* Values line up with each other, and tokens follow them. Without values, all is right-aligned. */
void sg_put_cell(sg_canvas *canvas, int x, int y, int width, const sg_cell_text *cells, int cell)
{
    sg_text_size tokens = flow_tokens(NULL, 0, 0, cells, cell);
    int64_t value = cells->panel->values[cell];
    int spare = cells->value_width ? SG_MAX(0, width - cells->largest.width) : width - tokens.width;
    int after_value = x + spare + cells->value_width;
    bool differs = cells->panel->differs[cell];
    const char *text = sg_cell_text_of(cells->panel, cell);
    sg_style style = differs ? SG_DIFFERENT : SG_PLAIN;
    if (text)
        sg_put(canvas, after_value - sg_columns_of(text), y, style, text);
    else if (value != SG_NO_VALUE)
        sg_put_number(canvas, after_value, y, style, value);
    else if (tokens.width == 0 && sg_has_cell(cells->panel, cell))
        sg_put(canvas, after_value - 1, y, SG_FAINT, ".");
    flow_tokens(canvas, after_value, y, cells, cell);
    for (int line = 0; differs && line < tokens.height; line++) {
        put_bracket(canvas, x - 1, y + line, "[");
        put_bracket(canvas, x + width, y + line, "]");
    }
}

int sg_gap_between(const sg_cell_text *cells)
{
    return cells->largest.width > SG_MAX(cells->value_width, 1) + 1 ? 2 : 1;
}

int sg_label_end(const sg_cell_text *cells, int x, int width, int label)
{
    int after_value = cells->value_width + SG_MAX(0, width - cells->largest.width);
    return x + (cells->value_width ? SG_MAX(after_value, sg_digits_of(label)) : width);
}
