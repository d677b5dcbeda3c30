#include "model.h"

static int pole_after_turning(const rulebook *rules, const world *now, int gear, int side)
{
    return pole_after(rules, now->teeth[gear], facing_tooth(rules, side), now->turns[gear]);
}

static int leftmost_turning_gear(const world *now, command order)
{
    int gear = 0;
    while (gear < order.gear && !now->turns[gear])
        gear++;
    return gear;
}

static bool poles_match(int pole, int other_pole)
{
    return pole == other_pole;
}

static int always_along(int commanded, int distance)
{
    return commanded;
}

static int always_against(int commanded, int distance)
{
    return -commanded;
}

static const sg_mistake mistakes[] = {
    {"compare-after-turn", 1, PHASE_SPREAD, {SG_SET(driving_pole, pole_after_turning)}},
    {"contact-overwritten", 1, PHASE_SPREAD, {SG_SET(first_right_driver, leftmost_turning_gear)}},
    {"no-chain", 1, PHASE_SPREAD, {SG_SET(reach, 1)}},
    {"short-chain", 1, PHASE_SPREAD, {SG_SET(reach, 2)}},
    {"chain-jumps", 1, PHASE_SPREAD, {SG_SET(still_gear_stops, false)}},
    {"same-direction", 1, PHASE_SPREAD, {SG_SET(direction_at, always_along)}},
    {"no-alternation", 1, PHASE_SPREAD, {SG_SET(direction_at, always_against)}},
    {"equal-poles-turn", 1, PHASE_SPREAD, {SG_SET(passes_turn, poles_match)}},
    {"contacts-swapped",
     1,
     PHASE_SPREAD,
     {SG_SET(right_tooth, LEFT_TOOTH), SG_SET(left_tooth, RIGHT_TOOTH)}},
    {"contacts-from-one",
     1,
     PHASE_SPREAD,
     {SG_SET(right_tooth, RIGHT_TOOTH + 1), SG_SET(left_tooth, LEFT_TOOTH + 1)}},
    {"one-side", 1, PHASE_SPREAD, {SG_SET(spreads_left, false)}},
    {"one-side", 2, PHASE_SPREAD, {SG_SET(spreads_right, false)}},
    {"reversed-direction", 1, PHASE_TURN, {SG_SET(clockwise_shift, -1)}},
    {"score-north", 1, PHASE_SCORE, {SG_SET(scoring_pole, NORTH)}},
    {"score-second-tooth", 1, PHASE_SCORE, {SG_SET(scoring_tooth, 1)}},
    {"score-linear", 1, PHASE_SCORE, {SG_SET(scores, {1, 2, 3, 4})}},
    {"score-unweighted", 1, PHASE_SCORE, {SG_SET(scores, {1, 1, 1, 1})}},
    {"score-reversed", 1, PHASE_SCORE, {SG_SET(scores, {8, 4, 2, 1})}},
    {"score-doubled", 1, PHASE_SCORE, {SG_SET(scores, {2, 4, 8, 16})}},
};
