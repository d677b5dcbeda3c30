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
    SG_MISTAKE("compare-after-turn", PHASE_SPREAD, SG_SET(driving_pole, pole_after_turning)),
    SG_MISTAKE("contact-overwritten", PHASE_SPREAD,
               SG_SET(first_right_driver, leftmost_turning_gear)),
    SG_MISTAKE("no-chain", PHASE_SPREAD, SG_SET(reach, 1)),
    SG_MISTAKE("short-chain", PHASE_SPREAD, SG_SET(reach, 2)),
    SG_MISTAKE("chain-jumps", PHASE_SPREAD, SG_SET(still_gear_stops, false)),
    SG_MISTAKE("same-direction", PHASE_SPREAD, SG_SET(direction_at, always_along)),
    SG_MISTAKE("no-alternation", PHASE_SPREAD, SG_SET(direction_at, always_against)),
    SG_MISTAKE("equal-poles-turn", PHASE_SPREAD, SG_SET(passes_turn, poles_match)),
    SG_MISTAKE("contacts-swapped", PHASE_SPREAD, SG_SET(right_tooth, LEFT_TOOTH),
               SG_SET(left_tooth, RIGHT_TOOTH)),
    SG_MISTAKE("contacts-from-one", PHASE_SPREAD, SG_SET(right_tooth, RIGHT_TOOTH + 1),
               SG_SET(left_tooth, LEFT_TOOTH + 1)),
    SG_MISTAKE("one-side", PHASE_SPREAD, SG_SET(spreads_left, false)),
    SG_FORM("one-side", 2, PHASE_SPREAD, SG_SET(spreads_right, false)),
    SG_MISTAKE("reversed-direction", PHASE_TURN, SG_SET(clockwise_shift, -1)),
    SG_MISTAKE("score-north", PHASE_SCORE, SG_SET(scoring_pole, NORTH)),
    SG_MISTAKE("score-second-tooth", PHASE_SCORE, SG_SET(scoring_tooth, 1)),
    SG_MISTAKE("score-linear", PHASE_SCORE, SG_SET(scores, {1, 2, 3, 4})),
    SG_MISTAKE("score-unweighted", PHASE_SCORE, SG_SET(scores, {1, 1, 1, 1})),
    SG_MISTAKE("score-reversed", PHASE_SCORE, SG_SET(scores, {8, 4, 2, 1})),
    SG_MISTAKE("score-doubled", PHASE_SCORE, SG_SET(scores, {2, 4, 8, 16})),
};
