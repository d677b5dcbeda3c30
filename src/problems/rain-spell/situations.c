/* What is notable after each phase. */
#include "model.h"

static void note_drift(sg_run *run, const world *now)
{
    bool has_clouds = false;
    for (int cell = 0; cell < cell_count(now); cell++) {
        if (!now->baskets[cell].had_cloud)
            continue;
        sg_cell from = sg_cell_at(sg_square(now->side), cell);
        sg_cell to = {from.row + now->shift.row, from.column + now->shift.column};
        sg_note_if(run, SG_MIN(to.row, to.column) < 0, MET_WRAPS_LOW);
        sg_note_if(run, SG_MAX(to.row, to.column) >= now->side, MET_WRAPS_HIGH);
        sg_note_if(run, now->baskets[cell].cloud, MET_LANDS_ON_CLOUD);
        has_clouds = true;
    }
    int distance = SG_MAX(abs(now->shift.row), abs(now->shift.column));
    sg_note_if(run, !has_clouds, MET_NO_CLOUDS);
    sg_note_if(run, has_clouds && now->shift.row && now->shift.column, MET_DIAGONAL_DRIFT);
    sg_note_if(run, has_clouds && distance > now->side, MET_WHOLE_LAP);
    sg_note_if(run, has_clouds && distance % now->side == 0, MET_STAYS_PUT);
}

static void note_copy(sg_run *run, const world *now, int cell)
{
    sg_cell at = sg_cell_at(sg_square(now->side), cell);
    int wet = 0;
    for (int row = at.row - 1; row <= at.row + 1; row += 2) {
        for (int column = at.column - 1; column <= at.column + 1; column += 2) {
            if (SG_MIN(row, column) < 0 || SG_MAX(row, column) >= now->side)
                continue;
            const basket *neighbour = &now->baskets[row * now->side + column];
            sg_note_if(run, neighbour->water == 0, MET_DRY_DIAGONAL);
            sg_note_if(run, neighbour->was_dry && neighbour->rained, MET_FRESH_DIAGONAL);
            wet += neighbour->water > 0;
        }
    }
    sg_note_if(run, now->baskets[cell].was_dry, MET_RAIN_ON_DRY);
    sg_note_if(run, SG_MIN(at.row, at.column) == 0, MET_COPY_AT_LOW_EDGE);
    sg_note_if(run, SG_MAX(at.row, at.column) == now->side - 1, MET_COPY_AT_HIGH_EDGE);
    sg_note_if(run, wet == NEIGHBOURS, MET_FOUR_DIAGONALS);
    sg_note_if(run, now->baskets[cell].water > UINT8_MAX, MET_OVER_A_BYTE);
}

static void note_form(sg_run *run, const basket *cell)
{
    sg_note_if(run, cell->rained && cell->water >= 2, MET_RAINED_CELL_BARRED);
    sg_note_if(run, cell->cloud && cell->water == 0, MET_EXACTLY_TWO);
    sg_note_if(run, cell->cloud && cell->ever_rained, MET_FORMS_WHERE_RAINED);
}

static void note(sg_run *run, const world *now, int phase)
{
    sg_note_if(run, phase == PHASE_START && now->side == MAX_SIDE, MET_LARGEST_GRID);
    if (phase == PHASE_DRIFT)
        note_drift(run, now);
    for (int cell = 0; phase == PHASE_COPY && cell < cell_count(now); cell++)
        if (now->baskets[cell].rained)
            note_copy(run, now, cell);
    for (int cell = 0; phase == PHASE_FORM && cell < cell_count(now); cell++)
        note_form(run, &now->baskets[cell]);
}
