#include "replay/scene_difference.h"

#include <stdlib.h>
#include <string.h>

sg_stage *sg_new_stage(const sg_film *film, sg_error *error)
{
    sg_stage *stage = calloc(1, sizeof *stage);
    if (stage)
        stage->film = film;
    else
        sg_fail_memory(error);
    return stage;
}

static sg_message absence(const sg_run_summary *ending, sg_presence presence)
{
    if (presence == SG_SKIPS)
        return SG_MSG("view.absent.skips");
    if (ending->outcome == SG_FINISHED)
        return SG_MSG("view.absent.ended", ending->steps);
    return ending->outcome == SG_ENDLESS ? SG_MSG("view.absent.endless")
                                         : SG_MSG("view.absent.overflow", ending->steps);
}

/* Leaves only the state: the remarks and the moves belonged to an earlier phase. */
static void hold_still(sg_scene *scene)
{
    scene->detail_count = scene->details_left_out = 0;
    for (sg_panel *panel = scene->panels; panel < scene->panels + scene->panel_count; panel++) {
        int kept = 0;
        for (int i = 0; i < panel->token_count; i++) {
            panel->tokens[i].from = panel->tokens[i].cell;
            if (panel->tokens[i].look->role == SG_STATE)
                panel->tokens[kept++] = panel->tokens[i];
        }
        panel->token_count = kept;
        panel->path_count = panel->turn = 0;
    }
}

static void draw_side(sg_stage *stage, const sg_moment *moment, int side)
{
    const sg_film *film = stage->film;
    sg_scene *scene = &stage->sides[side].scene;
    sg_scene_clear(scene);
    film->problem->draw(film->input, &moment->frames[side], scene);
    if (moment->presence[side] != SG_PRESENT) {
        hold_still(scene);
        scene->caption = absence(&film->endings[side], moment->presence[side]);
    }
}

