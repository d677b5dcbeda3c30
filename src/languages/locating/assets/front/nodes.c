#include "nodes.h"

static FILE *outline;
static int depth;

void sg_start_outline(FILE *out)
{
    outline = out;
}

static void write_without(const char *text, const char *word)
{
    for (const char *found; (found = strstr(text, word)); text = found + strlen(word))
        fwrite(text, 1, (size_t)(found - text), outline);
    fputs(text, outline);
}

static void write_type(CXType type)
{
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_LValueReference || type.kind == CXType_RValueReference)
        type = clang_getPointeeType(type);
    bool is_integer = (type.kind >= CXType_UShort && type.kind <= CXType_UInt128) ||
                      (type.kind >= CXType_Short && type.kind <= CXType_Int128);
    const char *spelling = clang_getCString(clang_getTypeSpelling(type));
    if (is_integer)
        fputs(" int", outline);
    else if (type.kind == CXType_Bool || strcmp(spelling, "std::_Bit_reference") == 0)
        fputs(" bool", outline);
    else if (*spelling && *spelling != '<' && !strstr(spelling, "type-parameter")) {
        fputc(' ', outline);
        write_without(spelling, "const ");
    }
}

void sg_open_typed_node(const char *kind, sg_range range, CXType type)
{
    fprintf(outline, "%d %s %d %d", depth++, kind, range.start, range.end);
    if (type.kind != CXType_Invalid)
        write_type(type);
    fputc('\n', outline);
}

void sg_open_node(const char *kind, sg_range range)
{
    sg_open_typed_node(kind, range, (CXType){CXType_Invalid, {NULL, NULL}});
}

void sg_close_node(void)
{
    depth--;
}

void sg_write_leaf(const char *kind, sg_range range)
{
    sg_open_node(kind, range);
    sg_close_node();
}

void sg_write_none(int offset)
{
    sg_write_leaf("none", (sg_range){offset, offset});
}
