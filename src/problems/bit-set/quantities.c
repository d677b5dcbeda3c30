#include "internal.h"

#include "model/quantity.h"

SG_READ_ROW(members_of, LARGEST, has(&now->set, cell + 1))

static const sg_quantity quantities[] = {
    {"members", members_of, SG_FLAG, 0, 0},
};

const sg_quantities sg_bit_set_quantities = {quantities, SG_COUNT(quantities), NULL};
