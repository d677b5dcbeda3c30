/* Edits of lists and objects: copies where something was shared, and the order of items. */
#include "locate/fix/kinds/copies.h"
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

static void propose_copy(sg_proposer *p, int cost, sg_change change)
{
    const sg_node *top = p->outline->nodes->first;
    if (!strstr(change.text, "copy.deepcopy(") || strstr(p->outline->source, "import copy"))
        SG_PROPOSE(p, cost, change);
    else
        sg_propose_edit(
            p, (sg_edit){
                   SG_CHANGES(sg_new_range(top, top->start, top->start, "import copy\n"), change),
                   cost, true, 0});
}

/* What a shallow copy such as a[:], list(a), a.clone() or [r[:] for r in a] is of; else itself. */
static const sg_node *original_of(const sg_node *node)
{
    const char *callee = sg_callee_name(node);
    if (node->kind == SG_NODE_INDEX && sg_same(node->last->text, ":"))
        return node->first;
    if (sg_is_among(callee, "copy clone") && node->child_count == 1 && node->first->first)
        return node->first->first;
    if (sg_is_among(callee, "copy list copyOf") && node->child_count > 1)
        return node->first->next;
    if (node->kind == SG_NODE_EXPRESSION && node->child_count == 3 && *node->text == '[' &&
        sg_same(node->last->type, node->type))
        return node->last;
    return node;
}

static void copy_value(sg_proposer *p, const sg_node *node)
{
    const sg_node *original = original_of(node), *parent = node->parent;
    const char *copies[SG_MAX_COPIES];
    bool kept = parent->kind == SG_NODE_ASSIGN || parent->kind == SG_NODE_VARIABLE;
    bool passed = parent->kind == SG_NODE_CALL || parent->kind == SG_NODE_LIST ||
                  parent->kind == SG_NODE_RETURN || parent->kind == SG_NODE_EACH;
    if (!sg_root_of(original)->variable || (!kept && !passed && original == node))
        return;
    size_t count = sg_spell_copies(p, original->text, original->type, copies);
    for (size_t i = 0; i < count; i++)
        propose_copy(p, (kept || original != node ? 12 : 22) + 2 * (int)i,
                     sg_new_text(node, copies[i]));
    if (original != node)
        sg_propose_text(p, 34, node, original->text);
}

static void copy_parameter(sg_proposer *p, const sg_node *parameter)
{
    const sg_source_variable *variable = parameter->first->variable;
    const sg_node *first = parameter->parent->last->first;
    const char *copies[SG_MAX_COPIES];
    size_t count =
        variable && first ? sg_spell_copies(p, variable->name, variable->type, copies) : 0;
    while (count > 0 && first->mark < 0 && first->next)
        first = first->next;
    for (size_t i = 0; i < count; i++)
        propose_copy(p, 22 + 2 * (int)i,
                     sg_insertion(sg_before(first), sg_assignment(p, variable->name, copies[i])));
}

static bool is_repeated_row(const sg_node *node)
{
    return sg_is_operation(node, "*") && sg_is(node->first, SG_NODE_LIST) &&
           node->first->child_count == 1 && !sg_is_constant(node->first->first) &&
           !sg_is_int(node->first->first);
}

/* [[0] * n] * n has one row, n times. */
static const char *unshared(sg_proposer *p, const sg_node *node)
{
    if (!is_repeated_row(node))
        return node->text;
    return SG_TEXT(p, "[%s for _ in range(%s)]", unshared(p, node->first->first), node->last->text);
}

static void reorder_python_items(sg_proposer *p, const sg_node *node)
{
    static const char wrappers[][2][16] = {
        {"reversed(", ")"}, {"sorted(", ")"}, {"set(", ")"}, {"list(", ")[::-1]"}, {"list(", ")"}};
    bool iterated = (sg_is(node->parent, SG_NODE_EACH) && node == node->parent->first->next) ||
                    (sg_is(node->previous, SG_NODE_VARIABLE) && sg_is_expression(node->parent));
    for (size_t i = 0; iterated && i < SG_COUNT(wrappers); i++)
        if (i == 0 || !sg_same(node->type, "range"))
            sg_propose_around(p, 26 + (int)i, wrappers[i][0], node, wrappers[i][1]);
    if (!iterated && sg_is_array_type(node->type) && sg_root_of(node->parent) != sg_root_of(node))
        sg_propose_around(p, 42, "", node, "[::-1]");
}

