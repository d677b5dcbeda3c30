#include "model.h"

static void list_steps(const rulebook *rules, world *now, curve dragon)
{
    uint8_t *steps = now->directions;
    memset(steps, 0, (size_t)now->step_count);
    steps[0] = (uint8_t)dragon.direction;
    int count = 1;
    for (int generation = 0; generation < dragon.generation + rules->extra_generations;
         generation++, count *= 2)
        for (int i = 0; i < count; i++)
            steps[count + i] =
                (uint8_t)((steps[rules->copy_reversed ? count - 1 - i : i] + rules->copy_turn) %
                          DIRECTIONS);
    for (int i = 0; i < count && rules->y_grows_upward; i++)
        steps[i] = (uint8_t)((DIRECTIONS - steps[i]) % DIRECTIONS);
    now->step_count = count;
}

/* Only a mistaken curve leaves the range. It goes on unseen. */
static void hold(world *now, holders *by, point at, uint32_t curve_bit)
{
    if (!holds(range, at))
        return;
    now->held_count += !by->at[at.y][at.x];
    now->marks[at.y][at.x] |= HELD;
    by->at[at.y][at.x] |= curve_bit;
}

static void draw_side(world *now, point from, point to)
{
    if (holds(range, from) && holds(range, to))
        now->marks[SG_MIN(from.y, to.y)][SG_MIN(from.x, to.x)] |=
            from.y == to.y ? SIDE_TO_RIGHT : SIDE_BELOW;
}

static void walk(const rulebook *rules, world *now, holders *by, uint32_t curve_bit, sg_run *run)
{
    point at = now->start;
    if (rules->holds_start)
        hold(now, by, at, curve_bit);
    for (int i = 0; i < now->step_count; i++) {
        point next = step_from(at, now->directions[i]);
        draw_side(now, at, next);
        at = next;
        sg_note_if(run, holds(range, at) && by->at[at.y][at.x] & ~curve_bit, MET_OVERLAP);
        if (rules->holds_end || i + 1 < now->step_count)
            hold(now, by, at, curve_bit);
    }
    now->end = at;
}

static void count_square(const rulebook *rules, world *now, const holders *by, point at,
                         sg_run *run)
{
    int x = at.x;
    int y = at.y;
    if (!(now->marks[y][x + 1] & now->marks[y + 1][x] & now->marks[y + 1][x + 1] & HELD))
        return;
    bool has_sides = now->marks[y][x] & now->marks[y + 1][x] & SIDE_TO_RIGHT &&
                     now->marks[y][x] & now->marks[y][x + 1] & SIDE_BELOW;
    bool on_one_curve = by->at[y][x] & by->at[y][x + 1] & by->at[y + 1][x] & by->at[y + 1][x + 1];
    if ((rules->needs_sides && !has_sides) || (rules->needs_one_curve && !on_one_curve))
        return;
    now->marks[y][x] |= COUNTED;
    now->square_count++;
    sg_note_if(run, !has_sides, MET_OPEN_SQUARE);
    sg_note_if(run, !on_one_curve, MET_SHARED_SQUARE);
    sg_note_if(run, x == 0 || y == 0, MET_NEAR_EDGE);
    sg_note_if(run, x + 1 == LAST || y + 1 == LAST, MET_FAR_EDGE);
}

static void note_curve(sg_run *run, curve dragon)
{
    sg_note_if(run, dragon.generation == 0, MET_GENERATION_0);
    sg_note_if(run, dragon.generation >= 2, MET_GENERATION_2);
    sg_note_if(run, dragon.generation == MAX_GENERATION, MET_LAST_GENERATION);
    sg_note_if(run, dragon.direction % 2, MET_STARTS_UPRIGHT);
    sg_note_if(run, run->step > 1, MET_SEVERAL_CURVES);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    const rulebook *book = rules;
    holders by = {0};
    world now;
    memset(&now, 0, sizeof now);
    sg_show(run, PHASE_START, &now, sizeof now);

    for (int i = 0; i < in->curve_count && sg_next_step(run); i++) {
        curve dragon = in->curves[i];
        now.start = book->start_swapped ? (point){dragon.start.y, dragon.start.x} : dragon.start;
        list_steps(book, &now, dragon);
        walk(book, &now, &by, 1U << i, run);
        note_curve(run, dragon);
        sg_show(run, PHASE_DRAW, &now, sizeof now);
    }
    for (int y = book->first_corner; y < book->last_corner; y++)
        for (int x = book->first_corner; x < book->last_corner; x++)
            if (now.marks[y][x] & HELD)
                count_square(book, &now, &by, (point){x, y}, run);
    sg_note_if(run, now.square_count == 0, MET_NO_SQUARE);
    sg_print(run, now.square_count);
    sg_show(run, PHASE_COUNT, &now, sizeof now);
}

static const rulebook right_rules = {
    .copy_reversed = true,
    .copy_turn = 1,
    .holds_start = true,
    .holds_end = true,
    .first_corner = 0,
    .last_corner = LAST,
};
