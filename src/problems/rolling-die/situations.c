/* What is notable after each phase. */
#include "internal.h"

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

void sg_rolling_die_note(sg_run *run, const puzzle *in, const world *now, int phase, history *past)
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

const sg_situation sg_rolling_die_situations[] = {
    [MET_EAST_EDGE] = {"east-edge", PHASE_EDGE},
    [MET_WEST_EDGE] = {"west-edge", PHASE_EDGE},
    [MET_NORTH_EDGE] = {"north-edge", PHASE_EDGE},
    [MET_SOUTH_EDGE] = {"south-edge", PHASE_EDGE},
    [MET_ROLL_EAST] = {"roll-east", PHASE_ROLL},
    [MET_ROLL_WEST] = {"roll-west", PHASE_ROLL},
    [MET_ROLL_NORTH] = {"roll-north", PHASE_ROLL},
    [MET_ROLL_SOUTH] = {"roll-south", PHASE_ROLL},
    [MET_OBLONG_MAP] = {"oblong-map", PHASE_START},
    [MET_OFF_DIAGONAL] = {"off-diagonal", PHASE_START},
    [MET_ROLL_AFTER_IGNORED] = {"roll-after-ignored", PHASE_EDGE},
    [MET_BOTH_AXES] = {"both-axes", PHASE_ROLL},
    [MET_FIRST_LINE] = {"first-line", PHASE_EDGE},
    [MET_LAST_LINE] = {"last-line", PHASE_EDGE},
    [MET_TAKE] = {"take", PHASE_COPY},
    [MET_OVERWRITE] = {"overwrite", PHASE_COPY},
    [MET_STAMP] = {"stamp", PHASE_COPY},
    [MET_BACK_ON_CLEARED] = {"back-on-cleared", PHASE_COPY},
    [MET_TAKE_STAMPED] = {"take-stamped", PHASE_COPY},
    [MET_NUMBER_ON_TOP] = {"number-on-top", PHASE_PRINT},
    [MET_NO_OUTPUT] = {"no-output", PHASE_EDGE},
};
