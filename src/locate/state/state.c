#include "locate/state/state.h"

#include "locate/state/blame.h"
#include "locate/state/own_frames.h"

static bool weigh(sg_comparison *comparison, const sg_parting *parting, int crash_line,
                  const sg_source_outline *outline, sg_arena *arena, double **scores)
{
    sg_stretch stretch;
    if (!sg_new_stretch(outline, arena, &stretch))
        return false;
    if (parting->outcome != SG_STATE_UNKNOWN) {
        if (!sg_blame_parting(comparison, parting, arena, &stretch))
            return false;
    } else if (crash_line > 0 && crash_line <= outline->last_line) {
        sg_blame_crash(comparison, crash_line, &stretch);
    } else {
        return true;
    }
    *scores = sg_weigh_lines(&stretch, arena);
    return *scores != NULL;
}

static bool study(const sg_locate_request *request, const sg_samples *samples,
                  const sg_source_outline *outline, sg_arena *arena, sg_locate_findings *findings,
                  double **scores)
{
    sg_followers followers;
    sg_comparison comparison;
    if (!sg_find_followers(request, samples, arena, &followers) ||
        !sg_compare_runs(samples, followers, arena, &comparison))
        return false;
    sg_parting parting = sg_find_parting(&comparison, 0);
    /* A run that crashed has stopped early, of course. */
    if (samples->list[0].record.ending == SG_RECORD_CRASHED && parting.outcome != SG_STATE_DIFFERS)
        parting.outcome = SG_STATE_UNKNOWN;
    sg_describe_parting(&comparison, &parting, &findings->state);
    sg_fill_own_run(&comparison, &parting, arena, &findings->own_run);
    int crash_line = request->crash ? (int)request->crash->line : 0;
    return weigh(&comparison, &parting, crash_line, outline, arena, scores);
}

bool sg_study_state(const sg_recorder *recorder, const sg_source_outline *outline, sg_arena *arena,
                    sg_locate_findings *findings, double **scores)
{
    *scores = NULL;
    if (!recorder->request->problem->quantities)
        return true;
    sg_samples *samples = SG_NEW(arena, sg_samples, 1);
    if (!samples)
        return false;
    bool done =
        sg_take_samples(recorder, samples) &&
        (!samples->count || study(recorder->request, samples, outline, arena, findings, scores));
    sg_samples_free(samples);
    return done;
}
