/* Edits of which variable a name means, and of how long it keeps its value. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

static bool hides_variables(const sg_proposer *p, const sg_node *declaration)
{
    if (!sg_is(declaration, SG_NODE_DECLARE) || declaration->mark < 0)
        return false;
    SG_EACH_CHILD (variable, declaration)
        if (!variable->first || !sg_variable_at(p->outline, variable->first->text, declaration))
            return false;
    return true;
}

static sg_change as_assignments(sg_proposer *p, const sg_node *declaration)
{
    const char *text = "";
    SG_EACH_CHILD (variable, declaration)
        if (variable->last->kind != SG_NODE_NONE)
            text = SG_TEXT(p, "%s%s%s", text, *text ? " " : "",
                           sg_assignment(p, variable->first->text, variable->last->text));
    return sg_new_statement(declaration, text);
}

/* `int x = ...` where an outer x was meant. */
static void stop_hiding(sg_proposer *p, const sg_node *declaration)
{
    sg_change changes[SG_MAX_CHANGES];
    size_t count = 0;
    for (; hides_variables(p, declaration) && count < 4; declaration = declaration->next) {
        changes[count++] = as_assignments(p, declaration);
        sg_propose_edit(p, (sg_edit){changes, count, 10, false, 0});
    }
}

static void declare_global(sg_proposer *p, const sg_node *function)
{
    const char *all = "";
    sg_location start = sg_before(function->last->first);
    for (size_t i = 0; i < p->outline->variable_count; i++) {
        const sg_source_variable *own = &p->outline->variables[i];
        const sg_source_variable *outer = sg_variable_at(p->outline, own->name, function);
        if (own->scope != function || !outer || !sg_enclosing(own->origin, SG_NODE_ASSIGN))
            continue;
        const char *word = outer->scope->parent ? "nonlocal" : "global";
        all = SG_TEXT(p, "%s%s%s", all, *all ? ", " : "", own->name);
        const char *lists[] = {own->name, all};
        for (int k = 0; k < 2; k++)
            sg_propose_edit(
                p, (sg_edit){SG_CHANGES(sg_insertion(start, SG_TEXT(p, "%s %s", word, lists[k]))),
                             12 + 2 * k, true, 0});
    }
}

static bool is_used_outside(const sg_source_variable *variable, const sg_node *loop)
{
    SG_EACH_NODE (node, variable->scope)
        if (node->variable == variable && !sg_contains(loop, node) && sg_is_target(node) &&
            (!sg_enclosing(node, SG_NODE_EACH) ||
             sg_contains(sg_enclosing(node, SG_NODE_EACH), loop) ||
             !sg_contains(sg_enclosing(node, SG_NODE_EACH)->first, node)))
            return true;
    return false;
}

static size_t add_new_names(sg_proposer *p, sg_change *changes, size_t count, const sg_node *loop)
{
    SG_EACH_NODE (name, loop->first) {
        if (!name->variable || !is_used_outside(name->variable, loop))
            continue;
        const char *fresh = SG_TEXT(p, "%s2", name->text);
        count = sg_add_renaming(changes, count, name, name->variable, fresh);
        count = sg_add_renaming(changes, count, sg_body_of(loop), name->variable, fresh);
    }
    return count;
}

/* A Python loop that overwrites a variable which is still needed, and the loop within it. */
static void rename_loop_variables(sg_proposer *p, const sg_node *loop)
{
    sg_change changes[SG_MAX_CHANGES];
    size_t count = add_new_names(p, changes, 0, loop);
    const sg_node *inner = sg_first_statement(sg_body_of(loop));
    sg_propose_edit(p, (sg_edit){changes, count, 14, true, 0});
    if (count > 0 && sg_is(inner, SG_NODE_EACH))
        sg_propose_edit(p,
                        (sg_edit){changes, add_new_names(p, changes, count, inner), 14, true, 0});
}

/* An assignment that overwrites what is still needed gets a variable of its own, until the end of
 * its block. */
