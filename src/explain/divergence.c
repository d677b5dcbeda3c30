#include "explain/clues.h"
#include "explain/edit.h"
#include "explain/supply.h"

/* Of a longer input, only the starts this close to its end are tried. */
enum { MAX_STARTS = 24 };

static const sg_stage locating = {"explain.locating", MAX_STARTS + 8, INT32_MAX, 100};

/* The program's run on the first `kept` steps of the best; NULL if there is none. */
static const sg_probe *probe_start(sg_lab *lab, size_t axis, int kept, sg_sample *sample)
{
    sg_examiner *examiner = &lab->examiner;
    if (!sg_load(examiner, &lab->best->text))
        return NULL;
    sg_cut(examiner, axis, kept, lab->best->traits.lengths[axis] - kept, &sample->text);
    if (!sg_examine(examiner, &sample->text, &sample->traits))
        return NULL;
    return sg_run_probe(lab, &sample->text, &sample->traits);
}

/* Whether the best is known to pass without its last step. A start that fails alike becomes the
 * best, which ends the loop. */
static bool fails_at_last_step(sg_lab *lab, size_t axis)
{
    int least = lab->examiner.problem->format->axes[axis].min;
    int length = lab->best->traits.lengths[axis];
    int first = lab->best->text.size > SG_BULKY_INPUT ? length - 1 : length - MAX_STARTS;
    sg_sample sample = {0};
    bool passed = true;
    for (int kept = SG_MAX(first, least); kept < lab->best->traits.lengths[axis]; kept++) {
        const sg_probe *probe = probe_start(lab, axis, kept, &sample);
        if (!probe || probe != lab->best)
            passed = probe && !probe->failed;
        else if (kept == first && kept > least)
            passed = false;
    }
    sg_buffer_free(&sample.text);
    return passed;
}

sg_divergence sg_find_divergence(sg_lab *lab)
{
    sg_examiner *examiner = &lab->examiner;
    sg_begin_stage(lab, locating);
    for (size_t i = 0; i < examiner->axis_count; i++) {
        const sg_axis *axis = &examiner->problem->format->axes[i];
        if (axis->steps && fails_at_last_step(lab, i))
            return (sg_divergence){axis, lab->best->traits.lengths[i]};
    }
    return (sg_divergence){0};
}
