#include "model.h"

static const sg_look passing_tooth = {"passing-tooth", &sg_outline, "*", SG_REASON};
static const sg_look stopping_tooth = {"stopping-tooth", &sg_dashed_outline, "=", SG_REASON};
static const sg_look scoring_tooth = {"scoring-tooth", &sg_outline, "+", SG_EVENT};
static const sg_look will_turn = {"will-turn", &sg_dots, "@", SG_EVENT};

static sg_arg direction_word(int direction)
{
    return SG_KEY(direction == CLOCKWISE ? "word.clockwise" : "word.counter-clockwise");
}

static void mark_contact(sg_scene *scene, contact met, int tooth)
{
    if (met.compared)
        sg_add_token(scene, met.passed ? &passing_tooth : &stopping_tooth, tooth);
}

static void draw_gear(sg_scene *scene, const world *now, int phase, int gear)
{
    sg_panel *panel = sg_add_panel(scene, SG_GEAR, 1, TEETH, SG_MSG("panel.gear", gear + 1));
    panel->first_label = 0;
    panel->turn = phase == PHASE_TURN ? now->shifts[gear] : 0;
    for (int tooth = 0; tooth < TEETH; tooth++)
        sg_set_value(scene, tooth, now->teeth[gear][tooth]);
    if (phase == PHASE_SPREAD && now->turns[gear] != STILL)
        sg_add_token(scene, &will_turn, 0)->heading =
            now->turns[gear] == CLOCKWISE ? SG_RIGHT : SG_LEFT;
    if (phase == PHASE_SPREAD && gear > 0)
        mark_contact(scene, now->contacts[gear - 1], LEFT_TOOTH);
    if (phase == PHASE_SPREAD && gear + 1 < GEARS)
        mark_contact(scene, now->contacts[gear], RIGHT_TOOTH);
    if (phase == PHASE_SCORE && now->points[gear])
        sg_add_token(scene, &scoring_tooth, 0);
}

static void explain_spread(sg_scene *scene, const world *now, command order)
{
    scene->caption = SG_MSG("caption.spread", order.gear + 1, direction_word(order.direction));
    for (int left = 0; left + 1 < GEARS; left++) {
        contact met = now->contacts[left];
        int driven = left < order.gear ? left : left + 1;
        if (met.passed)
            sg_add_detail(scene,
                          SG_MSG("detail.passed", left + 1, left + 2, met.left_pole, met.right_pole,
                                 driven + 1, direction_word(now->turns[driven])));
        else if (met.compared)
            sg_add_detail(scene, SG_MSG("detail.stopped", left + 1, left + 2, met.left_pole,
                                        met.right_pole, driven + 1));
        else
            sg_add_detail(scene, SG_MSG("detail.unreached", left + 1, left + 2));
    }
}

static void explain_turn(sg_scene *scene, const world *now)
{
    int turning = 0;
    for (int gear = 0; gear < GEARS; gear++) {
        turning += now->shifts[gear] != STILL;
        if (now->shifts[gear] != STILL)
            sg_add_detail(scene,
                          SG_MSG("detail.turned", gear + 1, direction_word(now->shifts[gear])));
    }
    scene->caption = SG_MSG("caption.turn", turning);
}

static void explain_score(sg_scene *scene, const world *now)
{
    const int8_t *points = now->points;
    int sum = points[0] + points[1] + points[2] + points[3];
    scene->caption = SG_MSG("caption.score", points[0], points[1], points[2], points[3], sum);
    sg_add_counter(scene, "answer", sum);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    for (int gear = 0; gear < GEARS; gear++)
        draw_gear(scene, now, frame->phase, gear);
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", in->command_count);
    else if (frame->phase == PHASE_SPREAD)
        explain_spread(scene, now, in->commands[frame->step - 1]);
    else if (frame->phase == PHASE_TURN)
        explain_turn(scene, now);
    else
        explain_score(scene, now);
}
