#include "model.h"

static const sg_look fed_look = {"fed", &sg_outline, "+", SG_EVENT};
static const sg_look traded_look = {"traded", &sg_dashed_outline, "*", SG_REASON};

/* `mark` is for the bowls that changed, or NULL. */
static void draw_pile(sg_scene *scene, const world *now, const sg_look *mark)
{
    const pile *bowls = &now->bowls;
    int columns = floor_length(*bowls);
    sg_panel *panel = sg_add_panel(scene, SG_GRID, bowls->height, columns, SG_MSG("panel.bowls"));
    panel->unlabelled = panel->shaded = true;
    for (int cell = 0; cell < bowls->height * columns; cell++) {
        int bowl = bowl_at(bowls, cell % columns, bowls->height - 1 - cell / columns);
        if (bowl == NO_BOWL)
            sg_remove_cell(scene, cell);
        else
            sg_set_value(scene, cell, bowls->fish[bowl]);
        if (bowl != NO_BOWL && mark && now->changed[bowl])
            sg_add_token(scene, mark, cell);
    }
}

static sg_message caption_of(const puzzle *in, const world *now, int phase)
{
    const pile *bowls = &now->bowls;
    switch (phase) {
    case PHASE_START:
        return SG_MSG("caption.start", in->bowls, in->allowed_gap);
    case PHASE_ADD:
        return SG_MSG("caption.add", now->moved);
    case PHASE_ROLL:
        return SG_MSG("caption.roll", bowls->height, tail_length(bowls));
    case PHASE_FOLD:
        return SG_MSG("caption.fold", bowls->height, bowls->width);
    case PHASE_SHARE:
    case PHASE_SHARE_AGAIN:
        return SG_MSG(now->moved ? "caption.share" : "caption.no-share", now->moved);
    case PHASE_CHECK:
        return SG_MSG(now->is_done ? "caption.done" : "caption.go-on", gap_of(bowls),
                      in->allowed_gap);
    default:
        return SG_MSG("caption.flatten");
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const world *now = frame->state;
    bool shared = frame->phase == PHASE_SHARE || frame->phase == PHASE_SHARE_AGAIN;
    draw_pile(scene, now, frame->phase == PHASE_ADD ? &fed_look : shared ? &traded_look : NULL);
    scene->caption = caption_of(input, now, frame->phase);
    sg_add_counter(scene, "gap", gap_of(&now->bowls));
    if (now->is_done)
        sg_add_counter(scene, "answer", frame->step);
}
