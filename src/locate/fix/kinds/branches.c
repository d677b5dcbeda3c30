/* Edits that add a branch which was left out: a statement that the program has for one case, made
 * to fit the other. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

enum { MAX_GUARDS = 8, MAX_ARGUMENTS = 3, MAX_CALL_COST = 42 };

/* What it was worked out from: x for `nx = x + dx[d]`. NULL if that cannot be used there. */
static const sg_source_variable *source_of(sg_proposer *p, const sg_source_variable *variable,
                                           sg_location position)
{
    const sg_node *binder = variable->origin->parent, *value = binder->last;
    if (binder->kind == SG_NODE_LIST && sg_is(binder->next, SG_NODE_LIST))
        for (const sg_node *a = binder->first, *b = binder->next->first; a && b;
             a = a->next, b = b->next)
            value = a == variable->origin ? b : value;
    SG_EACH_NODE (part, value)
        if (part->variable && part->variable != variable && sg_same(part->type, variable->type))
            return sg_can_read_at(p->outline, part->variable, position) ? part->variable : NULL;
    return NULL;
}

/* With the variables that `inner` brings replaced by their sources. Empty if one has none. */
static const char *without_inner_variables(sg_proposer *p, const sg_node *statement,
                                           const sg_node *inner)
{
    const char *text = "";
    int at = statement->start;
    SG_EACH_NODE (part, statement) {
        if (!part->variable || !sg_contains(inner, part->variable->origin))
            continue;
        const sg_source_variable *source = source_of(p, part->variable, sg_before(inner));
        if (!source || sg_is_target(part))
            return "";
        text = SG_TEXT(p, "%s%s%s", text, sg_source_between(p, at, part->start), source->name);
        at = part->end;
    }
    return SG_TEXT(p, "%s%s", text, sg_source_between(p, at, statement->end));
}

static void add_otherwise(sg_proposer *p, int cost, const sg_stock *stock, const char *text)
{
    const sg_node *compound = stock->position.node;
    bool open_if = compound->kind == SG_NODE_IF && compound->last->kind == SG_NODE_NONE;
    bool open_loop = p->python && sg_is_loop(compound) && compound->last == sg_body_of(compound) &&
                     sg_find_word(compound->text, "break");
    if (open_if || open_loop)
        SG_PROPOSE(p, cost - 8 * open_loop,
                   sg_new_statement(compound,
                                    SG_TEXT(p, "%s\n%s", sg_statements_text(p, compound, compound),
                                            sg_compound(p, "else", text))));
    for (size_t i = 0; sg_is_loop(compound) && i < SG_MIN(stock->tests.count, (size_t)MAX_GUARDS);
         i++)
        SG_PROPOSE(p, cost + 2 * stock->tests.list[i].cost,
                   sg_insertion(stock->position, sg_guarded(p, stock->tests.list[i].text, text)));
}

/* A fish that could not move stays where it is; a count that did not grow starts again. */
static void add_else(sg_proposer *p, const sg_stock *stock)
{
    const sg_node *compound = stock->position.node;
    SG_EACH_NODE (statement, compound) {
        if (statement->kind != SG_NODE_ACTION || strchr(statement->text, '\n') ||
            sg_reads_input(statement))
            continue;
        const char *text = without_inner_variables(p, statement, compound);
        const sg_node *target = sg_target_of(statement);
        if (*text && !sg_same(text, statement->text))
            add_otherwise(p, 32, stock, text);
        if (target && sg_is_among(target->type, "int bool") && compound->kind == SG_NODE_IF &&
            sg_can_stand_at(p->outline, target, sg_before(compound)))
            add_otherwise(p, 42, stock,
                          sg_assignment(p, target->text, sg_is_int(target) ? "0" : p->dialect->no));
    }
}

/* A test that the program makes elsewhere, with what it then does, on something else: the second
 * `if (a[0] == 0) worn++;`. */
static void repeat_branch(sg_proposer *p, const sg_stock *stock, const sg_node *branch)
{
    const sg_node *changed = sg_target_of(stock->position.node);
    SG_EACH_NODE (part, branch->first) {
        if (!changed || part->kind != changed->kind || !sg_same(part->type, changed->type) ||
            sg_root_of(part)->variable != sg_root_of(changed)->variable ||
            !sg_can_stand_at(p->outline, sg_body_of(branch), stock->position))
            continue;
        const char *test =
            SG_TEXT(p, "%s%s%s", sg_source_between(p, branch->first->start, part->start),
                    changed->text, sg_source_between(p, part->end, branch->first->end));
        const sg_node *body = sg_body_of(branch), *first = sg_first_statement(body);
        if (first && branch->first->child_count == 2 && sg_is_constant(branch->first->last))
            SG_PROPOSE(
                p, 28,
                sg_insertion(
                    stock->position,
                    sg_guarded(p, test, sg_statements_text(p, first, sg_last_statement(body)))));
    }
}

/* Each argument is the variable of its parameter's name, or else a near term that fits. */
static void add_calls(sg_proposer *p, int cost, const sg_stock *stock, const sg_node *parameter,
                      const char *start)
{
    if (!parameter->next) {
        SG_PROPOSE(p, cost,
                   sg_insertion(stock->position, SG_TEXT(p, "%s)%s", start, p->dialect->end)));
        return;
    }
    const char *comma = parameter->previous->previous ? ", " : "";
    const char *name = parameter->first ? parameter->first->text : "";
    bool named = sg_can_read_at(p->outline, sg_variable_at(p->outline, name, stock->position.node),
                                stock->position);
    if (named)
        add_calls(p, cost, stock, parameter->next, SG_TEXT(p, "%s%s%s", start, comma, name));
    SG_EACH_PIECE (term, &stock->terms) {
        int more = cost + 4 + term->cost / 2 + 10 * named;
        if (more <= MAX_CALL_COST && (p->python || sg_same(term->type, parameter->type)) &&
            term->model->kind == SG_NODE_NAME && !sg_find_word(start, term->text))
            add_calls(p, more, stock, parameter->next,
                      SG_TEXT(p, "%s%s%s", start, comma, term->text));
    }
}

static bool is_never_called(const sg_proposer *p, const sg_node *function)
{
    const char *name = function->first->text;
    SG_EACH_NODE (node, p->outline->nodes)
        if (node->kind == SG_NODE_NAME && node != function->first && sg_same(node->text, name))
            return false;
    return (p->python || *function->type) && function->child_count <= MAX_ARGUMENTS + 2 &&
           !sg_is_among(name, "main compare compareTo toString equals hashCode run") &&
           !strstr(name, "__") && !strstr(name, "operator");
}

void sg_add_missing_branches(sg_proposer *p, const sg_stock *stock)
{
    if (stock->position.after && sg_body_of(stock->position.node))
        add_else(p, stock);
    SG_EACH_NODE (node, p->outline->nodes) {
        if (node->kind == SG_NODE_IF && stock->position.after)
            repeat_branch(p, stock, node);
        if (node->kind == SG_NODE_FUNCTION && !sg_contains(node, stock->position.node) &&
            is_never_called(p, node) &&
            (p->dialect->family < SG_C_FAMILY || node < stock->position.node))
            add_calls(p, 18, stock, node->first->next, SG_TEXT(p, "%s(", node->first->text));
    }
}
