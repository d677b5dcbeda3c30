/* The board, laid out as the statement draws it. */
#include "model.h"

enum { SIDE = 9 };

static const sg_shape blue_track = {.id = "blue-track", .kind = SG_TRACK_SHAPE, .color = "#2f81f7"};

static const sg_look arrows_look = {"arrows", &sg_track, "", SG_STATE};
static const sg_look blue_arrow_look = {"blue-arrow", &blue_track, "", SG_STATE};
static const sg_look piece_look = {"piece", &sg_disc, "@", SG_STATE};
static const sg_look route_look = {"route", &sg_solid_line, "+", SG_EVENT};

/* As the statement names them. */
static const char *const cell_names[CELLS] = {
    "S",  "2",   "4",  "6",   "8",   "10",  "12", "14",  "16", "18",  "20",
    "22", "24",  "26", "28",  "30",  "32",  "34", "36",  "38", "40",  "F",
    "13", "16a", "19", "22b", "24b", "28c", "27", "26c", "25", "30d", "35"};

static int node_of(int cell)
{
    /* A row and a column, as two digits. */
    static const int places[CELLS] = {0,  10, 20, 30, 40, 50, 60, 70, 80, 82, 84,
                                      86, 88, 78, 68, 58, 48, 38, 28, 18, 14, 4,
                                      51, 52, 53, 74, 64, 57, 56, 55, 54, 34, 24};
    return places[cell] / 10 * SIDE + places[cell] % 10;
}

static void draw_board(sg_scene *scene)
{
    sg_add_panel(scene, SG_GRAPH, SIDE, SIDE, SG_MSG("panel.board"))->unlabelled = true;
    for (int cell = 0; cell < CELLS; cell++) {
        int blue = blue_arrow(&right_rules, cell);
        sg_set_text(scene, node_of(cell), cell_names[cell]);
        if (cell != FINISH)
            sg_add_path(scene, &arrows_look, (int[]){node_of(cell), node_of(red_arrow(cell))}, 2);
        if (blue)
            sg_add_path(scene, &blue_arrow_look, (int[]){node_of(cell), node_of(blue)}, 2);
    }
}

/* Those on the start and the finish are only counted, since four would crowd a node. */
static void draw_pieces(const world *shown, int phase, sg_scene *scene)
{
    int pieces_on[CELLS] = {0};
    for (int i = 0; i < PIECES; i++) {
        int cell = shown->pieces[i].cell;
        pieces_on[cell]++;
        if (cell == START || cell == FINISH)
            continue;
        sg_token *token = sg_add_token(scene, &piece_look, node_of(cell));
        token->number = i + 1;
        if (phase == PHASE_MOVE && i == shown->chosen)
            token->from = node_of(shown->way.cells[0]);
    }
    sg_add_counter(scene, "waiting", pieces_on[START]);
    sg_add_counter(scene, "finished", pieces_on[FINISH]);
    sg_add_counter(scene, "score", shown->score);
}

static void draw_move(const world *shown, int roll, sg_scene *scene)
{
    static const char *const captions[] = {"caption.moves", "caption.stays", "caption.blocked",
                                           "caption.cannot-move", "caption.not-tried"};
    const journey *way = &shown->way;
    int nodes[SG_COUNT(way->cells)];
    for (int i = 0; i < way->length; i++)
        nodes[i] = node_of(way->cells[i]);
    if (shown->result == MOVES)
        sg_add_path(scene, &route_look, nodes, way->length);
    scene->caption = SG_MSG(captions[shown->result], roll, shown->chosen + 1,
                            cell_names[way->cells[0]], cell_names[way->end.cell]);
    if (shown->result == MOVES && way->cells[1] != red_arrow(way->cells[0]))
        sg_add_detail(scene, SG_MSG("detail.blue"));
    for (int i = 0; i < PIECES; i++)
        if (shown->blocked[i])
            sg_add_detail(scene, SG_MSG("detail.blocked", i + 1, cell_names[shown->blocked[i]]));
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *shown = frame->state;
    draw_board(scene);
    draw_pieces(shown, frame->phase, scene);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG(shown->is_given ? "caption.start-given" : "caption.start");
    } else if (frame->phase == PHASE_END) {
        scene->caption =
            SG_MSG(shown->is_given ? "caption.end-given" : "caption.end", shown->answer);
        sg_add_counter(scene, "answer", shown->answer);
    } else if (frame->phase == PHASE_SCORE) {
        scene->caption = SG_MSG("caption.score", shown->gain, shown->score);
    } else {
        draw_move(shown, in->rolls[frame->step - 1], scene);
    }
}
