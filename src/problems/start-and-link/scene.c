#include "model.h"

static const sg_look team_looks[TEAMS] = {{"start", &sg_blue_fill, "S", SG_STATE},
                                          {"link", &sg_orange_fill, "L", SG_STATE}};
static const sg_look twice_look = {"twice", &sg_outline, "+", SG_STATE};
static const sg_look refused_look = {"refused", &sg_cross, "x", SG_EVENT};

/* A person stands on the diagonal, where the table has nothing to add. */
static void draw_table(sg_scene *scene, const puzzle *in, const world *now)
{
    const split *teams = &now->teams;
    sg_add_panel(scene, SG_GRID, in->people, in->people, SG_MSG("panel.table"));
    for (int i = 0, cell = 0; i < in->people; i++)
        for (int j = 0; j < in->people; j++, cell++) {
            if (i != j)
                sg_set_value(scene, cell, in->bonus[i][j]);
            if (now->times[i][j] > 0 || (i == j && i < teams->joined))
                sg_add_token(scene, &team_looks[teams->team_of[i]], cell);
            if (now->times[i][j] > 1)
                sg_add_token(scene, &twice_look, cell);
            if (i == j && i == teams->joined && now->refused != NO_TEAM)
                sg_add_token(scene, &refused_look, cell);
        }
}

static sg_message join_caption(const world *now)
{
    int joined = now->teams.joined;
    if (now->refused != NO_TEAM)
        return SG_MSG("caption.refused", joined + 1, SG_KEY(team_keys[now->refused]), now->answer);
    int team = now->teams.team_of[joined - 1];
    return SG_MSG(now->teams.sizes[team] == 1 ? "caption.first-member" : "caption.join", joined,
                  SG_KEY(team_keys[team]), now->gain);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    const int *strengths = now->teams.strengths;
    draw_table(scene, in, now);
    sg_add_counter(scene, "start", strengths[START]);
    sg_add_counter(scene, "link", strengths[LINK]);
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", in->people);
    else if (frame->phase == PHASE_JOIN)
        scene->caption = join_caption(now);
    else
        scene->caption = SG_MSG("caption.compare", strengths[START], strengths[LINK],
                                now->difference, now->answer);
    if (frame->phase == PHASE_COMPARE || now->refused != NO_TEAM)
        sg_add_counter(scene, "answer", now->answer);
}