static void use_new_variables(sg_proposer *p, const sg_node *statement)
{
    const sg_node *target = sg_target_of(statement);
    if (!target || !sg_same(statement->first->op.text, "=") || !sg_loop_around(statement))
        return;
    sg_change changes[SG_MAX_CHANGES];
    size_t count = 0;
    SG_EACH_NODE (name, target) {
        if (!name->variable || !sg_is_target(name) || name->variable->origin == name)
            continue;
        const char *fresh = SG_TEXT(p, "%s2", name->text);
        count = sg_add_renaming(changes, count, name, name->variable, fresh);
        for (const sg_node *later = statement->next; later; later = later->next)
            count = sg_add_renaming(changes, count, later, name->variable, fresh);
    }
    sg_propose_edit(p, (sg_edit){changes, count, 34, true, 0});
}

/* In C++, a copy where the original was meant, and the reverse. */
static void change_reference(sg_proposer *p, const sg_node *variable)
{
    const char *source = p->outline->source;
    int at = variable->start;
    while (at > 0 && source[at - 1] == ' ')
        at--;
    bool scalar = sg_is_among(variable->type, "int bool char");
    if (at == 0 || source[at - 1] == '*' || source[at - 1] == ',' ||
        sg_is_array_type(variable->type))
        return;
    bool changed = false;
    SG_EACH_NODE (node, variable->first->variable->scope)
        changed |= node != variable->first &&
                   sg_root_of(node)->variable == variable->first->variable &&
                   (sg_is_target(node) || (!scalar && sg_is(node->parent, SG_NODE_CALL)));
    const sg_node *holder = variable->parent;
    if (changed && source[at - 1] == '&')
        SG_PROPOSE(p, 16,
                   sg_new_range(holder, at - 1, at,
                                at == variable->start && source[at - 2] != ' ' ? " " : ""));
    else if (changed && (!scalar || holder->kind != SG_NODE_DECLARE))
        SG_PROPOSE(p, scalar ? 26 : 4, sg_new_range(holder, variable->start, variable->start, "&"));
}

static void initialise(sg_proposer *p, const sg_node *declaration)
{
    sg_change changes[SG_MAX_CHANGES];
    size_t count = 0;
    SG_EACH_CHILD (variable, declaration) {
        bool array = sg_is_array_type(variable->type);
        if (!sg_is(variable->last, SG_NODE_NONE) || count == SG_MAX_CHANGES ||
            (!array && !sg_is_among(variable->type, "int bool char")))
            continue;
        changes[count++] =
            sg_new_range(declaration, variable->end, variable->end, array ? " = {0}" : " = 0");
        sg_propose_edit(p, (sg_edit){changes + count - 1, 1, array ? 10 : 20, false, 0});
    }
    sg_propose_edit(p, (sg_edit){changes, count, 22, false, 0});
    if (sg_starts_with_word(declaration->text, "static"))
        SG_PROPOSE(p, 10,
                   sg_new_range(declaration, declaration->start,
                                declaration->start + (int)sizeof "static", ""));
}

/* A sum or a mask that outgrows 32 bits. */
static void widen(sg_proposer *p, const sg_node *declaration)
{
    const char *word = sg_find_word(declaration->text, "int");
    bool grows = false;
    SG_EACH_NODE (node, p->outline->nodes)
        grows |= sg_same(node->op.text, "+=") && node->first->variable &&
                 sg_contains(declaration, node->first->variable->origin);
    int at = word ? declaration->start + (int)(word - declaration->text) : 0;
    if (grows && word)
        SG_PROPOSE(p, 52,
                   sg_new_range(declaration, at, at + 3,
                                p->dialect->family == SG_JAVA_FAMILY ? "long" : "long long"));
}

void sg_edit_scopes(sg_proposer *p, const sg_node *node)
{
    sg_family family = p->dialect->family;
    if (p->python) {
        if (node->kind == SG_NODE_FUNCTION && node->last->first)
            declare_global(p, node);
        if (node->kind == SG_NODE_EACH)
            rename_loop_variables(p, node);
        use_new_variables(p, node);
    } else if (node->kind == SG_NODE_DECLARE) {
        stop_hiding(p, node);
        widen(p, node);
        if (family != SG_JAVA_FAMILY && node->mark >= 0)
            initialise(p, node);
    } else if (node->kind == SG_NODE_VARIABLE && family == SG_CPP_FAMILY && node->first->variable &&
               sg_enclosing(node, SG_NODE_FUNCTION) &&
               (node->parent->kind != SG_NODE_DECLARE || sg_root_of(node->last)->variable)) {
        change_reference(p, node);
    }
}
