/* Java and Kotlin. */
#include "base/embedded.h"
#include "host/posix/run/compiler.h"
#include "host/posix/run/environment.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char kotlin_jar[] = SG_BUILT "/main.jar";

static bool compile_java(sg_program *program, sg_error *error)
{
    sg_strings command = {0};
    /* The compiler runs for under a second, which its own optimising compiler cannot repay. */
    SG_ADD_STRINGS(&command, program->tool, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                   "-J-XX:-UsePerfData", "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn",
                   "-proc:none", "-cp", SG_BUILT, "-d", SG_BUILT, sg_base_name(program->copy));
    bool ran = sg_run_compiler(program, &command, NULL, error);
    sg_strings_free(&command);
    return ran;
}

static bool run_kotlinc(sg_program *program, const char *addition, sg_error *error)
{
    sg_strings command = {0};
    SG_ADD_STRINGS(&command, program->tool, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                   "-nowarn", "-include-runtime", "-d", kotlin_jar, sg_base_name(program->copy),
                   addition, "-Xallow-kotlin-package");
    bool ran = sg_run_compiler(program, &command, NULL, error);
    sg_strings_free(&command);
    return ran;
}

/* Debian's Kotlin is 1.3, older than readln() and much else that solutions use. */
static bool compile_kotlin(sg_program *program, sg_error *error)
{
    if (!run_kotlinc(program, NULL, error))
        return false;
    if (program->compile_error.size == 0)
        return true;
    sg_buffer first = program->compile_error;
    program->compile_error = (sg_buffer){0};
    bool ran = sg_write_asset(program, "Newer.kt", "Newer.kt", error) &&
               run_kotlinc(program, "Newer.kt", error);
    if (strstr(sg_buffer_text(&program->compile_error), "Newer.kt")) {
        sg_buffer_clear(&program->compile_error);
        sg_append_text(&program->compile_error, first.data);
    }
    sg_buffer_free(&first);
    return ran;
}

/* The one beside the compiler can run what that makes, and is no version manager's script. */
static bool find_java(const sg_program *program, char java[SG_PATH_SIZE], sg_error *error)
{
    char compiler[SG_PATH_SIZE];
    if (sg_find_toolchain(SG_JAVA, java, error) && realpath(java, compiler)) {
        *strrchr(compiler, '/') = '\0';
        if (sg_join_path(java, compiler, "java", error) && access(java, X_OK) == 0)
            return true;
    }
    return sg_find_tool("java", java) ||
           sg_fail(error, SANGEO_IO_ERROR,
                   SG_MSG("run.no-toolchain", sg_language_title(program->language), "java",
                          sg_install_line(SG_JAVA)));
}

/* These reach state that a new class loader does not renew. */
static bool needs_fresh_jvm(const sg_program *program)
{
    static const char *const signs[] = {
        "FileDescriptor",       "addShutdownHook",    "setProperty",
        "setDefault",           "setSecurityManager", "setDefaultUncaughtExceptionHandler",
        "getSystemClassLoader", "parallel",           "parallelStream",
        "ForkJoinPool",         "CompletableFuture",  NULL};
    return sg_source_mentions(&program->source, program->language, signs);
}

/* The commands lack the JVM's flags, which depend on the allowance. */
static bool set_commands(sg_program *program, const char *classes, sg_error *error)
{
    const sg_jvm_names *names = &program->source.names;
    char java[SG_PATH_SIZE];
    if (!find_java(program, java, error))
        return false;
    SG_ADD_STRINGS(&program->command, java, "-cp");
    sg_add_string(&program->command, "%s/%s", program->folder, classes);
    sg_add_string(&program->command, "%s%s%s", names->package, *names->package ? "." : "",
                  names->main_class);
    if (needs_fresh_jvm(program))
        return true;
    program->warm_host = malloc(sizeof *program->warm_host);
    if (!program->warm_host)
        return sg_fail_memory(error);
    *program->warm_host = (sg_warm_host){.lock = PTHREAD_MUTEX_INITIALIZER};
    return true;
}

bool sg_build_java(sg_program *program, sg_error *error)
{
    char name[SG_JVM_NAME_SIZE + sizeof ".java"];
    (void)snprintf(name, sizeof name, "%s.java", program->source.names.file_stem);
    return sg_write_copy(program, name, error) && sg_compile_once(program, compile_java, error) &&
           set_commands(program, SG_BUILT, error);
}

bool sg_build_kotlin(sg_program *program, sg_error *error)
{
    return sg_write_copy(program, "Main.kt", error) &&
           sg_compile_once(program, compile_kotlin, error) &&
           set_commands(program, kotlin_jar, error);
}

static const sg_program *warm_host_of(const sg_program *program)
{
    sg_warm_host *host = program->warm_host;
    if (!host)
        return NULL;
    pthread_mutex_lock(&host->lock);
    sg_error ignored;
    if (!host->tried)
        host->program = sg_program_from_text(
            program->workspace, "WarmHost.java", SG_JAVA,
            sg_find_asset("host/posix/run/assets/WarmHost.java")->text, &ignored);
    host->tried = true;
    pthread_mutex_unlock(&host->lock);
    return host->program && !sg_compile_error(host->program) ? host->program : NULL;
}

bool sg_add_jvm_command(sg_strings *command, const sg_program *program, sg_start start,
                        sg_allowance allowance)
{
    enum { JAVA, CLASS_PATH_FLAG, CLASS_PATH };
    const sg_program *started = start == SG_WARM ? warm_host_of(program) : program;
    if (!started)
        return false;
    SG_ADD_STRINGS(command, program->command.items[JAVA], "-Xss512m", "-XX:+UseSerialGC",
                   "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1");
    /* Left alone, a JVM sizes its heap by the machine, and garbage would count as memory used. */
    sg_add_string(command, "-Xmx%" PRId64 "k", allowance.memory_kb);
    SG_ADD_STRINGS(command, "-Xms96m", "-Xmn48m", "-XX:-UsePerfData", "-Djava.io.tmpdir=.");
    sg_add_strings(command, started->command.items + CLASS_PATH_FLAG);
    if (start == SG_WARM)
        sg_add_strings(command, program->command.items + CLASS_PATH);
    return true;
}
