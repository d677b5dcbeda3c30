/* Edits of jumps, branches and loops. */
#include "locate/fix/kinds/kinds.h"
#include "locate/fix/kinds/roles.h"
#include "locate/fix/kinds/spelling.h"

static void replace_jump(sg_proposer *p, const sg_node *jump)
{
    static const char words[][9] = {"return", "break", "continue"};
    const sg_node *function = sg_enclosing(jump, SG_NODE_FUNCTION);
    bool can_return = function && (p->python || sg_same(function->type, "void"));
    for (sg_node_kind kind = SG_NODE_RETURN; kind <= SG_NODE_CONTINUE; kind++) {
        bool returns = kind == SG_NODE_RETURN || jump->kind == SG_NODE_RETURN;
        if (kind != jump->kind && (kind == SG_NODE_RETURN ? can_return : !!sg_loop_around(jump)))
            SG_PROPOSE(p, returns ? 22 : 12,
                       sg_new_statement(jump, SG_TEXT(p, "%s%s", words[kind - SG_NODE_RETURN],
                                                      p->dialect->end)));
    }
}

static const char *body_text(sg_proposer *p, const sg_node *body)
{
    const sg_node *first = sg_first_statement(body);
    return first ? sg_statements_text(p, first, sg_last_statement(body)) : "";
}

/* Where a word stands between two children; or -1. */
static int find_keyword(const sg_proposer *p, const sg_node *after, const char *word)
{
    const char *at = sg_skip_blanks(p->dialect, p->outline->source + after->end);
    return sg_starts_with_word(at, word) ? (int)(at - p->outline->source) : -1;
}

/* Two branches that should exclude each other. */
static void join_with_next(sg_proposer *p, const sg_node *branch)
{
    const sg_node *last = branch, *next = branch->next;
    while (sg_is_else_if(last->last))
        last = last->last;
    if (!next || next->mark < 0 || last->last->kind != SG_NODE_NONE ||
        sg_is_jump(sg_last_statement(sg_body_of(last))))
        return;
    const char *own = sg_statements_text(p, branch, branch),
               *other = sg_statements_text(p, next, next);
    if (next->kind == SG_NODE_IF)
        SG_PROPOSE(p, 20,
                   sg_new_statement(branch,
                                    SG_TEXT(p, "%s\n%s%s", own, p->python ? "el" : "else ", other)),
                   sg_new_statement(next, ""));
    if (next->kind != SG_NODE_DECLARE)
        SG_PROPOSE(
            p, 30,
            sg_new_statement(branch, SG_TEXT(p, "%s\n%s", own, sg_compound(p, "else", other))),
            sg_new_statement(next, ""));
}

/* And two that should not. */
static void part_from_else(sg_proposer *p, const sg_node *branch)
{
    const sg_node *other = branch->last, *top = branch;
    while (sg_is_else_if(top))
        top = top->parent;
    const sg_node *body = other->previous;
    const char *head = sg_statements_text(p, top, body);
    const char *rest = body_text(p, other);
    if (sg_starts_with_word(rest, "elif"))
        rest += strlen("el");
    SG_PROPOSE(p, sg_is_else_if(other) ? 20 : 30,
               sg_new_statement(top, SG_TEXT(p, "%s\n%s", head, rest)));
    SG_PROPOSE(p, 36, sg_new_statement(top, head));
    /* In Python, the `else` may belong to the loop. */
    const sg_node *loop = top->parent->parent;
    if (p->python && !top->next && sg_is_loop(loop) && loop->last == top->parent &&
        find_keyword(p, body, "else") >= 0)
        SG_PROPOSE(p, 12,
                   sg_new_statement(loop, SG_TEXT(p, "%s\n%s", sg_statements_text(p, loop, body),
                                                  sg_compound(p, "else", rest))));
}

static void edit_if(sg_proposer *p, const sg_node *branch)
{
    if (branch->last->kind != SG_NODE_NONE) {
        part_from_else(p, branch);
    } else if (branch->mark >= 0) {
        SG_PROPOSE(p, 32, sg_new_statement(branch, body_text(p, sg_body_of(branch))));
        SG_PROPOSE(p, 30, sg_new_range(branch, branch->start, branch->start + 2, "while"));
    }
    if (branch->mark >= 0)
        join_with_next(p, branch);
}

/* for (i = a; i < b; i++) as for (i = b - 1; i >= a; i--), and the reverse. */
static void reverse_for(sg_proposer *p, const sg_node *loop)
{
    const sg_node *start = loop->first, *test = start->next, *step = test->next;
    const sg_node *first = start->kind == SG_NODE_DECLARE ? start->first->last : start->last;
    if (!first || !sg_is_operation(test, "< <= > >=") || step->kind != SG_NODE_STEP)
        return;
    bool up = *test->op.text == '<';
    const char *offset = test->op.text[1] ? "" : up ? " - 1" : " + 1";
    SG_PROPOSE(
        p, 26, sg_new_text(first, SG_TEXT(p, "%s%s", test->last->text, offset)),
        sg_new_text(test, SG_TEXT(p, "%s %s %s", test->first->text, up ? ">=" : "<=", first->text)),
        sg_new_range(step, step->op.start, step->op.end, up ? "--" : "++"));
}

