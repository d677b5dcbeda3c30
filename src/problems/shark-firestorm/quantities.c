#include "model.h"

SG_READ_GRID(ice_of, 1 << in->order, 1 << in->order, now->cells[cell].ice)
SG_READ_GRID(melting_of, 1 << in->order, 1 << in->order,
             now->cells[cell].ice > 0 || now->cells[cell].is_marked ? now->cells[cell].is_marked
                                                                    : SG_ANY)
SG_READ_NUMBER(total_of, now->total)
SG_READ_NUMBER(largest_of, now->largest)

static const sg_quantity quantities[] = {
    {"ice", ice_of, SG_AMOUNT, 0, 0},
    {"melting", melting_of, SG_FLAG, 0, 1 << PHASE_MELT},
    {"total", total_of, SG_AMOUNT, 0, 1 << PHASE_MEASURE},
    {"largest", largest_of, SG_AMOUNT, 0, 1 << PHASE_MEASURE},
};