static void edit_python_call(sg_proposer *p, const sg_node *call)
{
    const char *callee = sg_callee_name(call);
    int end = call->end - 1;
    if (sg_is_among(callee, "sort sorted"))
        SG_PROPOSE(p, 26,
                   sg_new_range(call, end, end,
                                call->child_count > 1 ? ", reverse=True" : "reverse=True"));
    if (sg_same(callee, "pop"))
        sg_propose_text(p, 18, call,
                        SG_TEXT(p, "%s(%s)", call->first->text, call->child_count > 1 ? "" : "0"));
    if (sg_same(callee, "append") && call->child_count == 2 && call->first->first)
        sg_propose_text(p, 44, call,
                        SG_TEXT(p, "%s.insert(0, %s)", call->first->first->text, call->last->text));
    SG_EACH_CHILD (argument, call)
        if (argument->previous &&
            (sg_starts_with_word(argument->text, "key") ||
             sg_starts_with_word(argument->text, "reverse")) &&
            argument->kind == SG_NODE_EXPRESSION) {
            int start = argument->previous->previous ? argument->previous->end : argument->start;
            bool leads = !argument->previous->previous && argument->next;
            SG_PROPOSE(
                p, 18,
                sg_new_range(call, start, leads ? argument->next->start : argument->end, ""));
        }
}

/* The key of a sort may lack a part. */
static void extend_key(sg_proposer *p, const sg_node *lambda)
{
    const sg_node *key = lambda->last;
    const char *item = lambda->first->text, *parts = key->text;
    if (key->kind == SG_NODE_LIST && key->first)
        parts = sg_source_between(p, key->first->start, key->last->end);
    for (int i = 0; i < 8; i++) {
        const char *part = SG_TEXT(p, "%s%s[%d]", i % 2 ? "-" : "", item, i / 2);
        sg_propose_text(p, 28, key, SG_TEXT(p, "(%s, %s)", parts, part));
        sg_propose_text(p, 34, key, SG_TEXT(p, "(%s, %s)", part, parts));
        sg_propose_text(p, 32, key, SG_TEXT(p, "(%s, %s, %s[%d])", parts, part, item, i / 2 + 1));
        SG_EACH_CHILD (other, key)
            if (key->kind == SG_NODE_LIST && other->previous)
                SG_PROPOSE(p, 32,
                           sg_new_range(key, other->outer_start, other->outer_start,
                                        SG_TEXT(p, "%s, ", part)));
    }
}

void sg_edit_collections(sg_proposer *p, const sg_node *node)
{
    if (node->kind == SG_NODE_VARIABLE && node->parent->kind == SG_NODE_FUNCTION)
        copy_parameter(p, node);
    if (sg_is_value(node))
        copy_value(p, node);
    if (!p->python || !sg_is_expression(node))
        return;
    if (is_repeated_row(node))
        sg_propose_text(p, 4, node, unshared(p, node));
    if (sg_is_value(node))
        reorder_python_items(p, node);
    if (sg_is_value(node) && sg_same(node->type, "str") && !sg_is_constant(node) &&
        !sg_is(node->parent, SG_NODE_MEMBER)) {
        sg_propose_around(p, 26, "int(", node, ")");
        sg_propose_around(p, 30, "", node, ".strip()");
    }
    if (node->kind == SG_NODE_CALL)
        edit_python_call(p, node);
    if (node->kind == SG_NODE_EXPRESSION && node->child_count == 2 &&
        sg_starts_with_word(node->text, "lambda"))
        extend_key(p, node);
}
