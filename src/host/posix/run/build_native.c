/* C and C++. */
#include "base/hash.h"
#include "host/posix/run/cache.h"
#include "host/posix/run/compiler.h"
#include "host/posix/run/system.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EVERY_HEADER "bits/stdc++.h"
/* A build that links no other way has the second name, so that the cache remembers it too. */
#define STATIC_PROGRAM SG_BUILT "/program"
#define SHARED_PROGRAM SG_BUILT "/program-shared"

/* The exam's judge offered several standards. A later one is tried if the errors so far have one
 * of its signs, or if it has none. */
typedef struct {
    const char *flag;
    const char *signs[4];
} standard;

static const standard of_c[] = {{.flag = "-std=gnu11"}, {.flag = NULL}};
static const standard of_cpp[] = {
    {.flag = "-std=gnu++17"},
    {.flag = "-std=gnu++20"},
    {"-std=gnu++2b", {"++2", "member", "not declared"}},
    {"-std=gnu++14", {"ambiguous", "C++17 does not allow"}},
    {.flag = NULL},
};

static void add_flags(sg_strings *command, const sg_program *program, const standard *dialect)
{
    SG_ADD_STRINGS(command, program->tool, dialect->flag, "-DONLINE_JUDGE", "-DBOJ", "-w");
    /* Newer compilers refuse this old C, which the exam's judge took. */
    if (program->language == SG_C)
        SG_ADD_STRINGS(command, "-Wno-error=implicit-function-declaration",
                       "-Wno-error=implicit-int", "-Wno-error=int-conversion",
                       "-Wno-error=incompatible-pointer-types");
    if (program->sanitized)
        SG_ADD_STRINGS(command, "-O0", "-g", "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");
    else
        SG_ADD_STRINGS(command, "-O2");
}

static bool precompile_header(const sg_program *program, const char *folder)
{
    char path[SG_PATH_SIZE];
    char wrapper[SG_PATH_SIZE];
    sg_error ignored;
    static const char text[] = "#include <" EVERY_HEADER ">\n";
    static const char precompiled[] = "ready/" EVERY_HEADER ".gch";
    sg_strings command = {0};
    sg_result result = {0};
    add_flags(&command, program, of_cpp);
    SG_ADD_STRINGS(&command, "-x", "c++-header", "every.h", "-o", precompiled);
    bool made = sg_join_path(path, folder, EVERY_HEADER, &ignored) &&
                sg_make_parents(path, S_IRWXU, &ignored) &&
                sg_join_path(wrapper, program->folder, "every.h", &ignored) &&
                sg_write_file(wrapper, text, strlen(text), SG_REPLACE, &ignored) &&
                sg_run_tool(program, &command, &result, &ignored) && result.ending == SG_EXITED;
    sg_result_free(&result);
    sg_strings_free(&command);
    return made;
}

/* GCC takes a precompiled header from ready/ if it fits the flags. Making one takes as long as two
 * compiles, so the first source that could use it only leaves an empty entry as a mark. */
static void fetch_precompiled_header(const sg_program *program)
{
    char folder[SG_PATH_SIZE];
    sg_error ignored;
    uint64_t mark = sg_hash(sg_toolchain_key(program), EVERY_HEADER, strlen(EVERY_HEADER));
    if (program->language != SG_CPP || program->sanitized ||
        strcmp(sg_base_name(program->tool), "g++") != 0 ||
        !strstr(sg_buffer_text(&program->source.text), EVERY_HEADER) ||
        !sg_join_path(folder, program->folder, "ready", &ignored) ||
        !sg_make_folders(folder, S_IRWXU, &ignored) || sg_cache_fetch(mark + 1, folder))
        return;
    if (!sg_cache_fetch(mark, folder))
        sg_cache_store(mark, folder);
    else if (precompile_header(program, folder))
        sg_cache_store(mark + 1, folder);
    else
        sg_empty_folder(folder);
}

static bool compile_linked(sg_program *program, const standard *dialect, bool statically,
                           sg_error *error)
{
    sg_strings command = {0};
    add_flags(&command, program, dialect);
    /* A cached build must not name the folder that it was made in. */
    sg_add_string(&command, "-fdebug-prefix-map=%s=.", program->folder);
    SG_ADD_STRINGS(&command, "-Iready", "-idirafter", "fallback", sg_base_name(program->copy),
                   "-lm", "-pthread", "-o", statically ? STATIC_PROGRAM : SHARED_PROGRAM,
                   statically ? "-static" : NULL);
    bool ran = sg_run_compiler(program, &command, NULL, error);
    sg_strings_free(&command);
    return ran;
}

static bool compile_as(sg_program *program, const standard *dialect, sg_error *error)
{
    bool statically = sg_system.links_statically && !program->sanitized;
    if (!compile_linked(program, dialect, statically, error))
        return false;
    bool lacks_archives =
        statically && strstr(sg_buffer_text(&program->compile_error), "cannot find -l");
    return !lacks_archives || compile_linked(program, dialect, false, error);
}

static bool is_worth_trying(const standard *dialect, const sg_buffer *errors)
{
    for (const char *const *sign = dialect->signs; *sign; sign++)
        if (strstr(sg_buffer_text(errors), *sign))
            return true;
    return !dialect->signs[0];
}

static size_t count_errors(const sg_program *program, const sg_buffer *errors)
{
    /* A compiler that does not know the standard says nothing of the source. */
    if (!strstr(sg_buffer_text(errors), program->path))
        return SIZE_MAX;
    size_t count = 0;
    for (const char *at = errors->data; (at = strstr(at, "error")); at++)
        count++;
    return count;
}

/* If no standard takes the source, the errors are those of the one that came nearest. */
static bool compile(sg_program *program, sg_error *error)
{
    const standard *dialect = program->language == SG_C ? of_c : of_cpp;
    fetch_precompiled_header(program);
    bool ran = sg_write_asset(program, "every_header.txt", "fallback/" EVERY_HEADER, error) &&
               compile_as(program, dialect, error);
    while (ran && program->compile_error.size > 0 && (++dialect)->flag) {
        if (!is_worth_trying(dialect, &program->compile_error))
            continue;
        sg_buffer loser = program->compile_error;
        program->compile_error = (sg_buffer){0};
        ran = compile_as(program, dialect, error);
        sg_buffer latest = program->compile_error;
        if (latest.size > 0 && count_errors(program, &latest) >= count_errors(program, &loser)) {
            program->compile_error = loser;
            loser = latest;
        }
        sg_buffer_free(&loser);
    }
    return ran;
}

bool sg_build_native(sg_program *program, sg_error *error)
{
    char path[SG_PATH_SIZE];
    if (!sg_write_copy(program, program->language == SG_C ? "main.c" : "main.cpp", error) ||
        !sg_compile_once(program, compile, error) ||
        !sg_join_path(path, program->folder, STATIC_PROGRAM, error))
        return false;
    program->shares_libraries = access(path, F_OK) != 0;
    sg_add_string(&program->command, "%s/%s", program->folder,
                  program->shares_libraries ? SHARED_PROGRAM : STATIC_PROGRAM);
    if (program->sanitized)
        SG_ADD_STRINGS(&program->variables, "UBSAN_OPTIONS=print_stacktrace=1",
                       "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0");
    return true;
}
