/* The cube's net, with the stickers that each move carries round. */
#include "model.h"

enum { NET_ROWS = 3 * SIDE, NET_COLUMNS = 4 * SIDE };

static const sg_look colour_looks[FACES] = {
    {"white", &sg_white_fill, "w", SG_STATE}, {"yellow", &sg_yellow_fill, "y", SG_STATE},
    {"red", &sg_red_fill, "r", SG_STATE},     {"orange", &sg_orange_fill, "o", SG_STATE},
    {"green", &sg_green_fill, "g", SG_STATE}, {"blue", &sg_blue_fill, "b", SG_STATE},
};
static const sg_look ring_look = {"ring", &sg_dots, "*", SG_EVENT};

static int net_cell(int face, int sticker)
{
    static const int rows[FACES] = {
        [UP] = 0, [DOWN] = 2, [FRONT] = 1, [BACK] = 1, [LEFT] = 1, [RIGHT] = 1};
    static const int columns[FACES] = {
        [UP] = 1, [DOWN] = 1, [FRONT] = 1, [BACK] = 3, [LEFT] = 0, [RIGHT] = 2};
    return (rows[face] * SIDE + sticker / SIDE) * NET_COLUMNS + columns[face] * SIDE +
           sticker % SIDE;
}

static void draw_sticker(sg_scene *scene, int cell, char colour)
{
    for (const sg_look *look = colour_looks; look < colour_looks + FACES; look++)
        if (look->glyph[0] == colour)
            sg_add_token(scene, look, cell);
}

static void draw_net(sg_scene *scene, const world *now)
{
    static const char *const letters[FACES] = {"U", "D", "F", "B", "L", "R"};
    sg_add_panel(scene, SG_GRID, NET_ROWS, NET_COLUMNS, SG_MSG("panel.net"))->unlabelled = true;
    for (int cell = 0; cell < NET_ROWS * NET_COLUMNS; cell++)
        if (cell / NET_COLUMNS / SIDE != 1 && cell % NET_COLUMNS / SIDE != 1)
            sg_remove_cell(scene, cell);
    for (int face = 0; face < FACES; face++) {
        sg_set_text(scene, net_cell(face, STICKERS / 2), letters[face]);
        for (int sticker = 0; sticker < STICKERS; sticker++)
            draw_sticker(scene, net_cell(face, sticker), now->stickers[face][sticker]);
    }
}

static sg_arg face_word(int face)
{
    static const char *const keys[FACES] = {"word.up",   "word.down", "word.front",
                                            "word.back", "word.left", "word.right"};
    return SG_KEY(keys[face]);
}

static sg_arg direction_word(int direction)
{
    return SG_KEY(direction > 0 ? "word.clockwise" : "word.counter-clockwise");
}

static void explain_turn(sg_scene *scene, const world *now)
{
    int face = now->move / 2;
    const strip *ring = rings[face];
    for (int i = 0; i < STRIPS * SIDE; i++)
        sg_add_token(scene, &ring_look,
                     net_cell(ring[i / SIDE].face, ring[i / SIDE].places[i % SIDE]));
    scene->caption = SG_MSG("caption.turn", move_names[now->move], face_word(face),
                            direction_word(now->ring_turn));
    int second = now->ring_turn > 0 ? 1 : 3;
    sg_add_detail(scene,
                  SG_MSG("detail.ring", face_word(ring[0].face), face_word(ring[second].face),
                         face_word(ring[2].face), face_word(ring[STRIPS - second].face)));
    sg_add_detail(scene, now->face_turn ? SG_MSG("detail.face", direction_word(now->face_turn))
                                        : SG_MSG("detail.face-still"));
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    draw_net(scene, now);
    sg_add_counter(scene, "test", now->test + 1);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", in->tests[0].move_count);
    } else if (frame->phase == PHASE_RESET) {
        scene->caption = SG_MSG("caption.reset", now->test + 1, in->tests[now->test].move_count);
    } else if (frame->phase == PHASE_TURN) {
        explain_turn(scene, now);
    } else {
        scene->caption = SG_MSG("caption.print", now->test + 1);
        sg_add_panel(scene, SG_GRID, SIDE, SIDE, SG_MSG("panel.printed"))->unlabelled = true;
        for (int cell = 0; cell < STICKERS; cell++)
            draw_sticker(scene, cell, now->printed[cell / SIDE][cell % SIDE]);
    }
}
