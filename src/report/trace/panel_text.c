#include "report/trace/panel_text.h"

#include "report/trace/grid_text.h"

enum { LOOP_END_WIDTH = 3, TITLE_SIZE = 256 };

/* Walks clockwise round a square with `reach` places from its centre to each side. */
static void step_round_square(int *x, int *y, int reach)
{
    if (*y == -reach && *x < reach)
        ++*x;
    else if (*x == reach && *y < reach)
        ++*y;
    else if (*y == reach && *x > -reach)
        --*x;
    else
        --*y;
}

/* A ring round the way that it turned, above the teeth in one word, as an input has them. */
static void put_gear(sg_canvas *canvas, int top, const sg_cell_text *cells)
{
    const sg_panel *panel = cells->panel;
    int reach = (panel->columns + 7) / 8;
    int pitch = cells->largest.width + 1;
    int line = cells->largest.height;
    for (int tooth = 0, x = 0, y = -reach; tooth < panel->columns; tooth++) {
        sg_put_cell(canvas, 1 + (reach + x) * pitch, top + (reach + y) * line, pitch - 1, cells,
                    tooth);
        step_round_square(&x, &y, reach);
    }
    if (panel->turn)
        sg_put(canvas, 1 + reach * pitch, top + reach * line, SG_THING,
               panel->turn > 0 ? "↻" : "↺");
    for (int tooth = 0; cells->value_width == 1 && tooth < panel->columns; tooth++)
        if (panel->values[tooth] != SG_NO_VALUE)
            sg_put_number(canvas, tooth + 1, top + (2 * reach + 1) * line, SG_FAINT,
                          panel->values[tooth]);
}

static void put_loop_column(sg_canvas *canvas, int x, int top, int width, const sg_cell_text *cells,
                            int column)
{
    const sg_panel *panel = cells->panel;
    int line = cells->largest.height;
    for (int row = 0; row < 2; row++) {
        int cell = row ? 2 * panel->columns - 1 - column : column;
        int label = panel->first_label + cell;
        sg_put_number(canvas, sg_label_end(cells, x, width, label), top + row * (2 * line + 1),
                      SG_FAINT, label);
        sg_put_cell(canvas, x, top + 1 + row * line, width, cells, cell);
    }
}

/* A loop that is too long is cut into bands, one below the other. */
static void put_loop(sg_canvas *canvas, int top, const sg_cell_text *cells, int room)
{
    const sg_panel *panel = cells->panel;
    int width =
        SG_MAX(cells->largest.width, sg_digits_of(panel->first_label + 2 * panel->columns - 1));
    int pitch = width + sg_gap_between(cells);
    int band = SG_MAX(1, (room - 2 * LOOP_END_WIDTH + 1) / pitch);
    int line = cells->largest.height;
    for (int first = 0; first < panel->columns; first += band, top += 2 * line + 3) {
        int x = LOOP_END_WIDTH;
        for (int column = first; column < SG_MIN(first + band, panel->columns); column++) {
            put_loop_column(canvas, x, top, width, cells, column);
            x += pitch;
        }
        x -= pitch - width - 1;
        bool last = first + band >= panel->columns;
        sg_put(canvas, 0, top + 1, SG_FAINT, first == 0 ? "╭→" : " →");
        sg_put(canvas, 0, top + 1 + line, SG_FAINT, first == 0 ? "╰─" : " ←");
        sg_put(canvas, x, top + 1, SG_FAINT, last ? "─╮" : "→");
        sg_put(canvas, x, top + 1 + line, SG_FAINT, last ? "←╯" : "←");
    }
}

static void put_box(sg_canvas *canvas, int x, int y, sg_text_size size)
{
    for (int row = 0; row <= size.height; row++) {
        for (int column = 0; column <= size.width; column++) {
            bool edge = row % size.height == 0;
            bool side = column % size.width == 0;
            if (edge || side)
                sg_put(canvas, x + column, y + row, SG_FAINT, !side ? "-" : edge ? "+" : "|");
        }
    }
}

static void put_net(sg_canvas *canvas, int top, sg_message_context messages,
                    const sg_cell_text *cells)
{
    static const struct {
        int row, column;
        const char *name;
    } faces[SG_FACES] = {
        [SG_NORTH] = {0, 1, "view.face.north"}, [SG_WEST] = {1, 0, "view.face.west"},
        [SG_TOP] = {1, 1, "view.face.top"},     [SG_EAST] = {1, 2, "view.face.east"},
        [SG_SOUTH] = {2, 1, "view.face.south"}, [SG_BOTTOM] = {3, 1, "view.face.bottom"},
    };
    int name_width = 0;
    for (int face = 0; face < SG_FACES; face++)
        name_width = SG_MAX(name_width, sg_columns_of(sg_text(messages, faces[face].name)));
    sg_text_size box = {name_width + cells->largest.width + 3, cells->largest.height + 1};
    for (int face = 0; face < SG_FACES; face++) {
        int x = faces[face].column * box.width;
        int y = top + faces[face].row * box.height;
        put_box(canvas, x, y, box);
        sg_put(canvas, x + 1, y + 1, SG_FAINT, sg_text(messages, faces[face].name));
        sg_put_cell(canvas, x + name_width + 2, y + 1, cells->largest.width, cells, face);
    }
}

int sg_put_panel_title(sg_canvas *canvas, sg_message_context messages, const sg_panel *panel,
                       int room)
{
    char array[TITLE_SIZE];
    sg_buffer title = sg_buffer_over(array, sizeof array);
    sg_append_message(&title, messages, panel->title);
    if (panel->whole_rows > 0) {
        sg_append_char(&title, ' ');
        sg_append_message(&title, messages,
                          SG_MSG("view.cropped", panel->whole_rows, panel->whole_columns));
    }
    return sg_put_wrapped(canvas, 0, 0, room, SG_FAINT, array);
}

void sg_put_panel_cells(sg_canvas *canvas, int top, sg_message_context messages,
                        const sg_panel *panel, int room, sg_cell_text *cells)
{
    if (!sg_prepare_cells(cells, panel, (room - 2) / panel->columns - 2))
        canvas->failed = true;
    else if (sg_has_rows(panel))
        sg_put_grid(canvas, top, cells, room);
    else if (panel->kind == SG_GEAR)
        put_gear(canvas, top, cells);
    else if (panel->kind == SG_LOOP)
        put_loop(canvas, top, cells, room);
    else
        put_net(canvas, top, messages, cells);
}
