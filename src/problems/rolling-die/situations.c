/* What is notable after each phase. */
#include "model.h"

static bool is_blank(const int8_t faces[SG_FACES])
{
    int digits = 0;
    for (int face = 0; face < SG_FACES; face++)
        digits |= faces[face];
    return digits == 0;
}

static void note_start(sg_run *run, const puzzle *in)
{
    sg_note_if(run, in->rows != in->columns, MET_OBLONG_MAP);
    sg_note_if(run, in->start.row != in->start.column, MET_OFF_DIAGONAL);
}

static void note_edge(sg_run *run, const puzzle *in, const world *now, history *past)
{
    sg_note(run, MET_EAST_EDGE + now->way - EAST);
    sg_note_if(run, run->step == in->command_count && !past->printed, MET_NO_OUTPUT);
    past->ignored = true;
}

static void note_roll(sg_run *run, const puzzle *in, const world *now, history *past)
{
    bool across = now->way == EAST || now->way == WEST;
    int line = across ? now->die.column : now->die.row;
    sg_note_if(run, line == 0, MET_FIRST_LINE);
    sg_note_if(run, line == (across ? in->columns : in->rows) - 1, MET_LAST_LINE);
    sg_note_if(run, past->ignored, MET_ROLL_AFTER_IGNORED);
    /* However a blank die is turned, nothing shows. */
    if (is_blank(now->faces))
        return;
    past->rolled_across |= across;
    past->rolled_along |= !across;
    sg_note(run, MET_ROLL_EAST + now->way - EAST);
    sg_note_if(run, past->rolled_across && past->rolled_along, MET_BOTH_AXES);
}

static void note_copy(sg_run *run, const world *now, history *past)
{
    bool *cleared = &past->cleared[now->die.row][now->die.column];
    bool *stamped = &past->stamped[now->die.row][now->die.column];
    sg_note_if(run, now->found, MET_TAKE);
    sg_note_if(run, now->found && now->covered, MET_OVERWRITE);
    sg_note_if(run, !now->found && now->covered, MET_STAMP);
    sg_note_if(run, *cleared, MET_BACK_ON_CLEARED);
    sg_note_if(run, *stamped, MET_TAKE_STAMPED);
    *cleared = now->found;
    *stamped = !now->found && now->covered;
}

static void note(sg_run *run, const puzzle *in, const world *now, int phase, history *past)
{
    if (phase == PHASE_START) {
        note_start(run, in);
    } else if (phase == PHASE_EDGE) {
        note_edge(run, in, now, past);
    } else if (phase == PHASE_ROLL) {
        note_roll(run, in, now, past);
    } else if (phase == PHASE_COPY) {
        note_copy(run, now, past);
    } else {
        sg_note_if(run, now->printed, MET_NUMBER_ON_TOP);
        past->printed = true;
    }
}
