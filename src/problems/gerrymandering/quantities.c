#include "model.h"

SG_READ_GRID(districts_of, in->side, in->side, now->districts[row][column])
SG_READ_GRID(fifth_of, in->side, in->side, now->districts[row][column] == DISTRICTS)
SG_READ_ROW(totals_of, DISTRICTS, now->totals[cell + 1])
SG_READ_NUMBER(current_gap_of, now->gap)

static const sg_quantity quantities[] = {
    {"districts", districts_of, SG_NAME, 0, 1 << PHASE_DIVIDE},
    {"fifth", fifth_of, SG_FLAG, 0, 1 << PHASE_DIVIDE},
    {"totals", totals_of, SG_AMOUNT, SG_SEPARATE, 1 << PHASE_COUNT},
    {"gap", current_gap_of, SG_AMOUNT, 0, 1 << PHASE_COUNT},
};
