/* Edits of constants, tables, offsets, signs and remainders. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

#include <stdlib.h>

static bool is_table(const sg_node *node)
{
    return sg_is(node, SG_NODE_LIST) &&
           (node->child_count > 3 || (sg_is(node->parent, SG_NODE_LIST) && is_table(node->parent)));
}

static bool is_array_size(const sg_node *node)
{
    return sg_is(node->parent, SG_NODE_VARIABLE) && node->previous && node->next;
}

static bool is_initial_value(const sg_node *node)
{
    const sg_node *parent = sg_is(node->parent, SG_NODE_LIST) ? node->parent->parent : node->parent;
    return parent->kind == SG_NODE_VARIABLE || sg_same(parent->op.text, "=");
}

static void offer(sg_proposer *p, int cost, const sg_node *node, long value)
{
    bool subtracted = sg_is_operation(node->parent, "+ -") && node->previous;
    if (value >= 0 || !subtracted)
        sg_propose_text(p, cost, node, SG_TEXT(p, "%ld", value));
}

static void borrow_numbers(sg_proposer *p, const sg_node *node, const sg_node *from, int cost)
{
    long offered[24], other;
    size_t count = 0;
    SG_EACH_NODE (part, from) {
        size_t known = 0;
        if (count == SG_COUNT(offered) || !sg_read_integer(part, &other))
            continue;
        while (known < count && offered[known] != other)
            known++;
        if (known == count)
            offer(p, cost, node, offered[count++] = other);
    }
}

static void edit_integer(sg_proposer *p, const sg_node *node, long value, const sg_stock *stock)
{
    bool entry = is_table(node->parent), initial = is_initial_value(node);
    for (int sign = -1; sign <= 1; sign += 2) {
        offer(p, entry ? 30 : 20, node, value + sign);
        offer(p, 40, node, value + 2 * sign);
        offer(p, initial ? 32 : 48, node, sign);
    }
    offer(p, entry ? 26 : 36, node, -value);
    offer(p, initial ? 28 : 42, node, 0);
    offer(p, 42, node, 2 * value);
    offer(p, 44, node, value / 2);
    offer(p, value % 10 == 0 ? 32 : 56, node, SG_MIN(value, 100000000) * 10);
    offer(p, value % 10 == 0 ? 34 : 56, node, value / 10);
    if (initial && !entry)
        offer(p, labs(value) > 3 ? 28 : 50, node, 1000000000);
    if (entry)
        borrow_numbers(p, node, node->parent, 38);
    else
        borrow_numbers(p, node, p->outline->nodes, 54);
    SG_EACH_PIECE (term, &stock->terms)
        if (!entry && sg_same(term->type, "int") && sg_statement_of(node))
            sg_propose_text(p, (value > 1 ? 40 : 46) + term->cost, node, term->text);
}

/* Array bounds in C are no part of a run, so each of these costs a compilation of its own. */
static void enlarge_arrays(sg_proposer *p, const sg_node *declaration)
{
    sg_change changes[SG_MAX_CHANGES];
    for (int factor = 1; factor <= 4; factor += 3) {
        size_t count = 0;
        bool tight = false;
        SG_EACH_NODE (size, declaration) {
            long value;
            if (!is_array_size(size) || !sg_read_integer(size, &value) || value > 100000 ||
                count == SG_MAX_CHANGES || size->parent->last->child_count > 1)
                continue;
            changes[count++] = sg_new_text(size, SG_TEXT(p, "%ld", factor * value + 1));
            tight |= value % 10 == 0;
        }
        sg_propose_edit(p, (sg_edit){changes, count,
                                     (p->crashes ? 10 : 52) + 4 * factor - 8 * tight, false, 0});
    }
}

/* A table that starts at another entry, or runs the other way, with the one beside it. */
static size_t add_turned(sg_change *changes, size_t count, const sg_node *table, int start,
                         int step)
{
    int size = table->child_count;
    for (int i = 0; i < size; i++)
        changes[count++] = sg_new_text(
            sg_child_node(table, i), sg_child_node(table, (start + step * i + size) % size)->text);
    return count;
}

