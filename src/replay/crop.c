#include "replay/crop.h"

enum { NO_CELL = -1 };

typedef struct {
    int top, left, rows, columns;
} area;

static bool is_large(const sg_panel *panel)
{
    return sg_has_rows(panel) && sg_cell_count(panel) > SG_MAX_WHOLE_CELLS;
}

static int cell_of_interest(const sg_panel *panel)
{
    for (int cell = 0; cell < sg_cell_count(panel); cell++)
        if (panel->differs[cell])
            return cell;
    for (int i = 0; i < panel->token_count; i++) {
        const sg_token *token = &panel->tokens[i];
        if (token->look->role == SG_EVENT || token->from != token->cell)
            return token->cell;
    }
    for (int i = 0; i < panel->path_count; i++)
        if (panel->paths[i].look->role == SG_EVENT)
            return panel->path_cells[panel->paths[i].start];
    return panel->token_count > 0 ? panel->tokens[0].cell : 0;
}

/* The start goes in jumps, so that the board stays put while a token moves on it. */
static int start_around(int focus, int kept, int length, int *shift)
{
    int jump = SG_MAX(1, kept / 3);
    int start = SG_MAX(0, SG_MIN(focus / jump * jump - jump, length - kept));
    *shift = SG_MAX(-start, SG_MIN(*shift, length - kept - start));
    return start + *shift;
}

static area choose_area(const sg_panel *panel, sg_crop *crop)
{
    int cell = cell_of_interest(panel);
    area kept = {.rows = SG_MIN(crop->rows, panel->rows),
                 .columns = SG_MIN(crop->columns, panel->columns)};
    kept.top = start_around(cell / panel->columns, kept.rows, panel->rows, &crop->row_shift);
    kept.left =
        start_around(cell % panel->columns, kept.columns, panel->columns, &crop->column_shift);
    return kept;
}

static int cell_in(area kept, const sg_panel *panel, int cell)
{
    int row = cell / panel->columns - kept.top;
    int column = cell % panel->columns - kept.left;
    bool inside = row >= 0 && row < kept.rows && column >= 0 && column < kept.columns;
    return inside ? row * kept.columns + column : NO_CELL;
}

static void crop_cells(sg_panel *panel, area kept)
{
    for (int cell = 0; cell < kept.rows * kept.columns; cell++) {
        int from =
            (kept.top + cell / kept.columns) * panel->columns + kept.left + cell % kept.columns;
        panel->values[cell] = panel->values[from];
        panel->differs[cell] = panel->differs[from];
        if (panel->texts)
            panel->texts[cell] = panel->texts[from];
    }
}

static void crop_tokens(sg_panel *panel, area kept)
{
    int count = 0;
    for (int i = 0; i < panel->token_count; i++) {
        sg_token token = panel->tokens[i];
        int from = cell_in(kept, panel, token.from);
        token.cell = cell_in(kept, panel, token.cell);
        token.from = from == NO_CELL ? token.cell : from;
        if (token.cell != NO_CELL)
            panel->tokens[count++] = token;
    }
    panel->token_count = count;
}

/* A path keeps its first stretch inside. */
static void crop_paths(sg_panel *panel, area kept)
{
    int count = 0;
    for (int i = 0; i < panel->path_count; i++) {
        sg_path path = panel->paths[i];
        int *cells = panel->path_cells + path.start;
        int length = 0;
        for (int at = 0; at < path.length; at++) {
            int cell = cell_in(kept, panel, cells[at]);
            if (cell != NO_CELL)
                cells[length++] = cell;
            else if (length > 0)
                break;
        }
        if (length > 0)
            panel->paths[count++] = (sg_path){path.look, path.start, length};
    }
    panel->path_count = count;
}

static void crop_panel(sg_panel *panel, area kept)
{
    crop_cells(panel, kept);
    crop_tokens(panel, kept);
    crop_paths(panel, kept);
    panel->top += kept.top;
    panel->left += kept.left;
    panel->whole_rows = panel->rows;
    panel->whole_columns = panel->columns;
    panel->rows = kept.rows;
    panel->columns = kept.columns;
}

static bool crop_pair(sg_panel *panel, sg_panel *twin, sg_crop *crop)
{
    if (!is_large(panel))
        return false;
    area kept = choose_area(panel, crop);
    if (twin && twin->rows == panel->rows && twin->columns == panel->columns)
        crop_panel(twin, kept);
    crop_panel(panel, kept);
    return true;
}

bool sg_crop_scenes(sg_scene *scene, sg_scene *other, sg_crop *crop)
{
    if (crop->rows == 0)
        return false;
    bool any = false;
    int others = other ? other->panel_count : 0;
    for (int i = 0; i < scene->panel_count; i++)
        any |= crop_pair(&scene->panels[i], i < others ? &other->panels[i] : NULL, crop);
    /* Those that had no twin of their size are still whole. */
    for (int i = 0; i < others; i++)
        any |= crop_pair(&other->panels[i], NULL, crop);
    return any;
}
