/* A fault that raises the answer can lie on any line of play, and one that lowers it must lie on
 * the best line. So there are situations of both kinds. */
#include "model.h"

enum { MOST_TURNS = 6, LONG_HUNT_MEALS = 10 };

static void note_swim(sg_run *run, const sea *now, const swim_log *log)
{
    for (int i = 0; i < log->count; i++) {
        stroke move = log->strokes[i];
        if (move.turns > 0) {
            sg_note_if(run, move.obstacles & SHARK, MET_SHARK_BLOCKS);
            sg_note_if(run, move.obstacles == (EDGE | SHARK), MET_EDGE_AND_SHARK);
            sg_note_if(run, move.turns == MOST_TURNS, MET_SIX_TURNS);
            sg_note_if(run, move.heading < move.old_heading, MET_HEADING_WRAPS);
        }
        if (move.displaced == NO_FISH) {
            sg_note(run, MET_EMPTY_CELL);
            sg_note_if(run, move.to == now->cell_left, MET_CELL_LEFT);
        }
    }
}

/* How many cells lie between the shark and `target`, which is ahead of it. */
static int cells_between(const sea *now, int target)
{
    int count = 0;
    for (int cell = now->shark; (cell = neighbour(cell, now->shark_heading)) != target;)
        count++;
    return count;
}

static void note_prey(sg_run *run, const sea *now, prey_list prey)
{
    sg_note_if(run, prey.count > 1, MET_CHOICE);
    sg_note_if(run, prey.count == MAX_PREY, MET_THREE_CHOICES);
    if (prey.count == 0)
        sg_note_if(run, cells_between(now, NOWHERE) > 0, MET_ONLY_GAPS);
    else
        sg_note_if(run, cells_between(now, prey.cells[prey.count - 1]) >= prey.count,
                   MET_FISH_BEYOND_GAP);
}

static void note_meal(sg_run *run, const sea *now, prey_list prey, int target)
{
    int eaten = now->fish_at[target];
    int passed = cells_between(now, target);
    for (int i = 0; i < prey.count; i++) {
        sg_note_if(run, now->fish_at[prey.cells[i]] > eaten, MET_SMALLER_PREY);
        sg_note_if(run, prey.cells[i] == target && passed > i, MET_PASSES_GAP);
    }
    sg_note_if(run, target != prey.cells[0], MET_LATER_CHOICE);
    sg_note_if(run, target != prey.cells[prey.count - 1], MET_STOPS_SHORT);
    sg_note_if(run, passed + 1 == MAX_PREY, MET_THREE_CELLS);
    sg_note_if(run, eaten == 1, MET_EATS_ONE);
    sg_note_if(run, eaten == FISH, MET_EATS_SIXTEEN);
}

static void note_end(sg_run *run, const sea *now)
{
    sg_note_if(run, now->meals == 1, MET_ONE_MEAL);
    sg_note_if(run, now->meals >= LONG_HUNT_MEALS, MET_LONG_HUNT);
    sg_note_if(run, now->meals == FISH, MET_ALL_EATEN);
}
