#include "internal.h"

enum { LEFT = 1 };

static int counter_clockwise(int given)
{
    return (DIRECTIONS + 1 - given) % DIRECTIONS + 1;
}

static int one_further(int given)
{
    return given % DIRECTIONS + 1;
}

static void rain_then_copy(const rulebook *rules, world *now, spot at)
{
    sg_rain_spell_rain_on(now, at);
    sg_rain_spell_copy_to(rules, now, at);
}

static void one_by_one_as_they_left(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < cell_count(now); cell++)
        if (now->baskets[cell].had_cloud)
            rain_then_copy(rules, now, drifted(now, spot_of(now, cell), 1));
}

static void one_by_one_as_they_landed(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < cell_count(now); cell++)
        if (now->baskets[cell].cloud)
            rain_then_copy(rules, now, spot_of(now, cell));
}

static void copied_already(const rulebook *rules, world *now)
{
    (void)rules;
    (void)now;
}

static void together_before_drift(void *rules)
{
    ((rulebook *)rules)->rain = one_by_one_as_they_left;
    ((rulebook *)rules)->copy = copied_already;
}

static void together_after_drift(void *rules)
{
    ((rulebook *)rules)->rain = one_by_one_as_they_landed;
    ((rulebook *)rules)->copy = copied_already;
}

static bool had_water_before_rain(const basket *neighbour)
{
    return !neighbour->was_dry;
}

static bool any_basket(const basket *cell)
{
    (void)cell;
    return true;
}

static bool no_basket(const basket *cell)
{
    return !any_basket(cell);
}

static bool was_left_by_cloud(const basket *cell)
{
    return cell->had_cloud;
}

SG_PATCH(start_top_left, starts_at_bottom, false)
SG_PATCH(direction_order, read_direction, counter_clockwise)
SG_PATCH(direction_from_zero, read_direction, one_further)
SG_PATCH(diagonals_wrap, copy_wraps, WRAPS_ALL_EDGES)
SG_PATCH(negative_index, copy_wraps, WRAPS_LOW_EDGES)
SG_PATCH(orthogonal_copy, first_neighbour, LEFT)
SG_PATCH(copy_before_rain, counts_as_wet, had_water_before_rain)
SG_PATCH(copy_counts_dry, counts_as_wet, any_basket)
SG_PATCH(no_marks, is_marked, no_basket)
SG_PATCH(marks_before_move, is_marked, was_left_by_cloud)
SG_PATCH(marks_kept, clears_marks, false)
SG_PATCH(above_two, least_to_form, 3)
SG_PATCH(no_evaporation, cost_of_cloud, 0)
SG_PATCH(last_clouds_skipped, forms_in_last_move, false)
SG_PATCH(stop_without_clouds, goes_on_without_clouds, false)

static const sg_mistake mistakes[] = {
    {"start-top-left", 1, PHASE_START, start_top_left},
    {"direction-order", 1, PHASE_DRIFT, direction_order},
    {"direction-from-zero", 1, PHASE_DRIFT, direction_from_zero},
    {"diagonals-wrap", 1, PHASE_COPY, diagonals_wrap},
    {"diagonals-wrap", 2, PHASE_COPY, negative_index},
    {"orthogonal-copy", 1, PHASE_COPY, orthogonal_copy},
    {"rain-and-copy-together", 1, PHASE_COPY, together_before_drift},
    {"rain-and-copy-together", 2, PHASE_COPY, together_after_drift},
    {"copy-before-rain", 1, PHASE_COPY, copy_before_rain},
    {"copy-counts-dry", 1, PHASE_COPY, copy_counts_dry},
    {"no-marks", 1, PHASE_FORM, no_marks},
    {"marks-before-move", 1, PHASE_FORM, marks_before_move},
    {"marks-kept", 1, PHASE_FORM, marks_kept},
    {"above-two", 1, PHASE_FORM, above_two},
    {"no-evaporation", 1, PHASE_FORM, no_evaporation},
    {"last-clouds-skipped", 1, PHASE_FORM, last_clouds_skipped},
    {"stop-without-clouds", 1, PHASE_FORM, stop_without_clouds},
};

const sg_mistakes sg_rain_spell_mistakes = {mistakes, SG_COUNT(mistakes)};
