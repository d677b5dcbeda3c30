#include "model.h"

static const sg_look offered_look = {"offered", &sg_yellow_fill, "-", SG_STATE};
static const sg_look taken_look = {"taken", &sg_green_fill, "#", SG_STATE};
static const sg_look left_look = {"left", &sg_gray_fill, "_", SG_STATE};
static const sg_look too_late_look = {"too-late", &sg_hatch, "!", SG_STATE};
static const sg_look refused_look = {"refused", &sg_outline, "x", SG_EVENT};

/* A row for each job and a column for each day, with the pay on the job's first day. */
static void draw_timeline(sg_scene *scene, const puzzle *in, const world *now)
{
    int columns = 0;
    for (int day = 0; day < in->days; day++)
        columns = SG_MAX(columns, day + in->jobs[day].length);
    sg_add_panel(scene, SG_GRID, in->days, columns, SG_MSG("panel.timeline"));
    for (int row = 0; row < in->days; row++) {
        const sg_look *look = row >= now->plan.day         ? &offered_look
                              : now->plan.taken >> row & 1 ? &taken_look
                                                           : &left_look;
        sg_set_value(scene, row * columns + row, in->jobs[row].pay);
        for (int day = row; day < row + in->jobs[row].length; day++) {
            sg_add_token(scene, look, row * columns + day);
            if (day >= in->days)
                sg_add_token(scene, &too_late_look, row * columns + day);
        }
        if (now->latest >= TAKING_REFUSED && row == now->plan.day)
            sg_add_token(scene, &refused_look, row * columns + row);
    }
}

static sg_message day_caption(const puzzle *in, const world *now)
{
    static const char *const keys[] = {"caption.took",           "caption.passed-up",
                                       "caption.busy",           "caption.too-long",
                                       "caption.taking-refused", "caption.passing-refused"};
    int day = now->plan.day;
    if (now->latest >= TAKING_REFUSED)
        return SG_MSG(keys[now->latest], day + 1, now->answer);
    job offer = in->jobs[day - 1];
    return SG_MSG(keys[now->latest], day, day + offer.length - 1, offer.pay);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    draw_timeline(scene, in, now);
    sg_add_counter(scene, "pay", frame->phase == PHASE_PAY ? now->total : now->plan.pay);
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", in->days);
    else if (frame->phase == PHASE_DAY)
        scene->caption = day_caption(in, now);
    else
        scene->caption = SG_MSG("caption.pay", now->total, now->answer);
    if (frame->phase == PHASE_PAY || now->latest >= TAKING_REFUSED)
        sg_add_counter(scene, "answer", now->answer);
}
