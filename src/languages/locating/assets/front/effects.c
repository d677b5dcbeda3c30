#include "effects.h"

typedef struct {
    sg_variable entry;
    CXCursor cursor;
} variable;

typedef struct {
    CXCursor declaration;
    bool assigned;
} mention;

typedef struct {
    int offset;
    bool writes, indirect, calls_library;
    SG_LIST(mention) mentions;
} statement;

static SG_LIST(variable) variables;
static SG_LIST(statement) statements;

static bool is_reference(CXType type)
{
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

static CXType type_of(CXCursor declaration)
{
    return clang_getCanonicalType(clang_getCursorType(declaration));
}

static bool is_constant_reference(CXType type)
{
    return is_reference(type) && clang_isConstQualifiedType(clang_getPointeeType(type));
}

/* libclang gives `int a[4]` as the type of such a parameter, though it is a pointer. */
static bool is_array_parameter(CXCursor declaration)
{
    return declaration.kind == CXCursor_ParmDecl &&
           clang_getArrayElementType(type_of(declaration)).kind != CXType_Invalid;
}

/* What a reference leads to is recorded under its own name. Only a constant one may lead to a
 * temporary, which has none. */
int sg_add_variable(const sg_node *declaration, sg_range scope)
{
    CXCursor cursor = declaration->cursor;
    CXType type = type_of(cursor);
    int described =
        sg_describe_type(is_constant_reference(type) ? clang_getPointeeType(type) : type);
    const sg_type *layout = sg_described_type(described);
    if (layout->kind == SG_OPAQUE || (layout->kind == SG_STRUCT && layout->count == 0) ||
        is_array_parameter(cursor) || !*sg_name_of(cursor) ||
        clang_Cursor_getStorageClass(cursor) == CX_SC_Register)
        return -1;
    SG_PUSH(variables, (variable){{sg_name_of(cursor), described, scope.start, scope.end},
                                  clang_getCanonicalCursor(cursor)});
    return (int)variables.count - 1;
}

const sg_variable *sg_added_variable(int number)
{
    return &variables.items[number].entry;
}

int sg_add_statement(int offset)
{
    SG_PUSH(statements, (statement){.offset = offset});
    return (int)statements.count - 1;
}

static bool may_refer(CXType type)
{
    if (is_constant_reference(type))
        type = clang_getPointeeType(type);
    return type.kind != CXType_Void && sg_type_may_refer(sg_describe_type(type));
}

static void add_mention(statement *into, CXCursor declaration, bool assigned)
{
    declaration = clang_getCanonicalCursor(declaration);
    for (size_t i = 0; i < into->mentions.count; i++)
        if (clang_equalCursors(into->mentions.items[i].declaration, declaration)) {
            into->mentions.items[i].assigned |= assigned;
            return;
        }
    SG_PUSH(into->mentions, (mention){declaration, assigned});
}

static void note_name(statement *into, const sg_node *name)
{
    CXCursor named = clang_getCursorReferenced(name->cursor);
    if (!sg_is_in_source(named))
        return;
    if (named.kind == CXCursor_VarDecl || named.kind == CXCursor_ParmDecl)
        into->indirect |= may_refer(type_of(named)) || is_array_parameter(named);
    /* That is a structured binding, which may be a reference whatever its type. */
    into->indirect |= named.kind == CXCursor_UnexposedDecl;
    add_mention(into, named, false);
}

static bool only_reads(CXCursor function)
{
    if (strcmp(sg_name_of(function), "operator[]") == 0)
        return !strstr(sg_name_of(clang_getCursorSemanticParent(function)), "map");
    return clang_CXXMethod_isConst(function) && strcmp(sg_name_of(function), "operator=") != 0;
}

static void note_call(statement *into, const sg_node *call)
{
    CXCursor function = clang_getCursorReferenced(call->cursor);
    bool is_own = sg_is_in_source(function);
    CXType result = clang_getCanonicalType(clang_getCursorResultType(function));
    /* The compiler's own copy of a struct may copy containers. */
    bool copies =
        function.kind == CXCursor_Constructor || strcmp(sg_name_of(function), "operator=") == 0;
    into->calls_library |= copies || (!is_own && !only_reads(function));
    into->writes |= is_own || !only_reads(function);
    into->indirect |= is_own && result.kind != CXType_Invalid && may_refer(result);
}

/* libclang does not tell the operator, and in a macro the text does not either. */
static bool operator_may_write(const sg_node *node)
{
    const sg_node *operand = sg_child(node, 0);
    if (!operand || sg_macro_at(node->range.start) || sg_is_inside_macro(node->range.start))
        return true;
    bool is_prefix = node->range.start < operand->range.start;
    sg_range token = sg_token_after(is_prefix ? node->range.start : operand->range.end);
    return sg_text_is(token, "=") || sg_text_is(token, "++") || sg_text_is(token, "--") ||
           sg_macro_at(token.start) || token.start >= node->range.end;
}

static void note_assignment(statement *into, const sg_node *node)
{
    const sg_node *target = sg_child(node, 0);
    into->writes = true;
    if (target && target->kind == CXCursor_DeclRefExpr && node->kind != CXCursor_UnaryOperator)
        add_mention(into, clang_getCursorReferenced(target->cursor), true);
}

void sg_note_effects(int number, const sg_node *node)
{
    statement *into = &statements.items[number];
    switch (node->kind) {
    case CXCursor_DeclRefExpr:
        note_name(into, node);
        break;
    case CXCursor_MemberRefExpr: /* Without a child, it is a member of `this`. */
        into->indirect |= node->children.count == 0;
        break;
    case CXCursor_CXXThisExpr:
        into->indirect = true;
        break;
    case CXCursor_CallExpr:
        note_call(into, node);
        break;
    case CXCursor_UnaryOperator:
    case CXCursor_BinaryOperator:
        if (operator_may_write(node))
            note_assignment(into, node);
        break;
    case CXCursor_CompoundAssignOperator:
        note_assignment(into, node);
        break;
    default:
        break;
    }
}

/* Returns how many there are. */
static int write_effects(FILE *out, const statement *of)
{
    int count = 0;
    for (size_t i = 0; of->writes && i < of->mentions.count; i++)
        for (size_t number = 0; number < variables.count; number++) {
            const variable *one = &variables.items[number];
            if (!clang_equalCursors(one->cursor, of->mentions.items[i].declaration))
                continue;
            bool is_number = sg_described_type(one->entry.type)->kind <= SG_REAL;
            fprintf(out, "{%zu, %d},", number, is_number && of->mentions.items[i].assigned);
            count++;
        }
    return count;
}

static void write_statements(FILE *out)
{
    int *starts = sg_need(calloc(statements.count + 1, sizeof *starts));
    fputs("const sg_effect sg_effects[] = {\n", out);
    for (size_t i = 0; i < statements.count; i++)
        starts[i + 1] = starts[i] + write_effects(out, &statements.items[i]);
    fputs("{0}};\nconst sg_statement sg_statements[] = {\n", out);
    for (size_t i = 0; i < statements.count; i++) {
        const statement *one = &statements.items[i];
        fprintf(out, "{%d, %d, %d, %d, %d, %d},\n", sg_line_at(one->offset), one->offset, starts[i],
                starts[i + 1] - starts[i], one->writes && one->indirect, one->calls_library);
    }
    fputs("{0}};\n", out);
    free(starts);
}

void sg_write_tables(FILE *out)
{
    sg_write_types(out);
    write_statements(out);
    fputs("const sg_variable sg_variables[] = {\n", out);
    for (size_t i = 0; i < variables.count; i++) {
        const sg_variable *one = &variables.items[i].entry;
        fprintf(out, "{\"%s\", %d, %d, %d},\n", one->name, one->type, one->from, one->to);
    }
    fprintf(out, "{0}};\nconst int sg_variable_count = %zu, sg_line_count = %d;\n", variables.count,
            sg_line_at(sg_source_file.size));
}
