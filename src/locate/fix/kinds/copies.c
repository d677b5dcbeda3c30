#include "locate/fix/kinds/copies.h"

#include "locate/fix/kinds/roles.h"

static int rank_of_type(const char *type)
{
    int rank = 0;
    for (; *type; type++)
        rank += *type == '[';
    return rank;
}

static const char *python_copy(sg_proposer *p, const char *text, int depth)
{
    if (depth == 1)
        return SG_TEXT(p, "%s[:]", text);
    const char *item = sg_same(text, "row") ? "cell" : "row";
    return SG_TEXT(p, "[%s for %s in %s]", python_copy(p, item, depth - 1), item, text);
}

/* By a constructor whose parameters are named as the fields. Empty if the class has none. */
static const char *java_object_copy(sg_proposer *p, const char *text, const char *type)
{
    SG_EACH_NODE (function, p->outline->nodes) {
        if (function->kind != SG_NODE_FUNCTION || !sg_same(function->first->text, type) ||
            function->child_count < 3)
            continue;
        const char *arguments = "";
        for (const sg_node *each = function->first->next; each->next; each = each->next)
            arguments = SG_TEXT(p, "%s%s%s.%s", arguments, *arguments ? ", " : "", text,
                                each->first ? each->first->text : "");
        bool copies = function->child_count == 3 && sg_same(function->first->next->type, type);
        return SG_TEXT(p, "new %s(%s)", type, copies ? text : arguments);
    }
    return "";
}

static const char *java_array_copy(sg_proposer *p, const char *text, const char *type)
{
    const char *item = SG_TEXT(p, "%.*s", (int)strlen(type) - 2, type);
    const char *name = SG_TEXT(p, "item%d", rank_of_type(type));
    const char *copy =
        rank_of_type(item) > 0 ? java_array_copy(p, name, item) : java_object_copy(p, name, item);
    if (!*copy)
        return SG_TEXT(p, "%s.clone()", text);
    if (rank_of_type(item) == 0)
        copy = SG_TEXT(p, "%s == null ? null : %s", name, copy);
    return SG_TEXT(p, "java.util.Arrays.stream(%s).map(%s -> %s).toArray(%s::new)", text, name,
                   copy, type);
}

static size_t java_copies(sg_proposer *p, const char *text, const char *type, const char **copies)
{
    size_t count = 0;
    if (sg_is_array_type(type)) {
        copies[count++] = SG_TEXT(p, "%s.clone()", text);
        copies[count++] = java_array_copy(p, text, type);
    } else if (strchr(type, '<')) {
        const char *class = strstr(type, "Set<")                               ? "HashSet"
                            : strstr(type, "Map<")                             ? "HashMap"
                            : strstr(type, "List<") && !strstr(type, "Linked") ? "ArrayList"
                                                                               : "LinkedList";
        copies[count++] = SG_TEXT(p, "new java.util.%s<>(%s)", class, text);
    } else {
        copies[count] = java_object_copy(p, text, type);
        count += *copies[count] != '\0';
    }
    return count;
}

size_t sg_spell_copies(sg_proposer *p, const char *text, const char *type, const char **copies)
{
    if (p->dialect->family == SG_JAVA_FAMILY)
        return java_copies(p, text, type, copies);
    size_t count = 0;
    if (!p->python || !*type || sg_is_among(type, "int bool str tuple float function"))
        return 0;
    for (int depth = 1; depth <= SG_MIN(rank_of_type(type), 3); depth++)
        copies[count++] = python_copy(p, text, depth);
    if (count == 0 && sg_is_collection_type(type))
        copies[count++] = SG_TEXT(p, "%s.copy()", text);
    copies[count++] = SG_TEXT(p, "%sdeepcopy(%s)",
                              strstr(p->outline->source, "import deepcopy") ? "" : "copy.", text);
    return count;
}
