#include "model.h"

SG_READ_GRID(map_of, in->rows, in->columns, now->map[row][column])
SG_READ_POSITION(die_of, now->die.row, now->die.column)
SG_READ_ROW(faces_of, SG_FACES, now->faces[cell])

static const sg_quantity quantities[] = {
    {"map", map_of, SG_AMOUNT, SG_FROM_ZERO, 0},
    {"die", die_of, SG_INDEX, SG_POSITION | SG_FROM_ZERO, 0},
    {"faces", faces_of, SG_AMOUNT, SG_SEPARATE, 0},
};
