#include "report/trace/grid_text.h"

#include <stdlib.h>

/* Room for a wall or a track between two brackets. */
enum { WIDE_GAP = 3 };

typedef struct {
    sg_canvas *canvas;
    const sg_cell_text *cells;
    const sg_panel *panel;
    bool labelled;
    int gap;
    int *lefts, *tops; /* of each column and row, and of one past the last */
} grid;

static int column_label(const sg_panel *panel, int column)
{
    return panel->first_label + panel->left + column;
}

static int row_label(const sg_panel *panel, int row)
{
    return panel->first_label + panel->top + row;
}

static bool has_walls_or_tracks(const sg_panel *panel)
{
    for (int i = 0; i < panel->token_count; i++)
        if (panel->tokens[i].look->shape->kind == SG_WALL_SHAPE)
            return true;
    for (int i = 0; i < panel->path_count; i++)
        if (panel->paths[i].look->shape->kind == SG_TRACK_SHAPE)
            return true;
    return false;
}

static int label_width(const grid *g, int column)
{
    return g->labelled ? sg_digits_of(column_label(g->panel, column)) : 1;
}

static int needed_width(const grid *g, int column)
{
    int width = label_width(g, column);
    for (int row = 0; row < g->panel->rows; row++)
        width = SG_MAX(width, sg_measure_cell(g->cells, row * g->panel->columns + column).width);
    return width;
}

/* Columns are equally wide, so that they stay put from frame to frame, unless that is too wide. */
static void lay_out(grid *g, int top, int room)
{
    const sg_panel *panel = g->panel;
    bool spaced = has_walls_or_tracks(panel);
    int even = SG_MAX(g->cells->largest.width, label_width(g, panel->columns - 1));
    int margin =
        g->labelled && panel->rows > 1 ? sg_digits_of(row_label(panel, panel->rows - 1)) + 1 : 0;
    g->gap = spaced ? WIDE_GAP : sg_gap_between(g->cells);
    bool fits = margin + panel->columns * (even + g->gap) < room;
    g->lefts[0] = margin + 1;
    for (int column = 0; column < panel->columns; column++)
        g->lefts[column + 1] = g->lefts[column] + (fits ? even : needed_width(g, column)) + g->gap;
    g->tops[0] = top + g->labelled;
    for (int row = 0; row < panel->rows; row++)
        g->tops[row + 1] =
            g->tops[row] + g->cells->row_heights[row] + (spaced || g->cells->largest.height > 1);
}

static int width_of(const grid *g, int column)
{
    return g->lefts[column + 1] - g->lefts[column] - g->gap;
}

/* Where a value of the column ends. */
static int anchor_of(const grid *g, int column)
{
    return sg_label_end(g->cells, g->lefts[column], width_of(g, column), 0) - 1;
}

static void put_labels(const grid *g)
{
    const sg_panel *panel = g->panel;
    for (int column = 0; column < panel->columns; column++) {
        int label = column_label(panel, column);
        int end = sg_label_end(g->cells, g->lefts[column], width_of(g, column), label);
        sg_put_number(g->canvas, end, g->tops[0] - 1, SG_FAINT, label);
    }
    for (int row = 0; row < panel->rows && panel->rows > 1; row++) {
        sg_put_number(g->canvas, g->lefts[0] - 2, g->tops[row], SG_FAINT, row_label(panel, row));
        sg_put(g->canvas, g->lefts[0] - 2, g->tops[row], SG_FAINT, ":");
    }
}

/* Both ends are included, in either order. */
static void fill(const grid *g, int x, int y, int other_x, int other_y, sg_style style,
                 const char *character)
{
    for (int row = SG_MIN(y, other_y); row <= SG_MAX(y, other_y); row++)
        for (int column = SG_MIN(x, other_x); column <= SG_MAX(x, other_x); column++)
            sg_put(g->canvas, column, row, style, character);
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* A track that is coloured, or no part of the state, is doubled. Cells are drawn over its ends. */
static void put_link(const grid *g, int from, int to, bool plain)
{
    sg_style style = plain ? SG_FAINT : SG_REMARK;
    int columns = g->panel->columns;
    for (int row = from / columns, column = from % columns; row * columns + column != to;) {
        int down = sign_of(to / columns - row), right = sign_of(to % columns - column);
        int x = anchor_of(g, column), next_x = anchor_of(g, column + right);
        if (down == 0)
            fill(g, x, g->tops[row], next_x, g->tops[row], style, plain ? "─" : "═");
        else if (right == 0)
            fill(g, x, g->tops[row], x, g->tops[row + down], style, plain ? "│" : "║");
        else
            sg_put(g->canvas, (x + next_x) / 2, g->tops[row + (down > 0)] - 1, style,
                   down == right ? "╲" : "╱");
        row += down;
        column += right;
    }
}

static void put_track(const grid *g, sg_path path)
{
    const int *cells = g->panel->path_cells + path.start;
    bool plain = path.look->role == SG_STATE && !path.look->shape->color;
    for (int i = 1; i < path.length; i++)
        put_link(g, cells[i - 1], cells[i], plain);
}

static void put_wall(const grid *g, const sg_token *wall)
{
    int row = wall->cell / g->panel->columns, column = wall->cell % g->panel->columns;
    if (wall->heading == SG_UP || wall->heading == SG_DOWN) {
        int y = g->tops[row + (wall->heading == SG_DOWN)] - 1;
        fill(g, g->lefts[column] - 1, y, g->lefts[column] + width_of(g, column), y, SG_STRONG, "━");
    } else {
        int x = g->lefts[column + (wall->heading == SG_RIGHT)] - 2;
        fill(g, x, g->tops[row], x, g->tops[row + 1] - 2, SG_STRONG, "┃");
    }
}

static void put_contents(const grid *g)
{
    const sg_panel *panel = g->panel;
    for (int i = 0; i < panel->path_count; i++)
        if (panel->paths[i].look->shape->kind == SG_TRACK_SHAPE)
            put_track(g, panel->paths[i]);
    for (int i = 0; i < panel->token_count; i++)
        if (panel->tokens[i].look->shape->kind == SG_WALL_SHAPE)
            put_wall(g, &panel->tokens[i]);
    for (int cell = 0; cell < sg_cell_count(panel); cell++) {
        int column = cell % panel->columns;
        sg_put_cell(g->canvas, g->lefts[column], g->tops[cell / panel->columns],
                    width_of(g, column), g->cells, cell);
    }
}

void sg_put_grid(sg_canvas *canvas, int top, const sg_cell_text *cells, int room)
{
    const sg_panel *panel = cells->panel;
    grid g = {
        .canvas = canvas,
        .cells = cells,
        .panel = panel,
        .labelled = !panel->unlabelled && panel->kind != SG_GRAPH && sg_cell_count(panel) > 1,
        .lefts = calloc((size_t)panel->columns + (size_t)panel->rows + 2, sizeof(int)),
    };
    if (!g.lefts) {
        canvas->failed = true;
        return;
    }
    g.tops = g.lefts + panel->columns + 1;
    lay_out(&g, top, room);
    if (g.labelled)
        put_labels(&g);
    put_contents(&g);
    free(g.lefts);
}
