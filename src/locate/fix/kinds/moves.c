/* Edits that delete statements, or move them up, down, into a block or out of one. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

enum { MAX_RUN = 4, MAX_DISTANCE = 8 };

/* Neighbouring statements that move together. */
typedef struct {
    const sg_node *first, *last;
    int count;
    const char *text;
} run;

/* Whether all the uses of what a statement declares would still come after it, and within reach. */
static bool keeps_uses_in_scope(const sg_node *statement, run moved, sg_location position)
{
    const sg_node *from = position.after ? position.node->beyond : position.node;
    const sg_node *block = position.node->parent;
    for (const sg_node *use = moved.last->beyond; use < statement->parent->beyond; use++)
        if (use->variable && sg_contains(statement, use->variable->origin) &&
            (use < from || use >= block->beyond || block->kind != SG_NODE_BLOCK))
            return false;
    return true;
}

/* A value that depends on nothing is the same anywhere within one turn of a loop. */
static bool can_declare_at(const sg_node *declaration, run moved, sg_location position)
{
    bool depends = moved.count > 1;
    SG_EACH_NODE (part, declaration)
        depends |= part->variable && !sg_contains(declaration, part->variable->origin);
    return keeps_uses_in_scope(declaration, moved, position) &&
           (depends || sg_loop_around(declaration) != sg_loop_around(position.node));
}

static void move_to(sg_proposer *p, int cost, run moved, sg_location position)
{
    sg_change changes[MAX_RUN + 1];
    size_t count = 0;

    if (!position.node || position.node->mark < 0 || (position.after && sg_is_jump(position.node)))
        return;
    for (const sg_node *each = moved.first; each != moved.last->next; each = each->next) {
        if (!sg_can_stand_among(p->outline, each, moved.first, position) ||
            (each->kind == SG_NODE_DECLARE && !can_declare_at(each, moved, position)))
            return;
        changes[count++] = sg_new_statement(each, "");
    }
    changes[count++] = sg_insertion(position, moved.text);
    sg_propose_edit(p, (sg_edit){changes, count, cost + 7 * (moved.count - 1), false, 0});
}

static bool changes_something_of(const sg_node *a, const sg_node *b)
{
    SG_EACH_NODE (part, a)
        if (sg_is_jump(part) || part->kind == SG_NODE_CALL ||
            (sg_is_target(part) && sg_mentions(b, sg_root_of(part)->variable)))
            return true;
    return false;
}

/* Whether their order could matter. */
static bool interact(run moved, const sg_node *other)
{
    for (const sg_node *each = moved.first; each != moved.last->next; each = each->next)
        if (changes_something_of(each, other) || changes_something_of(other, each))
            return true;
    return false;
}

static void move_into(sg_proposer *p, int cost, run moved, const sg_node *compound, bool at_end)
{
    const sg_node *body = sg_body_of(compound);
    for (; body; body = compound->kind == SG_NODE_IF ? body->next : NULL) {
        const sg_node *edge = at_end ? sg_last_statement(body) : sg_first_statement(body);
        if (!edge)
            continue;
        move_to(p, cost, moved, (sg_location){edge, at_end && !sg_is_jump(edge)});
        if (edge != (at_end ? sg_first_statement(body) : sg_last_statement(body)))
            move_to(p, cost + 14, moved,
                    at_end ? sg_before(sg_first_statement(body))
                           : sg_after_node(sg_last_statement(body)));
        move_into(p, cost + 4, moved, edge, at_end);
    }
}

static void move_along(sg_proposer *p, run moved, bool down)
{
    const sg_node *other = down ? moved.last->next : moved.first->previous;
    for (int distance = 0; other && distance < MAX_DISTANCE; distance++) {
        if (interact(moved, other))
            move_to(p, 26 + 3 * distance, moved, (sg_location){other, down});
        move_into(p, (down ? 28 : 22) + 8 * SG_MIN(distance, 2) + distance, moved, other, !down);
        other = down ? other->next : other->previous;
    }
}

static void move_out(sg_proposer *p, run moved)
{
    const sg_node *outer = moved.first;
    int up = moved.first->previous ? 34 : 26, down = moved.last->next ? 34 : 20;
    for (int level = 0; level < 3 && (outer = sg_statement_of(outer->parent)); level++) {
        move_to(p, up + 5 * level, moved, sg_before(outer));
        move_to(p, down + 5 * level, moved, sg_after_node(outer));
        if (outer->kind == SG_NODE_IF && level == 0)
            SG_EACH_CHILD (body, outer)
                if (body->previous && !sg_contains(body, moved.first))
                    move_to(p, 36, moved, sg_after_node(sg_last_statement(body)));
    }
}

static bool can_move(const sg_node *statement)
{
    return statement && statement->mark >= 0 && !statement->muted;
}

void sg_move_statement(sg_proposer *p, const sg_node *node)
{
    const sg_node *block = node->parent;
    if (!can_move(node) || block->kind != SG_NODE_BLOCK)
        return;
    bool ends_function = node->kind == SG_NODE_RETURN && block->parent &&
                         block->parent->kind != SG_NODE_IF && !node->next;
    if (node->kind != SG_NODE_DECLARE && !ends_function)
        SG_PROPOSE(p, sg_is_jump(node) ? 24 : 32, sg_new_statement(node, ""));
    run moved = {node, node, 1, ""};
    for (; can_move(moved.last) && moved.count <= MAX_RUN;
         moved.last = moved.last->next, moved.count++) {
        if (moved.count > 1 && moved.count == block->child_count)
            break;
        moved.text = sg_statements_text(p, node, moved.last);
        move_along(p, moved, false);
        move_along(p, moved, true);
        move_out(p, moved);
    }
}
