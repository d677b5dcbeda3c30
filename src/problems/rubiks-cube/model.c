#include "model.h"

/* A clockwise turn of a face moves each of these strips to the next, sticker for sticker. */
static const strip rings[FACES][STRIPS] = {
    [UP] = {{BACK, {0, 1, 2}}, {RIGHT, {0, 1, 2}}, {FRONT, {0, 1, 2}}, {LEFT, {0, 1, 2}}},
    [DOWN] = {{FRONT, {6, 7, 8}}, {RIGHT, {6, 7, 8}}, {BACK, {6, 7, 8}}, {LEFT, {6, 7, 8}}},
    [FRONT] = {{UP, {6, 7, 8}}, {RIGHT, {0, 3, 6}}, {DOWN, {2, 1, 0}}, {LEFT, {8, 5, 2}}},
    [BACK] = {{UP, {2, 1, 0}}, {LEFT, {0, 3, 6}}, {DOWN, {6, 7, 8}}, {RIGHT, {8, 5, 2}}},
    [LEFT] = {{UP, {0, 3, 6}}, {FRONT, {0, 3, 6}}, {DOWN, {0, 3, 6}}, {BACK, {8, 5, 2}}},
    [RIGHT] = {{UP, {8, 5, 2}}, {BACK, {0, 3, 6}}, {DOWN, {8, 5, 2}}, {FRONT, {8, 5, 2}}},
};

static void reset(const rulebook *rules, world *now)
{
    for (int face = 0; face < FACES; face++)
        memset(now->stickers[face], rules->colours[face], STICKERS);
}

static bool is_flipped(const rulebook *rules, int face, strip line)
{
    if (rules->strips_all_rise)
        return line.places[0] > line.places[SIDE - 1];
    return rules->back_strips_flipped && line.face == BACK && (face == LEFT || face == RIGHT);
}

static void turn_ring(const rulebook *rules, world *now, int face)
{
    char *places[STRIPS][SIDE];
    char before[STRIPS][SIDE];
    for (int i = 0; i < STRIPS; i++) {
        strip line = rings[face][i];
        bool flipped = is_flipped(rules, face, line);
        for (int j = 0; j < SIDE; j++) {
            places[i][j] = &now->stickers[line.face][line.places[flipped ? SIDE - 1 - j : j]];
            before[i][j] = *places[i][j];
        }
    }
    for (int i = 0; i < STRIPS; i++)
        for (int j = 0; j < SIDE; j++)
            *places[(i + STRIPS + now->ring_turn) % STRIPS][j] = before[i][j];
}

static void turn_face(char *stickers, int direction)
{
    static const uint8_t clockwise_from[STICKERS] = {6, 3, 0, 7, 4, 1, 8, 5, 2};
    char before[STICKERS];
    memcpy(before, stickers, STICKERS);
    /* Turning the other way gives the same stickers in the opposite order. */
    for (int i = 0; i < STICKERS && direction != 0; i++)
        stickers[i] = before[clockwise_from[direction > 0 ? i : STICKERS - 1 - i]];
}

static void turn(const rulebook *rules, world *now)
{
    int face = now->move / 2;
    bool is_minus = now->move % 2;
    int ring_turn = is_minus == (rules->reversed_moves >> face & 1) ? 1 : -1;
    int face_turn = is_minus && !rules->minus_turns_face_back ? 1 : ring_turn;
    if (rules->backward_faces >> face & 1)
        face_turn = -face_turn;
    now->ring_turn = (int8_t)ring_turn;
    now->face_turn = (int8_t)(rules->still_faces >> face & 1 ? 0 : face_turn);
    turn_ring(rules, now, face);
    turn_face(now->stickers[face], now->face_turn);
}

static void print_top(const rulebook *rules, world *now, sg_run *run)
{
    for (int line = 0; line < SIDE; line++) {
        int row = rules->front_row_first ? SIDE - 1 - line : line;
        for (int i = 0; i < SIDE; i++)
            now->printed[line][i] =
                now->stickers[UP][row * SIDE + (rules->right_column_first ? SIDE - 1 - i : i)];
        sg_print_line(run, now->printed[line]);
    }
}

static void note_move(sg_run *run, const world *now)
{
    int face = now->move / 2;
    sg_note(run, MET_UP + face);
    sg_note(run, now->move % 2 ? MET_COUNTER_CLOCKWISE : MET_CLOCKWISE);
    sg_note_if(run, memcmp(now->stickers[face], now->stickers[face] + 1, STICKERS - 1) != 0,
               MET_MIXED_FACE);
    for (const strip *line = rings[face]; line < rings[face] + STRIPS; line++) {
        const char *stickers = now->stickers[line->face];
        sg_note_if(run, stickers[line->places[0]] != stickers[line->places[SIDE - 1]],
                   MET_MIXED_STRIP);
    }
}

static void play_test(const rulebook *rules, const one_test *test, world *now, sg_run *run)
{
    for (int i = 0; i < test->move_count && sg_next_step(run); i++) {
        if (i == 0 && now->test > 0) {
            if (rules->resets)
                reset(rules, now);
            sg_note(run, MET_SECOND_TEST);
            sg_show(run, PHASE_RESET, now, sizeof *now);
        }
        now->move = test->moves[i];
        note_move(run, now);
        turn(rules, now);
        sg_show(run, PHASE_TURN, now, sizeof *now);
    }
    print_top(rules, now, run);
    sg_show(run, PHASE_PRINT, now, sizeof *now);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now = {0};
    reset(rules, &now);
    sg_show(run, PHASE_START, &now, sizeof now);
    for (; now.test < in->test_count && sg_running(run); now.test++)
        play_test(rules, &in->tests[now.test], &now, run);
}

static const rulebook right_rules = {
    .colours = {[UP] = 'w', [DOWN] = 'y', [FRONT] = 'r', [BACK] = 'o', [LEFT] = 'g', [RIGHT] = 'b'},
    .resets = true,
    .minus_turns_face_back = true,
};
