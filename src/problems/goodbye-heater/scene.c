/* The room's temperatures, with its heaters, walls and checked cells. */
#include "model.h"

static const sg_shape heater_shape = {
    .id = "heater",
    .svg =
        "<rect x='-38' y='-34' width='44' height='68' rx='9'/>"
        "<path d='M16-20q8-8 14 0t14 0M16 0q8-8 14 0t14 0M16 20q8-8 14 0t14 0' fill='none' stroke='#e5484d' stroke-width='5'/>",
    .color = "#ffb454",
    .turns = true};

static const sg_look heater_look = {"heater", &heater_shape, "H", SG_STATE};
static const sg_look wall_look = {"wall", &sg_wall, "", SG_STATE};
static const sg_look checked_look = {"checked", &sg_dashed_outline, "?", SG_STATE};
static const sg_look coldest_look = {"coldest", &sg_dots, "*", SG_REASON};

static void draw_room(sg_scene *scene, const puzzle *in, const world *now)
{
    sg_add_panel(scene, SG_GRID, in->rows, in->columns, SG_MSG("panel.room"))->shaded = true;
    for (int cell = 0; cell < in->rows * in->columns; cell++) {
        sg_set_value(scene, cell, now->heat[cell]);
        if (in->cells[cell] == CHECKED)
            sg_add_token(scene, &checked_look, cell);
        else if (in->cells[cell] != NOTHING)
            sg_add_token(scene, &heater_look, cell)->heading = heater_at(in, cell);
    }
    for (const wall *it = in->walls; it < in->walls + in->wall_count; it++)
        sg_add_token(scene, &wall_look, sg_index_of(grid_of(in), it->cell))->heading = side_of(*it);
}

static void explain_check(sg_scene *scene, const puzzle *in, const world *now)
{
    sg_cell at = sg_cell_at(grid_of(in), now->coldest);
    const char *key = now->answer > MAX_ROUNDS ? "caption.never"
                      : now->answer            ? "caption.done"
                                               : "caption.go-on";
    scene->caption = SG_MSG(key, at.row + 1, at.column + 1, now->heat[now->coldest], in->target);
    sg_add_token(scene, &coldest_look, now->coldest);
    if (now->answer)
        sg_add_counter(scene, "answer", now->answer);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    static const char *const captions[] = {"caption.start", "caption.blow", "caption.mix",
                                           "caption.cool"};
    const puzzle *in = input;
    draw_room(scene, in, frame->state);
    if (frame->phase == PHASE_CHECK)
        explain_check(scene, in, frame->state);
    else
        scene->caption = SG_MSG(captions[frame->phase], in->target);
}
