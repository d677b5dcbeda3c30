#include "replay/cursor.h"

static bool meets(const sg_aligned_runs *runs, const sg_frame_pair *pair,
                  const sg_situation *situation)
{
    const sg_pair_side *right = &pair->sides[SG_RIGHT_SIDE];
    if (!situation || right->presence != SG_PRESENT)
        return false;
    return right->header.situations >> (situation - runs->problem->model->situations) & 1;
}

static bool note_pair(sg_replay_cursor *cursor, const sg_frame_pair *pair,
                      const sg_situation *situation, sg_error *error)
{
    sg_overview *overview = &cursor->overview;
    if (overview->first == SG_NO_PAIR)
        overview->first = pair->index;
    overview->last = pair->index;
    if (overview->situation == SG_NO_PAIR && meets(cursor->runs, pair, situation))
        overview->situation = pair->index;
    if (cursor->runs->own && sg_own_state_at(cursor->runs->own, pair->index))
        overview->last_own = pair->index;
    bool differs = false;
    if (overview->difference == SG_NO_PAIR &&
        !sg_compare_pair(cursor->scenes, pair, &differs, error))
        return false;
    if (differs)
        overview->difference = pair->index;
    return true;
}

static bool make_overview(sg_replay_cursor *cursor, sg_step_range steps,
                          const sg_situation *situation, sg_error *error)
{
    sg_overview *overview = &cursor->overview;
    bool well = true;
    for (const sg_frame_pair *pair;
         well && (pair = sg_next_pair(cursor->runs)) && pair->step <= steps.to;) {
        if (pair->step >= steps.from)
            well = note_pair(cursor, pair, situation, error);
        else if (!overview->differed_before)
            well = sg_compare_pair(cursor->scenes, pair, &overview->differed_before, error);
    }
    return well && sg_check_runs(cursor->runs, error) &&
           (overview->first != SG_NO_PAIR || sg_fail_no_steps(cursor->runs, error));
}

bool sg_open_cursor(sg_replay_cursor *cursor, const sg_replay *replay, sg_step_range steps,
                    const sg_situation *situation, sg_error *error)
{
    *cursor = (sg_replay_cursor){.overview = {.first = SG_NO_PAIR,
                                              .difference = SG_NO_PAIR,
                                              .last_own = SG_NO_PAIR,
                                              .situation = SG_NO_PAIR}};
    const sg_overview *overview = &cursor->overview;
    cursor->runs = sg_open_runs(replay, error);
    cursor->scenes = cursor->runs ? sg_open_scenes(cursor->runs, error) : NULL;
    return cursor->scenes && make_overview(cursor, steps, situation, error) &&
           sg_open_frame_cache(&cursor->cache, cursor->runs, overview->first, overview->last,
                               error);
}

void sg_close_cursor(sg_replay_cursor *cursor)
{
    sg_close_frame_cache(&cursor->cache);
    sg_close_scenes(cursor->scenes);
    sg_close_runs(cursor->runs);
}

int64_t sg_opening_index(const sg_overview *overview)
{
    if (overview->difference != SG_NO_PAIR)
        return overview->difference;
    if (overview->last_own != SG_NO_PAIR)
        return overview->last_own;
    return overview->situation != SG_NO_PAIR ? overview->situation : overview->first;
}
