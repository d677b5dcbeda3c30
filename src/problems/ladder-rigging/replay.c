/* Searches, and then adds the best rungs one at a time, or those that the caller gave. */
#include "model.h"

static objection objection_to_move(const rulebook *rules, const puzzle *in, const world *shown,
                                   place at)
{
    const place *before = shown->added_count ? &shown->last : NULL;
    if (shown->added_count >= rules->most_added)
        return TOO_MANY;
    if (before && at.row * MAX_GAPS + at.gap < before->row * MAX_GAPS + before->gap)
        return NOT_TRIED;
    return objection_to(rules, in, &shown->now, before, at);
}

static void note_rung(sg_run *run, const puzzle *in, const world *shown, place at)
{
    sg_note_if(run, at.row == 0, MET_FIRST_ROW);
    sg_note_if(run, at.row == in->rows - 1, MET_LAST_ROW);
    sg_note_if(run, at.gap == in->lines - 2, MET_LAST_GAP);
    sg_note_if(run, shown->added_count && at.row == shown->last.row, MET_SAME_ROW);
    sg_note_if(run, shown->added_count && at.gap < shown->last.gap, MET_FURTHER_LEFT);
}

/* False if the rules do not allow it. */
static bool add_rung(const rulebook *rules, const puzzle *in, world *shown, int choice, sg_run *run)
{
    place at = {choice / MAX_GAPS, choice % MAX_GAPS};
    shown->objection = (int)objection_to_move(rules, in, shown, at);
    if (shown->objection == ALLOWED) {
        note_rung(run, in, shown, at);
        toggle_rung(&shown->now, at);
        toggle_rung(&shown->added, at);
        shown->added_count++;
    } else {
        sg_refuse_move(run);
    }
    shown->last = at;
    sg_show(run, PHASE_ADD, shown, sizeof *shown);
    return shown->objection == ALLOWED;
}

static void show_walk(const puzzle *in, world *shown, sg_run *run)
{
    if (!sg_watched(run))
        return;
    walk(in, &shown->now, shown->ends);
    sg_show(run, PHASE_WALK, shown, sizeof *shown);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world shown = {.now = first_ladder(in)};
    sg_line_of_play own = {.choice_count = in->rows * MAX_GAPS, .merit = -MAX_PLACES};
    sg_note_if(run, in->rung_count == 0, MET_NO_RUNGS);
    if (sg_must_search(run)) {
        shown.answer = solve(rules, in, &own, run);
        sg_print(run, shown.answer);
    }
    const sg_line_of_play *played = sg_line_to_show(run, &own);
    shown.is_given = played != &own;
    sg_show(run, PHASE_START, &shown, sizeof shown);
    show_walk(in, &shown, run);
    for (int i = 0; i < played->length && sg_next_step(run); i++) {
        if (!add_rung(rules, in, &shown, played->moves[i].choice, run))
            break;
        show_walk(in, &shown, run);
    }
    sg_show(run, PHASE_END, &shown, sizeof shown);
}
