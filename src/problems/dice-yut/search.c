/* Tries every piece for every roll, with all moves planned beforehand. */
#include "model.h"

typedef struct {
    const rulebook *rules;
    const puzzle *in;
    sg_run *run;
    move plans[ROUTES][CELLS][MAX_ROLL];
    piece pieces[PIECES];
    uint64_t spots[PIECES];
    int choices[ROLLS], best_choices[ROLLS];
    int best; /* -1 until some line has used all the rolls */
} search;

static void play_from(search *s, int turn, int score, uint64_t taken);

static void try_piece(search *s, int turn, int score, uint64_t taken, int chosen)
{
    piece from = s->pieces[chosen];
    uint64_t spot = s->spots[chosen];
    const move *plan = &s->plans[from.route][from.cell][s->in->rolls[turn] - 1];
    choice_result result = try_move(s->rules, from, plan, taken & ~spot);
    s->choices[turn] = chosen;
    if (result == STAYS)
        play_from(s, turn + 1, score, taken);
    if (result != MOVES)
        return;
    s->pieces[chosen] = plan->end;
    s->spots[chosen] = plan->takes;
    play_from(s, turn + 1, score + plan->gain, (taken & ~spot) | plan->takes);
    s->pieces[chosen] = from;
    s->spots[chosen] = spot;
}

static void play_from(search *s, int turn, int score, uint64_t taken)
{
    int turns_left = s->rules->roll_count - turn;
    if (score + turns_left * BEST_NUMBER <= s->best || !sg_next_position(s->run))
        return;
    if (turns_left == 0) {
        s->best = score;
        memcpy(s->best_choices, s->choices, sizeof s->choices);
        return;
    }
    int first = s->rules->is_greedy ? greedy_choice(s->rules, s->pieces, s->in->rolls[turn]) : 0;
    int end = s->rules->is_greedy ? first + 1 : s->rules->piece_count;
    for (int chosen = first; chosen < end; chosen++) {
        try_piece(s, turn, score, taken, chosen);
        /* The later pieces are on the start too, and would do the same. */
        if (s->pieces[chosen].cell == START)
            break;
    }
}

static void find_best_line(const rulebook *rules, const puzzle *in, sg_line_of_play *best,
                           sg_run *run)
{
    search s = {rules, in, run, .best = -1};
    for (int route = 0; route < ROUTES; route++)
        for (int cell = 0; cell < CELLS; cell++)
            for (int roll = 1; roll <= MAX_ROLL; roll++)
                s.plans[route][cell][roll - 1] =
                    plan_move(rules, (piece){(uint8_t)cell, (uint8_t)route}, roll);
    play_from(&s, 0, 0, 0);
    best->merit = SG_MAX(s.best, 0);
    for (int turn = 0; s.best >= 0 && turn < rules->roll_count; turn++)
        sg_add_move(best, s.best_choices[turn], SG_MSG("word.piece", s.best_choices[turn] + 1));
}
