/* The ladder, with a row above it where the walkers start and one below where they end. */
#include "model.h"

static const sg_look ladder_look = {"ladder", &sg_track, "", SG_STATE};
static const sg_look added_look = {"added", &sg_bright_track, "", SG_STATE};
static const sg_look walker_look = {"walker", &sg_disc, "", SG_STATE};
static const sg_look route_look = {"route", &sg_dashed_line, "~", SG_REASON};

static int point_at(const puzzle *in, int row, int line)
{
    return (row + 1) * in->lines + line;
}

static void draw_ladder(const puzzle *in, const world *shown, sg_scene *scene)
{
    sg_panel *panel =
        sg_add_panel(scene, SG_POINTS, in->rows + 2, in->lines, SG_MSG("panel.ladder"));
    /* The start is row 0, but lines count from 1. */
    panel->first_label = 0;
    panel->left = 1;
    for (int line = 0; line < in->lines; line++)
        sg_add_path(scene, &ladder_look, (int[]){line, point_at(in, in->rows, line)}, 2);
    for (place at = {0, 0}; at.row < in->rows; at.row++) {
        for (at.gap = 0; at.gap < in->lines - 1; at.gap++) {
            int left = point_at(in, at.row, at.gap);
            if (has_rung(&shown->now, at))
                sg_add_path(scene, has_rung(&shown->added, at) ? &added_look : &ladder_look,
                            (int[]){left, left + 1}, 2);
        }
    }
    sg_add_counter(scene, "added", shown->added_count);
}

static void draw_route(const puzzle *in, const world *shown, int line, sg_scene *scene)
{
    int points[MAX_ROWS * MAX_LINES + 2] = {line};
    int length = 1;
    for (int row = 0; row <= in->rows; row++) {
        int next = row < in->rows ? cross_row(&shown->now, row, line) : line;
        points[length++] = point_at(in, row, line);
        while (line != next) {
            line += next > line ? 1 : -1;
            points[length++] = point_at(in, row, line);
        }
    }
    sg_add_path(scene, &route_look, points, length);
}

static void explain_walk(const puzzle *in, const world *shown, sg_scene *scene)
{
    int strays = 0;
    for (int walker = 0; walker < in->lines; walker++) {
        if (shown->ends[walker] == walker)
            continue;
        if (strays++ == 0)
            draw_route(in, shown, walker, scene);
        sg_add_detail(scene, SG_MSG("detail.stray", walker + 1, shown->ends[walker] + 1));
    }
    scene->caption = SG_MSG(strays ? "caption.strays" : "caption.all-home", strays);
}

static const char *end_caption(const world *shown)
{
    if (shown->is_given || (shown->answer != shown->added_count && shown->answer != NO_WAY))
        return "caption.end-given";
    return shown->answer == NO_WAY ? "caption.end-no-way" : "caption.end";
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    static const char *const objections[] = {"caption.add", "caption.too-many", "caption.no-room",
                                             "caption.not-tried"};
    const puzzle *in = input;
    const world *shown = frame->state;
    draw_ladder(in, shown, scene);
    for (int walker = 0; walker < in->lines; walker++) {
        int point =
            frame->phase >= PHASE_WALK ? point_at(in, in->rows, shown->ends[walker]) : walker;
        sg_add_token(scene, &walker_look, point)->number = walker + 1;
    }
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG(shown->is_given ? "caption.start-given" : "caption.start",
                                in->lines, in->rung_count);
    } else if (frame->phase == PHASE_ADD) {
        scene->caption = SG_MSG(objections[shown->objection], shown->last.row + 1,
                                shown->last.gap + 1, shown->last.gap + 2, shown->added_count);
    } else if (frame->phase == PHASE_WALK) {
        explain_walk(in, shown, scene);
    } else {
        scene->caption = SG_MSG(end_caption(shown), shown->answer);
        sg_add_counter(scene, "answer", shown->answer);
    }
}