static void turn_table(sg_proposer *p, const sg_node *table)
{
    const sg_node *twin = sg_twin_of(table);
    int size = table->child_count;
    for (int turn = 1; turn < 2 * size && 2 * size <= SG_MAX_CHANGES; turn++) {
        sg_change changes[SG_MAX_CHANGES];
        int step = turn < size ? 1 : -1;
        size_t count = add_turned(changes, 0, table, turn % size, step);
        sg_propose_edit(p, (sg_edit){changes, count, 42, false, 0});
        if (twin)
            sg_propose_edit(p,
                            (sg_edit){changes, add_turned(changes, count, twin, turn % size, step),
                                      38, false, 0});
    }
    if (twin)
        SG_PROPOSE(p, 34, sg_new_text(table, twin->text), sg_new_text(twin, table->text));
}

/* Whether ` + 1` can follow it without parentheses. */
static bool takes_sum(const sg_node *node)
{
    return node->kind != SG_NODE_CHOICE && node->kind != SG_NODE_ASSIGN &&
           (node->kind != SG_NODE_BINARY || sg_is_operation(node, "+ - * / // %"));
}

static void add_offsets(sg_proposer *p, const sg_node *node, const sg_stock *stock)
{
    const sg_node *parent = node->parent;
    bool inner = (sg_is_arithmetic(parent) || parent->kind == SG_NODE_UNARY) &&
                 node->outer_start == node->start;
    if (sg_is_operation(parent, "+ -") && inner)
        return;
    bool bounds = sg_same(sg_callee_name(parent), "range") || sg_reads_input(node) ||
                  parent->kind == SG_NODE_EXPRESSION;
    int cost = inner ? 38 : bounds ? 24 : sg_is_comparison(parent) ? 36 : 34;
    const char *open = !takes_sum(node) ? inner ? "((" : "(" : inner ? "(" : "";
    const char *shut = takes_sum(node) ? "" : ")", *close = inner ? ")" : "";
    sg_propose_around(p, cost, open, node, SG_TEXT(p, "%s + 1%s", shut, close));
    sg_propose_around(p, cost, open, node, SG_TEXT(p, "%s - 1%s", shut, close));
    if (inner || !takes_sum(node))
        return;
    sg_propose_around(p, 54, "2 * ", node, "");
    SG_EACH_PIECE (term, &stock->terms) {
        if (!sg_same(term->type, "int") || term->cost > 16)
            continue;
        sg_propose_around(p, 58 + term->cost, "", node, SG_TEXT(p, " + %s", term->text));
        sg_propose_around(p, 62 + term->cost, "", node, SG_TEXT(p, " - %s", term->text));
        sg_propose_around(p, 60 + term->cost, "", node, SG_TEXT(p, " * %s", term->text));
        if (term->model->kind == SG_NODE_NAME && parent->kind == SG_NODE_INDEX)
            sg_propose_around(p, 56 + term->cost / 2, SG_TEXT(p, "%s - 1 - ", term->text), node,
                              "");
    }
}

static void change_sign(sg_proposer *p, const sg_node *node)
{
    const sg_node *parent = node->parent;
    bool passed = parent->kind == SG_NODE_LIST || parent->kind == SG_NODE_CALL ||
                  parent->kind == SG_NODE_ASSIGN || parent->kind == SG_NODE_VARIABLE ||
                  parent->kind == SG_NODE_RETURN;
    if (passed && node->kind != SG_NODE_UNARY)
        SG_PROPOSE(p,
                   parent->kind != SG_NODE_LIST ? 38
                   : sg_is_expression(parent->parent) && !sg_is(parent->parent, SG_NODE_ASSIGN)
                       ? 22
                       : 32,
                   sg_new_text(node, SG_TEXT(p, "-%s", sg_as_operand(p, node))));
    if (sg_is_operation(node, "-"))
        sg_propose_around(p, 48, p->dialect->family == SG_JAVA_FAMILY ? "Math.abs(" : "abs(", node,
                          ")");
}

static const char *without_negatives(sg_proposer *p, const sg_node *remainder, bool once)
{
    const char *dividend = remainder->first->text, *modulus = sg_outer_text(p, remainder->last);
    return once ? SG_TEXT(p, "(%s + %s) %% %s", dividend, modulus, modulus)
                : SG_TEXT(p, "(%s + %s) %% %s", remainder->text, modulus, modulus);
}