static bool has_else(const sg_node *loop)
{
    return loop->kind != SG_NODE_DO && loop->last != sg_body_of(loop);
}

/* `inner` in the loops from `outer` down to the one around `statement`. */
static const char *within_loops(sg_proposer *p, const sg_node *outer, const sg_node *statement,
                                const char *inner)
{
    const sg_node *loop = sg_loop_around(statement);
    const char *text = sg_compound(p, sg_header_of(p, loop), inner);
    return loop == outer ? text : within_loops(p, outer, loop, text);
}

/* What must happen to all items before the next thing happens to any needs two loops. The second
 * repeats the declarations that it uses. */
static void split_loop(sg_proposer *p, const sg_node *outer, const sg_node *body)
{
    for (const sg_node *second = sg_child_node(body, 1); second; second = second->next) {
        if (second->previous->kind == SG_NODE_DECLARE)
            continue;
        const char *rest = sg_statements_text(p, second, body->last);
        for (const sg_node *earlier = second->previous; earlier; earlier = earlier->previous) {
            const sg_node *target = sg_target_of(earlier);
            bool names =
                earlier->kind == SG_NODE_DECLARE ||
                (target && target->kind != SG_NODE_INDEX && target->kind != SG_NODE_MEMBER &&
                 p->python && sg_same(earlier->first->op.text, "="));
            if (names && !sg_reads_input(earlier))
                rest = SG_TEXT(p, "%s\n%s", sg_statements_text(p, earlier, earlier), rest);
        }
        const char *head = sg_statements_text(p, body->first, second->previous);
        const char *loops[] = {within_loops(p, outer, second, head),
                               within_loops(p, outer, second, rest)};
        SG_PROPOSE(p, 28 + body->child_count,
                   sg_new_statement(outer, SG_TEXT(p, "%s\n%s", loops[0], loops[1])));
    }
    const sg_node *only = body->child_count == 1 ? body->first : NULL;
    if (sg_is(only, SG_NODE_FOR) || sg_is(only, SG_NODE_EACH))
        split_loop(p, outer, sg_body_of(only));
}

static void edit_counted_loop(sg_proposer *p, const sg_node *loop)
{
    const sg_node *body = sg_body_of(loop), *inner = sg_first_statement(body);
    bool nested = inner && inner == sg_last_statement(body) && inner->kind == loop->kind;
    if (loop->kind == SG_NODE_FOR)
        reverse_for(p, loop);
    if (has_else(loop) || sg_reads_input(loop))
        return;
    if (body->kind == SG_NODE_BLOCK)
        split_loop(p, loop, body);
    else if (nested && sg_body_of(inner)->kind == SG_NODE_BLOCK)
        split_loop(p, loop, sg_body_of(inner));
    if (!nested)
        return;
    const char *headers[] = {sg_header_of(p, loop), sg_header_of(p, inner)};
    SG_PROPOSE(
        p, 32, sg_new_range(loop, loop->start, loop->start + (int)strlen(headers[0]), headers[1]),
        sg_new_range(inner, inner->start, inner->start + (int)strlen(headers[1]), headers[0]));
}

static void edit_range(sg_proposer *p, const sg_node *call)
{
    const char *last = call->last->text;
    if (call->child_count == 2) {
        sg_propose_text(p, 28, call, SG_TEXT(p, "range(1, %s + 1)", last));
        sg_propose_text(p, 32, call, SG_TEXT(p, "range(1, %s)", last));
    } else if (call->child_count == 3) {
        sg_propose_text(p, 30, call, SG_TEXT(p, "range(%s - 1)", last));
    }
    if (call->child_count > 1 && call->child_count < 4)
        sg_propose_text(p, 44, call,
                        SG_TEXT(p, "range(%s, %s, 2)",
                                call->child_count == 2 ? "1" : call->first->next->text, last));
}

void sg_edit_control(sg_proposer *p, const sg_node *node)
{
    if (sg_is_jump(node))
        replace_jump(p, node);
    if (node->kind == SG_NODE_IF)
        edit_if(p, node);
    if (node->kind == SG_NODE_WHILE && !has_else(node) &&
        sg_can_jump_at(sg_body_of(node), sg_before(node)))
        SG_PROPOSE(p, 36,
                   sg_new_range(node, node->start, node->start + (int)strlen("while"), "if"));
    if (node->kind == SG_NODE_FOR || node->kind == SG_NODE_EACH)
        edit_counted_loop(p, node);
    if (p->python && sg_same(sg_callee_name(node), "range"))
        edit_range(p, node);
}
