#include "variables.h"

#include "events.h"
#include "values.h"

typedef struct instance {
    int variable, depth;
    const void *address;
    size_t sizes[SG_MAX_VLA_LEVELS];
    sg_bytes snapshot;
    struct instance *hidden; /* the same variable in an outer call */
    struct instance *next;   /* among the locals, or the spare ones */
} instance;

typedef struct {
    instance *innermost;
    bool declared;
} variable_state;

static variable_state *states;
static instance *locals; /* the newest first */
static instance *spares;
static sg_bytes fresh;

void sg_open_variables(void)
{
    states = sg_need(calloc((size_t)sg_variable_count + 1, sizeof *states));
}

static bool is_global(int variable)
{
    return sg_variables[variable].to == 0;
}

static const sg_type *type_of(int variable)
{
    return &sg_types[sg_variables[variable].type];
}

static void declare(int variable)
{
    states[variable].declared = true;
    sg_put_number(is_global(variable) ? "g " : "l ", variable);
    sg_put(" ");
    sg_put(sg_variables[variable].name);
    sg_end_event();
}

static void record(instance *one, bool whole)
{
    fresh.count = 0;
    sg_take_snapshot(&fresh, type_of(one->variable), one->address, one->sizes);
    if (whole) {
        sg_put_number("= ", one->variable);
        sg_put_value(type_of(one->variable), fresh.items);
        sg_end_event();
    } else if (fresh.count == one->snapshot.count &&
               memcmp(fresh.items, one->snapshot.items, fresh.count) == 0) {
        return;
    } else {
        sg_put_changes(one->variable, one->snapshot.items, fresh.items);
    }
    one->snapshot.count = 0;
    sg_add_bytes(&one->snapshot, fresh.items, fresh.count);
}

static instance *new_instance(int variable, int depth)
{
    instance *one = spares ? spares : sg_need(calloc(1, sizeof *one));
    spares = one->next;
    *one = (instance){variable, depth, .snapshot = one->snapshot,
                      .hidden = states[variable].innermost};
    if (!is_global(variable)) {
        one->next = locals;
        locals = one;
    }
    return states[variable].innermost = one;
}

static bool belongs_to(const instance *one, int depth)
{
    return is_global(one->variable) || one->depth == depth;
}

void sg_add_variable(int variable, const void *address, const size_t sizes[SG_MAX_VLA_LEVELS],
                     int depth)
{
    if (!states[variable].declared)
        declare(variable);
    instance *one = states[variable].innermost;
    bool is_new = !one || !belongs_to(one, depth);
    if (is_new)
        one = new_instance(variable, depth);
    one->address = address;
    memcpy(one->sizes, sizes, sizeof one->sizes);
    record(one, is_new);
}

static void drop_newest(void)
{
    instance *one = locals;
    locals = one->next;
    states[one->variable].innermost = one->hidden;
    one->next = spares;
    spares = one;
}

static bool lives_at(int variable, int offset)
{
    return sg_variables[variable].from <= offset && offset < sg_variables[variable].to;
}

void sg_end_scopes(int depth, int offset)
{
    while (locals && locals->depth == depth && !lives_at(locals->variable, offset)) {
        sg_put_number("x ", locals->variable);
        sg_end_event();
        drop_newest();
    }
}

void sg_end_call(int depth)
{
    while (locals && locals->depth >= depth)
        drop_newest();
}

/* The record can speak only of a variable's innermost instance. A change to a hidden one is found
 * once its own call goes on, since the statement that made the inner call names it. */
void sg_record_effects(const sg_statement *statement, int depth, bool finished)
{
    const sg_effect *effect = &sg_effects[statement->first_effect];
    for (int left = statement->effect_count; left > 0; left--, effect++) {
        instance *one = states[effect->variable].innermost;
        bool assigned = one && finished && effect->assigned && belongs_to(one, depth);
        if (one && (assigned || !statement->indirect))
            record(one, assigned);
    }
    for (int variable = 0; statement->indirect && variable < sg_variable_count; variable++)
        if (states[variable].innermost)
            record(states[variable].innermost, false);
}
