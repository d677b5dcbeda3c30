#include "model.h"

SG_READ_GRID(teeth_of, GEARS, TEETH, now->teeth[row][column])
SG_READ_ROW(contacts_of, GEARS - 1,
            now->teeth[cell][RIGHT_TOOTH] != now->teeth[cell + 1][LEFT_TOOTH])
SG_READ_ROW(turns_of, GEARS, now->turns[cell])
SG_READ_NUMBER(score_of, now->points[0] + now->points[1] + now->points[2] + now->points[3])

static const sg_quantity quantities[] = {
    {"teeth", teeth_of, SG_AMOUNT, SG_SEPARATE | SG_RING, 0},
    {"contacts", contacts_of, SG_FLAG, 0, 1 << PHASE_SPREAD},
    {"turns", turns_of, SG_AMOUNT, 0, 1 << PHASE_SPREAD},
    {"score", score_of, SG_AMOUNT, 0, 1 << PHASE_SCORE},
};
