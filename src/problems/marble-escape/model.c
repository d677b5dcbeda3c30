/* One tilt. search.c tries them in every order. */
#include "model.h"

static position first_position(const puzzle *in)
{
    return (position){{(uint8_t)find(in, RED), (uint8_t)find(in, BLUE)}};
}

static bool same_position(position a, position b)
{
    return a.at[RED_MARBLE] == b.at[RED_MARBLE] && a.at[BLUE_MARBLE] == b.at[BLUE_MARBLE];
}

static int first_to_roll(const rulebook *rules, position now, int step)
{
    if (rules->order != FRONT_FIRST)
        return rules->order == RED_FIRST ? RED_MARBLE : BLUE_MARBLE;
    return (now.at[RED_MARBLE] - now.at[BLUE_MARBLE]) * step > 0 ? RED_MARBLE : BLUE_MARBLE;
}

/* Returns whether the other marble stopped it. */
static bool roll(const rulebook *rules, const puzzle *in, position *now, int marble, int step)
{
    int cell = now->at[marble];
    bool blocked = false;
    for (int rolled = 0; cell != FALLEN && rolled < rules->reach; rolled++) {
        if (rules->falls_in_passing && content_of(in, cell) == HOLE)
            break;
        blocked = rules->marbles_block && cell + step == now->at[!marble];
        if (blocked || content_of(in, cell + step) == WALL)
            break;
        cell += step;
    }
    now->at[marble] = (uint8_t)(content_of(in, cell) == HOLE ? FALLEN : cell);
    return blocked;
}

static position tilt(const rulebook *rules, const puzzle *in, position now, int direction,
                     sg_run *run)
{
    int step = steps[direction];
    int first = first_to_roll(rules, now, step);
    roll(rules, in, &now, first, step);
    bool blocked = roll(rules, in, &now, !first, step);
    sg_note_if(run, blocked, first == RED_MARBLE ? MET_RED_STOPS_BLUE : MET_BLUE_STOPS_RED);
    if (blocked && !rules->front_stays_ahead)
        return (position){{now.at[BLUE_MARBLE], now.at[RED_MARBLE]}};
    return now;
}

static standing judge(const rulebook *rules, position now, sg_run *run)
{
    bool red_fell = now.at[RED_MARBLE] == FALLEN;
    bool blue_fell = now.at[BLUE_MARBLE] == FALLEN;
    sg_note_if(run, blue_fell, red_fell ? MET_BOTH_FALL : MET_BLUE_FALLS);
    if (red_fell)
        return blue_fell && rules->both_falling_loses ? LOST : WON;
    return blue_fell ? LOST : GOES_ON;
}

static const rulebook right_rules = {
    .reach = MAX_SIDE,
    .order = FRONT_FIRST,
    .marbles_block = true,
    .front_stays_ahead = true,
    .falls_in_passing = true,
    .both_falling_loses = true,
    .blue_falling = ENDS_LINE,
    .remembers = BY_PAIR,
    .most_tilts = MAX_TILTS,
    .first_tilt_number = 1,
    .answer_without_win = NO_WIN,
};
