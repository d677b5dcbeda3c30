#include "model/scene.h"

#include <string.h>

void sg_scene_clear(sg_scene *scene)
{
    scene->caption.key = NULL;
    scene->detail_count = scene->details_left_out = scene->counter_count = scene->panel_count = 0;
    scene->pool.value_count = scene->pool.token_count = 0;
    scene->pool.path_count = scene->pool.path_cell_count = 0;
    scene->overfull = false;
}

void sg_add_detail(sg_scene *scene, sg_message detail)
{
    if (scene->detail_count < SG_MAX_DETAILS)
        scene->details[scene->detail_count++] = detail;
    else
        scene->details_left_out++;
}

static bool fits(sg_scene *scene, bool has_room)
{
    scene->overfull |= !has_room;
    return has_room;
}

void sg_add_counter(sg_scene *scene, const char *id, int64_t value)
{
    if (fits(scene, scene->counter_count < SG_MAX_COUNTERS))
        scene->counters[scene->counter_count++] = (sg_counter){id, value};
}

sg_panel *sg_add_panel(sg_scene *scene, sg_panel_kind kind, int rows, int columns, sg_message title)
{
    int cells = rows * columns;
    if (!fits(scene, scene->panel_count < SG_MAX_PANELS &&
                         cells <= SG_MAX_CELLS - scene->pool.value_count))
        return &scene->pool.spare_panel;
    sg_panel *panel = &scene->panels[scene->panel_count++];
    *panel = (sg_panel){
        .kind = kind,
        .title = title,
        .rows = rows,
        .columns = columns,
        .first_label = 1,
        .values = scene->pool.values + scene->pool.value_count,
        .tokens = scene->pool.tokens + scene->pool.token_count,
        .paths = scene->pool.paths + scene->pool.path_count,
    };
    scene->pool.value_count += cells;
    for (int cell = 0; cell < cells; cell++)
        panel->values[cell] = SG_NO_VALUE;
    return panel;
}

/* The last panel, if it has this cell. */
static sg_panel *panel_with(sg_scene *scene, int cell)
{
    sg_panel *panel = scene->panel_count ? &scene->panels[scene->panel_count - 1] : NULL;
    return fits(scene, panel && cell >= 0 && cell < panel->rows * panel->columns) ? panel : NULL;
}

void sg_set_value(sg_scene *scene, int cell, int64_t value)
{
    sg_panel *panel = panel_with(scene, cell);
    if (panel)
        panel->values[cell] = value;
}

sg_token *sg_add_token(sg_scene *scene, const sg_look *look, int cell)
{
    sg_panel *panel = panel_with(scene, cell);
    if (!panel || !fits(scene, scene->pool.token_count < SG_MAX_TOKENS))
        return &scene->pool.spare_token;
    sg_token *token = &scene->pool.tokens[scene->pool.token_count++];
    *token = (sg_token){look, cell, cell, SG_NO_HEADING, SG_NO_VALUE};
    panel->token_count++;
    return token;
}

void sg_add_path(sg_scene *scene, const sg_look *look, const int *cells, int length)
{
    sg_panel *panel = NULL;
    for (int i = 0; i < length; i++)
        if (!(panel = panel_with(scene, cells[i])))
            return;
    if (!panel || !fits(scene, scene->pool.path_count < SG_MAX_PATHS &&
                                   length <= SG_MAX_PATH_CELLS - scene->pool.path_cell_count))
        return;
    int *copy = scene->pool.path_cells + scene->pool.path_cell_count;
    memcpy(copy, cells, (size_t)length * sizeof *cells);
    scene->pool.path_cell_count += length;
    scene->pool.paths[scene->pool.path_count++] = (sg_path){look, copy, length};
    panel->path_count++;
}

sg_heading sg_heading_of(int rows, int columns)
{
    static const sg_heading headings[3][3] = {
        {SG_UP_LEFT, SG_UP, SG_UP_RIGHT},
        {SG_LEFT, SG_NO_HEADING, SG_RIGHT},
        {SG_DOWN_LEFT, SG_DOWN, SG_DOWN_RIGHT},
    };
    return headings[1 + (rows > 0) - (rows < 0)][1 + (columns > 0) - (columns < 0)];
}

const char *sg_arrow(sg_heading heading)
{
    static const char *const arrows[] = {"", "↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return arrows[heading];
}
