#include "locate/record/record.h"

#include "base/hash.h"

/* Locals further out than this, in a deep recursion, are not looked for. */
enum { MAX_CALLERS = 64 };
enum { HASHED_LEVELS = 4, MAX_HASHED_VALUES = 4096 };

static const sg_value missing = {.kind = SG_VALUE_NULL};

void sg_record_free(sg_record *record)
{
    sg_buffer_free(&record->output);
    sg_arena_free(&record->arena);
    *record = (sg_record){0};
}

static const sg_write *write_in_force(sg_moment now, int slot)
{
    const sg_record *record = now.record;
    const int *writes = record->writes_by_slot + record->slots[slot].first;
    int low = 0;
    for (int high = record->slots[slot].count; low < high;) {
        int middle = low + (high - low) / 2;
        if (record->writes[writes[middle]].time <= now.time)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &record->writes[writes[low - 1]] : NULL;
}

static const sg_write *write_in_call(sg_moment now, int call, int variable)
{
    const sg_slot *slots = now.record->slots;
    int slot = now.record->calls[call].first_local;
    while (slot != SG_NO_INDEX && slots[slot].variable != variable)
        slot = slots[slot].next_local;
    return slot == SG_NO_INDEX ? NULL : write_in_force(now, slot);
}

const sg_write *sg_last_write(sg_moment now, int variable)
{
    const sg_record *record = now.record;
    if (variable >= record->variable_count || !record->variables[variable].name)
        return NULL;
    if (record->variables[variable].slot != SG_NO_INDEX)
        return write_in_force(now, record->variables[variable].slot);
    const sg_write *found = NULL;
    int call = record->steps[now.time].call;
    for (int i = 0; i < MAX_CALLERS && !found && call != SG_NO_INDEX; i++) {
        found = write_in_call(now, call, variable);
        call = record->calls[call].caller;
    }
    return found;
}

static const sg_value *resolve(sg_moment now, const sg_value *value)
{
    if (value->kind != SG_VALUE_REFERENCE)
        return value;
    bool known = value->number >= 0 && value->number < now.record->object_count;
    int slot = known ? now.record->object_slots[value->number] : SG_NO_INDEX;
    const sg_write *write = slot == SG_NO_INDEX ? NULL : write_in_force(now, slot);
    return write && write->value.kind != SG_VALUE_REFERENCE ? &write->value : &missing;
}

const sg_value *sg_variable_value(sg_moment now, int variable)
{
    const sg_write *write = sg_last_write(now, variable);
    return write ? resolve(now, &write->value) : &missing;
}

const sg_value *sg_element(sg_moment now, const sg_value *container, size_t index)
{
    if (index >= sg_value_length(container))
        return &missing;
    return resolve(now, sg_stored_item(container, sg_has_pairs(container) ? 2 * index + 1 : index));
}

const sg_value *sg_key(sg_moment now, const sg_value *container, size_t index)
{
    bool has_key = sg_has_pairs(container) && index < sg_value_length(container);
    return has_key ? resolve(now, sg_stored_item(container, 2 * index)) : &missing;
}

static uint64_t hash_value(sg_moment now, const sg_value *value, int levels, int *budget)
{
    value = resolve(now, value);
    int64_t own = sg_has_items(value) ? value->count : value->number;
    uint64_t hash = sg_hash_numbers(SG_HASH_START + value->kind, &own, 1);
    for (size_t i = 0; sg_has_items(value) && levels && i < value->stored && --*budget > 0; i++)
        hash = hash * 31 + hash_value(now, &value->items[i], levels - 1, budget);
    return hash;
}

uint64_t sg_value_hash(sg_moment now, const sg_value *value)
{
    return hash_value(now, value, HASHED_LEVELS, &(int){MAX_HASHED_VALUES});
}
