#include "outline.h"

#include "expressions.h"

static void write_statement(const sg_node *node);
static void write_parameters_and_body(const sg_node *function);

static void write_expression(const sg_node *node)
{
    sg_outline_expression(node, write_parameters_and_body);
}

/* Declarations. */

static bool is_variable(const sg_node *node)
{
    return node->kind == CXCursor_VarDecl || node->kind == CXCursor_FieldDecl;
}

static bool is_binding(const sg_node *node)
{
    return node->kind == CXCursor_UnexposedDecl && *sg_name_of(node->cursor) == '[';
}

static const sg_node *expression_within(const sg_node *node, sg_range range)
{
    SG_EACH_CHILD (child, node)
        if (clang_isExpression(child->kind) && sg_contains(range, child->range))
            return child;
    return NULL;
}

/* Returns the token after the last bracket. */
static sg_range write_sizes(const sg_node *variable, sg_range token)
{
    while (sg_text_is(token, "[")) {
        int close = sg_closing_bracket(token.start);
        const sg_node *size = expression_within(variable, (sg_range){token.end, close});
        if (size)
            write_expression(size);
        token = sg_token_after(close + 1);
    }
    return token;
}

static void write_initial_value(const sg_node *variable, sg_range token)
{
    const sg_node *value = sg_last_child(variable);
    bool has_value = value && token.start < value->range.end && token.start < variable->range.end;
    if (has_value && (sg_text_is(token, "(") || sg_text_is(token, "{")))
        sg_outline_arguments(value, (sg_range){token.start, sg_closing_bracket(token.start) + 1},
                             write_parameters_and_body);
    else if (has_value && sg_text_is(token, "=") && value->range.start >= token.end)
        write_expression(value);
    else
        sg_write_none(token.start);
}

/* Leaves the node open. */
static void open_variable(const sg_node *variable, int end)
{
    sg_range name = sg_name_range(variable);
    CXType type = clang_getCursorType(variable->cursor);
    sg_open_typed_node("variable", (sg_range){name.start, end}, type);
    sg_open_typed_node("name", name, type);
    sg_close_node();
}

static void write_bare_variable(const sg_node *variable)
{
    int end = sg_name_range(variable).end;
    open_variable(variable, end);
    sg_write_none(end);
    sg_close_node();
}

/* The extent of `int x(1)` lacks the last parenthesis. */
static int end_of_variable(const sg_node *variable)
{
    sg_range after = sg_token_after(sg_name_range(variable).end);
    return sg_text_is(after, "(") ? sg_closing_bracket(after.start) + 1 : variable->range.end;
}

static void write_variable(const sg_node *variable)
{
    if (!*sg_name_of(variable->cursor))
        return;
    sg_range after = sg_token_after(sg_name_range(variable).end);
    open_variable(variable, end_of_variable(variable));
    write_initial_value(variable, write_sizes(variable, after));
    sg_close_node();
}

/* The value of `auto [x, y] = value` is given to the last name. */
static void write_binding(const sg_node *binding, bool with_value)
{
    const sg_node *value = sg_last_child(binding);
    for (size_t i = 0; i < binding->children.count; i++) {
        const sg_node *name = sg_child(binding, i);
        if (!clang_isDeclaration(name->kind))
            continue;
        if (!with_value || sg_child(binding, i + 1) != value) {
            write_bare_variable(name);
            continue;
        }
        open_variable(name, binding->range.end);
        write_expression(value);
        sg_close_node();
    }
}

static void write_declaration(const sg_node *node)
{
    bool declares = false;
    SG_EACH_CHILD (child, node)
        declares |= is_variable(child) || is_binding(child);
    sg_open_node(declares ? "declare" : "fixed", sg_statement_range(node));
    SG_EACH_CHILD (child, node) {
        if (is_binding(child))
            write_binding(child, true);
        else if (is_variable(child))
            write_variable(child);
    }
    sg_close_node();
}

/* Statements. */

static void write_optional(const sg_node *node, sg_range part)
{
    const sg_node *first = sg_child(node, 0);
    const sg_node *expression = expression_within(node, part);
    if (first && first->kind == CXCursor_DeclStmt && sg_contains(part, first->range))
        write_declaration(first);
    else if (expression)
        write_expression(expression);
    else
        sg_write_none(part.start);
}

static void write_for(const sg_node *loop, sg_header header)
{
    write_optional(loop, (sg_range){header.open + 1, header.semicolons[0] + 1});
    write_optional(loop, (sg_range){header.semicolons[0] + 1, header.semicolons[1]});
    write_optional(loop, (sg_range){header.semicolons[1] + 1, header.close});
    write_statement(sg_last_child(loop));
}

