#include "model.h"
#include "kit/turn.h"

/* The pole of `tooth` once the gear has turned in `direction`. */
static int pole_after(const rulebook *rules, const int8_t teeth[TEETH], int tooth, int direction)
{
    return teeth[sg_wrap(tooth - direction * rules->clockwise_shift, TEETH)];
}

/* Compares a gear with the neighbour that would drive it, and says whether it turns. */
static bool is_driven(const rulebook *rules, world *now, command order, int gear, int side)
{
    int driver = gear == order.gear + RIGHT ? rules->first_right_driver(now, order) : gear - side;
    int8_t driving = (int8_t)rules->driving_pole(rules, now, driver, side);
    int8_t driven = now->teeth[gear][facing_tooth(rules, -side)];
    bool passed = rules->passes_turn(driving, driven);
    if (side == RIGHT)
        now->contacts[gear - 1] = (contact){true, passed, driving, driven};
    else
        now->contacts[gear] = (contact){true, passed, driven, driving};
    return passed;
}

static void spread_along(const rulebook *rules, world *now, command order, int side)
{
    for (int distance = 1; distance <= rules->reach; distance++) {
        int gear = order.gear + side * distance;
        if (gear < 0 || gear >= GEARS)
            return;
        if (is_driven(rules, now, order, gear, side))
            now->turns[gear] = (int8_t)rules->direction_at(order.direction, distance);
        else if (rules->still_gear_stops)
            return;
    }
}

static void spread(const rulebook *rules, world *now, command order)
{
    memset(now->turns, 0, sizeof now->turns);
    memset(now->contacts, 0, sizeof now->contacts);
    now->turns[order.gear] = (int8_t)order.direction;
    if (rules->spreads_left)
        spread_along(rules, now, order, LEFT);
    if (rules->spreads_right)
        spread_along(rules, now, order, RIGHT);
}

static void turn(const rulebook *rules, world *now)
{
    for (int gear = 0; gear < GEARS; gear++) {
        now->shifts[gear] = (int8_t)(now->turns[gear] * rules->clockwise_shift);
        sg_turn_ring(now->teeth[gear], sizeof **now->teeth, TEETH, now->shifts[gear]);
    }
}

static int score(const rulebook *rules, world *now)
{
    int sum = 0;
    for (int gear = 0; gear < GEARS; gear++) {
        bool scores = now->teeth[gear][rules->scoring_tooth] == rules->scoring_pole;
        now->points[gear] = (int8_t)(scores ? rules->scores[gear] : 0);
        sum += now->points[gear];
    }
    return sum;
}

static void note_contacts(sg_run *run, const rulebook *rules, const world *now, command order)
{
    for (int left = 0; left + 1 < GEARS; left++) {
        int left_pole = now->teeth[left][rules->right_tooth];
        bool differ = left_pole != now->teeth[left + 1][rules->left_tooth];
        sg_note_if(run, differ && !now->contacts[left].compared, MET_CUT_OFF);

        int side = left < order.gear ? LEFT : RIGHT;
        int driver = side == LEFT ? left + 1 : left;
        const int8_t *teeth = now->teeth[driver];
        int tooth = facing_tooth(rules, side);
        sg_note_if(run, pole_after(rules, teeth, tooth, now->turns[driver]) != teeth[tooth],
                   MET_CONTACT_CHANGES);
    }
}

static void note_spread(sg_run *run, const world *now, command order)
{
    int left = 0;
    int right = 0;
    for (int gear = 0; gear < GEARS; gear++) {
        left += now->turns[gear] && gear < order.gear;
        right += now->turns[gear] && gear > order.gear;
    }
    sg_note_if(run, left + right == 0, MET_NO_SPREAD);
    sg_note_if(run, left > 0, MET_SPREAD_LEFT);
    sg_note_if(run, right > 0, MET_SPREAD_RIGHT);
    sg_note_if(run, left > 0 && right > 0, MET_BOTH_SIDES);
    sg_note_if(run, left > 1 || right > 1, MET_CHAIN);
    sg_note_if(run, left + right == GEARS - 1, MET_ALL_TURN);
    sg_note_if(run, (left && now->turns[0]) || (right && now->turns[GEARS - 1]), MET_END_GEAR);
}

/* `wound` is how far each gear has turned in all. */
static void note_turn(sg_run *run, const world *now, int wound[GEARS])
{
    for (int gear = 0; gear < GEARS; gear++) {
        wound[gear] += now->turns[gear];
        sg_note_if(run, now->turns[gear] == CLOCKWISE, MET_CLOCKWISE);
        sg_note_if(run, now->turns[gear] == COUNTER_CLOCKWISE, MET_COUNTER_CLOCKWISE);
        sg_note_if(run, abs(wound[gear]) >= TEETH, MET_FULL_CIRCLE);
    }
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    const rulebook *book = rules;
    world now = {0};
    int wound[GEARS] = {0};
    for (int i = 0; i < GEARS * TEETH; i++)
        now.teeth[i / TEETH][i % TEETH] = (int8_t)in->teeth[i / TEETH][i % TEETH];
    sg_show(run, PHASE_START, &now, sizeof now);

    for (int i = 0; i < in->command_count && sg_next_step(run); i++) {
        spread(book, &now, in->commands[i]);
        note_spread(run, &now, in->commands[i]);
        note_contacts(run, book, &now, in->commands[i]);
        sg_show(run, PHASE_SPREAD, &now, sizeof now);
        turn(book, &now);
        note_turn(run, &now, wound);
        sg_show(run, PHASE_TURN, &now, sizeof now);
    }
    sg_print(run, score(book, &now));
    sg_note_if(run, now.points[2] || now.points[3], MET_LAST_GEARS_SCORE);
    sg_show(run, PHASE_SCORE, &now, sizeof now);
}

static int pole_before_turning(const rulebook *rules, const world *now, int gear, int side)
{
    return now->teeth[gear][facing_tooth(rules, side)];
}

static int commanded_gear(const world *now, command order)
{
    return order.gear;
}

static bool poles_differ(int pole, int other_pole)
{
    return pole != other_pole;
}

static int alternate(int commanded, int distance)
{
    return distance % 2 ? -commanded : commanded;
}

static const rulebook right_rules = {
    .right_tooth = RIGHT_TOOTH,
    .left_tooth = LEFT_TOOTH,
    .spreads_left = true,
    .spreads_right = true,
    .reach = GEARS - 1,
    .driving_pole = pole_before_turning,
    .first_right_driver = commanded_gear,
    .passes_turn = poles_differ,
    .still_gear_stops = true,
    .direction_at = alternate,
    .clockwise_shift = 1,
    .scoring_tooth = 0,
    .scoring_pole = SOUTH,
    .scores = {1, 2, 4, 8},
};
