/* From coarse to fine: runs of alike fields at once, then all that hold one value, then each. A
 * field keeps its index throughout, since a change to a count is never valid by itself. */
#include "explain/probe/edit.h"
#include "explain/shrink/shrinker.h"

/* The fields that an edit is for: those from `first` to before `end` that are like the first. */
typedef struct {
    size_t first, end;
} range;

typedef enum {
    TO_SIMPLEST,
    HALVE,
    REPLACE, /* `from` becomes `to` */
    EXCHANGE /* and `to` becomes `from`, so that what differed still does */
} change_kind;

typedef struct {
    change_kind kind;
    int from, to;
} change;

static int simplest_of(const sg_field *field)
{
    return SG_MAX(field->min, SG_MIN(0, field->max));
}

static int changed_value(const sg_field *field, change edit)
{
    if (edit.kind == TO_SIMPLEST)
        return simplest_of(field);
    if (edit.kind == HALVE)
        return SG_MAX(field->value / 2, field->min);
    if (field->value == edit.from)
        return edit.to;
    return edit.kind == EXCHANGE && field->value == edit.to ? edit.from : field->value;
}

/* The best's fields, until the evaluator is used again; NULL when the stage is over. */
static sg_field *load_fields(sg_shrinker *shrinker)
{
    sg_evaluator *evaluator = &shrinker->log->evaluator;
    bool loaded = sg_shrinker_goes_on(shrinker) && shrinker->best.text.size <= SG_HUGE_INPUT &&
                  sg_load_fields(evaluator, &shrinker->best.text);
    return loaded ? evaluator->fields : NULL;
}

static bool try_change(sg_shrinker *shrinker, range where, change edit)
{
    sg_field *fields = load_fields(shrinker);
    bool changed = false;
    for (size_t i = where.first; fields && i < where.end; i++) {
        if (!sg_fields_alike(&fields[i], &fields[where.first]))
            continue;
        int value = changed_value(&fields[i], edit);
        changed |= value != fields[i].value;
        fields[i].value = value;
    }
    if (!changed)
        return false;
    sg_rewrite(&shrinker->log->evaluator, &shrinker->best.text, &shrinker->proposal.text);
    return sg_offer(shrinker);
}

/* The next field from `from` on that is like the one at `model`; else `end`. */
static size_t next_alike(const sg_field *fields, size_t model, size_t from, size_t end)
{
    while (from < end && !sg_fields_alike(&fields[from], &fields[model]))
        from++;
    return from;
}

/* Clears the range, or else what it can of each half. */
static void clear_range(sg_shrinker *shrinker, range where)
{
    if (where.first == where.end || try_change(shrinker, where, (change){.kind = TO_SIMPLEST}))
        return;
    const sg_field *fields = load_fields(shrinker);
    bool is_clear = true;
    for (size_t i = where.first; fields && i < where.end;
         i = next_alike(fields, where.first, i + 1, where.end))
        is_clear &= fields[i].value == simplest_of(&fields[i]);
    if (is_clear || where.end - where.first == 1)
        return;
    size_t middle = where.first + (where.end - where.first) / 2;
    range later = {next_alike(fields, where.first, middle, where.end), where.end};
    clear_range(shrinker, (range){where.first, middle});
    clear_range(shrinker, later);
}

static bool try_lower(sg_shrinker *shrinker, range where, int from, int to)
{
    return try_change(shrinker, where, (change){REPLACE, from, to}) ||
           (where.end - where.first > 1 &&
            try_change(shrinker, where, (change){EXCHANGE, from, to}));
}

/* Lowers the value of the first field, and with it all in the range that are equal to it. */
static void lower_value(sg_shrinker *shrinker, range where)
{
    enum { LEAST_VALUES = 3 };
    const sg_field *fields = load_fields(shrinker);
    if (!fields)
        return;
    int value = fields[where.first].value;
    int simplest = simplest_of(&fields[where.first]);
    if (value < 0 && try_lower(shrinker, where, value, -value))
        value = -value;
    for (int to = simplest; to < value && to < simplest + LEAST_VALUES; to++)
        if (try_lower(shrinker, where, value, to))
            return;
    for (int step = (value - simplest) / 2; step > 0;) {
        bool lowered = try_lower(shrinker, where, value, value - step);
        value -= lowered ? step : 0;
        step = lowered ? (value - simplest) / 2 : step / 2;
    }
}

/* Whether a field in the range is like the one at `index`, and equal to it. */
static bool has_equal(const sg_field *fields, size_t index, range where)
{
    for (size_t i = where.first; i < where.end; i++)
        if (fields[i].value == fields[index].value && sg_fields_alike(&fields[i], &fields[index]))
            return true;
    return false;
}

static void clear_at_once(sg_shrinker *shrinker, range where)
{
    (void)try_change(shrinker, where, (change){.kind = TO_SIMPLEST});
}

static void clear_and_halve(sg_shrinker *shrinker, range where)
{
    clear_range(shrinker, where);
    while (try_change(shrinker, where, (change){.kind = HALVE}))
        continue;
}

static void lower_kinds(sg_shrinker *shrinker, size_t count, void (*lower)(sg_shrinker *, range))
{
    const sg_field *fields = load_fields(shrinker);
    for (size_t i = 0; fields && i < count; i++) {
        if (next_alike(fields, i, 0, i) < i)
            continue;
        lower(shrinker, (range){i, count});
        fields = load_fields(shrinker);
    }
}

static void lower_equals(sg_shrinker *shrinker, size_t count)
{
    const sg_field *fields = load_fields(shrinker);
    for (size_t i = 0; fields && i < count; i++) {
        if (has_equal(fields, i, (range){0, i}) || !has_equal(fields, i, (range){i + 1, count}))
            continue;
        lower_value(shrinker, (range){i, count});
        fields = load_fields(shrinker);
    }
}

static void lower_each(sg_shrinker *shrinker, size_t count)
{
    const sg_field *fields = load_fields(shrinker);
    for (size_t i = 0; fields && i < count; i++) {
        if (fields[i].value == simplest_of(&fields[i]))
            continue;
        lower_value(shrinker, (range){i, i + 1});
        fields = load_fields(shrinker);
    }
}

bool sg_shrink_values(sg_shrinker *shrinker)
{
    uint64_t before = shrinker->best.traits.hash;
    size_t count = load_fields(shrinker) ? shrinker->log->evaluator.field_count : 0;
    lower_kinds(shrinker, count, clear_at_once);
    lower_kinds(shrinker, count, clear_and_halve);
    /* No stage has the runs to go through a bulky input value by value. */
    if (!shrinker->best.traits.bulky) {
        lower_equals(shrinker, count);
        lower_each(shrinker, count);
    }
    return shrinker->best.traits.hash != before;
}
