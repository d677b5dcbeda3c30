#include "model.h"

enum { SIDE = WIDTH + LINES };

static const sg_look block_look = {"block", &sg_red_fill, "R", SG_EVENT};
static const sg_look tile_looks[BOARDS] = {{"green", &sg_green_fill, "G", SG_STATE},
                                           {"blue", &sg_blue_fill, "B", SG_STATE}};
static const sg_look pale_look = {"pale", &sg_dots, ":", SG_REASON};
static const sg_look landed_look = {"landed", &sg_outline, "*", SG_EVENT};
static const sg_look cleared_look = {"cleared", &sg_dashed_outline, "-", SG_EVENT};

static int cell_of(int colour, int line, int place)
{
    return colour == GREEN ? (WIDTH + line) * SIDE + place : place * SIDE + WIDTH + line;
}

static void draw_board(sg_scene *scene, const board *on, int colour, int phase)
{
    for (int line = 0; line < LINES; line++)
        for (int place = 0; place < WIDTH; place++) {
            int cell = cell_of(colour, line, place);
            if (on->lines[line] >> place & 1)
                sg_add_token(scene, &tile_looks[colour], cell);
            if (line < PALE_LINES)
                sg_add_token(scene, &pale_look, cell);
            if (phase == PHASE_SLIDE && on->landed[line] >> place & 1)
                sg_add_token(scene, &landed_look, cell);
            if (phase == PHASE_CLEAR && on->cleared >> line & 1)
                sg_add_token(scene, &cleared_look, cell);
        }
}

static void draw_block(sg_scene *scene, block placed)
{
    int first = placed.row * SIDE + placed.column;
    sg_add_token(scene, &block_look, first);
    if (placed.type != SINGLE)
        sg_add_token(scene, &block_look, first + (placed.type == ACROSS ? 1 : SIDE));
    scene->caption = SG_MSG("caption.slide", placed.type, placed.row, placed.column);
}

static sg_message lines_caption(const char *some, const char *none, int green, int blue)
{
    return SG_MSG(green + blue > 0 ? some : none, green, blue);
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    const board *green = &now->boards[GREEN], *blue = &now->boards[BLUE];
    sg_add_panel(scene, SG_GRID, SIDE, SIDE, SG_MSG("panel.boards"))->unlabelled = true;
    for (int cell = WIDTH * SIDE; cell < SIDE * SIDE; cell++)
        if (cell % SIDE >= WIDTH)
            sg_remove_cell(scene, cell);
    draw_board(scene, green, GREEN, frame->phase);
    draw_board(scene, blue, BLUE, frame->phase);
    sg_add_counter(scene, "score", now->score);
    sg_add_counter(scene, "tiles", tiles_left(now));
    if (frame->phase == PHASE_START)
        scene->caption = SG_MSG("caption.start", in->block_count);
    else if (frame->phase == PHASE_SLIDE)
        draw_block(scene, in->blocks[frame->step - 1]);
    else if (frame->phase == PHASE_CLEAR)
        scene->caption = lines_caption("caption.clear", "caption.no-clear",
                                       sg_set_size(green->cleared), sg_set_size(blue->cleared));
    else if (frame->phase == PHASE_OVERFLOW)
        scene->caption = lines_caption("caption.overflow", "caption.no-overflow", green->pushed_out,
                                       blue->pushed_out);
    else
        scene->caption = SG_MSG("caption.count", now->score, tiles_left(now));
}
