/* Searches, and then shows the best line, or the one that the caller gave. */
#include "model.h"

static void note_roll(sg_run *run, const puzzle *in, const world *shown, const position *earlier)
{
    int red = shown->now.at[RED_MARBLE];
    bool red_moved = red != shown->before.at[RED_MARBLE];
    sg_note_if(run, !red_moved && !same_position(shown->now, shown->before), MET_ONLY_BLUE_MOVES);
    sg_note_if(run,
               red == FALLEN && content_of(in, find(in, HOLE) + steps[shown->direction]) != WALL,
               MET_FALLS_MIDWAY);
    for (int i = 0; i < shown->tilts; i++)
        sg_note_if(run, red_moved && earlier[i].at[RED_MARBLE] == red, MET_RED_RETURNS);
}

/* How a line stands in which nothing fell. `tree` is NULL if there was no search. */
static standing outlook(const rulebook *rules, const world *shown, const position *earlier,
                        const search *tree)
{
    for (int i = 0; i < shown->tilts; i++)
        if (same_position(earlier[i], shown->now))
            return REPEATED;
    if (shown->tilts >= rules->most_tilts)
        return OUT_OF_TILTS;
    bool should_be_reached = tree && (shown->answer <= 0 || shown->tilts < shown->answer);
    return should_be_reached && !was_reached(tree, shown->now) ? NOT_SEARCHED : GOES_ON;
}

static void show_line(const rulebook *rules, const puzzle *in, const sg_line_of_play *line,
                      const search *tree, world *shown, sg_run *run)
{
    position earlier[SG_MAX_MOVES];
    while (shown->tilts < line->length && shown->standing == GOES_ON && sg_next_step(run)) {
        shown->direction = (int16_t)line->moves[shown->tilts].choice;
        earlier[shown->tilts++] = shown->now;
        shown->now = tilt(rules, in, shown->before, shown->direction, run);
        note_roll(run, in, shown, earlier);
        sg_show(run, PHASE_ROLL, shown, sizeof *shown);

        standing result = judge(rules, shown->now, run);
        shown->standing =
            (int16_t)(result == GOES_ON ? outlook(rules, shown, earlier, tree) : result);
        shown->before = shown->now;
        sg_show(run, PHASE_JUDGE, shown, sizeof *shown);
    }
    if (shown->tilts < line->length)
        sg_refuse_move(run);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const rulebook *book = rules;
    search tree;
    world shown = {.now = first_position(input), .before = first_position(input)};
    sg_line_of_play own = {.choice_count = DIRECTIONS, .merit = -MAX_POSITIONS};
    if (sg_must_search(run)) {
        int tilts = fewest_tilts(book, input, &tree, run);
        shown.answer = (int16_t)(tilts == NO_WIN ? book->answer_without_win
                                                 : tilts - 1 + book->first_tilt_number);
        shown.position_count = (int16_t)tree.count;
        sg_note_if(run, tilts == 1, MET_ONE_TILT);
        sg_note_if(run, tilts == MAX_TILTS, MET_TEN_TILTS);
        sg_print(run, shown.answer);
        if (tilts != NO_WIN) {
            own.merit = -tilts;
            add_moves_to(&tree, tree.visits[tree.count - 1], &own);
        }
    }
    const sg_line_of_play *played = sg_line_to_show(run, &own);
    shown.is_given = played != &own;
    sg_show(run, PHASE_START, &shown, sizeof shown);
    show_line(book, input, played, sg_must_search(run) ? &tree : NULL, &shown, run);
    sg_show(run, PHASE_END, &shown, sizeof shown);
}
