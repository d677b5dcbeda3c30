#include "locate/fix/kinds/propose.h"

#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"

#include <stdlib.h>

enum { READING_COST = 8 };

static void edit_node(sg_proposer *p, const sg_node *node, const sg_stock *stock)
{
    sg_edit_operators(p, node);
    sg_edit_numbers(p, node, stock);
    sg_edit_names(p, node, stock);
    sg_edit_scopes(p, node);
    sg_edit_collections(p, node);
    sg_edit_conditions(p, node, stock);
    sg_edit_control(p, node);
    sg_edit_updates(p, node);
    sg_move_statement(p, node);
}

static void add_missing(sg_proposer *p, const sg_stock *stock)
{
    sg_add_missing_statements(p, stock);
    sg_add_missing_branches(p, stock);
}

static bool starts_block(const sg_node *statement)
{
    return !sg_is(statement->parent, SG_NODE_BLOCK) || !statement->previous ||
           statement->previous->mark < 0;
}

/* Code outside loops runs once, mostly to prepare, and seldom lacks a statement. */
static void add_statements_around(sg_proposer *p, const sg_node *statement, sg_stock *stock)
{
    const sg_node *function = sg_enclosing(statement, SG_NODE_FUNCTION);
    bool once = !sg_loop_around(statement) && (!function || sg_same(function->first->text, "main"));
    p->extra_cost = once ? 12 : 0;
    if (starts_block(statement))
        add_missing(p, stock);
    if (!sg_is_jump(statement)) {
        sg_take_stock(p, sg_after_node(statement), stock);
        add_missing(p, stock);
    }
}

static void edit_all(sg_proposer *p, const bool *ran, sg_stock *stock)
{
    SG_EACH_NODE (node, p->outline->nodes) {
        const sg_node *statement = sg_statement_of(node);
        if (!node->parent || node->kind == SG_NODE_NONE ||
            (statement && (!ran[statement->mark] || statement->muted || sg_is_setup(statement))))
            continue;
        /* An `else if` and a field are far from any statement's start. */
        const sg_node *whole = node;
        while (whole->parent->parent && whole->mark < 0 && whole->kind != SG_NODE_IF &&
               whole->kind != SG_NODE_FUNCTION && whole->parent->kind != SG_NODE_CLASS)
            whole = whole->parent;
        if (stock->position.node != whole || stock->position.after)
            sg_take_stock(p, sg_before(whole), stock);
        p->extra_cost =
            statement && !sg_body_of(statement) && sg_reads_input(statement) ? READING_COST : 0;
        edit_node(p, node, stock);
        if (node == statement)
            add_statements_around(p, statement, stock);
    }
}

bool sg_propose_edits(const sg_tree *outline, const bool *ran, bool crashes, sg_edits *edits)
{
    *edits = (sg_edits){0};
    sg_proposer p = {outline, outline->dialect, sg_is_python(outline), crashes,
                     .arena = &edits->arena};
    sg_stock *stock = sg_allocate(&edits->arena, 1, sizeof *stock);
    if (stock)
        edit_all(&p, ran, stock);
    edits->list = (void *)p.edits.data;
    edits->count = p.edits.size / sizeof *edits->list;
    return !p.edits.failed && !edits->arena.failed;
}

void sg_edits_free(sg_edits *edits)
{
    free(edits->list);
    sg_arena_free(&edits->arena);
}
