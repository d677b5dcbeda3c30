#include "source.h"

#include <ctype.h>

sg_parsed_source sg_source_file;

/* Tokens. */

static size_t tokens_before(int offset)
{
    size_t low = 0;
    for (size_t high = sg_source_file.tokens.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (sg_source_file.tokens.items[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

sg_range sg_token_after(int offset)
{
    size_t index = tokens_before(offset);
    return index < sg_source_file.tokens.count
               ? sg_source_file.tokens.items[index]
               : (sg_range){sg_source_file.size, sg_source_file.size};
}

sg_range sg_token_before(int offset)
{
    size_t index = tokens_before(offset);
    return index > 0 ? sg_source_file.tokens.items[index - 1] : (sg_range){0, 0};
}

bool sg_text_is(sg_range range, const char *text)
{
    size_t size = (size_t)(range.end - range.start);
    return strlen(text) == size && memcmp(sg_source_file.text + range.start, text, size) == 0;
}

static bool is_one_of(sg_range token, const char *characters)
{
    return token.end == token.start + 1 && strchr(characters, sg_source_file.text[token.start]);
}

int sg_closing_bracket(int offset)
{
    int depth = 0;
    for (size_t i = tokens_before(offset); i < sg_source_file.tokens.count; i++) {
        sg_range token = sg_source_file.tokens.items[i];
        depth += is_one_of(token, "([{") - is_one_of(token, ")]}");
        if (depth == 0)
            return token.start;
    }
    return sg_source_file.size;
}

/* The next such character that is in no bracket opened since `from`; or `end`. */
static int find_separator(int from, int end, const char *separator)
{
    sg_range token = sg_token_after(from);
    while (token.start < end && !sg_text_is(token, separator))
        token = sg_token_after(sg_closing_bracket(token.start) + 1);
    return token.start < end ? token.start : end;
}

int sg_line_at(int offset)
{
    unsigned line;
    clang_getFileLocation(
        clang_getLocationForOffset(sg_source_file.unit, sg_source_file.file, (unsigned)offset),
        NULL, &line, NULL, NULL);
    return (int)line;
}

/* -1 if it is in another file. */
static int offset_of(CXSourceLocation location)
{
    CXFile file;
    unsigned offset;
    clang_getFileLocation(location, &file, NULL, NULL, &offset);
    return file && clang_File_isEqual(file, sg_source_file.file) ? (int)offset : -1;
}

static sg_range offsets_of(CXSourceRange range)
{
    return (sg_range){offset_of(clang_getRangeStart(range)), offset_of(clang_getRangeEnd(range))};
}

bool sg_is_in_source(CXCursor cursor)
{
    return offset_of(clang_getCursorLocation(cursor)) >= 0;
}

static void read_tokens(void)
{
    CXTranslationUnit unit = sg_source_file.unit;
    CXSourceRange all = clang_getRange(
        clang_getLocationForOffset(unit, sg_source_file.file, 0),
        clang_getLocationForOffset(unit, sg_source_file.file, (unsigned)sg_source_file.size));
    CXToken *tokens;
    unsigned count;
    clang_tokenize(unit, all, &tokens, &count);
    for (unsigned i = 0; i < count; i++)
        if (clang_getTokenKind(tokens[i]) != CXToken_Comment)
            SG_PUSH(sg_source_file.tokens, offsets_of(clang_getTokenExtent(unit, tokens[i])));
}

/* Macros. */

const sg_macro_use *sg_macro_at(int offset)
{
    for (size_t i = 0; i < sg_source_file.macros.count; i++)
        if (sg_source_file.macros.items[i].range.start == offset)
            return &sg_source_file.macros.items[i];
    return NULL;
}

bool sg_is_inside_macro(int offset)
{
    for (size_t i = 0; i < sg_source_file.macros.count; i++) {
        sg_range use = sg_source_file.macros.items[i].range;
        if (use.start < offset && offset < use.end)
            return true;
    }
    return false;
}

static void add_macro_use(sg_range range)
{
    sg_macro_use use = {.range = range};
    int close = range.end - 1;
    for (int at = sg_token_after(range.start + 1).start; at < close;) {
        int start = sg_token_after(at + 1).start;
        at = find_separator(start, close, ",");
        SG_PUSH(use.arguments, (sg_range){start, sg_token_before(at).end});
    }
    SG_PUSH(sg_source_file.macros, use);
}

static void add_definition(sg_range range)
{
    sg_range value = sg_token_after(range.start + 1);
    if (value.end == range.end && isdigit((unsigned char)sg_source_file.text[value.start]))
        SG_PUSH(sg_source_file.defined_numbers, value);
}

static enum CXChildVisitResult read_macro(CXCursor cursor, CXCursor parent, CXClientData unused)
{
    (void)parent, (void)unused;
    if (cursor.kind == CXCursor_MacroExpansion && sg_is_in_source(cursor))
        add_macro_use(offsets_of(clang_getCursorExtent(cursor)));
    else if (cursor.kind == CXCursor_MacroDefinition && sg_is_in_source(cursor))
        add_definition(offsets_of(clang_getCursorExtent(cursor)));
    return CXChildVisit_Continue;
}

static bool is_within_argument(const sg_macro_use *use, sg_range range)
{
    for (size_t i = 0; i < use->arguments.count; i++)
        if (sg_contains(use->arguments.items[i], range))
            return true;
    return false;
}

/* A node may start and end in one argument and yet be all that the macro gives, as `x * x` is. */
static sg_range widen_over_macros(sg_range range, sg_range parent)
{
    for (size_t i = sg_source_file.macros.count; i-- > 0;) {
        const sg_macro_use *use = &sg_source_file.macros.items[i];
        if (range.start < range.end && is_within_argument(use, range) &&
            sg_contains(use->range, parent))
            continue;
        if (use->range.start <= range.start && range.start < use->range.end)
            range.start = use->range.start;
        if (use->range.start < range.end && range.end <= use->range.end)
            range.end = use->range.end;
    }
    return range;
}

static sg_range range_of(CXCursor cursor, sg_range parent)
{
    CXSourceRange extent = clang_getCursorExtent(cursor);
    sg_range range = offsets_of(extent);
    /* A last token that one macro gave to another ends where the first macro's use starts. */
    const sg_macro_use *last = sg_macro_at(range.end);
    if (last && !clang_Location_isFromMainFile(clang_getRangeEnd(extent)))
        range.end = last->range.end;
    return widen_over_macros(range, parent);
}

/* The tree. */

/* A template's instances repeat its text. */
static bool is_instance(CXCursor declaration)
{
    CXCursor pattern = clang_getSpecializedCursorTemplate(declaration);
    return !clang_Cursor_isNull(pattern) &&
           clang_equalLocations(clang_getCursorLocation(pattern),
                                clang_getCursorLocation(declaration));
}

static bool belongs_in_tree(CXCursor cursor, const sg_node *parent)
{
    if (!clang_isDeclaration(cursor.kind))
        return clang_isExpression(cursor.kind) || clang_isStatement(cursor.kind);
    /* In `struct S {...} s;` the struct is visited beside the variable, and again within it. */
    return parent->kind != CXCursor_VarDecl && parent->kind != CXCursor_FieldDecl &&
           parent->kind != CXCursor_TypedefDecl && !is_instance(cursor);
}

static enum CXChildVisitResult read_node(CXCursor cursor, CXCursor unused, CXClientData data)
{
    (void)unused;
    sg_node *parent = data;
    sg_range range =
        belongs_in_tree(cursor, parent) ? range_of(cursor, parent->range) : (sg_range){0, 0};
    if (range.start < 0 || range.end <= range.start)
        return CXChildVisit_Continue;
    sg_node *node = sg_need(malloc(sizeof *node));
    *node = (sg_node){cursor, cursor.kind, .range = range};
    SG_PUSH(parent->children, node);
    clang_visitChildren(cursor, read_node, node);
    return CXChildVisit_Continue;
}

void sg_read_source(CXTranslationUnit unit, const char *path)
{
    size_t size;
    CXCursor root = clang_getTranslationUnitCursor(unit);
    sg_source_file.unit = unit;
    sg_source_file.file = sg_need(clang_getFile(unit, path));
    sg_source_file.text = sg_need((void *)clang_getFileContents(unit, sg_source_file.file, &size));
    sg_source_file.size = (int)size;
    sg_source_file.root = (sg_node){root, root.kind, .range = {0, sg_source_file.size}};
    read_tokens();
    clang_visitChildren(root, read_macro, NULL);
    clang_visitChildren(root, read_node, &sg_source_file.root);
}

sg_node *sg_child(const sg_node *node, size_t index)
{
    return index < node->children.count ? node->children.items[index] : NULL;
}

sg_node *sg_last_child(const sg_node *node)
{
    return sg_child(node, node->children.count - 1);
}

const sg_node *sg_unwrap(const sg_node *expression)
{
    while (expression->children.count == 1 &&
           (expression->kind == CXCursor_ParenExpr ||
            sg_same_range(expression->range, sg_child(expression, 0)->range)))
        expression = sg_child(expression, 0);
    return expression;
}

bool sg_is_function(const sg_node *node)
{
    enum CXCursorKind kind = node->kind;
    return (kind == CXCursor_FunctionDecl || kind == CXCursor_CXXMethod ||
            kind == CXCursor_Constructor || kind == CXCursor_ConversionFunction ||
            kind == CXCursor_FunctionTemplate || kind == CXCursor_LambdaExpr) &&
           sg_last_child(node) && sg_last_child(node)->kind == CXCursor_CompoundStmt &&
           sg_source_file.text[sg_last_child(node)->range.start] == '{';
}

bool sg_is_loop(const sg_node *node)
{
    return node->kind == CXCursor_ForStmt || node->kind == CXCursor_CXXForRangeStmt ||
           node->kind == CXCursor_WhileStmt || node->kind == CXCursor_DoStmt;
}

bool sg_is_label(const sg_node *node)
{
    return (node->kind == CXCursor_CaseStmt || node->kind == CXCursor_DefaultStmt ||
            node->kind == CXCursor_LabelStmt) &&
           sg_last_child(node);
}

static bool ends_with_statement(const sg_node *node)
{
    return sg_last_child(node) && node->kind != CXCursor_DoStmt &&
           (sg_is_loop(node) || sg_is_label(node) || node->kind == CXCursor_IfStmt ||
            node->kind == CXCursor_SwitchStmt);
}

sg_range sg_statement_range(const sg_node *statement)
{
    sg_range range = statement->range;
    if (ends_with_statement(statement))
        return (sg_range){range.start, sg_statement_range(sg_last_child(statement)).end};
    bool is_closed =
        clang_isStatement(statement->kind) &&
        (sg_text_is(sg_token_before(range.end), ";") ||
         (sg_text_is(sg_token_before(range.end), "}") && statement->kind != CXCursor_ReturnStmt));
    if (!is_closed && sg_text_is(sg_token_after(range.end), ";"))
        range.end = sg_token_after(range.end).end;
    return range;
}

sg_range sg_name_range(const sg_node *node)
{
    return sg_token_after(offset_of(clang_getCursorLocation(node->cursor)));
}

bool sg_read_header(const sg_node *statement, sg_header *header)
{
    sg_range open = sg_token_after(statement->range.start + 1);
    if (sg_macro_at(statement->range.start) || !sg_text_is(open, "("))
        return false;
    *header = (sg_header){open.start, .close = sg_closing_bracket(open.start)};
    for (int i = 0, at = open.start; i < 2; i++) {
        at = find_separator(at + 1, header->close, ";");
        header->semicolons[i] = at < header->close ? at : 0;
    }
    return true;
}
