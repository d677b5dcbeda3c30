/* The part of the plane round the curves, with the latest curve and then the squares that count. */
#include "model.h"

static const sg_look side_look = {"side", &sg_track, "", SG_STATE};
static const sg_look latest_look = {"latest", &sg_bright_track, "", SG_EVENT};
static const sg_look start_look = {"start", &sg_disc, "S", SG_EVENT};
static const sg_look end_look = {"end", &sg_disc, "E", SG_EVENT};
static const sg_look square_look = {"square", &sg_green_fill, "#", SG_STATE};

/* Has room for each curve and its mirror images, so that most mistaken curves fit too. */
static box view_of(const puzzle *in)
{
    box view = {in->curves[0].start, in->curves[0].start};
    for (const curve *dragon = in->curves; dragon < in->curves + in->curve_count; dragon++) {
        box all = box_of(*dragon);
        point at = dragon->start;
        int across = SG_MAX(at.x - all.least.x, all.most.x - at.x) + 1;
        int down = SG_MAX(at.y - all.least.y, all.most.y - at.y) + 1;
        view = box_with(view, (point){SG_MAX(at.x - across, 0), SG_MAX(at.y - down, 0)});
        view = box_with(view, (point){SG_MIN(at.x + across, LAST), SG_MIN(at.y + down, LAST)});
    }
    return view;
}

static int cell_in(box view, point at)
{
    return (at.y - view.least.y) * (view.most.x - view.least.x + 1) + at.x - view.least.x;
}

static void draw_step(sg_scene *scene, box view, const sg_look *look, point from, point to)
{
    if (holds(view, from) && holds(view, to))
        sg_add_path(scene, look, (int[]){cell_in(view, from), cell_in(view, to)}, 2);
}

static void draw_plane(sg_scene *scene, box view, const world *now)
{
    sg_panel *panel = sg_add_panel(scene, SG_POINTS, view.most.y - view.least.y + 1,
                                   view.most.x - view.least.x + 1, SG_MSG("panel.plane"));
    panel->first_label = 0;
    panel->top = view.least.y;
    panel->left = view.least.x;
    for (int y = view.least.y; y <= view.most.y; y++)
        for (int x = view.least.x; x <= view.most.x; x++) {
            point at = {x, y};
            if (now->marks[y][x] & SIDE_TO_RIGHT)
                draw_step(scene, view, &side_look, at, (point){x + 1, y});
            if (now->marks[y][x] & SIDE_BELOW)
                draw_step(scene, view, &side_look, at, (point){x, y + 1});
            if (now->marks[y][x] & COUNTED && x < view.most.x && y < view.most.y)
                sg_add_token(scene, &square_look, cell_in(view, at));
        }
}

static void mark_tip(sg_scene *scene, box view, const world *now, const sg_look *look, point at)
{
    if (holds(view, at) && now->marks[at.y][at.x] & HELD)
        sg_add_token(scene, look, cell_in(view, at));
    else if (holds(view, at))
        sg_add_detail(scene, SG_MSG("detail.unmarked", at.x, at.y));
}

static void explain_curve(sg_scene *scene, box view, const world *now, curve dragon)
{
    point at = now->start;
    bool fits = holds(view, at);
    for (int i = 0; i < now->step_count; i++) {
        point next = step_from(at, now->directions[i]);
        draw_step(scene, view, &latest_look, at, next);
        fits = fits && holds(view, next);
        at = next;
    }
    mark_tip(scene, view, now, &start_look, now->start);
    mark_tip(scene, view, now, &end_look, now->end);
    scene->caption = SG_MSG("caption.draw", dragon.generation, dragon.direction, now->step_count,
                            now->start.x, now->start.y, now->end.x, now->end.y);
    if (!fits)
        sg_add_detail(scene, SG_MSG("detail.outside"));
    /* These show a difference even where it lies outside the picture. */
    sg_add_counter(scene, "end-x", now->end.x);
    sg_add_counter(scene, "end-y", now->end.y);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    box view = view_of(in);
    draw_plane(scene, view, now);
    sg_add_counter(scene, "points", now->held_count);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", in->curve_count);
    } else if (frame->phase == PHASE_DRAW) {
        explain_curve(scene, view, now, in->curves[frame->step - 1]);
    } else {
        scene->caption = SG_MSG("caption.count", now->square_count);
        sg_add_counter(scene, "answer", now->square_count);
    }
}
