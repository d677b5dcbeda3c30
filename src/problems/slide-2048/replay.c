/* Finds the best plan, and then shows it, or the line that the caller gave. */
#include "model.h"

static void begin_phase(world *shown)
{
    memset(shown->now.ranks, GAP, sizeof shown->now.ranks);
    memset(shown->sources, 0, sizeof shown->sources);
    memset(shown->merged, false, sizeof shown->merged);
}

static void show_still(world *shown, const board *now, int phase, sg_run *run)
{
    begin_phase(shown);
    shown->now = *now;
    for (int cell = 0; cell < MAX_SIDE * MAX_SIDE; cell++)
        shown->sources[cell] = cell;
    sg_show(run, phase, shown, sizeof *shown);
}

static void show_slide(world *shown, const board *before, int direction, sg_run *run)
{
    int step = step_from_wall(direction);
    begin_phase(shown);
    for (int index = 0; index < before->side; index++) {
        int wall = wall_cell(before->side, direction, index);
        line tiles;
        slide(&tiles, before, direction, index);
        for (int at = 0; at < tiles.count; at++) {
            shown->now.ranks[wall + at * step] = tiles.ranks[at];
            shown->sources[wall + at * step] = wall + tiles.places[at] * step;
        }
    }
    sg_show(run, PHASE_SLIDE, shown, sizeof *shown);
}

/* Matches the tiles that a line has after its merges, in order, with those of `after`. */
static void trace_merges(world *shown, const line *slid, const line *merged, int wall, int step)
{
    int cell = wall;
    for (int at = 0; at < merged->count; at++) {
        if (merged->ranks[at] == GAP)
            continue;
        while (shown->now.ranks[cell] == GAP)
            cell += step;
        shown->sources[cell] = wall + at * step;
        shown->merged[cell] = merged->ranks[at] != slid->ranks[at];
        cell += step;
    }
}

static void show_merge(const rulebook *rules, world *shown, const board *before, const board *after,
                       sg_run *run)
{
    int direction = shown->direction;
    begin_phase(shown);
    shown->now = *after;
    for (int index = 0; index < before->side; index++) {
        line slid;
        slide(&slid, before, direction, index);
        line merged = slid;
        merge(rules, &merged, direction, run);
        trace_merges(shown, &slid, &merged, wall_cell(before->side, direction, index),
                     step_from_wall(direction));
    }
    sg_show(run, PHASE_MERGE, shown, sizeof *shown);
}

static void weigh_directions(const rulebook *rules, world *shown, const board *now, progress so_far)
{
    sg_run unheard = {.search_budget = SEARCH_BUDGET};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        shown->outcomes[direction] = (int8_t)try_move(rules, now, so_far, direction, &unheard).rank;
}

static void note_needs(sg_run *run, sg_situations needs)
{
    for (int situation = MET_NEEDS_UP; situation <= MET_NEEDS_FIVE_MOVES; situation++)
        sg_note_if(run, needs >> situation & 1, situation);
}

static void note_puzzle(sg_run *run, const rulebook *rules, const puzzle *in, plan best)
{
    bool stuck = true;
    for (int direction = 0; direction < DIRECTIONS && stuck; direction++) {
        board next = *in;
        stuck = !move(rules, &next, direction, run).changed;
    }
    sg_note_if(run, stuck, MET_STUCK);
    sg_note_if(run, in->side == 1, MET_ONE_CELL);
    sg_note_if(run, in->side == MAX_SIDE, MET_LARGEST_BOARD);
    sg_note_if(run, best.rank == highest_rank(in), MET_NO_GAIN);
    sg_note_if(run, best.rank > MAX_GIVEN_RANK, MET_BEYOND_1024);
    sg_note_if(run, best.rank == MAX_GIVEN_RANK + MOVES, MET_LARGEST_ANSWER);
    note_needs(run, best.needs);
}

static bool replay_move(const rulebook *rules, world *shown, board *now, progress *so_far,
                        sg_situations needs, sg_run *run)
{
    int direction = shown->direction;
    board before = *now;
    sg_run unheard = {0};
    effect done = move(rules, now, direction, &unheard);
    shown->is_refused = !may_move(rules, *so_far, direction, done);
    if (shown->is_refused) {
        sg_refuse_move(run);
        show_still(shown, &before, PHASE_SLIDE, run);
    } else if (sg_watched(run)) {
        if (!shown->is_given)
            weigh_directions(rules, shown, &before, *so_far);
        sg_note_if(run, needs >> (MET_NEEDS_UP + direction) & 1, MET_NEEDS_UP + direction);
        show_slide(shown, &before, direction, run);
        show_merge(rules, shown, &before, now, run);
    }
    *so_far = (progress){so_far->moves + 1, direction, SG_MAX(so_far->rank, done.highest_merged)};
    return !shown->is_refused;
}

static plan search(const rulebook *rules, const board *first, progress start, sg_run *run)
{
    plan best = best_plan(rules, first, start, run);
    if (best.rank == NO_OUTCOME)
        best = (plan){.rank = GAP};
    note_puzzle(run, rules, first, best);
    sg_print(run, value_of(best.rank));
    return best;
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const rulebook *book = rules;
    board now = board_of(input);
    progress so_far = {0, NO_DIRECTION, book->counts_given_tiles ? highest_rank(&now) : GAP};
    plan best = sg_must_search(run) ? search(book, &now, so_far, run) : (plan){.rank = GAP};

    sg_line_of_play own = {.choice_count = DIRECTIONS, .merit = best.rank};
    for (int i = 0; i < best.length; i++)
        sg_add_move(&own, best.directions[i], SG_MSG(direction_key(best.directions[i])));
    const sg_line_of_play *played = sg_line_to_show(run, &own);

    world shown;
    memset(&shown, 0, sizeof shown);
    shown.moves = played->length;
    shown.answer = best.rank;
    shown.is_given = played != &own;
    show_still(&shown, &now, PHASE_START, run);
    while (so_far.moves < played->length && sg_next_step(run)) {
        shown.direction = played->moves[so_far.moves].choice;
        if (!replay_move(book, &shown, &now, &so_far, best.needs, run))
            return;
    }
    show_still(&shown, &now, PHASE_END, run);
}
