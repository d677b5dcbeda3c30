#include "locate/state/blame.h"

#include "locate/state/contrast.h"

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

/* A flag tells only a part of what its variable holds, and a variable may have been set since. */
static bool stays_right(const sg_observed *observed, sg_moment now)
{
    const sg_follower *follower = &observed->by->follower;
    const sg_write *write = sg_last_write(now, follower->source.variable);
    return observed->seen.matches && follower->target.quantity->meaning != SG_FLAG &&
           (!write || write->time <= observed->seen.time);
}

static void mark_right_names(const sg_comparison *c, int since, int until, sg_stretch *stretch)
{
    const sg_timeline *timeline = &c->timelines[0];
    for (size_t i = 0; i < c->followers.count && stretch->right_name_count < SG_MAX_RIGHT_NAMES;
         i++) {
        const sg_observed *last = NULL;
        for (const sg_observed *at = timeline->list; at < timeline->list + timeline->count; at++)
            last = at->by == &c->followers.list[i] && at->seen.time < until ? at : last;
        if (last && stays_right(last, (sg_moment){counterexample(c), since}))
            stretch->right_names[stretch->right_name_count++] =
                name_of(counterexample(c), &last->by->follower);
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
        if (mention && mention->is_changed && was_near && stretch->lines[line].function != line)
            involve(stretch, guard, might_have_written);
    }
}

static bool repeats_an_object(const sg_value *list)
{
    const sg_value *first =
        list->kind == SG_VALUE_LIST && list->count > 1 ? sg_stored_item(list, 0) : NULL;
    return first && first->kind == SG_VALUE_REFERENCE &&
           sg_stored_item(list, 1)->kind == SG_VALUE_REFERENCE &&
           first->number == sg_stored_item(list, 1)->number;
}

/* A board whose rows or cells are one object is suspect where it was made. */
static void mark_shared_rows(sg_moment now, sg_stretch *stretch)
{
    for (int variable = 0; variable < now.record->variable_count; variable++) {
        const sg_write *write = sg_last_write(now, variable);
        const sg_value *value = sg_variable_value(now, variable);
        if (write && write->time &&
            (repeats_an_object(value) || repeats_an_object(sg_element(now, value, 0))))
            stretch->lines[now.record->steps[write->time - 1].line].is_singled_out = true;
    }
}

/* The header of the function that calls itself first, or 0. */
static int find_searcher(const sg_record *record)
{
    for (int time = 0; time < record->step_count; time++)
        if (sg_is_recursive(record, record->steps[time].call))
            return record->calls[record->steps[time].call].header;
    return 0;
}

static bool names_a_follower(const sg_comparison *c, const sg_outline_line *text)
{
    for (size_t i = 0; i < c->followers.count; i++)
        if (sg_find_line_name(text, name_of(counterexample(c), &c->followers.list[i].follower)))
            return true;
    return false;
}

/* The search goes wrong only after it comes back from a move: so where it copies or restores. */
static void blame_copying(const sg_comparison *c, sg_stretch *stretch)
{
    const sg_source_outline *outline = stretch->outline;
    int searcher = find_searcher(counterexample(c));
    for (int line = 1; searcher && line <= outline->last_line; line++) {
        const sg_outline_line *text = &outline->lines[line];
        bool is_plain = !(text->traits & SG_LINE_TESTS) &&
                        !(outline->lines[text->parent].traits & SG_LINE_TESTS);
        bool assigns = text->traits & SG_LINE_ASSIGNS && is_plain && names_a_follower(c, text) &&
                       text->number_count <= (text->traits & SG_LINE_LOOPS ? 2 : 0);
        stretch->lines[line].is_singled_out |=
            (text->traits & SG_LINE_COPIES && !(text->traits & SG_LINE_READS) &&
             stretch->lines[line].function) ||
            (stretch->lines[line].function == searcher && assigns);
    }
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
    mark_shared_rows((sg_moment){record, parting->until}, stretch);
    bool follows_returns;
    if (!sg_mark_contrast(c, parting->observed, arena, stretch, &follows_returns))
        return false;
    if (follows_returns)
        blame_copying(c, stretch);
    return true;
}

/* Which moves a search tries, and what it makes of them, is settled where it calls itself. */
static void blame_search(const sg_record *record, sg_state_outcome outcome, sg_stretch *stretch)
{
    int searcher = find_searcher(record);
    for (int time = 0; time < record->step_count; time++) {
        int call = record->steps[time].call;
        if (sg_is_recursive(record, call))
            involve(stretch, record->calls[call].caller_line,
                    outcome == SG_STATE_MATCHES ? 0.5 : 1);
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
    mark_right_names(c, since, until, stretch);
}

bool sg_blame_parting(sg_comparison *comparison, const sg_parting *parting, sg_arena *arena,
                      sg_stretch *stretch)
{
    const sg_expected_run *expected = &comparison->samples->list[0].expected;
    begin_blame(comparison, parting->since, parting->until, stretch);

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
