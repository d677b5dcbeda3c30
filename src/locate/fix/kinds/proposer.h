/* What the kinds of edit have in common: the list that they add to, and ways to spell changes.
 *
 * Costs are judgements of how rarely an edit is the fix, set on the programs used in development.
 * A kind with few edits, or one that undoes a common slip, is cheap. */
#ifndef SG_LOCATE_FIX_KINDS_PROPOSER_H
#define SG_LOCATE_FIX_KINDS_PROPOSER_H

#include "locate/fix/source/edit.h"
#include "locate/fix/source/variables.h"

enum { SG_MAX_EDIT_COST = 85 };

typedef struct {
    const sg_tree *outline;
    const sg_dialect *dialect;
    bool python;
    bool crashes;    /* on some input, at least in a checked build */
    sg_arena *arena; /* holds the edits' changes and texts, and any failure */
    sg_buffer edits; /* an array of sg_edit */
    int extra_cost;  /* of every edit of the node at hand */
} sg_proposer;

/* These leave out an edit that costs too much, or that the layout of its lines has no room for. */
void sg_propose_edit(sg_proposer *p, sg_edit edit);
#define SG_CHANGES(...)                                                                            \
    (const sg_change[]){__VA_ARGS__}, SG_COUNT(((const sg_change[]){__VA_ARGS__}))
#define SG_PROPOSE(p, cost, ...)                                                                   \
    sg_propose_edit(p, (sg_edit){SG_CHANGES(__VA_ARGS__), cost, false, 0})
#define SG_TEXT(p, ...) sg_keep_printf((p)->arena, __VA_ARGS__)

/* Each of these also proposes the same change to both the node and its twin. */
void sg_propose_text(sg_proposer *p, int cost, const sg_node *node, const char *text);
void sg_propose_operator(sg_proposer *p, int cost, const sg_node *node, sg_operator old,
                         const char *text);
void sg_propose_around(sg_proposer *p, int cost, const char *before, const sg_node *node,
                       const char *after);

/* Its counterpart in a later piece of the same shape, as `dy[d]` is to `dx[d]` in
 * `nx = x + dx[d]; ny = y + dy[d]`; or NULL. A slip is often made in both. */
const sg_node *sg_twin_of(const sg_node *node);

static inline sg_change sg_new_range(const sg_node *node, int start, int end, const char *text)
{
    return (sg_change){SG_CHANGE_TEXT, node, text, start, end};
}

static inline sg_change sg_new_text(const sg_node *node, const char *text)
{
    return sg_new_range(node, node->start, node->end, text);
}

static inline sg_change sg_new_statement(const sg_node *node, const char *text)
{
    return (sg_change){SG_CHANGE_STATEMENT, node, text, 0, 0};
}

static inline sg_change sg_insertion(sg_location position, const char *text)
{
    return (sg_change){position.after ? SG_CHANGE_AFTER : SG_CHANGE_BEFORE, position.node, text, 0,
                       0};
}

static inline sg_location sg_before(const sg_node *node)
{
    return (sg_location){node, false};
}

static inline sg_location sg_after_node(const sg_node *node)
{
    return (sg_location){node, true};
}

/* Replaces `name` wherever it means the variable in `node`. Returns the new count of changes, which
 * is above SG_MAX_CHANGES if they do not fit. */
size_t sg_add_renaming(sg_change changes[SG_MAX_CHANGES], size_t count, const sg_node *node,
                       const sg_source_variable *variable, const char *name);

#endif
