/* The front end of the tools for C and C++. It is a program of its own, compiled when it is first
 * needed, so that sangeo builds and starts without libclang and a parse runs under the guards.
 *
 *     front precompile TEXT OUTPUT FLAG...
 *     front read SOURCE OUTLINE INSTRUMENTED FLAG...
 *
 * It fails, with nothing to rely on, if libclang finds an error. */
#include "instrument.h"
#include "outline.h"
#include "source.h"

/* GCC takes an initial value for a variable-length array, and `main()` without its type. Clang
 * refuses both, and yet keeps all of them in its tree. */
static bool spoils_tree(CXDiagnostic diagnostic)
{
    const char *text = clang_getCString(clang_getDiagnosticSpelling(diagnostic));
    return clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error &&
           !strstr(text, "variable-sized object") && !strstr(text, "for all declarations");
}

static bool has_errors(CXTranslationUnit unit)
{
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++)
        if (spoils_tree(clang_getDiagnostic(unit, i)))
            return true;
    return false;
}

/* A file without contents is read. `flags` ends with NULL. */
static CXTranslationUnit parse(struct CXUnsavedFile file, const char *const *flags,
                               unsigned options)
{
    int count = 0;
    while (flags[count])
        count++;
    CXIndex index = clang_createIndex(true, true);
    CXTranslationUnit unit = clang_parseTranslationUnit(index, file.Filename, flags, count, &file,
                                                        file.Contents != NULL, options);
    return unit && !has_errors(unit) ? unit : NULL;
}

/* Only the library's declarations matter, and its bodies are most of its size. The text is
 * given as such, since the result would be of no use once a file that held it was gone. */
static bool precompile(const char *text, const char *output, const char *const *flags)
{
    CXTranslationUnit unit =
        parse((struct CXUnsavedFile){"/every.h", text, strlen(text)}, flags,
              CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
                  CXTranslationUnit_SkipFunctionBodies);
    return unit && clang_saveTranslationUnit(unit, output, 0) == CXSaveError_None;
}

static bool close_file(FILE *file)
{
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

static bool read_source(const char *path, const char *outline_path, const char *instrumented_path,
                        const char *const *flags)
{
    CXTranslationUnit unit = parse((struct CXUnsavedFile){.Filename = path}, flags,
                                   CXTranslationUnit_DetailedPreprocessingRecord);
    if (!unit)
        return false;
    FILE *outline = sg_need(fopen(outline_path, "w"));
    FILE *instrumented = sg_need(fopen(instrumented_path, "w"));
    sg_read_source(unit, path);
    sg_write_outline(outline);
    sg_write_instrumented(instrumented, path[strlen(path) - 1] != 'c');
    return close_file(outline) && close_file(instrumented);
}

int main(int count, char **words)
{
    const char *const *word = (const char *const *)words;
    bool done = false;
    if (count >= 4 && strcmp(word[1], "precompile") == 0)
        done = precompile(word[2], word[3], word + 4);
    else if (count >= 5 && strcmp(word[1], "read") == 0)
        done = read_source(word[2], word[3], word[4], word + 5);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
