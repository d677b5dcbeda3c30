#include "model.h"

static const sg_look piece_look = {"piece", &sg_blue_fill, "*", SG_EVENT};
static const sg_look twice_look = {"twice", &sg_outline, "+", SG_EVENT};
static const sg_look best_look = {"best", &sg_green_fill, "*", SG_EVENT};

static const char *const piece_names[PIECES] = {"I", "O", "L", "S", "T"};

static void draw_placement(sg_scene *scene, const puzzle *in, placement at, const sg_look *look)
{
    outline shape = outline_of(at.form);
    int terms[MAX_COVERED] = {0};
    for (int i = 0; i < shape.count; i++) {
        int cell = cell_under(in, at.corner, shape.cells[i]);
        bool again = i > 0 && sg_same_cell(shape.cells[i], shape.cells[i - 1]);
        sg_add_token(scene, again ? &twice_look : look, cell);
        terms[i] = in->numbers[cell];
    }
    sg_add_detail(scene, SG_MSG(shape.count == PIECE_CELLS ? "detail.sum" : "detail.sum-of-five",
                                at.sum, terms[0], terms[1], terms[2], terms[3], terms[4]));
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    sg_add_panel(scene, SG_GRID, in->rows, in->columns, SG_MSG("panel.sheet"));
    for (int cell = 0; cell < in->rows * in->columns; cell++)
        sg_set_value(scene, cell, in->numbers[cell]);
    sg_add_counter(scene, frame->phase == PHASE_BEST ? "answer" : "best", now->best.sum);

    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", in->rows, in->columns);
    } else if (frame->phase == PHASE_BEST) {
        scene->caption =
            SG_MSG("caption.best", piece_names[forms[now->best.form].piece], now->best.sum);
        if (now->best.sum > 0)
            draw_placement(scene, in, now->best, &best_look);
    } else if (now->latest.sum == 0) {
        scene->caption = SG_MSG("caption.no-place", piece_names[frame->step - 1]);
    } else {
        scene->caption =
            SG_MSG(now->latest.form == now->best.form ? "caption.better" : "caption.no-better",
                   piece_names[frame->step - 1], now->latest.sum, now->best.sum);
        draw_placement(scene, in, now->latest, &piece_look);
    }
}
