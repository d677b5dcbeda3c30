#include "replay/own/own_scenes.h"

#include <string.h>

/* Worded by "look.own-entry". */
static const sg_look entry_look = {"own-entry", &sg_disc, "", SG_STATE};

/* A variable, with the rules' entries for it. */
typedef struct {
    const sg_own_variable *variable;
    const int64_t *expected, *actual;
} comparison;

void sg_own_scenes_free(sg_own_scenes *scenes)
{
    sg_scene_free(&scenes->expected);
    sg_scene_free(&scenes->actual);
    sg_buffer_free(&scenes->entries);
}

/* False if the variable does not fit its quantity here, as in a file that was tampered with. */
static bool compare(sg_own_scenes *scenes, const sg_own_subject *subject, size_t i,
                    comparison *result)
{
    const sg_own_variable *variable = sg_own_variable_at(subject->run, scenes->frame, i);
    const sg_quantity *quantity = variable->quantity;
    if (!sg_quantity_applies(quantity, subject->frame->phase))
        return false;
    sg_extent extent = quantity->read(subject->input, subject->frame, NULL);
    if (memcmp(&extent, &variable->extent, sizeof extent) != 0)
        return false;
    int64_t *expected =
        (void *)sg_buffer_reserve(&scenes->entries, sg_entry_count(extent) * sizeof *expected);
    if (!expected)
        return false;
    quantity->read(subject->input, subject->frame, expected);
    *result = (comparison){variable, expected, sg_own_entries(subject->run, variable)};
    return true;
}

static bool entry_differs(const comparison *both, size_t i)
{
    return both->expected[i] != both->actual[i] && both->expected[i] != SG_ANY &&
           both->actual[i] != SG_ANY;
}

static bool any_differs(const comparison *both)
{
    for (size_t i = 0; i < sg_entry_count(both->variable->extent); i++)
        if (entry_differs(both, i))
            return true;
    return false;
}

static int first_label(const sg_own_variable *variable)
{
    return variable->quantity->traits & SG_FROM_ZERO ? 0 : 1;
}

/* An entry that the rules leave open is blank on both sides. */
static void draw_entries(sg_scene *scene, const comparison *both, const int64_t *entries,
                         sg_message title)
{
    sg_extent extent = both->variable->extent;
    int rows = extent.rank > 1 ? extent.lengths[0] : 1;
    int columns = extent.lengths[extent.rank > 1], layers = extent.lengths[2];
    sg_panel *panel = sg_add_panel(scene, SG_GRID, rows, columns, title);
    if (panel == &scene->spare_panel)
        return;
    panel->first_label = first_label(both->variable);
    for (int i = 0; i < rows * columns * layers; i++) {
        int cell = i / layers;
        panel->differs[cell] |= entry_differs(both, (size_t)i);
        if (entries[i] == SG_ANY || both->expected[i] == SG_ANY)
            continue;
        if (extent.rank < SG_MAX_RANK) {
            sg_set_value(scene, cell, entries[i]);
        } else if (entries[i] != 0) {
            sg_token *token = sg_add_token(scene, &entry_look, cell);
            token->tag = panel->first_label + i % layers;
            token->number = entries[i];
        }
    }
}

static sg_message describe_entry(const comparison *both, size_t i)
{
    const sg_own_variable *variable = both->variable;
    const char *name = variable->name;
    const int *lengths = variable->extent.lengths;
    int64_t expected = both->expected[i], actual = both->actual[i];
    int first = first_label(variable), at = (int)i;
    int row = first + at / lengths[2] / lengths[1], column = first + at / lengths[2] % lengths[1];
    switch (variable->extent.rank) {
    case 0:
        return SG_MSG("own.number", name, expected, actual);
    case 1:
        if ((variable->quantity->traits & SG_POSITION) == SG_POSITION)
            return SG_MSG(at ? "own.column" : "own.row", name, expected, actual);
        return SG_MSG("own.item", name, expected, actual, row);
    case 2:
        return SG_MSG("own.cell", name, expected, actual, row, column);
    default:
        return SG_MSG("own.cell-item", name, expected, actual, row, column,
                      first + at % lengths[2]);
    }
}

static void draw_variable(sg_own_scenes *scenes, const comparison *both,
                          sg_message_context messages)
{
    const sg_own_variable *variable = both->variable;
    const char *id = variable->quantity->id;
    const char *meaning = sg_text_of(messages, "quantity", id, NULL);
    const char *key = variable->extent.rank < SG_MAX_RANK ? "own.title" : "own.title.layers";
    draw_entries(&scenes->expected, both, both->expected,
                 SG_MSG(key, SG_RAW(meaning ? meaning : id)));
    draw_entries(&scenes->actual, both, both->actual, SG_MSG("own.title", variable->name));
    for (size_t i = 0; i < sg_entry_count(variable->extent); i++) {
        if (entry_differs(both, i)) {
            sg_add_detail(&scenes->actual, describe_entry(both, i));
            scenes->difference_count++;
        }
    }
}

static void draw_variables(sg_own_scenes *scenes, const sg_own_subject *subject, bool differing)
{
    comparison both;
    for (size_t i = 0; scenes->frame && i < scenes->frame->variable_count; i++)
        if (compare(scenes, subject, i, &both) && any_differs(&both) == differing)
            draw_variable(scenes, &both, subject->messages);
}

static sg_message caption_of(const sg_own_scenes *scenes, const sg_own_subject *subject)
{
    if (scenes->difference_count > 0)
        return SG_MSG("own.differs", scenes->difference_count);
    if (scenes->actual.panel_count > 0)
        return SG_MSG("own.agrees");
    size_t count = sg_own_frame_count(subject->run);
    return subject->index > sg_own_frames(subject->run)[count - 1].index ? SG_MSG("own.no-further")
                                                                         : SG_MSG("own.not-seen");
}

bool sg_draw_own_scenes(sg_own_scenes *scenes, const sg_own_subject *subject)
{
    sg_scene_clear(&scenes->expected);
    sg_scene_clear(&scenes->actual);
    scenes->difference_count = 0;
    scenes->frame = sg_find_own_frame(subject->run, subject->index);
    draw_variables(scenes, subject, true);
    draw_variables(scenes, subject, false);
    scenes->actual.caption = caption_of(scenes, subject);
    return !scenes->entries.failed && !scenes->expected.out_of_memory &&
           !scenes->actual.out_of_memory;
}
