#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(days, "days", "N", 1, MAX_DAYS)),
    SG_LIST(jobs, "N", SG_INT(jobs[0].length, "length", 1, MAX_LENGTH),
            SG_INT(jobs[0].pay, "pay", 1, MAX_PAY)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
