/* Text is only ever inserted. Where a statement is not in a block, the call before it takes the
 * form `if (sg_at(7)) {} else`, which needs no braces and leaves any later `else` where it was.
 *
 * Nothing marks the end of a local's life, since a `goto` or a `case` may not jump past such a
 * mark. The recorder knows each local's scope, and drops it at the first statement outside. */
#include "instrument.h"

#include "effects.h"

#include <stdarg.h>

typedef struct {
    int offset;
    size_t order;
    char *text;
} insertion;

/* Where a statement stands. */
typedef struct {
    bool in_block;
    int scope_end;
} position;

static SG_LIST(insertion) insertions;
/* The statement that effects are put down to, and where it starts. A macro's use is one statement,
 * however many it expands to. */
static int current, current_start;

__attribute__((format(printf, 2, 3))) static void insert(int offset, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    sg_check(vasprintf(&text, format, arguments) >= 0);
    va_end(arguments);
    insertion next = {offset, insertions.count, text};
    SG_PUSH(insertions, next);
}

/* Variables. */

/* Inserts an expression, and then `after`. */
static void watch(int offset, const sg_node *declaration, sg_range scope, const char *qualifier,
                  const char *after)
{
    int number = sg_add_variable(declaration, scope);
    if (number < 0)
        return;
    const sg_variable *variable = sg_added_variable(number);
    const char *name = variable->name;
    const sg_type *type = sg_described_type(variable->type);
    for (int level = 1; type->kind == SG_VLA; level++, type = sg_described_type(type->item))
        insert(offset, "sg_measure(%d, sizeof %.*s%s), ", level, level, "****", name);
    insert(offset, "sg_watch(%d, (sg_address)&%s%s, sizeof %s%s)%s", number, qualifier, name,
           qualifier, name, after);
}

/* The variables that a node declares, with those of a structured binding. */
static void watch_locals(int offset, const sg_node *node, sg_range scope, const char *after)
{
    bool is_group = node->kind == CXCursor_DeclStmt || *sg_name_of(node->cursor) == '[';
    enum CX_StorageClass storage = clang_Cursor_getStorageClass(node->cursor);
    if (is_group) {
        SG_EACH_CHILD (child, node)
            watch_locals(offset, child, scope, after);
    } else if (node->kind == CXCursor_VarDecl || node->kind == CXCursor_ParmDecl ||
               node->kind == CXCursor_UnexposedDecl) {
        if (storage != CX_SC_Extern)
            watch(offset, node, storage == CX_SC_Static ? (sg_range){0, 0} : scope, "", after);
    }
}

static bool is_last_definition(const sg_node *variable, const sg_node *scope)
{
    const sg_node *last = NULL;
    SG_EACH_CHILD (child, scope)
        if (clang_equalCursors(clang_getCanonicalCursor(child->cursor),
                               clang_getCanonicalCursor(variable->cursor)) &&
            clang_Cursor_getStorageClass(child->cursor) != CX_SC_Extern)
            last = child;
    return last == variable;
}

static bool has_initial_value(const sg_node *variable)
{
    sg_range token = sg_token_after(sg_name_range(variable).end);
    while (sg_text_is(token, "["))
        token = sg_token_after(sg_closing_bracket(token.start) + 1);
    return token.start < variable->range.end;
}

static char *qualify(const char *qualifier, CXCursor scope)
{
    char *longer;
    const char *name = sg_name_of(scope);
    sg_check(asprintf(&longer, "%s%s%s", qualifier, name, *name ? "::" : "") >= 0);
    return longer;
}

static void watch_globals(const sg_node *scope, const char *qualifier)
{
    SG_EACH_CHILD (child, scope) {
        CXCursor home = clang_getCursorSemanticParent(child->cursor);
        if (child->kind == CXCursor_Namespace)
            watch_globals(child, qualify(qualifier, child->cursor));
        if (child->kind != CXCursor_VarDecl || !is_last_definition(child, scope) ||
            (home.kind != CXCursor_TranslationUnit && home.kind != CXCursor_Namespace))
            continue;
        insert(sg_source_file.size, "\n#undef %s\n", sg_name_of(child->cursor));
        /* A wrong entry in a table is then put down to the table's line. */
        if (has_initial_value(child))
            insert(sg_source_file.size, "sg_at(%d); ",
                   sg_add_statement(sg_name_range(child).start));
        watch(sg_source_file.size, child, (sg_range){0, 0}, qualifier, ";");
    }
}

/* Expressions and declarations. */

static void instrument_function(const sg_node *function);

