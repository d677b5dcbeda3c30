/* Searches, and then shows the best line, or the one that the caller gave. */
#include "model.h"

static void note_move(sg_run *run, const world *shown)
{
    const journey *way = &shown->way;
    int from = way->cells[0];
    int to = way->end.cell;
    sg_note_if(run, from == TEN, MET_FROM_TEN);
    sg_note_if(run, from == TWENTY, MET_FROM_TWENTY);
    sg_note_if(run, from == THIRTY, MET_FROM_THIRTY);
    sg_note_if(run, from == INNER_THIRTY, MET_FROM_INNER_THIRTY);
    sg_note_if(run, from == FORTY, MET_FROM_FORTY);
    sg_note_if(run, to == FINISH, MET_FINISH);
    sg_note_if(run, shown->chosen == PIECES - 1, MET_ALL_PLAY);
    for (int i = 1; i + 1 < way->length; i++)
        sg_note_if(run, blue_arrow(&right_rules, way->cells[i]), MET_PASSES_BLUE);
    for (int i = 0; i < PIECES; i++) {
        int other = shown->pieces[i].cell;
        sg_note_if(run, to == FINISH && other == FINISH, MET_TWO_FINISH);
        sg_note_if(run, to != FINISH && i != shown->chosen && number_of(other) == number_of(to),
                   MET_SAME_NUMBER);
    }
}

static void find_blocked(const rulebook *rules, world *shown, int roll, sg_run *run)
{
    for (int i = 0; i < PIECES; i++) {
        move plan = plan_move(rules, shown->pieces[i], roll);
        bool blocked = try_move(rules, shown->pieces[i], &plan,
                                spots_of_others(rules, shown->pieces, i)) == BLOCKED;
        shown->blocked[i] = blocked && i != shown->chosen ? plan.end.cell : 0;
        sg_note_if(run, blocked, MET_BLOCKED);
        for (int other = 0; blocked && other < PIECES; other++)
            sg_note_if(run,
                       shown->pieces[other].cell == plan.end.cell &&
                           shown->pieces[other].route != plan.end.route,
                       MET_ROUTES_MEET);
    }
}

static bool is_tried(const rulebook *rules, const world *shown, int turn, int roll)
{
    return turn < rules->roll_count && shown->chosen < rules->piece_count &&
           (!rules->is_greedy || shown->chosen == greedy_choice(rules, shown->pieces, roll));
}

/* False if the rules do not allow that choice. */
static bool show_turn(const rulebook *rules, const puzzle *in, world *shown, int turn, sg_run *run)
{
    int roll = in->rolls[turn];
    piece *chosen = &shown->pieces[shown->chosen];
    move plan = plan_move(rules, *chosen, roll);
    uint64_t taken = spots_of_others(rules, shown->pieces, shown->chosen);
    shown->way = travel(rules, *chosen, roll);
    shown->result =
        (uint8_t)(is_tried(rules, shown, turn, roll) ? try_move(rules, *chosen, &plan, taken)
                                                     : NOT_TRIED);
    find_blocked(rules, shown, roll, run);
    if (shown->result == MOVES) {
        note_move(run, shown);
        *chosen = plan.end;
    }
    if (shown->result > STAYS)
        sg_refuse_move(run);
    sg_show(run, PHASE_MOVE, shown, sizeof *shown);
    if (shown->result > STAYS)
        return false;
    shown->gain = shown->result == MOVES ? plan.gain : 0;
    shown->score = (int16_t)(shown->score + shown->gain);
    sg_show(run, PHASE_SCORE, shown, sizeof *shown);
    return true;
}

static void play(const void *input, const void *rules, sg_run *run)
{
    sg_line_of_play own = {.choice_count = PIECES};
    if (sg_must_search(run)) {
        find_best_line(rules, input, &own, run);
        sg_print(run, own.merit);
    }
    const sg_line_of_play *played = sg_line_to_show(run, &own);
    world shown = {.answer = (int16_t)own.merit, .is_given = played != &own};
    sg_show(run, PHASE_START, &shown, sizeof shown);
    if (played->length > ROLLS)
        sg_refuse_move(run);
    for (int turn = 0; turn < SG_MIN(played->length, ROLLS) && sg_next_step(run); turn++) {
        shown.chosen = (uint8_t)played->moves[turn].choice;
        if (!show_turn(rules, input, &shown, turn, run))
            break;
    }
    sg_show(run, PHASE_END, &shown, sizeof shown);
}
