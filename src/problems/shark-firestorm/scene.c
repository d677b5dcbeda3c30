#include "model.h"

static const sg_look border_look = {"border", &sg_wall, "", SG_REASON};
static const sg_look melted_look = {"melted", &sg_dots, "*", SG_EVENT};
static const sg_look largest_look = {"largest", &sg_outline, "+", SG_EVENT};

static void draw_blocks(int side, int block, sg_scene *scene)
{
    for (int cell = 0; block > 1 && cell < side * side; cell++) {
        if (cell >= side && cell / side % block == 0)
            sg_add_token(scene, &border_look, cell)->heading = SG_UP;
        if (cell % side > 0 && cell % block == 0)
            sg_add_token(scene, &border_look, cell)->heading = SG_LEFT;
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    int side = 1 << in->order;
    int marked = 0;
    sg_add_panel(scene, SG_GRID, side, side, SG_MSG("panel.ice"))->shaded = true;
    for (int cell = 0; cell < side * side; cell++) {
        sg_set_value(scene, cell, now->cells[cell].ice);
        marked += now->cells[cell].is_marked;
        if (now->cells[cell].is_marked)
            sg_add_token(scene, frame->phase == PHASE_MELT ? &melted_look : &largest_look, cell);
    }
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", side, in->storm_count);
    } else if (frame->phase == PHASE_TURN) {
        int level = in->levels[frame->step - 1];
        draw_blocks(side, 1 << level, scene);
        scene->caption = SG_MSG(level ? "caption.turn" : "caption.no-turn", level, 1 << level);
    } else if (frame->phase == PHASE_MELT) {
        scene->caption = SG_MSG(marked ? "caption.melt" : "caption.no-melt", marked);
    } else {
        scene->caption = SG_MSG(now->piece_count ? "caption.measure" : "caption.no-ice", now->total,
                                now->largest, now->piece_count);
        sg_add_counter(scene, "total", now->total);
        sg_add_counter(scene, "largest", now->largest);
    }
}
