#include "model.h"

static void add_bit(const rulebook *rules, collection *set, int x)
{
    set->mask += BIT(x);
}

static void subtract_bit(const rulebook *rules, collection *set, int x)
{
    set->mask -= BIT(x);
}

static void assign_bit(const rulebook *rules, collection *set, int x)
{
    set->mask = BIT(x);
}

static void keep_only_bit(const rulebook *rules, collection *set, int x)
{
    set->mask &= BIT(x);
}

static void clear_everything(const rulebook *rules, collection *set, int x)
{
    *set = (collection){0};
}

static void append_copy(const rulebook *rules, collection *set, int x)
{
    set->spares[x] += has(set, x);
    add(rules, set, x);
}

static void take_one_copy(collection *set, int x)
{
    if (set->spares[x] > 0)
        set->spares[x]--;
    else
        set->mask &= ~BIT(x);
}

static void share_full_set(simulation *sim)
{
    sim->now.set = sim->full;
    sim->shared = true;
}

static void spend_full_set(simulation *sim)
{
    sim->now.set = sim->full;
    sim->full = (collection){0};
}

static void leave_alone(simulation *sim) {}

static int masked(const collection *set, int x)
{
    return (int)(set->mask & BIT(x));
}

static int masked_from_bit_zero(const collection *set, int x)
{
    return masked(set, x) / 2;
}

static int never(const collection *set, int x)
{
    return masked(set, x) == 1;
}

static int only_for_one(const collection *set, int x)
{
    return masked_from_bit_zero(set, x) == 1;
}

static int lacks(const collection *set, int x)
{
    return !has(set, x);
}

static int leading_digit(int x)
{
    return x < 10 ? x : x / 10;
}

static const sg_mistake mistakes[] = {
    SG_MISTAKE("first-digit", PHASE_START, SG_SET(number_read, leading_digit)),
    SG_MISTAKE("add-toggles", PHASE_ADD, SG_SET(add, toggle)),
    SG_MISTAKE("add-carries", PHASE_ADD, SG_SET(add, add_bit)),
    SG_MISTAKE("add-replaces", PHASE_ADD, SG_SET(add, assign_bit)),
    SG_MISTAKE("duplicates", PHASE_ADD, SG_SET(add, append_copy), SG_SET(take_out, take_one_copy)),
    SG_MISTAKE("remove-toggles", PHASE_REMOVE, SG_SET(remove, toggle)),
    SG_MISTAKE("remove-borrows", PHASE_REMOVE, SG_SET(remove, subtract_bit)),
    SG_MISTAKE("remove-keeps-only", PHASE_REMOVE, SG_SET(remove, keep_only_bit)),
    SG_MISTAKE("remove-clears", PHASE_REMOVE, SG_SET(remove, clear_everything)),
    SG_MISTAKE("toggle-only-adds", PHASE_TOGGLE, SG_SET(toggle, add)),
    SG_MISTAKE("toggle-only-removes", PHASE_TOGGLE, SG_SET(toggle, remove_member)),
    SG_MISTAKE("check-prints-mask", PHASE_CHECK, SG_SET(check, masked)),
    SG_FORM("check-prints-mask", 2, PHASE_CHECK, SG_SET(check, masked_from_bit_zero)),
    SG_MISTAKE("check-equals-one", PHASE_CHECK, SG_SET(check, never)),
    SG_FORM("check-equals-one", 2, PHASE_CHECK, SG_SET(check, only_for_one)),
    SG_MISTAKE("check-inverted", PHASE_CHECK, SG_SET(check, lacks)),
    SG_MISTAKE("all-misses-20", PHASE_ALL, SG_SET(largest, LARGEST - 1)),
    SG_MISTAKE("all-misses-1", PHASE_ALL, SG_SET(smallest, 2)),
    SG_MISTAKE("all-wrong-type", PHASE_ALL, SG_SET(smallest, LARGEST + 1), SG_SET(largest, 0)),
    SG_MISTAKE("all-aliased", PHASE_ALL, SG_SET(all, share_full_set)),
    SG_FORM("all-aliased", 2, PHASE_ALL, SG_SET(all, share_full_set),
            SG_SET(empty_unshares, false)),
    SG_MISTAKE("all-once", PHASE_ALL, SG_SET(all, spend_full_set)),
    SG_MISTAKE("all-ignored", PHASE_ALL, SG_SET(all, leave_alone)),
    SG_MISTAKE("empty-ignored", PHASE_EMPTY, SG_SET(emptied, 0), SG_SET(empty_unshares, false)),
    SG_MISTAKE("empty-misses-20", PHASE_EMPTY, SG_SET(emptied, ~BIT(LARGEST))),
};
