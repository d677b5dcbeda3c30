#include "model.h"

/* This rounds a positive rest down, and a negative one up. */
static int quotient(int rest, int each)
{
    return rest / each;
}

static int quotient_and_one(int rest, int each)
{
    return rest / each + 1;
}

static int one_for_a_remainder(int rest, int each)
{
    return rest / each + (rest % each != 0);
}

static const sg_mistake mistakes[] = {
    SG_MISTAKE("small-room-free", PHASE_CHIEF, SG_SET(small_room_chiefs, 0)),
    SG_MISTAKE("chief-optional", PHASE_CHIEF, SG_SET(chief_optional, true)),
    SG_MISTAKE("chief-not-counted", PHASE_CHIEF, SG_SET(chiefs, 0), SG_SET(small_room_chiefs, 0)),
    SG_MISTAKE("chief-watches-nobody", PHASE_CHIEF, SG_SET(chief_watches, false)),
    SG_MISTAKE("limits-swapped", PHASE_CHIEF, SG_SET(limits_swapped, true)),
    SG_MISTAKE("negative-rest", PHASE_ASSISTANTS, SG_SET(for_negative, quotient)),
    SG_FORM("negative-rest", 2, PHASE_ASSISTANTS, SG_SET(for_negative, one_for_a_remainder)),
    SG_MISTAKE("round-down", PHASE_ASSISTANTS, SG_SET(for_positive, quotient)),
    SG_MISTAKE("always-one-more", PHASE_ASSISTANTS, SG_SET(for_positive, quotient_and_one)),
    SG_MISTAKE("exact-fit", PHASE_ASSISTANTS, SG_SET(for_zero, 1)),
    SG_MISTAKE("rests-pooled", PHASE_ASSISTANTS, SG_SET(pools_rests, true)),
    SG_MISTAKE("overflow-32", PHASE_TOTAL, SG_SET(wraps_at_32_bits, true)),
};