static void follow_allocation(const sg_node *name)
{
    sg_range range = name->range;
    bool allocates = sg_text_is(range, "malloc") || sg_text_is(range, "calloc") ||
                     sg_text_is(range, "realloc") || sg_text_is(range, "free");
    bool is_repeated = insertions.count > 0 && SG_LAST(insertions).offset == range.start &&
                       strcmp(SG_LAST(insertions).text, "sg_") == 0;
    if (allocates && !is_repeated && !sg_is_inside_macro(range.start) &&
        !sg_is_in_source(clang_getCursorReferenced(name->cursor)))
        insert(range.start, "sg_");
}

/* A function that may run in the compiler cannot call the recorder. */
static bool can_be_instrumented(const sg_node *function)
{
    int body = sg_last_child(function)->range.start;
    for (sg_range token = sg_token_after(function->range.start); token.start < body;
         token = sg_token_after(token.end))
        if (sg_text_is(token, "constexpr") || sg_text_is(token, "consteval"))
            return false;
    return !sg_is_inside_macro(body);
}

/* Notes the effects of all that is under a node, and instruments the functions there. */
static void scan(const sg_node *node)
{
    if (sg_is_function(node) && can_be_instrumented(node)) {
        instrument_function(node);
        return;
    }
    sg_note_effects(current, node);
    if (node->kind == CXCursor_DeclRefExpr)
        follow_allocation(node);
    SG_EACH_CHILD (child, node)
        scan(child);
}

/* Statements. */

static void instrument_statement(const sg_node *node, position at);

static bool can_insert_before(const sg_node *node)
{
    return node->range.start > current_start && !sg_is_inside_macro(node->range.start);
}

static void begin_statement(int offset)
{
    current = sg_add_statement(offset);
    current_start = offset;
}

static void announce(const sg_node *node, position at)
{
    if (!can_insert_before(node))
        return;
    begin_statement(node->range.start);
    insert(node->range.start, at.in_block ? " sg_at(%d); " : " if (sg_at(%d)) {} else ", current);
}

static void instrument_block(const sg_node *block)
{
    bool is_written = sg_source_file.text[block->range.start] == '{';
    if (!is_written)
        announce(block, (position){0});
    SG_EACH_CHILD (child, block)
        instrument_statement(child, (position){is_written, block->range.end});
    if (is_written && sg_text_is(sg_token_before(block->range.end), "}") &&
        !sg_is_inside_macro(block->range.end - 1))
        insert(block->range.end - 1, " sg_settle(); ");
}

static void instrument_declaration(const sg_node *node, position at)
{
    int end = sg_statement_range(node).end;
    scan(node);
    if (at.in_block && !sg_is_inside_macro(end) && sg_source_file.text[end - 1] == ';')
        watch_locals(end, node, (sg_range){end, at.scope_end}, "; ");
}

static void scan_header(const sg_node *loop)
{
    SG_EACH_CHILD (child, loop)
        if (child != sg_last_child(loop))
            scan(child);
}

/* Puts the call for each later turn into the loop's own header, if that can take it. */
static bool announce_turns(const sg_node *loop)
{
    sg_header header;
    if (loop->kind != CXCursor_ForStmt || !sg_read_header(loop, &header) || !header.semicolons[1])
        return false;
    bool has_step = sg_token_after(header.semicolons[1] + 1).start < header.close;
    insert(header.semicolons[1] + 1, " sg_at(%d)%s ", current, has_step ? "," : "");
    return true;
}

static void watch_loop_variables(const sg_node *loop, int offset)
{
    /* A range's variable is made anew for each turn. */
    sg_range scope = sg_statement_range(loop);
    scope.start = loop->kind == CXCursor_CXXForRangeStmt ? offset : scope.start;
    SG_EACH_CHILD (child, loop)
        if (child != sg_last_child(loop))
            watch_locals(offset, child, scope, ", ");
}

static void instrument_loop(const sg_node *loop, position at)
{
    announce(loop, at);
    bool announced = announce_turns(loop);
    /* One macro may expand to several loops. */
    const sg_node *body = loop;
    for (; sg_is_loop(body) && body->kind != CXCursor_DoStmt && !can_insert_before(body);
         body = sg_last_child(body))
        scan_header(body);
    if (can_insert_before(body)) {
        int start = body->range.start;
        insert(start, announced ? " if (" : " if (sg_at(%d), ", current);
        for (const sg_node *each = loop; each != body; each = sg_last_child(each))
            watch_loop_variables(each, start);
        insert(start, "0) {} else ");
    }
    instrument_statement(body, (position){0});
}

