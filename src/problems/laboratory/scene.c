#include "model.h"

static const sg_shape virus_shape = {
    .id = "virus",
    .svg = "<circle r='26'/><path d='M0-40V40M-40 0H40M-28-28 28 28M-28 28 28-28' "
           "stroke='#c92a2a' stroke-width='9' stroke-linecap='round'/>",
    .color = "#c92a2a"};

static const sg_look wall_look = {"wall", &sg_gray_fill, "#", SG_STATE};
static const sg_look new_wall_look = {"new-wall", &sg_blue_fill, "W", SG_STATE};
static const sg_look virus_look = {"virus", &virus_shape, "V", SG_STATE};
static const sg_look infected_look = {"infected", &sg_red_fill, "v", SG_STATE};
static const sg_look safe_look = {"safe", &sg_dots, "o", SG_EVENT};
static const sg_look refused_look = {"refused", &sg_cross, "x", SG_EVENT};

static void draw_laboratory(sg_scene *scene, const puzzle *in, const world *now, int phase)
{
    sg_add_panel(scene, SG_GRID, in->rows, in->columns, SG_MSG("panel.laboratory"));
    for (int cell = 0; cell < in->rows * in->columns; cell++) {
        if (sg_set_has(now->built, cell))
            sg_add_token(scene, &new_wall_look, cell);
        else if (in->cells[cell] != EMPTY)
            sg_add_token(scene, in->cells[cell] == WALL ? &wall_look : &virus_look, cell);
        else if (sg_set_has(now->infected, cell))
            sg_add_token(scene, &infected_look, cell);
        if (phase == PHASE_COUNT && sg_set_has(now->safe, cell))
            sg_add_token(scene, &safe_look, cell);
        if (now->is_refused && cell == now->move)
            sg_add_token(scene, &refused_look, cell);
    }
}

static sg_message build_caption(const puzzle *in, const world *now)
{
    int walls = sg_set_size(now->built);
    int row = now->move / in->columns + 1, column = now->move % in->columns + 1;
    if (now->move == STOP_BUILDING)
        return SG_MSG(now->is_refused ? "caption.stop-refused" : "caption.stop", walls,
                      now->answer);
    if (now->is_refused)
        return SG_MSG("caption.refused", row, column, now->answer);
    return SG_MSG("caption.build", walls, row, column);
}

static sg_message count_caption(const world *now)
{
    if (!now->is_whole)
        return SG_MSG("caption.unfinished", now->answer);
    return SG_MSG(now->is_given ? "caption.count-given" : "caption.count", sg_set_size(now->safe),
                  now->answer);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    sg_cell_set empty = map_of(in).empty;
    draw_laboratory(scene, in, now, frame->phase);
    if (frame->phase == PHASE_START)
        scene->caption =
            SG_MSG(now->is_given ? "caption.start-given" : "caption.start", sg_set_size(empty));
    else if (frame->phase == PHASE_BUILD)
        scene->caption = build_caption(in, now);
    else if (frame->phase == PHASE_SPREAD)
        scene->caption = SG_MSG(now->infected & empty ? "caption.spread" : "caption.no-spread",
                                sg_set_size(now->infected & empty));
    else
        scene->caption = count_caption(now);
    if (frame->phase == PHASE_COUNT || now->is_refused)
        sg_add_counter(scene, "answer", now->answer);
}
