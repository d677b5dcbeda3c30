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
    {"first-digit", 1, PHASE_START, {SG_SET(number_read, leading_digit)}},
    {"add-toggles", 1, PHASE_ADD, {SG_SET(add, toggle)}},
    {"add-carries", 1, PHASE_ADD, {SG_SET(add, add_bit)}},
    {"add-replaces", 1, PHASE_ADD, {SG_SET(add, assign_bit)}},
    {"duplicates", 1, PHASE_ADD, {SG_SET(add, append_copy), SG_SET(take_out, take_one_copy)}},
    {"remove-toggles", 1, PHASE_REMOVE, {SG_SET(remove, toggle)}},
    {"remove-borrows", 1, PHASE_REMOVE, {SG_SET(remove, subtract_bit)}},
    {"remove-keeps-only", 1, PHASE_REMOVE, {SG_SET(remove, keep_only_bit)}},
    {"remove-clears", 1, PHASE_REMOVE, {SG_SET(remove, clear_everything)}},
    {"toggle-only-adds", 1, PHASE_TOGGLE, {SG_SET(toggle, add)}},
    {"toggle-only-removes", 1, PHASE_TOGGLE, {SG_SET(toggle, remove_member)}},
    {"check-prints-mask", 1, PHASE_CHECK, {SG_SET(check, masked)}},
    {"check-prints-mask", 2, PHASE_CHECK, {SG_SET(check, masked_from_bit_zero)}},
    {"check-equals-one", 1, PHASE_CHECK, {SG_SET(check, never)}},
    {"check-equals-one", 2, PHASE_CHECK, {SG_SET(check, only_for_one)}},
    {"check-inverted", 1, PHASE_CHECK, {SG_SET(check, lacks)}},
    {"all-misses-20", 1, PHASE_ALL, {SG_SET(largest, LARGEST - 1)}},
    {"all-misses-1", 1, PHASE_ALL, {SG_SET(smallest, 2)}},
    {"all-wrong-type", 1, PHASE_ALL, {SG_SET(smallest, LARGEST + 1), SG_SET(largest, 0)}},
    {"all-aliased", 1, PHASE_ALL, {SG_SET(all, share_full_set)}},
    {"all-aliased", 2, PHASE_ALL, {SG_SET(all, share_full_set), SG_SET(empty_unshares, false)}},
    {"all-once", 1, PHASE_ALL, {SG_SET(all, spend_full_set)}},
    {"all-ignored", 1, PHASE_ALL, {SG_SET(all, leave_alone)}},
    {"empty-ignored", 1, PHASE_EMPTY, {SG_SET(emptied, 0), SG_SET(empty_unshares, false)}},
    {"empty-misses-20", 1, PHASE_EMPTY, {SG_SET(emptied, ~BIT(LARGEST))}},
};
