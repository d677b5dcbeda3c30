#include "expressions.h"

#include <ctype.h>

/* Macros. */

static const sg_macro_use *macro_that_is(const sg_node *node)
{
    const sg_macro_use *use = sg_macro_at(node->range.start);
    return use && use->range.end == node->range.end ? use : NULL;
}

/* The innermost, since `x * x` in a macro's body also starts and ends in the argument. */
const sg_node *sg_find_argument(const sg_node *node, sg_range argument)
{
    SG_EACH_CHILD (child, node) {
        const sg_node *found = sg_find_argument(child, argument);
        if (found && !(macro_that_is(node) && sg_same_range(node->range, argument)))
            return found;
    }
    return clang_isExpression(node->kind) && sg_same_range(node->range, argument) ? node : NULL;
}

static void write_macro(const sg_node *node, const sg_macro_use *use, sg_lambda_writer *lambda)
{
    sg_open_typed_node(use->arguments.count > 0 ? "call" : "name", node->range,
                       clang_getCursorType(sg_unwrap(node)->cursor));
    if (use->arguments.count > 0)
        sg_write_leaf("name", sg_token_after(use->range.start));
    for (size_t i = 0; i < use->arguments.count; i++) {
        const sg_node *argument = sg_find_argument(node, use->arguments.items[i]);
        if (argument)
            sg_outline_expression(argument, lambda);
        else
            sg_write_leaf("fixed", use->arguments.items[i]);
    }
    sg_close_node();
}

/* Operators. */

static bool is_assignment(sg_range token)
{
    return sg_source_file.text[token.end - 1] == '=' && !sg_text_is(token, "==") &&
           !sg_text_is(token, "!=") && !sg_text_is(token, "<=") && !sg_text_is(token, ">=");
}

static const char *kind_of_operator(sg_range token, size_t operands)
{
    if (sg_text_is(token, "++") || sg_text_is(token, "--"))
        return "step";
    if (sg_text_is(token, "[") || sg_text_is(token, "]"))
        return "index";
    if (sg_text_is(token, "(") || sg_text_is(token, ")"))
        return "call";
    return operands == 1 ? "unary" : is_assignment(token) ? "assign" : "binary";
}

static sg_range operator_of(const sg_node *node)
{
    sg_range first = sg_child(node, 0)->range;
    return sg_token_after(node->range.start < first.start ? node->range.start : first.end);
}

/* A call of an overloaded operator has a child that names the function, at the operator. */
static const sg_node *overloaded_operator(const sg_node *call)
{
    SG_EACH_CHILD (child, call) {
        unsigned char first = (unsigned char)sg_source_file.text[sg_unwrap(child)->range.start];
        if (sg_unwrap(child)->kind == CXCursor_DeclRefExpr && ispunct(first) && first != '_' &&
            first != ':')
            return child;
    }
    return NULL;
}

static bool is_construction(const sg_node *node)
{
    if (node->kind != CXCursor_CallExpr)
        return false;
    const sg_node *first = sg_child(node, 0);
    return clang_getCursorReferenced(node->cursor).kind == CXCursor_Constructor || !first ||
           (first->range.start > node->range.start && !overloaded_operator(node));
}

static const char *kind_of_call(const sg_node *call)
{
    const sg_node *function = overloaded_operator(call);
    if (is_construction(call))
        return sg_source_file.text[call->range.start] == '{' ? "list" : "expression";
    return function
               ? kind_of_operator(sg_token_after(function->range.start), call->children.count - 1)
               : "call";
}

static const char *kind_of(const sg_node *node)
{
    switch (node->kind) {
    case CXCursor_DeclRefExpr:
        return "name";
    case CXCursor_MemberRefExpr:
        return node->children.count == 0 ? "name" : "member";
    case CXCursor_IntegerLiteral:
    case CXCursor_FloatingLiteral:
        return "number";
    case CXCursor_CXXBoolLiteralExpr:
        return "truth";
    case CXCursor_StringLiteral:
    case CXCursor_CharacterLiteral:
        return "text";
    case CXCursor_UnaryOperator:
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
        return sg_child(node, 0) ? kind_of_operator(operator_of(node), node->children.count)
                                 : "expression";
    case CXCursor_ConditionalOperator:
        return "choice";
    case CXCursor_ArraySubscriptExpr:
        return "index";
    case CXCursor_InitListExpr:
        return "list";
    case CXCursor_CallExpr:
        return kind_of_call(node);
    case CXCursor_UnaryExpr:
        return node->children.count == 1 ? "call" : "expression";
    default:
        return "expression";
    }
}

/* Children. */

/* A macro such as all(v) may give several arguments, or part of an operation. */
static bool shares_macro(const sg_node *parent, const sg_node *child)
{
    SG_EACH_CHILD (other, parent)
        if (other != child && macro_that_is(child) && other->range.start < child->range.end &&
            child->range.start < other->range.end && other != overloaded_operator(parent))
            return true;
    return false;
}

static void write_operands(const sg_node *node, sg_lambda_writer *lambda)
{
    const sg_node *function = node->kind == CXCursor_CallExpr ? overloaded_operator(node) : NULL;
    int written = node->range.start;
    SG_EACH_CHILD (child, node) {
        /* A postfix operator's made-up argument stands at the operator too. */
        bool is_operator = function && child->range.start == function->range.start;
        if (is_operator || child->range.start < written || !clang_isExpression(child->kind))
            continue;
        if (shares_macro(node, child))
            sg_write_leaf("fixed", child->range);
        else
            sg_outline_expression(child, lambda);
        written = child->range.end;
    }
}

/* Of `it->x`, where the arrow is overloaded. */
static bool is_arrow_call(const sg_node *node)
{
    return node->kind == CXCursor_CallExpr && strcmp(sg_name_of(node->cursor), "operator->") == 0 &&
           sg_child(node, 0);
}

static bool is_only_wrapping(const sg_node *node)
{
    return is_arrow_call(node) ||
           (node->children.count == 1 && (node->kind == CXCursor_ParenExpr ||
                                          sg_same_range(node->range, sg_child(node, 0)->range)));
}

void sg_outline_expression(const sg_node *node, sg_lambda_writer *write_lambda)
{
    while (!macro_that_is(node) && is_only_wrapping(node))
        node = sg_child(node, 0);
    if (macro_that_is(node)) {
        write_macro(node, macro_that_is(node), write_lambda);
        return;
    }
    const char *kind = kind_of(node);
    SG_EACH_CHILD (child, node)
        if (shares_macro(node, child) && strcmp(kind, "call") != 0)
            kind = "expression";
    sg_open_typed_node(kind, node->range, clang_getCursorType(node->cursor));
    if (node->kind == CXCursor_UnaryExpr && node->children.count == 1)
        sg_write_leaf("name", sg_token_after(node->range.start));
    if (node->kind == CXCursor_LambdaExpr)
        write_lambda(node);
    else
        write_operands(node, write_lambda);
    if (strcmp(kind, "member") == 0)
        sg_write_leaf("name", sg_token_before(node->range.end));
    sg_close_node();
}

void sg_outline_arguments(const sg_node *value, sg_range range, sg_lambda_writer *write_lambda)
{
    const sg_node *call = sg_unwrap(value);
    sg_open_node("list", range);
    if (call->range.start <= range.start)
        write_operands(call, write_lambda);
    else
        sg_outline_expression(value, write_lambda);
    sg_close_node();
}
