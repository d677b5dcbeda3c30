/* What is notable after each phase. */
#include "model.h"

static void note_ties(sg_run *run, const world *now)
{
    int side = now->sea.side;
    for (int i = 0; i < now->seen.prey_count; i++) {
        int cell = now->seen.prey[i];
        if (!is_rival(now, cell))
            continue;
        bool same_row = cell / side == now->target / side;
        sg_note(run, same_row ? MET_TIE_IN_A_ROW : MET_TIE_OF_ROWS);
        sg_note_if(run, cell % side < now->target % side, MET_TOP_IS_NOT_LEFT);
    }
    sg_note_if(run, now->seen.prey[0] != now->target, MET_NOT_FIRST_FOUND);
}

static void note_route(sg_run *run, const puzzle *in, const world *now)
{
    int length = now->seen.distance[now->target];
    sg_note_if(run, length > rows_plus_columns(now, now->target), MET_DETOUR);
    sg_note_if(run, length > 2 * MAX_SIDE, MET_PATH_OVER_40);
    sg_note_if(run, length >= 99, MET_PATH_OF_99);
    sg_note_if(run, length > INT8_MAX, MET_PATH_OVER_127);
    for (int cell = now->target; cell != now->sea.shark; cell = now->seen.came_from[cell]) {
        sg_note_if(run, now->sea.fish[cell] == now->size, MET_PASSES_EQUAL);
        sg_note_if(run, in->cells[cell] == SHARK, MET_CROSSES_START);
    }
}

static void note_growth(sg_run *run, int size)
{
    sg_note(run, size == FIRST_SIZE + 1 ? MET_GROWS : MET_GROWS_AGAIN);
    sg_note_if(run, size > LARGEST_FISH, MET_OUTGROWS_ALL);
    sg_note_if(run, size > SHARK, MET_SIZE_TEN);
}

static void note_end(sg_run *run, const world *now)
{
    bool has_fish = false;
    for (int cell = 0; cell < now->sea.side * now->sea.side; cell++) {
        int fish = now->sea.fish[cell];
        has_fish |= fish != EMPTY;
        sg_note_if(run, fish != EMPTY && fish < now->size, MET_PREY_CUT_OFF);
    }
    sg_note_if(run, !has_fish, MET_SEA_EMPTIED);
    sg_note_if(run, now->seconds == 0, MET_NO_MEAL);
}

static void note(sg_run *run, const puzzle *in, const world *now, int phase)
{
    if (phase == PHASE_START) {
        sg_note_if(run, in->side == MAX_SIDE, MET_LARGEST_SEA);
    } else if (phase == PHASE_CHOOSE) {
        note_ties(run, now);
        note_route(run, in, now);
    } else if (phase == PHASE_GROW) {
        note_growth(run, now->size);
    } else if (phase == PHASE_END) {
        note_end(run, now);
    }
}
