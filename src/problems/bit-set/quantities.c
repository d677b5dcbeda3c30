#include "model.h"

SG_READ_ROW(members_of, LARGEST, has(&now->set, cell + 1))

static const sg_quantity quantities[] = {
    {"members", members_of, SG_FLAG, 0, 0},
};
