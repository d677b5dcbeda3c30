/* Edits that add a clause or a guard, or take one away. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

static sg_change without(const sg_node *clause)
{
    return clause->next
               ? sg_new_range(clause->parent, clause->outer_start, clause->next->outer_start, "")
               : sg_new_range(clause->parent, clause->previous->outer_end, clause->outer_end, "");
}

/* A test of an index goes before what it protects, and a test of a cell after. */
static const char *joined(sg_proposer *p, const sg_node *condition, const char *op,
                          const char *test)
{
    bool binds = !sg_is_logical(condition) || sg_same(condition->op.text, op);
    const char *own =
        binds && condition->kind != SG_NODE_CHOICE ? condition->text : sg_as_clause(p, condition);
    return strchr(test, '[') ? SG_TEXT(p, "%s %s %s", own, op, test)
                             : SG_TEXT(p, "%s %s %s", test, op, own);
}

static bool leaves_early(const sg_node *condition)
{
    const sg_node *body =
        sg_is(condition->parent, SG_NODE_IF) ? sg_body_of(condition->parent) : NULL;
    return body && sg_is_jump(sg_first_statement(body));
}

static void add_clauses(sg_proposer *p, const sg_node *condition, const sg_stock *stock)
{
    bool any = sg_is_logical(condition) ? sg_same(condition->op.text, p->dialect->either)
                                        : leaves_early(condition);
    int cost = sg_is(condition->parent, SG_NODE_FOR) ? 48
               : sg_is_logical(condition->parent)    ? 40
                                                     : 28;
    SG_EACH_PIECE (test, &stock->tests) {
        if (strstr(condition->text, test->text))
            continue;
        SG_PROPOSE(p, cost + test->cost + (any ? 14 : 0),
                   sg_new_text(condition, joined(p, condition, p->dialect->both, test->text)));
        SG_PROPOSE(p, cost + test->cost + (any ? 0 : 14),
                   sg_new_text(condition, joined(p, condition, p->dialect->either, test->text)));
        SG_PROPOSE(p, cost + test->cost + 14, sg_new_text(condition, test->text));
    }
}

/* x < n may lack 0 <= x, and x >= 0 may lack x < n. */
static void add_other_bound(sg_proposer *p, const sg_node *bound, const sg_stock *stock)
{
    const char *op = bound->op.text;
    bool upper = !sg_is_among(bound->last->text, "0 1");
    bool inside = (*op == '<') == upper;
    const char *join = inside ? p->dialect->both : p->dialect->either;
    const sg_node *twin = sg_twin_of(bound);
    for (int least = 0; upper && least < 2; least++) {
        const sg_node *both[] = {bound, twin};
        sg_change changes[2];
        for (size_t i = 0; i < 2 && both[i]; i++) {
            changes[i] =
                sg_new_text(both[i], SG_TEXT(p, "%s %s %d %s %s", both[i]->first->text,
                                             inside ? ">=" : "<", least, join, both[i]->text));
            sg_propose_edit(p, (sg_edit){changes, i + 1, 26 + 6 * least, false, 0});
        }
    }
    SG_EACH_PIECE (size, &stock->terms)
        if (!upper && sg_same(size->type, "int") && !sg_loop_around(size->model) &&
            size->model->kind == SG_NODE_NAME)
            sg_propose_around(p, 38, "", bound,
                              SG_TEXT(p, " %s %s %s %s", join, bound->first->text,
                                      inside ? "<" : ">=", size->text));
}

/* Keeping the best may lack the rule for ties. */
static void break_ties(sg_proposer *p, const sg_node *comparison, const sg_stock *stock)
{
    const char *both = p->dialect->both;
    const char *tie = SG_TEXT(p, "%s == %s", comparison->first->text, comparison->last->text);
    SG_EACH_NODE (kept, comparison->parent) {
        if (kept->kind != SG_NODE_ASSIGN || !sg_is_int(kept->first) || !sg_is_pure(kept->last) ||
            strstr(comparison->text, kept->first->text) ||
            !sg_can_stand_at(p->outline, kept->last, stock->position))
            continue;
        for (const char *op = "<>"; *op; op++)
            sg_propose_around(p, 30, "", comparison,
                              SG_TEXT(p, " %s (%s %s %s %c %s)", p->dialect->either, tie, both,
                                      kept->last->text, *op, kept->first->text));
    }
}

static void edit_clause(sg_proposer *p, const sg_node *clause, const sg_stock *stock)
{
    const sg_node *parent = clause->parent;
    if (sg_is_logical(parent))
        SG_PROPOSE(p, 26, without(clause));
    if (!sg_is_comparison(clause) && clause->kind != SG_NODE_TRUTH)
        SG_PROPOSE(p, 32, sg_new_text(clause, sg_negation_of(p, clause)));
    if (sg_is_int(clause) && !sg_is_constant(clause) && clause->kind != SG_NODE_BINARY) {
        sg_propose_around(p, 28, "", clause, " > 0");
        sg_propose_around(p, 38, "", clause, " > 1");
        sg_propose_around(p, 38, "", clause, " == 1");
    }
    if (sg_is_condition(p->outline, clause) || sg_is_logical(clause))
        add_clauses(p, clause, stock);
    if (sg_is_operation(clause, "< <= > >=") && clause->child_count == 2 &&
        !sg_is(parent, SG_NODE_FOR))
        add_other_bound(p, clause, stock);
    if (sg_is_operation(clause, "< >") && sg_is(parent, SG_NODE_IF))
        break_ties(p, clause, stock);
}

static void add_guards(sg_proposer *p, const sg_node *statement, const sg_stock *stock)
{
    const char *text = sg_statements_text(p, statement, statement);
    int cost = statement->kind == SG_NODE_ACTION ? 32 : sg_is_jump(statement) ? 38 : 46;
    SG_EACH_PIECE (test, &stock->tests)
        if (cost + test->cost <= SG_MAX_EDIT_COST)
            SG_PROPOSE(p, cost + test->cost,
                       sg_new_statement(statement, sg_guarded(p, test->text, text)));
}

void sg_edit_conditions(sg_proposer *p, const sg_node *node, const sg_stock *stock)
{
    if (sg_is_clause(p->outline, node))
        edit_clause(p, node, stock);
    if (node->mark >= 0 && node->kind != SG_NODE_DECLARE && node->kind != SG_NODE_IF &&
        (sg_loop_around(node) || sg_enclosing(node, SG_NODE_FUNCTION)) && !sg_reads_input(node))
        add_guards(p, node, stock);
}
