#include "replay/legend.h"

#include <string.h>

static void note_look(sg_legend *legend, const sg_look *look)
{
    for (int i = 0; i < legend->look_count; i++)
        if (legend->looks[i] == look)
            return;
    sg_append(&legend->look_memory, (const void *)&look, sizeof(const sg_look *));
    legend->looks = (const sg_look **)(void *)legend->look_memory.data;
    legend->look_count += !legend->look_memory.failed;
}

static void note_counter(sg_legend *legend, const char *id)
{
    for (int i = 0; i < legend->counter_count; i++)
        if (strcmp(legend->counters[i], id) == 0)
            return;
    sg_append(&legend->counter_memory, (const void *)&id, sizeof id);
    legend->counters = (const char **)(void *)legend->counter_memory.data;
    legend->counter_count += !legend->counter_memory.failed;
}

bool sg_extend_legend(sg_legend *legend, const sg_scene *scene)
{
    for (int i = 0; i < scene->counter_count; i++)
        note_counter(legend, scene->counters[i].id);
    for (const sg_panel *p = scene->panels; p < scene->panels + scene->panel_count; p++) {
        for (int i = 0; i < p->token_count; i++)
            note_look(legend, p->tokens[i].look);
        for (int i = 0; i < p->path_count; i++)
            note_look(legend, p->paths[i].look);
    }
    return !legend->look_memory.failed && !legend->counter_memory.failed;
}

void sg_legend_free(sg_legend *legend)
{
    sg_buffer_free(&legend->look_memory);
    sg_buffer_free(&legend->counter_memory);
}

const char *sg_look_name(sg_message_context messages, const sg_look *look)
{
    const char *name = sg_text_of(messages, "look", look->id, NULL);
    return name ? name : look->id;
}
