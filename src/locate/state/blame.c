#include "locate/state/blame.h"

/* Only this many steps at the end of a stretch are searched for the writes of its target. */
enum { MAX_WATCHED_STEPS = 20000 };

static const double before_the_phase = 0.4;
static const double wrote_another_entry = 0.85;
static const double might_have_written = 0.8;

static const sg_record *counterexample(const sg_comparison *c)
{
    return &c->samples->list[0].record;
}

static void mark_presence(sg_stretch *stretch, const sg_record *record, int since, int until,
                          double presence)
{
    for (int time = since; time < until; time++) {
        sg_step step = record->steps[time];
        sg_line_facts *facts = &stretch->lines[step.line];
        if (step.arrival != SG_LEAVING && step.line)
            facts->presence = SG_MAX(facts->presence, presence);
    }
}

static void mark_functions(sg_stretch *stretch, const sg_record *record)
{
    for (int time = 0; time < record->step_count; time++)
        stretch->lines[record->steps[time].line].function =
            record->calls[record->steps[time].call].header;
}

static uint32_t name_of(const sg_record *record, const sg_follower *follower)
{
    int variable = follower->source.variable;
    const char *name = variable < record->variable_count ? record->variables[variable].name : NULL;
    return name ? sg_name_hash(name, strlen(name)) : 0;
}

static void mark_right_names(const sg_comparison *c, int until, sg_stretch *stretch)
{
    const sg_timeline *timeline = &c->timelines[0];
    for (size_t i = 0; i < c->followers.count; i++) {
        const sg_ranked_follower *ranked = &c->followers.list[i];
        bool is_right = false;
        for (int j = 0; j < timeline->count; j++)
            if (timeline->list[j].by == ranked && timeline->list[j].seen.time < until)
                is_right = timeline->list[j].seen.matches;
        /* A flag or an index tells only a part of what its variable holds. */
        if (is_right && ranked->follower.target.quantity->meaning != SG_FLAG &&
            stretch->right_name_count < SG_MAX_RIGHT_NAMES)
            stretch->right_names[stretch->right_name_count++] =
                name_of(counterexample(c), &ranked->follower);
    }
}

static void involve(sg_stretch *stretch, int line, double involvement)
{
    stretch->lines[line].involvement = SG_MAX(stretch->lines[line].involvement, involvement);
}

/* Returns the last time at which the wrong entry changed, or 0. */
static int mark_writers(sg_walk *walk, const sg_parting *parting, int64_t *before,
                        sg_stretch *stretch)
{
    const sg_record *record = &walk->sample->record;
    size_t size = sg_entry_count(walk->extent) * sizeof *before;
    int time = SG_MAX(parting->target_since, parting->until - MAX_WATCHED_STEPS);
    int last_change = 0;
    bool is_known = sg_read_follower(walk, time);
    memcpy(before, walk->actual, size);
    for (const sg_write *write = record->writes; write < record->writes + record->write_count;
         write++) {
        if (write->time <= time || write->time > parting->until)
            continue;
        time = write->time;
        if (!sg_read_follower(walk, time) || (is_known && memcmp(before, walk->actual, size) == 0))
            continue;
        bool hits_entry = is_known && before[parting->entry] != walk->actual[parting->entry];
        involve(stretch, record->steps[time - 1].line, hits_entry ? 1 : wrote_another_entry);
        last_change = hits_entry ? time : last_change;
        memcpy(before, walk->actual, size);
        is_known = true;
    }
    return last_change;
}

static void mark_possible_writers(sg_stretch *stretch, uint32_t name)
{
    for (int line = 1; line <= stretch->outline->last_line; line++) {
        const sg_outline_line *text = &stretch->outline->lines[line];
        const sg_line_name *mention = sg_find_line_name(text, name);
        int guard = line;
        while (guard && stretch->lines[guard].presence < 1)
            guard = stretch->outline->lines[guard].parent;
        bool was_near = guard == line ||
                        stretch->outline->lines[guard].traits & (SG_LINE_TESTS | SG_LINE_LOOPS);
        if (mention && mention->is_changed && was_near)
            involve(stretch, guard, might_have_written);
    }
}

/* For each line, in how many stretches of some kind it ran. */
typedef struct {
    int *counts, *last_stretch;
    int total;
} tally;

static void tally_stretch(tally *t, const sg_record *record, int since, int until)
{
    t->total++;
    for (int time = since; time < until; time++) {
        int line = record->steps[time].line;
        t->counts[line] += t->last_stretch[line] != t->total;
        t->last_stretch[line] = t->total;
    }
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
        if (at->seen.matches || at->is_real)
            tally_stretch(at->is_real ? wrong : right, record, since, at->seen.time);
        since = at->seen.time;
    }
}

