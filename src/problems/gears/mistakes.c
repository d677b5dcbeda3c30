#include "internal.h"

#include <string.h>

static int pole_after_turning(const rulebook *rules, const world *now, int gear, int side)
{
    return sg_gears_pole_after(rules, now->teeth[gear], facing_tooth(rules, side),
                               now->turns[gear]);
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
    (void)distance;
    return commanded;
}

static int always_against(int commanded, int distance)
{
    (void)distance;
    return -commanded;
}

static void contacts_swapped(void *rules)
{
    rulebook *book = rules;
    book->right_tooth = LEFT_TOOTH;
    book->left_tooth = RIGHT_TOOTH;
}

static void contacts_from_one(void *rules)
{
    rulebook *book = rules;
    book->right_tooth = RIGHT_TOOTH + 1;
    book->left_tooth = LEFT_TOOTH + 1;
}

static void set_scores(rulebook *rules, const int scores[GEARS])
{
    memcpy(rules->scores, scores, sizeof rules->scores);
}

static void score_linear(void *rules)
{
    set_scores(rules, (const int[]){1, 2, 3, 4});
}

static void score_unweighted(void *rules)
{
    set_scores(rules, (const int[]){1, 1, 1, 1});
}

static void score_reversed(void *rules)
{
    set_scores(rules, (const int[]){8, 4, 2, 1});
}

static void score_doubled(void *rules)
{
    set_scores(rules, (const int[]){2, 4, 8, 16});
}

SG_PATCH(compare_after_turn, driving_pole, pole_after_turning)
SG_PATCH(contact_overwritten, first_right_driver, leftmost_turning_gear)
SG_PATCH(no_chain, reach, 1)
SG_PATCH(short_chain, reach, 2)
SG_PATCH(chain_jumps, still_gear_stops, false)
SG_PATCH(same_direction, direction_at, always_along)
SG_PATCH(no_alternation, direction_at, always_against)
SG_PATCH(equal_poles_turn, passes_turn, poles_match)
SG_PATCH(reversed_direction, clockwise_shift, -1)
SG_PATCH(only_right, spreads_left, false)
SG_PATCH(only_left, spreads_right, false)
SG_PATCH(score_north, scoring_pole, NORTH)
SG_PATCH(score_second_tooth, scoring_tooth, 1)

static const sg_mistake mistakes[] = {
    {"compare-after-turn", 1, PHASE_SPREAD, compare_after_turn},
    {"contact-overwritten", 1, PHASE_SPREAD, contact_overwritten},
    {"no-chain", 1, PHASE_SPREAD, no_chain},
    {"short-chain", 1, PHASE_SPREAD, short_chain},
    {"chain-jumps", 1, PHASE_SPREAD, chain_jumps},
    {"same-direction", 1, PHASE_SPREAD, same_direction},
    {"no-alternation", 1, PHASE_SPREAD, no_alternation},
    {"equal-poles-turn", 1, PHASE_SPREAD, equal_poles_turn},
    {"contacts-swapped", 1, PHASE_SPREAD, contacts_swapped},
    {"contacts-from-one", 1, PHASE_SPREAD, contacts_from_one},
    {"one-side", 1, PHASE_SPREAD, only_right},
    {"one-side", 2, PHASE_SPREAD, only_left},
    {"reversed-direction", 1, PHASE_TURN, reversed_direction},
    {"score-north", 1, PHASE_SCORE, score_north},
    {"score-second-tooth", 1, PHASE_SCORE, score_second_tooth},
    {"score-linear", 1, PHASE_SCORE, score_linear},
    {"score-unweighted", 1, PHASE_SCORE, score_unweighted},
    {"score-reversed", 1, PHASE_SCORE, score_reversed},
    {"score-doubled", 1, PHASE_SCORE, score_doubled},
};

const sg_mistakes sg_gears_mistakes = {mistakes, SG_COUNT(mistakes)};