static bool instrument_while(const sg_node *loop)
{
    sg_header header;
    if (loop->children.count != 2 || !can_insert_before(loop) || !sg_read_header(loop, &header))
        return false;
    begin_statement(loop->range.start);
    insert(header.open + 1, "sg_at(%d), ", current);
    scan_header(loop);
    instrument_statement(sg_last_child(loop), (position){0});
    return true;
}

static void instrument_do(const sg_node *loop, position at)
{
    const sg_node *condition = sg_last_child(loop);
    announce(loop, at);
    instrument_statement(sg_child(loop, 0), (position){0});
    if (can_insert_before(condition) && sg_text_is(sg_token_before(condition->range.start), "(")) {
        begin_statement(condition->range.start);
        insert(condition->range.start, "sg_at(%d), ", current);
    }
    scan(condition);
}

/* An `if`, a `switch`, a `try` or a `catch`: a header, and then statements. */
static void instrument_branches(const sg_node *node)
{
    sg_header header = {0};
    bool is_written = sg_read_header(node, &header);
    SG_EACH_CHILD (child, node) {
        bool in_header = is_written
                             ? child->range.start < header.close
                             : child == sg_child(node, 0) && node->kind != CXCursor_CXXTryStmt;
        if (in_header && child->kind != CXCursor_CompoundStmt)
            scan(child);
        else
            instrument_statement(child, (position){0});
    }
}

static void instrument_statement(const sg_node *node, position at)
{
    enum CXCursorKind kind = node->kind;
    if (kind == CXCursor_NullStmt || (kind == CXCursor_WhileStmt && instrument_while(node)))
        return;
    if (kind == CXCursor_CompoundStmt) {
        instrument_block(node);
    } else if (sg_is_label(node)) {
        current_start = sg_macro_at(node->range.start) ? node->range.start : current_start;
        instrument_statement(sg_last_child(node), at);
    } else if (kind == CXCursor_DoStmt && node->children.count == 2) {
        instrument_do(node, at);
    } else if (sg_is_loop(node) && kind != CXCursor_DoStmt && sg_last_child(node)) {
        instrument_loop(node, at);
    } else if (kind == CXCursor_CXXCatchStmt) {
        instrument_branches(node);
    } else {
        announce(node, at);
        if (kind == CXCursor_DeclStmt)
            instrument_declaration(node, at);
        else if (kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt ||
                 kind == CXCursor_CXXTryStmt)
            instrument_branches(node);
        else
            scan(node);
    }
}

static void instrument_function(const sg_node *function)
{
    int outer = current;
    int outer_start = current_start;
    const sg_node *body = sg_last_child(function);
    int start = body->range.start + 1;
    bool is_lambda = function->kind == CXCursor_LambdaExpr;
    if (function->kind == CXCursor_FunctionDecl &&
        strcmp(sg_name_of(function->cursor), "main") == 0)
        insert(start, " sg_watch_globals();");
    begin_statement(is_lambda ? function->range.start : sg_name_range(function).start);
    insert(start, " sg_depth sg_call __attribute__((cleanup(sg_leave))) = sg_enter(%d); ", current);
    SG_EACH_CHILD (child, function)
        if (child->kind == CXCursor_ParmDecl)
            watch_locals(start, child, body->range, "; ");
    instrument_block(body);
    current = outer;
    current_start = outer_start;
}

static int compare_insertions(const void *first, const void *second)
{
    const insertion *a = first;
    const insertion *b = second;
    return a->offset != b->offset ? a->offset - b->offset : a->order < b->order ? -1 : 1;
}

static void write_text(FILE *out)
{
    int copied = 0;
    qsort(insertions.items, insertions.count, sizeof *insertions.items, compare_insertions);
    for (const insertion *next = insertions.items; next <= &SG_LAST(insertions); next++) {
        fwrite(sg_source_file.text + copied, 1, (size_t)(next->offset - copied), out);
        fputs(next->text, out);
        copied = next->offset;
    }
}

void sg_write_instrumented(FILE *out, bool is_cpp)
{
    begin_statement(0);
    scan(&sg_source_file.root);
    insert(sg_source_file.size, "\n\nvoid sg_watch_globals(void) {");
    watch_globals(&sg_source_file.root, is_cpp ? "::" : "");
    insert(sg_source_file.size, "}\n");
    sg_write_tables(out);
    if (is_cpp)
        fputs("void *operator new[](sg_size size) {\n"
              "    if (void *block = sg_malloc(size)) return block;\n"
              "    __builtin_trap();\n"
              "}\n"
              "void operator delete[](void *block) noexcept { sg_free(block); }\n",
              out);
    fputs("#line 1\n", out);
    write_text(out);
}