static bool mark_contrast(const sg_comparison *c, const sg_observed *mismatch, sg_arena *arena,
                          sg_stretch *stretch)
{
    size_t count = (size_t)stretch->outline->last_line + 1;
    tally right = {SG_NEW(arena, int, count), SG_NEW(arena, int, count), 0};
    tally wrong = {SG_NEW(arena, int, count), SG_NEW(arena, int, count), 0};
    if (arena->failed)
        return false;
    for (int i = 0; i < c->samples->count; i++)
        tally_sample(c, i, mismatch, &right, &wrong);
    for (size_t line = 1; line < count; line++) {
        double in_wrong = (wrong.counts[line] + 1.0) / (wrong.total + 1);
        double in_right = right.counts[line] / (right.total + 2.0);
        stretch->lines[line].contrast = (0.4 + 0.6 * in_wrong) * (1 - 0.4 * in_right);
    }
    return true;
}

static bool blame_mismatch(sg_comparison *c, const sg_parting *parting, sg_arena *arena,
                           sg_stretch *stretch)
{
    const sg_record *record = counterexample(c);
    const sg_follower *follower = &parting->observed->by->follower;
    sg_begin_walk(&c->walk, follower, &c->samples->list[0]);
    int64_t *before = SG_NEW(arena, int64_t, sg_entry_count(c->walk.extent));
    if (!before)
        return false;
    int last_change = mark_writers(&c->walk, parting, before, stretch);
    bool was_earlier = last_change && last_change <= parting->since;
    mark_presence(stretch, record, parting->target_since, parting->since,
                  was_earlier ? 1 : before_the_phase);
    mark_possible_writers(stretch, name_of(record, follower));
    return mark_contrast(c, parting->observed, arena, stretch);
}

/* Which moves a search tries, and what it makes of them, is settled where it calls itself. */
static void blame_search(const sg_record *record, sg_state_outcome outcome, sg_stretch *stretch)
{
    int searcher = 0;
    for (int time = 0; time < record->step_count; time++) {
        sg_recorded_call call = record->calls[record->steps[time].call];
        if (call.caller > 0 && record->calls[call.caller].header == call.header) {
            involve(stretch, call.caller_line, outcome == SG_STATE_SKIPS_MOVE ? 1 : 0.5);
            searcher = call.header;
        }
    }
    for (int line = 1; searcher && line <= stretch->outline->last_line; line++)
        if (stretch->lines[line].function != searcher)
            stretch->lines[line].presence *= before_the_phase;
}

static void begin_blame(const sg_comparison *c, int since, int until, sg_stretch *stretch)
{
    const sg_record *record = counterexample(c);
    mark_functions(stretch, record);
    mark_presence(stretch, record, since, until, 1);
    mark_right_names(c, until, stretch);
}

bool sg_blame_parting(sg_comparison *comparison, const sg_parting *parting, sg_arena *arena,
                      sg_stretch *stretch)
{
    const sg_expected_run *expected = &comparison->samples->list[0].expected;
    begin_blame(comparison, parting->since, parting->until, stretch);
    stretch->is_repeat = expected->is_search || expected->frames[parting->first_frame].step > 1;
    if (parting->outcome == SG_STATE_DIFFERS)
        return blame_mismatch(comparison, parting, arena, stretch);
    if (parting->outcome == SG_STATE_MATCHES)
        sg_involve_lines(stretch, SG_LINE_PRINTS, 1);
    if (expected->is_search)
        blame_search(counterexample(comparison), parting->outcome, stretch);
    else if (parting->outcome == SG_STATE_MATCHES)
        sg_involve_lines(stretch, SG_LINE_TESTS | SG_LINE_ASSIGNS | SG_LINE_CALLS, 0.6);
    else
        sg_involve_lines(stretch, SG_LINE_JUMPS | SG_LINE_RETURNS | SG_LINE_TESTS, 1);
    return true;
}

void sg_blame_crash(const sg_comparison *comparison, int line, sg_stretch *stretch)
{
    const sg_record *record = counterexample(comparison);
    const sg_timeline *timeline = &comparison->timelines[0];
    int since = 0;
    for (int i = 0; i < timeline->count; i++)
        if (timeline->list[i].seen.matches)
            since = SG_MAX(since, timeline->list[i].seen.time);
    begin_blame(comparison, since, record->step_count, stretch);
    involve(stretch, line, 1);
}
