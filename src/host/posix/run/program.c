#include "host/posix/run/program.h"

#include "host/posix/run/build.h"
#include "host/posix/run/environment.h"
#include "host/posix/run/toolchain.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE_SIZE = 4 << 20 };

typedef struct {
    sg_workspace *workspace;
    const char *path;
    sg_language language;
    bool sanitized;
    const char *bytes;
    size_t size;
} recipe;

sg_program *sg_new_program(sg_workspace *workspace, sg_language language, sg_error *error)
{
    sg_program *program = calloc(1, sizeof *program);
    if (!program) {
        sg_fail_memory(error);
        return NULL;
    }
    program->workspace = workspace;
    program->language = language;
    return program;
}

void sg_program_free(sg_program *program)
{
    if (!program)
        return;
    if (*program->folder)
        (void)sg_remove_tree(program->folder);
    if (program->warm_host) {
        sg_program_free(program->warm_host->program);
        (void)pthread_mutex_destroy(&program->warm_host->lock);
        free(program->warm_host);
    }
    sg_source_free(&program->source);
    sg_buffer_free(&program->compile_error);
    sg_strings_free(&program->command);
    sg_strings_free(&program->warm_command);
    sg_strings_free(&program->variables);
    sg_strings_free(&program->links);
    free(program);
}

static bool build(sg_program *program, const recipe *from, sg_error *error)
{
    static bool (*const builders[SG_LANGUAGE_COUNT])(sg_program *, sg_error *) = {
        [SG_C] = sg_build_native,      [SG_CPP] = sg_build_native,  [SG_JAVA] = sg_build_java,
        [SG_PYTHON] = sg_build_python, [SG_PYPY] = sg_build_python, [SG_KOTLIN] = sg_build_kotlin,
        [SG_NODE] = sg_build_node,
    };
    program->sanitized = from->sanitized;
    return sg_join_path(program->path, "", from->path, error) &&
           sg_find_toolchain(from->language, program->tool, error) &&
           sg_prepare_source(&program->source, from->language, from->bytes, from->size, error) &&
           sg_workspace_new_folder(from->workspace, program->folder, error) &&
           builders[from->language](program, error) && sg_check_strings(&program->command, error) &&
           sg_check_strings(&program->warm_command, error) &&
           sg_check_strings(&program->variables, error);
}

static sg_program *make(const recipe *from, sg_error *error)
{
    sg_program *program = sg_new_program(from->workspace, from->language, error);
    if (program && build(program, from, error)) {
        program->note_count = sg_list_habits(&program->source, from->language, program->notes);
        return program;
    }
    sg_program_free(program);
    return NULL;
}

sg_program *sg_program_from_text(sg_workspace *workspace, const char *path, sg_language language,
                                 const char *text, sg_error *error)
{
    return make(&(recipe){workspace, path, language, false, text, strlen(text)}, error);
}

/* An error is the learner's only if the same tools take a right program. A JVM's compilers are slow
 * to start, and have shown that they work once they point at a line. */
static bool is_learners_error(const sg_program *program, sg_error *error)
{
    sg_language language = program->language;
    if ((language == SG_JAVA || language == SG_KOTLIN) &&
        strstr(sg_compile_error(program), program->path))
        return true;
    sg_program *tiny =
        sg_program_from_text(program->workspace, "tiny", language, sg_tiny_source(language), error);
    bool works = tiny && (!sg_compile_error(tiny) ||
                          sg_fail_toolchain(error, language, sg_compile_error(tiny)));
    sg_program_free(tiny);
    return works;
}

sg_program *sg_program_from_source(sg_workspace *workspace, const char *path, sg_language language,
                                   sg_error *error)
{
    language = language == SG_NO_LANGUAGE ? sg_language_of_path(path) : language;
    if (language == SG_NO_LANGUAGE) {
        sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("run.which-language", path));
        return NULL;
    }
    sg_buffer file = {0};
    sg_program *program = NULL;
    if (sg_read_file(path, MAX_SOURCE_SIZE, &file, error))
        program = make(
            &(recipe){workspace, path, language, false, sg_buffer_text(&file), file.size}, error);
    else if (error->status != SANGEO_NO_MEMORY)
        error->status = SANGEO_BAD_ARGUMENT;
    sg_buffer_free(&file);
    if (!program || !sg_compile_error(program) || is_learners_error(program, error))
        return program;
    sg_program_free(program);
    return NULL;
}

static sg_program *remake(const sg_program *program, sg_language language, bool sanitized,
                          sg_error *error)
{
    const sg_buffer *text = &program->source.shown;
    recipe from = {program->workspace, program->path,        language,
                   sanitized,          sg_buffer_text(text), text->size};
    sg_program *other = *program->path ? make(&from, error) : NULL;
    if (!other || !sg_compile_error(other))
        return other;
    sg_program_free(other);
    return NULL;
}

sg_program *sg_program_sanitized(const sg_program *program, sg_error *error)
{
    bool native = program->language == SG_C || program->language == SG_CPP;
    return native ? remake(program, program->language, true, error) : NULL;
}

sg_program *sg_program_under_other_python(const sg_program *program, sg_error *error)
{
    if (program->language != SG_PYTHON && program->language != SG_PYPY)
        return NULL;
    return remake(program, program->language == SG_PYPY ? SG_PYTHON : SG_PYPY, false, error);
}

bool sg_add_run_command(sg_strings *command, const sg_program *program, sg_start start,
                        sg_allowance allowance)
{
    if (*program->path && (program->language == SG_JAVA || program->language == SG_KOTLIN))
        return sg_add_jvm_command(command, program, start, allowance);
    const sg_strings *own = start == SG_WARM ? &program->warm_command : &program->command;
    sg_add_strings(command, own->items);
    return own->count > 0;
}

sg_language sg_program_language(const sg_program *program)
{
    return program->language;
}

const char *sg_compile_error(const sg_program *program)
{
    return program->compile_error.size > 0 ? program->compile_error.data : NULL;
}

size_t sg_program_note_count(const sg_program *program)
{
    return program->note_count;
}

sg_message sg_program_note(const sg_program *program, size_t index)
{
    return program->notes[index];
}
