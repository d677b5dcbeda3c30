#include "internal.h"

/* Defines a change that does one operation on the mask and the bit of x. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a name and an operator. */
#define ON_MASK(name, operator)                                                                    \
    static void name(const rulebook *rules, collection *set, int x)                                \
    {                                                                                              \
        (void)rules;                                                                               \
        set->mask operator BIT(x);                                                                 \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

ON_MASK(add_bit, +=)
ON_MASK(subtract_bit, -=)
ON_MASK(assign_bit, =)
ON_MASK(keep_only_bit, &=)

static void clear_everything(const rulebook *rules, collection *set, int x)
{
    (void)rules, (void)x;
    *set = (collection){0};
}

static void append_copy(const rulebook *rules, collection *set, int x)
{
    set->spares[x] += has(set, x);
    sg_bit_set_add(rules, set, x);
}

static void take_one_copy(collection *set, int x)
{
    if (set->spares[x] > 0)
        set->spares[x]--;
    else
        set->mask &= ~BIT(x);
}

static void duplicates(void *rules)
{
    rulebook *book = rules;
    book->add = append_copy;
    book->take_out = take_one_copy;
}

static void all_wrong_type(void *rules)
{
    rulebook *book = rules;
    book->smallest = LARGEST + 1;
    book->largest = 0;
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

static void leave_alone(simulation *sim)
{
    (void)sim;
}

static void all_aliased_for_good(void *rules)
{
    rulebook *book = rules;
    book->all = share_full_set;
    book->empty_unshares = false;
}

static void empty_ignored(void *rules)
{
    rulebook *book = rules;
    book->emptied = 0;
    book->empty_unshares = false;
}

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

SG_PATCH(first_digit, number_read, leading_digit)
SG_PATCH(add_toggles, add, sg_bit_set_toggle)
SG_PATCH(add_carries, add, add_bit)
SG_PATCH(add_replaces, add, assign_bit)
SG_PATCH(remove_toggles, remove, sg_bit_set_toggle)
SG_PATCH(remove_borrows, remove, subtract_bit)
SG_PATCH(remove_keeps_only, remove, keep_only_bit)
SG_PATCH(remove_clears, remove, clear_everything)
SG_PATCH(toggle_only_adds, toggle, sg_bit_set_add)
SG_PATCH(toggle_only_removes, toggle, sg_bit_set_remove)
SG_PATCH(check_prints_mask, check, masked)
SG_PATCH(check_prints_lower_mask, check, masked_from_bit_zero)
SG_PATCH(check_equals_one, check, never)
SG_PATCH(check_equals_lower_one, check, only_for_one)
SG_PATCH(check_inverted, check, lacks)
SG_PATCH(all_misses_20, largest, LARGEST - 1)
SG_PATCH(all_misses_1, smallest, 2)
SG_PATCH(all_aliased, all, share_full_set)
SG_PATCH(all_once, all, spend_full_set)
SG_PATCH(all_ignored, all, leave_alone)
SG_PATCH(empty_misses_20, emptied, ~BIT(LARGEST))

static const sg_mistake mistakes[] = {
    {"first-digit", 1, PHASE_START, first_digit},
    {"add-toggles", 1, PHASE_ADD, add_toggles},
    {"add-carries", 1, PHASE_ADD, add_carries},
    {"add-replaces", 1, PHASE_ADD, add_replaces},
    {"duplicates", 1, PHASE_ADD, duplicates},
    {"remove-toggles", 1, PHASE_REMOVE, remove_toggles},
    {"remove-borrows", 1, PHASE_REMOVE, remove_borrows},
    {"remove-keeps-only", 1, PHASE_REMOVE, remove_keeps_only},
    {"remove-clears", 1, PHASE_REMOVE, remove_clears},
    {"toggle-only-adds", 1, PHASE_TOGGLE, toggle_only_adds},
    {"toggle-only-removes", 1, PHASE_TOGGLE, toggle_only_removes},
    {"check-prints-mask", 1, PHASE_CHECK, check_prints_mask},
    {"check-prints-mask", 2, PHASE_CHECK, check_prints_lower_mask},
    {"check-equals-one", 1, PHASE_CHECK, check_equals_one},
    {"check-equals-one", 2, PHASE_CHECK, check_equals_lower_one},
    {"check-inverted", 1, PHASE_CHECK, check_inverted},
    {"all-misses-20", 1, PHASE_ALL, all_misses_20},
    {"all-misses-1", 1, PHASE_ALL, all_misses_1},
    {"all-wrong-type", 1, PHASE_ALL, all_wrong_type},
    {"all-aliased", 1, PHASE_ALL, all_aliased},
    {"all-aliased", 2, PHASE_ALL, all_aliased_for_good},
    {"all-once", 1, PHASE_ALL, all_once},
    {"all-ignored", 1, PHASE_ALL, all_ignored},
    {"empty-ignored", 1, PHASE_EMPTY, empty_ignored},
    {"empty-misses-20", 1, PHASE_EMPTY, empty_misses_20},
};

const sg_mistakes sg_bit_set_mistakes = {mistakes, SG_COUNT(mistakes)};