/* Remainders of negative numbers, and of numbers that count from 1. */
static void edit_remainder(sg_proposer *p, const sg_node *node)
{
    const sg_node *twin = sg_twin_of(node), *dividend = node->first;
    const char *modulus = sg_outer_text(p, node->last);
    for (int once = 0; once < 2 && !p->python; once++) {
        sg_change change = sg_new_text(node, without_negatives(p, node, once));
        SG_PROPOSE(p, 14 - 2 * once, change);
        if (twin)
            SG_PROPOSE(p, 16 - 2 * once, change,
                       sg_new_text(twin, without_negatives(p, twin, once)));
    }
    sg_propose_text(p, 26, node, SG_TEXT(p, "(%s - 1) %% %s + 1", dividend->text, modulus));
    if (sg_is_operation(dividend, "+") && sg_same(dividend->last->text, "1"))
        sg_propose_text(p, 20, node,
                        SG_TEXT(p, "%s %% %s + 1", sg_as_operand(p, dividend->first), modulus));
}

static void wrap_by(sg_proposer *p, int cost, const sg_node *node, const char *modulus)
{
    sg_propose_around(p, cost, "(", node, SG_TEXT(p, ") %% %s", modulus));
    if (!p->python)
        sg_propose_around(p, cost + 4, "((", node,
                          SG_TEXT(p, ") %% %s + %s) %% %s", modulus, modulus, modulus));
}

static void add_remainders(sg_proposer *p, const sg_node *node, const sg_stock *stock)
{
    int cost = sg_is_operation(node, "+ -") ? 32 : 52;
    if (sg_is_arithmetic(node->parent) && cost == 32)
        return;
    SG_EACH_NODE (other, p->outline->nodes)
        if (sg_is_operation(other, "%") && sg_is_pure(other->last) &&
            sg_can_stand_at(p->outline, other->last, stock->position))
            wrap_by(p, cost, node, sg_as_operand(p, other->last));
    if (cost > 32)
        return;
    wrap_by(p, cost + 12, node, "4");
    wrap_by(p, cost + 10, node, "8");
    SG_EACH_PIECE (term, &stock->terms)
        if (sg_same(term->type, "int") && term->model->kind == SG_NODE_NAME &&
            !sg_loop_around(term->root->origin) && !sg_mentions(node, term->root))
            wrap_by(p, cost + 8 + term->cost / 2, node, term->text);
}

static void borrow_text(sg_proposer *p, const sg_node *node)
{
    SG_EACH_NODE (other, p->outline->nodes)
        if (other->kind == SG_NODE_TEXT && sg_same(other->type, node->type) &&
            strlen(other->text) < 12)
            sg_propose_text(p, 38 + sg_distance_cost(other, node) / 2, node, other->text);
    long digit = node->text[1] - '0';
    if (strlen(node->text) == 3 && digit >= 0 && digit <= 9) {
        offer(p, 30, node, digit);
        sg_propose_text(p, 24, node, SG_TEXT(p, "%c%ld%c", *node->text, digit ^ 1, *node->text));
    }
}

/* A digit that was read as a character. */
static void quote_digit(sg_proposer *p, const sg_node *node, long value)
{
    if (value >= 0 && value <= 9 && sg_is_comparison(node->parent) &&
        sg_is_among(node->parent->first->type, "str char"))
        sg_propose_around(p, 8, "'", node, "'");
}

void sg_edit_numbers(sg_proposer *p, const sg_node *node, const sg_stock *stock)
{
    long value;
    if (node->kind == SG_NODE_DECLARE)
        enlarge_arrays(p, node);
    if (!sg_is_value(node) || is_array_size(node))
        return;
    if (sg_read_integer(node, &value)) {
        edit_integer(p, node, value, stock);
        quote_digit(p, node, value);
    } else if (node->kind == SG_NODE_TEXT && *node->text) {
        borrow_text(p, node);
    } else if (is_table(node)) {
        turn_table(p, node);
    } else if (sg_is_int(node) && !sg_is_constant(node)) {
        add_offsets(p, node, stock);
        change_sign(p, node);
        if (sg_is_operation(node, "%"))
            edit_remainder(p, node);
        else if (!sg_is_operation(node->parent, "%"))
            add_remainders(p, node, stock);
    }
}
