#include "model.h"

static const sg_look robot_look = {"robot", &sg_robot, "R", SG_STATE};
static const sg_look worn_look = {"worn", &sg_hatch, "#", SG_STATE};
static const sg_look exit_look = {"exit", &sg_dots, "^", SG_STATE};
static const sg_look waited_look = {"waited", &sg_dashed_outline, "!", SG_EVENT};
static const sg_look left_look = {"left", &sg_outline, ">", SG_EVENT};

static bool walked(int walk)
{
    return walk == WALKED || walk == WALKED_OFF;
}

/* Where the robot at `position` stood a frame ago. */
static int robot_origin(const world *now, int position)
{
    if (now->news.robot_shift != 0)
        return (position > 0 ? position : now->news.robot_loop) - 1;
    bool stepped = position > 0 && position <= now->exit && walked(now->news.walks[position - 1]);
    return position - stepped;
}

static void draw_belt(const puzzle *in, const world *now, sg_scene *scene)
{
    int cells = 2 * in->n;
    sg_panel *panel = sg_add_panel(scene, SG_LOOP, 2, in->n, SG_MSG("panel.belt"));
    panel->turn = (int)now->news.cell_shift;
    for (int position = 0; position < cells; position++) {
        sg_set_value(scene, position, now->durability[position]);
        if (now->durability[position] == 0)
            sg_add_token(scene, &worn_look, position);
        if (now->robot[position])
            sg_add_token(scene, &robot_look, position)->from = robot_origin(now, position);
    }
    sg_add_token(scene, &exit_look, now->exit);
    if (now->news.carried_off || now->news.walks[now->exit - 1] == WALKED_OFF)
        sg_add_token(scene, &left_look, now->exit);
}

static sg_message turn_caption(const world *now)
{
    if (now->news.cell_shift < 0)
        return SG_MSG("caption.turn-backwards");
    return now->news.robot_shift == 0 ? SG_MSG("caption.turn-cells-only")
                                      : SG_MSG("caption.turn-forwards");
}

static sg_message walk_detail(const world *now, int from)
{
    int durability = now->durability[from + 1];
    switch (now->news.walks[from]) {
    case WALKED:
        return SG_MSG("detail.walked", from + 1, from + 2, durability);
    case WALKED_OFF:
        return SG_MSG("detail.walked-off", from + 1, from + 2, durability);
    case BLOCKED_BY_ROBOT:
        return SG_MSG("detail.robot-ahead", from + 1, from + 2);
    default:
        return SG_MSG("detail.worn-ahead", from + 1, from + 2, durability);
    }
}

static sg_message explain_walk(const world *now, sg_scene *scene)
{
    int walkers = 0;
    int waiters = 0;
    for (int from = now->exit - 1; from >= 0; from--) {
        if (now->news.walks[from] == NO_WALKER)
            continue;
        sg_add_detail(scene, walk_detail(now, from));
        if (walked(now->news.walks[from])) {
            walkers++;
        } else {
            waiters++;
            sg_add_token(scene, &waited_look, from);
        }
    }
    return walkers + waiters == 0 ? SG_MSG("caption.walk-nobody")
                                  : SG_MSG("caption.walk", walkers, waiters);
}

static sg_message load_caption(const world *now)
{
    if (now->news.load == LOADED)
        return SG_MSG("caption.loaded", now->durability[0]);
    return now->news.load == TOO_WORN ? SG_MSG("caption.too-worn") : SG_MSG("caption.occupied");
}

static sg_message count_caption(const puzzle *in, const world *now)
{
    if (now->verdict == STOPS)
        return SG_MSG("caption.stops", now->counted, in->k, now->answer);
    if (now->verdict == CANNOT_STOP)
        return SG_MSG("caption.cannot-stop", now->counted, in->k);
    return SG_MSG("caption.goes-on", now->counted, in->k);
}

static sg_message explain(const puzzle *in, const sg_frame *frame, sg_scene *scene)
{
    const world *now = frame->state;
    switch (frame->phase) {
    case PHASE_TURN:
        return turn_caption(now);
    case PHASE_WALK:
        return explain_walk(now, scene);
    case PHASE_LOAD:
        return load_caption(now);
    case PHASE_COUNT:
        return count_caption(in, now);
    default:
        return SG_MSG("caption.start", 2 * in->n, in->n, in->k);
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const world *now = frame->state;
    draw_belt(input, now, scene);
    scene->caption = explain(input, frame, scene);
    if (now->news.carried_off)
        sg_add_detail(scene, SG_MSG("detail.carried-off", now->exit + 1));
    sg_add_counter(scene, "worn", frame->phase == PHASE_COUNT ? now->counted : now->worn);
    if (now->verdict == STOPS)
        sg_add_counter(scene, "answer", now->answer);
    else if (now->verdict == CANNOT_STOP)
        sg_add_counter(scene, "out-of-reach", ((const puzzle *)input)->k);
}