static void write_each(const sg_node *loop)
{
    const sg_node *variable = sg_child(loop, 0);
    if (is_binding(variable)) {
        sg_open_node("list", (sg_range){sg_name_range(variable).start,
                                        sg_closing_bracket(sg_name_range(variable).start) + 1});
        write_binding(variable, false);
        sg_close_node();
    } else {
        write_bare_variable(variable);
    }
    write_expression(sg_child(loop, 1));
    write_statement(sg_child(loop, 2));
}

/* An `if`, a `while` or a `switch` whose header is one expression. */
static void write_test_and_statements(const sg_node *node)
{
    write_expression(sg_child(node, 0));
    for (size_t i = 1; i < node->children.count; i++)
        write_statement(sg_child(node, i));
    if (node->kind == CXCursor_IfStmt && node->children.count == 2)
        sg_write_none(sg_statement_range(node).end);
}

static void write_members_of_block(const sg_node *node)
{
    for (; sg_is_label(node); node = sg_last_child(node)) {
        int end = sg_token_before(sg_last_child(node)->range.start).end;
        sg_write_leaf("label", (sg_range){node->range.start, end});
    }
    write_statement(node);
}

/* Of the statements that one macro expands to, the first stands for all. */
static void write_block(const sg_node *block)
{
    int written = 0;
    SG_EACH_CHILD (child, block) {
        if (child->range.start >= written)
            write_members_of_block(child);
        written = sg_statement_range(child).end;
    }
}

/* For a statement of no particular kind. */
static void write_parts(const sg_node *node, int from)
{
    SG_EACH_CHILD (child, node) {
        if (child->range.start < from || clang_isDeclaration(child->kind))
            continue;
        bool is_statement = sg_statement_range(child).end == sg_statement_range(node).end;
        if (is_statement || !clang_isExpression(child->kind))
            write_statement(child);
        else
            write_expression(child);
    }
}

static const sg_node *find_declared(const sg_node *node, sg_range name)
{
    if (is_variable(node) && sg_same_range(sg_name_range(node), name))
        return node;
    const sg_node *found = NULL;
    SG_EACH_CHILD (child, node)
        found = found ? found : find_declared(child, name);
    return found;
}

static void write_macro_arguments(const sg_node *node, const sg_macro_use *use, size_t first)
{
    for (size_t i = first; i < use->arguments.count; i++) {
        const sg_node *argument = sg_find_argument(node, use->arguments.items[i]);
        if (argument && !find_declared(node, use->arguments.items[i]))
            write_expression(argument);
    }
}

/* `rep(i, 1, n) body` is a loop of i over the list of the other arguments. */
static void write_macro_loop(const sg_node *loop, const sg_macro_use *use, const sg_node *body)
{
    size_t count = use->arguments.count;
    const sg_node *variable = count > 0 ? find_declared(loop, use->arguments.items[0]) : NULL;
    size_t first = variable != NULL;
    if (variable)
        write_bare_variable(variable);
    else
        sg_write_none(use->range.start);
    if (first < count) {
        sg_open_node("list",
                     (sg_range){use->arguments.items[first].start, SG_LAST(use->arguments).end});
        write_macro_arguments(loop, use, first);
        sg_close_node();
    } else {
        sg_write_none(use->range.end);
    }
    write_statement(body);
}

static void write_macro_statement(const sg_node *node, const sg_macro_use *use)
{
    const sg_node *body = node;
    while (sg_is_loop(body) && sg_last_child(body) && body->range.start < use->range.end)
        body = sg_last_child(body);
    bool is_loop = body->range.start >= use->range.end;
    sg_open_node(is_loop ? "each" : "statement", sg_statement_range(node));
    if (is_loop) {
        write_macro_loop(node, use, body);
    } else {
        write_macro_arguments(node, use, 0);
        write_parts(node, use->range.end);
    }
    sg_close_node();
}

static bool has_plain_test(const sg_node *node, sg_header header)
{
    return node->children.count >= 2 && clang_isExpression(sg_child(node, 0)->kind) &&
           sg_child(node, 1)->range.start > header.close;
}

static const char *kind_of(const sg_node *node, sg_header header)
{
    switch (node->kind) {
    case CXCursor_CompoundStmt:
        return "block";
    case CXCursor_IfStmt:
        return has_plain_test(node, header) ? "if" : "statement";
    case CXCursor_WhileStmt:
        return has_plain_test(node, header) ? "while" : "statement";
    case CXCursor_SwitchStmt:
        return has_plain_test(node, header) ? "switch" : "statement";
    case CXCursor_DoStmt:
        return node->children.count == 2 ? "do" : "statement";
    case CXCursor_ForStmt:
        return header.semicolons[1] && sg_last_child(node) ? "for" : "statement";
    case CXCursor_CXXForRangeStmt:
        return node->children.count == 3 ? "each" : "statement";
    case CXCursor_ReturnStmt:
        return "return";
    case CXCursor_BreakStmt:
        return "break";
    case CXCursor_ContinueStmt:
        return "continue";
    default:
        return clang_isExpression(node->kind) ? "action" : "statement";
    }
}

