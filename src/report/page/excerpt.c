#include "report/page/excerpt.h"

#include "replay/records.h"

/* What follows the opening matters more than what led to it. */
enum { SHARE_BEFORE = 3, BACK = -1, FORWARD = 1 };
/* A cropped grid has a short record, but is drawn whole. To bound the time too, this many of its
 * cells count as a byte. */
enum { CELLS_A_BYTE = 8 };

typedef struct {
    sg_replay_cursor *cursor;
    sg_buffer record;
    size_t cost;  /* of the pair measured last */
    size_t spent; /* on the pairs taken so far */
    sg_error *error;
} measurer;

static size_t cropped_cells(const sg_scene *scene)
{
    size_t cells = 0;
    for (int i = 0; i < scene->panel_count; i++)
        cells += (size_t)scene->panels[i].whole_rows * (size_t)scene->panels[i].whole_columns;
    return cells;
}

static bool measure(measurer *meter, const sg_frame_pair *pair)
{
    sg_buffer_truncate(&meter->record, 0);
    if (!sg_draw_pair(meter->cursor->scenes, pair, meter->error))
        return false;
    sg_record_frame(&meter->record, meter->cursor->scenes);
    const sg_scene *sides = meter->cursor->scenes->sides;
    size_t cells = cropped_cells(&sides[SG_RIGHT_SIDE]) + cropped_cells(&sides[SG_MISTAKEN_SIDE]);
    meter->cost = meter->record.size + sizeof "," + cells / CELLS_A_BYTE;
    return sg_check_buffer(&meter->record, meter->error);
}

/* Moves one end as far as the budget allows. Neighbouring frames are the cheapest to load. */
static bool extend(measurer *meter, const sg_frame_pair **end, int way, size_t budget)
{
    while (sg_cache_holds(&meter->cursor->cache, (*end)->index + way)) {
        if (!measure(meter, *end + way))
            return false;
        if (meter->spent + meter->cost > budget)
            break;
        meter->spent += meter->cost;
        *end += way;
    }
    return true;
}

/* The step at an end that was cut may be incomplete. */
static void drop_cut_steps(sg_excerpt *excerpt, const sg_frame_cache *cache)
{
    int64_t step = excerpt->first->step;
    if (excerpt->first->index > cache->lowest && step < excerpt->opening->step)
        while (excerpt->first->step == step)
            excerpt->first++;
    step = excerpt->last->step;
    if (excerpt->last->index < cache->highest && step > excerpt->opening->step)
        while (excerpt->last->step == step)
            excerpt->last--;
}

bool sg_choose_excerpt(sg_excerpt *excerpt, sg_replay_cursor *cursor, size_t budget,
                       sg_error *error)
{
    sg_frame_cache *cache = &cursor->cache;
    const sg_frame_pair *pair = sg_pair_at(cache, sg_opening_index(&cursor->overview), error);
    if (!pair)
        return false;
    *excerpt = (sg_excerpt){pair, pair, pair};
    measurer meter = {.cursor = cursor, .error = error};
    bool measured = measure(&meter, pair);
    meter.spent = meter.cost;
    measured = measured && extend(&meter, &excerpt->first, BACK, budget / SHARE_BEFORE) &&
               extend(&meter, &excerpt->last, FORWARD, budget) &&
               extend(&meter, &excerpt->first, BACK, budget);
    drop_cut_steps(excerpt, cache);
    sg_buffer_free(&meter.record);
    return measured;
}
