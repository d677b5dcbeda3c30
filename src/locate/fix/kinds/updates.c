/* Edits of code that reads a value after it was overwritten, and of comparators that lack a key. */
#include "locate/fix/kinds/copies.h"
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

enum { MAX_STATEMENTS_AWAY = 8, MAX_KEYS = 4 };

static sg_change new_variable(sg_proposer *p, const sg_node *before, const char *type,
                              const char *name, const char *value)
{
    const char *spelled = p->python                              ? ""
                          : p->dialect->family == SG_CPP_FAMILY  ? "auto "
                          : p->dialect->family == SG_JAVA_FAMILY ? "var "
                                                                 : SG_TEXT(p, "%s ", type);
    return (sg_change){SG_CHANGE_DECLARATION, before,
                       SG_TEXT(p, "%s%s", spelled, sg_assignment(p, name, value)), 0, 0};
}

/* `a = b; b = a;` needs the old a. */
static void keep_old_value(sg_proposer *p, const sg_node *statement)
{
    const sg_node *target = sg_target_of(statement), *later = statement->next;
    if (!target || !sg_is_among(target->type, "int char bool") || !sg_is_pure(target))
        return;
    sg_change changes[SG_MAX_CHANGES] = {
        new_variable(p, statement, target->type, "old", target->text)};
    size_t count = 1;
    for (int away = 0; later && away < MAX_STATEMENTS_AWAY; later = later->next, away++) {
        size_t known = count;
        SG_EACH_NODE (use, later)
            if (sg_is_value(use) && sg_same(use->text, target->text) && count < SG_MAX_CHANGES)
                changes[count++] = sg_new_text(use, "old");
        bool copied = sg_target_of(later) && sg_same(later->first->last->text, target->text);
        if (count > known)
            sg_propose_edit(p, (sg_edit){changes, count, (copied ? 24 : 40) + away, false, 0});
    }
}

/* A loop that changes a board may have to read it as it was before. */
static void read_from_copy(sg_proposer *p, const sg_node *loop, const sg_source_variable *array)
{
    const char *copies[SG_MAX_COPIES] = {array->name};
    size_t kinds = strchr(array->type, '<') && p->dialect->family == SG_CPP_FAMILY
                       ? 1
                       : sg_spell_copies(p, array->name, array->type, copies);
    sg_change changes[SG_MAX_CHANGES];
    size_t count = 1;
    bool changed = false;
    SG_EACH_NODE (use, loop) {
        const sg_node *whole = use;
        while (use->variable == array && sg_root_of(whole->parent) == use)
            whole = whole->parent;
        changed |= whole != use && !sg_is_value(whole);
        if (whole != use && sg_is_value(whole) && count < SG_MAX_CHANGES)
            changes[count++] = sg_new_text(use, "before");
    }
    if (!changed || count == 1 || kinds == 0)
        return;
    changes[0] = new_variable(p, loop, array->type, "before",
                              copies[p->python && kinds > 1 ? kinds - 2 : kinds - 1]);
    sg_propose_edit(p, (sg_edit){changes, count, 34, false, 0});
    for (size_t i = 1; i < count && count > 2; i++)
        SG_PROPOSE(p, 42, changes[0], changes[i]);
}

/* A bound such as `queue.size()` changes while its loop runs. */
static void fix_bound(sg_proposer *p, const sg_node *loop)
{
    const sg_node *test = sg_condition_of(loop);
    if (sg_is_comparison(test) && test->last->kind == SG_NODE_CALL &&
        sg_can_stand_at(p->outline, test->last, sg_before(loop)))
        SG_PROPOSE(p, 22, new_variable(p, loop, "int", "bound", test->last->text),
                   sg_new_text(test->last, "bound"));
}

/* `side` is a.x, a[0], or in a class x. */
static const char *with_key(sg_proposer *p, const sg_node *side, const char *key)
{
    if (side->kind == SG_NODE_INDEX)
        return SG_TEXT(p, "%s[%s]", side->first->text, key);
    return side->kind == SG_NODE_NAME
               ? key
               : SG_TEXT(p, "%s%s", sg_source_between(p, side->start, side->last->start), key);
}

static void add_key(sg_proposer *p, const sg_node *order, const char *key)
{
    const sg_node *a = sg_child_node(order, order->kind == SG_NODE_CALL), *b = order->last;
    const char *op = order->kind == SG_NODE_CALL ? "-" : order->op.text;
    const char *sides[] = {with_key(p, a, key), with_key(p, b, key)};
    for (int turned = 0; turned < 2 && !sg_same(sides[0], a->text); turned++) {
        const char *other = SG_TEXT(p, "%s %s %s", sides[turned], op, sides[!turned]);
        sg_propose_text(p, 22 + 4 * turned, order,
                        SG_TEXT(p, "%s != %s ? %s : %s", a->text, b->text, order->text, other));
        sg_propose_text(p, 22 + 4 * turned, order,
                        SG_TEXT(p, "%s != %s ? %s : %s", sides[0], sides[1], other, order->text));
    }
}

static void extend_comparator(sg_proposer *p, const sg_node *order)
{
    const sg_node *a = sg_child_node(order, order->kind == SG_NODE_CALL), *b = order->last;
    bool is_result = sg_is(order->parent, SG_NODE_RETURN) ||
                     sg_is(order->previous, SG_NODE_VARIABLE) ||
                     (sg_is(order->parent, SG_NODE_CHOICE) && order->previous);
    if (!is_result || !a || a == b || !sg_is_int(a) ||
        (b->kind != SG_NODE_INDEX && b->kind != SG_NODE_MEMBER) ||
        (a->kind != b->kind && a->kind != SG_NODE_NAME) ||
        (a->kind == b->kind && !sg_same(a->last->text, b->last->text)))
        return;
    for (int i = 0; a->kind == SG_NODE_INDEX && i < MAX_KEYS; i++)
        add_key(p, order, SG_TEXT(p, "%d", i));
    for (size_t i = 0; b->kind == SG_NODE_MEMBER && i < p->outline->variable_count; i++) {
        const sg_source_variable *field = &p->outline->variables[i];
        if (sg_is_field_of(field, b->first->type) && sg_same(field->type, "int"))
            add_key(p, order, field->name);
    }
}

void sg_edit_updates(sg_proposer *p, const sg_node *node)
{
    if (!p->python && (sg_is_operation(node, "- < >") || sg_same(sg_callee_name(node), "compare")))
        extend_comparator(p, node);
    if (node->mark < 0 || node->parent->kind != SG_NODE_BLOCK)
        return;
    keep_old_value(p, node);
    if (node->kind == SG_NODE_FOR)
        fix_bound(p, node);
    for (size_t i = 0; sg_is_loop(node) && i < p->outline->variable_count; i++) {
        const sg_source_variable *variable = &p->outline->variables[i];
        if (sg_is_collection_type(variable->type) && !sg_reads_input(node) &&
            sg_can_read_at(p->outline, variable, sg_before(node)))
            read_from_copy(p, node, variable);
    }
}