static uint64_t stir(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static void hash_path(uint64_t *hashes, const sg_path *path)
{
    for (int i = 0; i < path->length; i++)
        hashes[path->cells[i]] += stir(stir(0, (uintptr_t)path->look), (uint64_t)i);
}

/* A sum, so that the order of the tokens in a cell does not matter. */
static void hash_tokens(sg_staged_side *side, sg_look_role last_role)
{
    const sg_scene *scene = &side->scene;
    memset(side->token_hashes, 0, (size_t)scene->pool.value_count * sizeof *side->token_hashes);
    for (int i = 0; i < scene->panel_count; i++) {
        const sg_panel *panel = &scene->panels[i];
        uint64_t *hashes = side->token_hashes + (panel->values - scene->pool.values);
        for (const sg_token *t = panel->tokens; t < panel->tokens + panel->token_count; t++)
            if (t->look->role <= last_role)
                hashes[t->cell] +=
                    stir(stir(stir(0, (uintptr_t)t->look), t->heading), (uint64_t)t->number);
        for (const sg_path *path = panel->paths; path < panel->paths + panel->path_count; path++)
            if (path->look->role <= last_role)
                hash_path(hashes, path);
    }
}

/* Cells are matched by row and column; one that the other run lacks is empty there. */
static bool mark_cells(sg_staged_side *side, const sg_staged_side *other, int index,
                       bool same_phase)
{
    const sg_panel *panel = &side->scene.panels[index];
    const sg_panel *twin = index < other->scene.panel_count ? &other->scene.panels[index] : NULL;
    ptrdiff_t cell = panel->values - side->scene.pool.values;
    bool any = false;
    for (int row = 0; row < panel->rows; row++) {
        for (int column = 0; column < panel->columns; column++, cell++) {
            int64_t value = SG_NO_VALUE;
            uint64_t hash = 0;
            if (twin && row < twin->rows && column < twin->columns) {
                const int64_t *place = twin->values + row * twin->columns + column;
                value = *place;
                hash = other->token_hashes[place - other->scene.pool.values];
            }
            side->cell_differs[cell] =
                side->scene.pool.values[cell] != value || side->token_hashes[cell] != hash;
            any |= side->cell_differs[cell];
        }
    }
    if (!any && twin && twin->turn != panel->turn && same_phase) {
        memset(side->cell_differs + cell - panel->rows * panel->columns, true,
               (size_t)(panel->rows * panel->columns));
        any = true;
    }
    return any;
}

static bool counter_differs(sg_counter counter, const sg_scene *other, bool if_missing)
{
    for (int i = 0; i < other->counter_count; i++)
        if (strcmp(other->counters[i].id, counter.id) == 0)
            return other->counters[i].value != counter.value;
    return if_missing;
}

static bool mark_side(sg_staged_side *side, const sg_staged_side *other, bool same_phase)
{
    bool any = false;
    for (int i = 0; i < side->scene.panel_count; i++)
        any |= mark_cells(side, other, i, same_phase);
    for (int i = 0; i < side->scene.counter_count; i++) {
        side->counter_differs[i] =
            counter_differs(side->scene.counters[i], &other->scene, same_phase);
        any |= side->counter_differs[i];
    }
    return any;
}

static bool both_present(const sg_moment *moment)
{
    return moment->presence[SG_RIGHT_SIDE] == SG_PRESENT &&
           moment->presence[SG_MISTAKEN_SIDE] == SG_PRESENT;
}

static bool draw_and_compare(sg_stage *stage, const sg_moment *moment)
{
    for (int side = 0; side < SG_SIDES; side++) {
        draw_side(stage, moment, side);
        hash_tokens(&stage->sides[side], both_present(moment) ? SG_EVENT : SG_STATE);
    }
    bool differs = !both_present(moment);
    for (int side = 0; side < SG_SIDES; side++)
        differs |= mark_side(&stage->sides[side], &stage->sides[!side], both_present(moment));
    return differs;
}

static void note_look(sg_legend *legend, const sg_look *look)
{
    for (int i = 0; i < legend->look_count; i++)
        if (legend->looks[i] == look)
            return;
    if (legend->look_count < SG_MAX_LOOKS)
        legend->looks[legend->look_count++] = look;
}

static void note_counter(sg_legend *legend, const char *id)
{
    for (int i = 0; i < legend->counter_count; i++)
        if (strcmp(legend->counters[i], id) == 0)
            return;
    if (legend->counter_count < SG_MAX_COUNTER_IDS)
        legend->counters[legend->counter_count++] = id;
}

static void extend_legend(sg_legend *legend, const sg_scene *scene)
{
    for (int i = 0; i < scene->counter_count; i++)
        note_counter(legend, scene->counters[i].id);
    for (const sg_panel *p = scene->panels; p < scene->panels + scene->panel_count; p++) {
        for (int i = 0; i < p->token_count; i++)
            note_look(legend, p->tokens[i].look);
        for (int i = 0; i < p->path_count; i++)
            note_look(legend, p->paths[i].look);
    }
}

void sg_stage_moment(sg_stage *stage, const sg_moment *moment)
{
    stage->moment = *moment;
    if (stage->film->sides == SG_SIDES)
        stage->differs = draw_and_compare(stage, moment);
    else
        draw_side(stage, moment, SG_RIGHT_SIDE);
    for (int side = 0; side < stage->film->sides; side++)
        extend_legend(&stage->legend, &stage->sides[side].scene);
}

bool sg_moment_differs(sg_stage *stage, const sg_moment *moment)
{
    if (stage->film->sides < SG_SIDES)
        return false;
    if (!both_present(moment))
        return true;
    const sg_frame *right = &moment->frames[SG_RIGHT_SIDE];
    const sg_frame *mistaken = &moment->frames[SG_MISTAKEN_SIDE];
    if (right->state_size == mistaken->state_size &&
        memcmp(right->state, mistaken->state, right->state_size) == 0)
        return false;
    return draw_and_compare(stage, moment);
}
