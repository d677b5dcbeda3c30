#include "model/scene.h"

#include <string.h>

const char sg_no_cell[] = "";

void sg_scene_clear(sg_scene *scene)
{
    scene->caption.key = NULL;
    scene->detail_count = scene->details_left_out = scene->counter_count = scene->panel_count = 0;
    scene->overfull = scene->out_of_memory = false;
}

void sg_scene_free(sg_scene *scene)
{
    for (sg_panel *panel = scene->panels; panel < scene->panels + SG_MAX_PANELS; panel++) {
        sg_buffer_free(&panel->memory.values);
        sg_buffer_free(&panel->memory.texts);
        sg_buffer_free(&panel->memory.differs);
        sg_buffer_free(&panel->memory.tokens);
        sg_buffer_free(&panel->memory.paths);
        sg_buffer_free(&panel->memory.path_cells);
    }
    sg_scene_clear(scene);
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

/* Makes `array` hold `count` items, of which the first `kept` stay. NULL if memory ran out. */
static void *resize(sg_scene *scene, sg_buffer *array, size_t item_size, int kept, int count)
{
    if (kept == 0)
        sg_buffer_clear(array);
    size_t added = item_size * (size_t)(count - kept);
    if (!sg_buffer_reserve(array, added)) {
        scene->out_of_memory = true;
        return NULL;
    }
    sg_buffer_commit(array, added);
    return array->data;
}

void sg_add_counter(sg_scene *scene, const char *id, int64_t value)
{
    if (fits(scene, scene->counter_count < SG_MAX_COUNTERS))
        scene->counters[scene->counter_count++] = (sg_counter){.id = id, .value = value};
}

sg_panel *sg_add_panel(sg_scene *scene, sg_panel_kind kind, int rows, int columns, sg_message title)
{
    if (!fits(scene, scene->panel_count < SG_MAX_PANELS && rows > 0 && columns > 0))
        return &scene->spare_panel;
    sg_panel *panel = &scene->panels[scene->panel_count];
    *panel = (sg_panel){
        .kind = kind,
        .title = title,
        .rows = rows,
        .columns = columns,
        .first_label = 1,
        .memory = panel->memory,
    };
    int cells = sg_cell_count(panel);
    panel->values = resize(scene, &panel->memory.values, sizeof *panel->values, 0, cells);
    panel->differs = resize(scene, &panel->memory.differs, sizeof *panel->differs, 0, cells);
    if (scene->out_of_memory)
        return &scene->spare_panel;
    for (int cell = 0; cell < cells; cell++)
        panel->values[cell] = SG_NO_VALUE;
    memset(panel->differs, false, (size_t)cells * sizeof *panel->differs);
    scene->panel_count++;
    return panel;
}

/* The last panel, if it has this cell. */
static sg_panel *panel_with(sg_scene *scene, int cell)
{
    sg_panel *panel = scene->panel_count ? &scene->panels[scene->panel_count - 1] : NULL;
    return fits(scene, panel && cell >= 0 && cell < sg_cell_count(panel)) ? panel : NULL;
}

void sg_set_value(sg_scene *scene, int cell, int64_t value)
{
    sg_panel *panel = panel_with(scene, cell);
    if (panel)
        panel->values[cell] = value;
}

void sg_set_text(sg_scene *scene, int cell, const char *text)
{
    sg_panel *panel = panel_with(scene, cell);
    if (panel && !panel->texts) {
        int cells = sg_cell_count(panel);
        panel->texts = (const char **)resize(scene, &panel->memory.texts, sizeof text, 0, cells);
        for (int i = 0; panel->texts && i < cells; i++)
            panel->texts[i] = NULL;
    }
    if (panel && panel->texts)
        panel->texts[cell] = text;
}

void sg_remove_cell(sg_scene *scene, int cell)
{
    sg_set_text(scene, cell, sg_no_cell);
}

const char *sg_cell_text_of(const sg_panel *panel, int cell)
{
    return panel->texts && panel->texts[cell] != sg_no_cell ? panel->texts[cell] : NULL;
}

bool sg_has_cell(const sg_panel *panel, int cell)
{
    if (panel->texts && panel->texts[cell])
        return panel->texts[cell] != sg_no_cell;
    return panel->kind != SG_GRAPH || panel->values[cell] != SG_NO_VALUE;
}

sg_token *sg_add_token(sg_scene *scene, const sg_look *look, int cell)
{
    sg_panel *panel = panel_with(scene, cell);
    sg_token *tokens = panel ? resize(scene, &panel->memory.tokens, sizeof *tokens,
                                      panel->token_count, panel->token_count + 1)
                             : NULL;
    if (!tokens)
        return &scene->spare_token;
    panel->tokens = tokens;
    tokens[panel->token_count] =
        (sg_token){look, cell, cell, SG_NO_HEADING, SG_NO_VALUE, SG_NO_VALUE};
    return &tokens[panel->token_count++];
}

static void append_path(sg_scene *scene, sg_panel *panel, const sg_look *look, const int *cells,
                        int length)
{
    int count = panel->path_count;
    int start = count ? panel->paths[count - 1].start + panel->paths[count - 1].length : 0;
    int *all = resize(scene, &panel->memory.path_cells, sizeof *all, start, start + length);
    if (!all)
        return;
    panel->path_cells = all;
    memcpy(all + start, cells, (size_t)length * sizeof *cells);
    sg_path *paths = resize(scene, &panel->memory.paths, sizeof *paths, count, count + 1);
    if (!paths)
        return;
    panel->paths = paths;
    paths[panel->path_count++] = (sg_path){look, start, length};
}

void sg_add_path(sg_scene *scene, const sg_look *look, const int *cells, int length)
{
    sg_panel *panel = NULL;
    for (int i = 0; i < length; i++)
        if (!(panel = panel_with(scene, cells[i])))
            return;
    if (panel)
        append_path(scene, panel, look, cells, length);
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
