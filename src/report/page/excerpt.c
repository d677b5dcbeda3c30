#include "report/page/excerpt.h"

#include "replay/records.h"

/* What follows the opening matters more than what led to it. */
enum { AFTER_FOR_EACH_BEFORE = 2 };

static size_t record_size(sg_stage *stage, const sg_moment *moment, sg_buffer *scratch)
{
    sg_buffer_truncate(scratch, 0);
    sg_stage_moment(stage, moment);
    sg_record_frame(scratch, stage);
    return scratch->size + 1;
}

static void widen(sg_excerpt *excerpt, const sg_clip *clip, sg_stage *stage, size_t budget,
                  sg_buffer *scratch)
{
    size_t size = record_size(stage, excerpt->opening, scratch);
    for (int turn = 0;; turn = (turn + 1) % (AFTER_FOR_EACH_BEFORE + 1)) {
        bool any_before = sg_clip_holds(clip, excerpt->first->index - 1);
        bool any_after = sg_clip_holds(clip, excerpt->last->index + 1);
        if (!any_before && !any_after)
            return;
        bool back = any_before && (turn == 0 || !any_after);
        size += record_size(stage, back ? excerpt->first - 1 : excerpt->last + 1, scratch);
        if (size > budget)
            return;
        excerpt->first -= back;
        excerpt->last += !back;
    }
}

/* The step at an end that was cut may be incomplete. */
static void drop_cut_steps(sg_excerpt *excerpt, const sg_clip *clip)
{
    int64_t step = excerpt->first->step;
    if (excerpt->first->index > clip->lowest && step < excerpt->opening->step)
        while (excerpt->first->step == step)
            excerpt->first++;
    step = excerpt->last->step;
    if (excerpt->last->index < clip->highest && step > excerpt->opening->step)
        while (excerpt->last->step == step)
            excerpt->last--;
}

bool sg_choose_excerpt(sg_excerpt *excerpt, sg_projector *projector, size_t budget, sg_error *error)
{
    sg_clip *clip = &projector->clip;
    const sg_moment *moment = sg_moment_at(clip, sg_opening_index(&projector->survey), error);
    if (!moment)
        return false;
    *excerpt = (sg_excerpt){moment, moment, moment};
    sg_buffer scratch = {0};
    widen(excerpt, clip, projector->stage, budget, &scratch);
    drop_cut_steps(excerpt, clip);
    bool measured = sg_check_buffer(&scratch, error);
    sg_buffer_free(&scratch);
    return measured;
}