static void write_children(const sg_node *node, const char *kind, sg_header header)
{
    if (strcmp(kind, "statement") == 0) {
        write_parts(node, node->range.start);
    } else if (node->kind == CXCursor_CompoundStmt) {
        write_block(node);
    } else if (node->kind == CXCursor_ForStmt) {
        write_for(node, header);
    } else if (node->kind == CXCursor_CXXForRangeStmt) {
        write_each(node);
    } else if (node->kind == CXCursor_DoStmt) {
        write_statement(sg_child(node, 0));
        write_expression(sg_child(node, 1));
    } else if (node->kind == CXCursor_ReturnStmt) {
        write_optional(node, node->range);
    } else if (clang_isExpression(node->kind)) {
        write_expression(node);
    } else if (node->children.count > 0) {
        write_test_and_statements(node);
    }
}

/* As opposed to a statement that only starts with one, such as `ll x;` or `N = 1;`. */
static bool is_made_by_macro(const sg_node *node, const sg_macro_use *use)
{
    if (node->kind == CXCursor_DeclStmt)
        return !sg_last_child(node) || sg_name_range(sg_last_child(node)).start < use->range.end;
    return !clang_isExpression(node->kind) || node->range.end == use->range.end;
}

static void write_statement(const sg_node *node)
{
    const sg_macro_use *use = sg_macro_at(node->range.start);
    sg_header header = {0};
    if (use && is_made_by_macro(node, use)) {
        write_macro_statement(node, use);
    } else if (node->kind == CXCursor_DeclStmt) {
        write_declaration(node);
    } else {
        (void)sg_read_header(node, &header);
        const char *kind = kind_of(node, header);
        sg_open_node(kind, sg_statement_range(node));
        write_children(node, kind, header);
        sg_close_node();
    }
}

/* What stands outside functions. */

static void write_parameters_and_body(const sg_node *function)
{
    SG_EACH_CHILD (child, function)
        if (child->kind == CXCursor_ParmDecl)
            write_variable(child);
    if (sg_is_function(function))
        write_statement(sg_last_child(function));
}

static void write_function(const sg_node *function)
{
    if (function->kind == CXCursor_Constructor)
        sg_open_node("function", function->range);
    else
        sg_open_typed_node("function", function->range,
                           clang_getCursorResultType(function->cursor));
    sg_write_leaf("name", sg_name_range(function));
    write_parameters_and_body(function);
    sg_close_node();
}

/* Writes `int a, b;`, which has no node of its own here, and returns the index of its last. */
static size_t write_variables(const sg_node *scope, size_t first, int earliest)
{
    size_t last = first;
    while (sg_child(scope, last + 1) && is_variable(sg_child(scope, last + 1)) &&
           sg_text_is(sg_token_after(end_of_variable(sg_child(scope, last))), ","))
        last++;
    int start = sg_child(scope, first)->range.start;
    sg_open_node("declare", (sg_range){start < earliest ? sg_token_after(earliest).start : start,
                                       sg_token_after(end_of_variable(sg_child(scope, last))).end});
    for (size_t i = first; i <= last; i++)
        write_variable(sg_child(scope, i));
    sg_close_node();
    return last;
}

static void write_defined_numbers(int from, int to)
{
    for (size_t i = 0; i < sg_source_file.defined_numbers.count; i++)
        if (sg_contains((sg_range){from, to}, sg_source_file.defined_numbers.items[i]))
            sg_write_leaf("number", sg_source_file.defined_numbers.items[i]);
}

static void write_members(const sg_node *scope)
{
    int written = scope->range.start;
    for (size_t i = 0; i < scope->children.count; written = sg_child(scope, i++)->range.end) {
        const sg_node *node = sg_child(scope, i);
        write_defined_numbers(written, node->range.start);
        if (node->kind == CXCursor_Namespace) {
            write_members(node);
        } else if (is_variable(node) && !sg_is_inside_macro(sg_name_range(node).start)) {
            i = write_variables(scope, i, written);
        } else if (sg_is_function(node) && node->kind != CXCursor_FunctionTemplate) {
            write_function(node);
        } else if (node->kind == CXCursor_StructDecl || node->kind == CXCursor_ClassDecl) {
            sg_open_node("class", node->range);
            write_members(node);
            sg_close_node();
        } else if (node->range.start >= written) {
            sg_write_leaf("fixed", node->range);
        }
    }
}

void sg_write_outline(FILE *out)
{
    sg_start_outline(out);
    sg_open_node("block", sg_source_file.root.range);
    write_members(&sg_source_file.root);
    sg_close_node();
}
