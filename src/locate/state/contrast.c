#include "locate/state/contrast.h"

/* How much a line loses by never running where it goes wrong, and by always running otherwise. */
static const double loss_if_absent = 0.6;
static const double loss_if_common = 0.4;

/* For each line, in how many stretches of one kind it ran. */
typedef struct {
    int *counts, *last_stretch;
    int total, with_return, in_first_step;
} tally;

static void tally_stretch(tally *t, const sg_record *record, int since, int until)
{
    bool has_return = false;
    t->total++;
    for (const sg_step *step = record->steps + since; step < record->steps + until; step++) {
        t->counts[step->line] += t->last_stretch[step->line] != t->total;
        t->last_stretch[step->line] = t->total;
        has_return |= step->arrival == SG_LEAVING && sg_is_recursive(record, step->call);
    }
    t->with_return += has_return;
}

/* The stretches between one follower's visits, up to the first that goes wrong. */
static void tally_sample(const sg_comparison *c, int sample, const sg_observed *like, tally *right,
                         tally *wrong)
{
    const sg_timeline *timeline = &c->timelines[sample];
    const sg_record *record = &c->samples->list[sample].record;
    const sg_observed *mismatch = sg_first_real_mismatch(timeline);
    int since = 0;
    for (const sg_observed *at = timeline->list; at < timeline->list + timeline->count; at++) {
        if (mismatch && at > mismatch && at->seen.frame != mismatch->seen.frame)
            return;
        if (at->by != like->by)
            continue;
        /* A move that changes nothing shows little. */
        if (at->is_real ||
            (at->seen.matches && (at->seen.news || !c->samples->list[0].expected.is_search)))
            tally_stretch(at->is_real ? wrong : right, record, since, at->seen.time);
        wrong->in_first_step +=
            at->is_real && c->samples->list[sample].expected.frames[at->seen.frame].step <= 1;
        since = at->seen.time;
    }
}

bool sg_mark_contrast(const sg_comparison *comparison, const sg_observed *mismatch, sg_arena *arena,
                      sg_stretch *stretch, bool *follows_returns)
{
    size_t count = (size_t)stretch->outline->last_line + 1;
    tally right = {SG_NEW(arena, int, count), SG_NEW(arena, int, count), 0, 0, 0};
    tally wrong = {SG_NEW(arena, int, count), SG_NEW(arena, int, count), 0, 0, 0};
    if (arena->failed)
        return false;
    for (int i = 0; i < comparison->samples->count; i++)
        tally_sample(comparison, i, mismatch, &right, &wrong);
    double highest = 0;
    for (size_t line = 1; line < count; line++) {
        double in_wrong = (wrong.counts[line] + 1.0) / (wrong.total + 1);
        double in_right = right.counts[line] / (right.total + 2.0);
        stretch->lines[line].contrast =
            (1 - loss_if_absent * (1 - in_wrong)) * (1 - loss_if_common * in_right);
        if (stretch->lines[line].presence == 1)
            highest = SG_MAX(highest, stretch->lines[line].contrast);
    }
    for (size_t line = 1; line < count && highest > 0; line++)
        stretch->lines[line].contrast = SG_MIN(stretch->lines[line].contrast / highest, 1);
    bool is_search = comparison->samples->list[0].expected.is_search;
    stretch->fails_only_later = !is_search && wrong.total > 2 && wrong.in_first_step == 0;
    *follows_returns = is_search && wrong.with_return > 1 &&
                       4 * wrong.with_return >= 3 * wrong.total &&
                       3 * wrong.with_return > right.with_return;
    return true;
}
