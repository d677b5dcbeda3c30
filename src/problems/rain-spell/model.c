#include "model.h"

enum { UP_LEFT = 2 };

static void add_water(basket *cell, int amount)
{
    cell->water += amount;
    cell->change = (int8_t)(cell->change + amount);
}

static void drift(const rulebook *rules, world *now, move given)
{
    now->direction = rules->read_direction(given.direction);
    now->shift = sg_ahead((sg_cell){0, 0}, heading_of(now->direction), given.distance);
    for (basket *cell = now->baskets; cell < now->baskets + cell_count(now); cell++) {
        cell->had_cloud = cell->cloud;
        cell->ever_rained |= cell->rained;
        cell->cloud = cell->rained = false;
        cell->was_dry = cell->water == 0;
        cell->barred &= !rules->clears_marks;
    }
    for (int cell = 0; cell < cell_count(now); cell++)
        if (now->baskets[cell].had_cloud)
            basket_at(now, drifted(now, cell, 1))->cloud = true;
}

static void rain_on(world *now, sg_cell at)
{
    basket *cell = basket_at(now, at);
    add_water(cell, 1);
    cell->cloud = false;
    cell->rained = true;
}

static void rain(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < cell_count(now); cell++)
        if (now->baskets[cell].cloud)
            rain_on(now, sg_cell_at(sg_square(now->side), cell));
}

static bool can_look_at(const rulebook *rules, int line, int side)
{
    return (line >= 0 || rules->copy_wraps != NO_WRAP) &&
           (line < side || rules->copy_wraps == WRAPS_ALL_EDGES);
}

static void copy_to(const rulebook *rules, world *now, sg_cell at)
{
    for (int i = 0; i < NEIGHBOURS; i++) {
        sg_cell next = sg_ahead(at, heading_of(rules->first_neighbour + 2 * i), 1);
        if (!can_look_at(rules, next.row, now->side) || !can_look_at(rules, next.column, now->side))
            continue;
        next = sg_wrapped(sg_square(now->side), next);
        add_water(basket_at(now, at), rules->counts_as_wet(basket_at(now, next)));
    }
}

static void copy(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < cell_count(now); cell++)
        if (now->baskets[cell].rained)
            copy_to(rules, now, sg_cell_at(sg_square(now->side), cell));
}

/* Returns how many clouds there are. */
static int form(const rulebook *rules, world *now)
{
    int clouds = 0;
    for (basket *cell = now->baskets; cell < now->baskets + cell_count(now); cell++) {
        cell->barred |= rules->is_marked(cell);
        cell->cloud = cell->water >= rules->least_to_form && !cell->barred;
        add_water(cell, cell->cloud ? -rules->cost_of_cloud : 0);
        clouds += cell->cloud;
    }
    return clouds;
}

static void end_phase(sg_run *run, world *now, int phase)
{
    note(run, now, phase);
    if (!sg_watched(run))
        return;
    sg_show(run, phase, now, offsetof(world, baskets) + (size_t)cell_count(now) * sizeof(basket));
    for (int cell = 0; cell < cell_count(now); cell++)
        now->baskets[cell].change = 0;
}

static void set_up(const puzzle *in, const rulebook *rules, world *now)
{
    memset(now, 0, offsetof(world, baskets) + (size_t)(in->side * in->side) * sizeof(basket));
    now->side = in->side;
    for (int row = 0; row < in->side; row++) {
        for (int column = 0; column < in->side; column++) {
            basket *cell = basket_at(now, (sg_cell){row, column});
            cell->water = (int16_t)in->water[row][column];
            cell->cloud = column < 2 && (rules->starts_at_bottom ? row >= in->side - 2 : row < 2);
        }
    }
}

static void make_move(const rulebook *rules, world *now, move given, bool last, sg_run *run)
{
    drift(rules, now, given);
    end_phase(run, now, PHASE_DRIFT);
    rules->rain(rules, now);
    end_phase(run, now, PHASE_RAIN);
    rules->copy(rules, now);
    end_phase(run, now, PHASE_COPY);
    int clouds = last && !rules->forms_in_last_move ? 0 : form(rules, now);
    now->over = last || (clouds == 0 && !rules->goes_on_without_clouds);
    end_phase(run, now, PHASE_FORM);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now;
    set_up(in, rules, &now);
    end_phase(run, &now, PHASE_START);
    for (int i = 0; !now.over && sg_next_step(run); i++)
        make_move(rules, &now, in->moves[i], i + 1 == in->move_count, run);
    sg_print(run, total_water(&now));
}

static int as_given(int given)
{
    return given;
}

static bool has_water(const basket *neighbour)
{
    return neighbour->water > 0;
}

static bool was_rained_on(const basket *cell)
{
    return cell->rained;
}

static const rulebook right_rules = {
    .starts_at_bottom = true,
    .read_direction = as_given,
    .goes_on_without_clouds = true,
    .rain = rain,
    .copy = copy,
    .first_neighbour = UP_LEFT,
    .copy_wraps = NO_WRAP,
    .counts_as_wet = has_water,
    .is_marked = was_rained_on,
    .clears_marks = true,
    .least_to_form = 2,
    .cost_of_cloud = 2,
    .forms_in_last_move = true,
};
