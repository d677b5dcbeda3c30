#include "locate/fix/source/sites.h"

/* Whether a declaration's values must be known to the compiler. */
static bool needs_constants(const sg_tree *outline, const sg_node *variable)
{
    const sg_node *declaration = variable->parent;
    const char *text = declaration->text;
    if (outline->dialect->family == SG_C_FAMILY)
        return !sg_statement_of(declaration) || sg_find_word(text, "static");
    bool constant = sg_find_word(text, "const") || sg_find_word(text, "final");
    return sg_find_word(text, "constexpr") ||
           (constant && !sg_statement_of(declaration) && !sg_is(variable->last, SG_NODE_LIST));
}

/* An initial value, or an element of one. */
static bool is_initial_value(const sg_tree *outline, const sg_node *node)
{
    const sg_node *whole = node;
    while (sg_is(whole->parent, SG_NODE_LIST))
        whole = whole->parent;
    if (sg_is(whole->parent, SG_NODE_EXPRESSION) && whole != node && !sg_statement_of(node))
        return true; /* new int[] {1, 2} */
    const sg_node *variable = whole->parent;
    return sg_is_expression(node) && node->kind != SG_NODE_LIST && !whole->next &&
           sg_is(variable, SG_NODE_VARIABLE) && sg_is(variable->parent, SG_NODE_DECLARE) &&
           !needs_constants(outline, variable);
}

static sg_site site_around(const sg_tree *outline, const sg_node *node)
{
    for (; node->parent; node = node->parent) {
        if (node->mark >= 0)
            return (sg_site){node, node->kind == SG_NODE_DECLARE ? SG_SITE_REST : SG_SITE_STATEMENT,
                             0};
        if (node == sg_condition_of(node->parent) && sg_is_expression(node))
            return (sg_site){node, SG_SITE_CONDITION, 0};
        if (sg_is_python(outline)
                ? sg_is(node->parent, SG_NODE_EACH) && node == node->parent->first->next
                : is_initial_value(outline, node))
            return (sg_site){node, SG_SITE_VALUE, 0};
    }
    return (sg_site){0};
}

static sg_site site_of(const sg_tree *outline, const sg_change *change)
{
    if (change->kind == SG_CHANGE_DECLARATION && !sg_is_python(outline))
        return (sg_site){change->node, SG_SITE_REST, 0};
    if (change->kind >= SG_CHANGE_BEFORE)
        return (sg_site){change->node,
                         change->kind == SG_CHANGE_AFTER ? SG_SITE_AFTER : SG_SITE_BEFORE, 0};
    return site_around(outline, change->node);
}

/* The rest of the innermost block that holds all the changes. */
static size_t find_rest(const sg_edit *edit, sg_site *site)
{
    const sg_node *first = edit->changes->node, *last = first;
    for (size_t i = 1; i < edit->count; i++) {
        first = SG_MIN(first, edit->changes[i].node);
        last = SG_MAX(last, edit->changes[i].node);
    }
    while (first && !(first->mark >= 0 && sg_is(first->parent, SG_NODE_BLOCK) &&
                      sg_contains(first->parent, last)))
        first = first->parent;
    for (const sg_node *later = first; later; later = later->next)
        if (later->kind == SG_NODE_LABEL)
            return 0;
    *site = (sg_site){first, SG_SITE_REST, UINT32_MAX};
    return first != NULL;
}

static bool takes_in(sg_site outer, sg_site inner)
{
    if (outer.node == inner.node)
        return outer.form == inner.form && outer.form < SG_SITE_BEFORE;
    return outer.form < SG_SITE_BEFORE && sg_contains(outer.node, inner.node);
}

static size_t merge_nested(sg_site *sites, size_t count)
{
    size_t kept = 0;
    for (size_t outer = 0; outer < count; outer++)
        for (size_t inner = 0; inner < count; inner++)
            if (inner != outer && sites[outer].changes && takes_in(sites[outer], sites[inner])) {
                sites[outer].changes |= sites[inner].changes;
                sites[inner].changes = 0;
            }
    for (size_t i = 0; i < count; i++)
        if (sites[i].changes)
            sites[kept++] = sites[i];
    return kept;
}

size_t sg_find_edit_sites(const sg_tree *outline, const sg_edit *edit,
                          sg_site sites[SG_MAX_CHANGES])
{
    for (size_t i = 0; i < edit->count; i++) {
        sites[i] = site_of(outline, &edit->changes[i]);
        sites[i].changes = UINT32_C(1) << i;
        if (!sites[i].node || edit->alone)
            return 0;
        if (sites[i].form == SG_SITE_REST)
            return find_rest(edit, sites);
    }
    return merge_nested(sites, edit->count);
}

void sg_append_alternative(sg_buffer *out, const sg_tree *outline, const sg_edit *edit,
                           sg_site site)
{
    sg_change here[SG_MAX_CHANGES];
    sg_edit part = {.changes = here};
    for (size_t i = 0; i < edit->count; i++)
        if (site.changes >> i & 1)
            here[part.count++] = edit->changes[i];
    if (part.count == 1 && here->kind != SG_CHANGE_TEXT && here->node == site.node &&
        site.form != SG_SITE_REST) {
        sg_append_text(out, !*here->text && sg_is_python(outline) ? "pass" : here->text);
        return;
    }
    sg_buffer text = {0};
    const sg_node *last = site.form == SG_SITE_REST ? site.node->parent->last : site.node;
    sg_append_edited(&text, outline, &part, site.node->start, last->end);
    sg_append_reindented(out, sg_buffer_text(&text), sg_indent_of(outline, site.node),
                         (sg_indent){0});
    out->failed |= text.failed;
    sg_buffer_free(&text);
}
