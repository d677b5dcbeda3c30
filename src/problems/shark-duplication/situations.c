/* What was notable in a phase, read from the record that it leaves. */
#include "model.h"

static void note_start(sg_run *run, const world *now)
{
    sg_note_if(run, fish_in(&now->fish, now->shark) > 0, MET_STARTS_ON_SHARK);
    for (int cell = 0; cell < CELLS; cell++) {
        sg_note_if(run, fish_in(&now->fish, cell) > 1, MET_SHARED_START);
        for (int heading = 0; heading < HEADINGS; heading++)
            sg_note_if(run, now->fish.count[cell][heading] > 1, MET_TWINS);
    }
}

/* Goes through the headings that were blocked, as the right rules try them. */
static void note_turns(sg_run *run, const world *now, int cell, int heading, swim_record swam)
{
    int turns = swam.way == NO_WAY ? HEADINGS : (heading - swam.way + HEADINGS) % HEADINGS;
    sg_note_if(run, swam.obstacles & BY_EDGE, MET_EDGE_BLOCKS);
    sg_note_if(run, swam.obstacles & BY_SHARK, MET_SHARK_BLOCKS);
    sg_note_if(run, swam.obstacles & BY_SCENT, MET_SCENT_BLOCKS);
    sg_note_if(run, swam.way == NO_WAY, MET_STUCK);
    sg_note_if(run, swam.way != NO_WAY && swam.way > heading, MET_HEADING_WRAPS);
    sg_note_if(run, turns == HEADINGS - 1, MET_SEVEN_TURNS);
    for (int i = 0; i < turns && swam.obstacles & BY_SCENT; i++) {
        int next = ahead(cell, (heading - i + HEADINGS) % HEADINGS);
        if (next != OUTSIDE && next != now->shark && now->scent[next])
            sg_note_if(run, now->scent[next] < now->round - 1, MET_OLD_SCENT_BLOCKS);
    }
}

static void note_swim(sg_run *run, const world *now)
{
    int groups_lost = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        for (int heading = 0; heading < HEADINGS; heading++) {
            swim_record swam = now->last.swims[cell][heading];
            if (swam.obstacles)
                note_turns(run, now, cell, heading, swam);
            groups_lost +=
                (now->copy.count[cell][heading] > 0) - (now->fish.count[cell][heading] > 0);
        }
    }
    sg_note_if(run, groups_lost > 0, MET_FISH_MERGE);
}

static void note_hunt(sg_run *run, const world *now)
{
    const phase_record *last = &now->last;
    sg_note_if(run, !last->best_count || !last->score, MET_NOTHING_TO_EAT);
    if (!last->best_count)
        return;
    int start = last->taken.cells[0];
    sg_note_if(run, last->score && last->best_count > 1, MET_ROUTES_TIE);
    sg_note_if(run, last->eaten[start] > 0, MET_MEAL_AT_START);
    sg_note_if(run, fish_in(&now->fish, start) > 0, MET_LEFT_AT_START);
    for (int step = 1; step <= ROUTE_STEPS; step++) {
        int cell = last->taken.cells[step];
        sg_note_if(run, cell == start, MET_BACK_TO_START);
        sg_note_if(run, last->eaten[cell] > 1, MET_BIG_MEAL);
        sg_note_if(run, last->eaten[cell] && !enters_anew(&last->taken, step),
                   MET_MEAL_ENTERED_TWICE);
        sg_note_if(run, last->old_scent[cell], MET_SCENT_RENEWED);
    }
}

static void note_fade(sg_run *run, const world *now)
{
    for (int cell = 0; cell < CELLS; cell++)
        sg_note_if(run, now->last.old_scent[cell], MET_SCENT_FADES);
}

static void note_appear(sg_run *run, const world *now)
{
    sg_note_if(run, fish_in(&now->copy, now->shark) > 0, MET_APPEARS_ON_SHARK);
    for (int cell = 0; cell < CELLS; cell++) {
        int64_t count = fish_in(&now->fish, cell);
        sg_note_if(run, now->scent[cell] && fish_in(&now->copy, cell), MET_APPEARS_ON_SCENT);
        sg_note_if(run, count > INT8_MAX, MET_CROWD);
        sg_note_if(run, count > INT16_MAX, MET_MULTITUDE);
    }
}

static void note(sg_run *run, int phase, const world *now)
{
    if (phase == PHASE_START)
        note_start(run, now);
    else if (phase == PHASE_SWIM)
        note_swim(run, now);
    else if (phase == PHASE_HUNT)
        note_hunt(run, now);
    else if (phase == PHASE_FADE)
        note_fade(run, now);
    else if (phase == PHASE_APPEAR)
        note_appear(run, now);
}
