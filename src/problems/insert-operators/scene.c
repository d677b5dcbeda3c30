#include "model.h"

enum { SIGN_COLUMN, NUMBER_COLUMN, EQUALS_COLUMN, VALUE_COLUMN, COLUMNS };

static const sg_look latest_look = {"latest", &sg_yellow_fill, "*", SG_EVENT};
static const sg_look real_look = {"real", &sg_dashed_outline, "~", SG_STATE};
static const sg_look refused_look = {"refused", &sg_cross, "x", SG_EVENT};

static void draw_working(sg_scene *scene, const puzzle *in, const world *now)
{
    sg_add_panel(scene, SG_GRID, in->count, COLUMNS, SG_MSG("panel.working"))->unlabelled = true;
    sg_remove_cell(scene, SIGN_COLUMN);
    for (int i = 0; i < in->count; i++) {
        int row = i * COLUMNS;
        sg_set_value(scene, row + NUMBER_COLUMN, in->numbers[i]);
        if (i > now->sum.placed)
            continue;
        if (i > 0)
            sg_set_text(scene, row + SIGN_COLUMN, sign_texts[now->sum.signs[i - 1]]);
        sg_set_text(scene, row + EQUALS_COLUMN, "→");
        sg_set_value(scene, row + VALUE_COLUMN, now->values[i].whole);
        if (now->values[i].real != (double)now->values[i].whole)
            sg_add_token(scene, &real_look, row + VALUE_COLUMN);
    }
    sg_add_token(scene, &latest_look, now->sum.placed * COLUMNS + VALUE_COLUMN);
}

static void draw_unused(sg_scene *scene, const world *now)
{
    sg_add_panel(scene, SG_GRID, 2, OPERATORS, SG_MSG("panel.unused"))->unlabelled = true;
    for (int sign = 0; sign < OPERATORS; sign++) {
        sg_set_text(scene, sign, sign_texts[sign]);
        sg_set_value(scene, OPERATORS + sign, now->sum.unused[sign]);
    }
    if (now->refused != OPERATORS)
        sg_add_token(scene, &refused_look, now->refused);
}

static sg_message apply_caption(const puzzle *in, const world *now)
{
    if (now->refused != OPERATORS)
        return SG_MSG("caption.refused", sign_texts[now->refused], now->largest, now->smallest);
    int placed = now->sum.placed;
    return SG_MSG(now->seeks_smallest ? "caption.apply-second" : "caption.apply-first",
                  now->values[placed - 1].whole, sign_texts[now->sum.signs[placed - 1]],
                  in->numbers[placed], now->values[placed].whole);
}

static void explain_result(sg_scene *scene, const world *now)
{
    int64_t result = now->values[now->sum.placed].whole;
    int64_t printed = now->seeks_smallest ? now->smallest : now->largest;
    scene->caption =
        SG_MSG(now->seeks_smallest ? "caption.smallest" : "caption.largest", result, printed);
    sg_add_counter(scene, "printed", printed);
    if (now->seeks_smallest && now->prints_as_real) {
        sg_add_detail(scene, SG_MSG("detail.real"));
        sg_add_token(scene, &real_look, now->sum.placed * COLUMNS + VALUE_COLUMN);
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    draw_working(scene, in, now);
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", in->count - 1);
    else if (frame->phase == PHASE_APPLY)
        scene->caption = apply_caption(in, now);
    else
        explain_result(scene, now);
    draw_unused(scene, now);
}
