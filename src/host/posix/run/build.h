/* Inside a program: how each language's is built, and how it is then started. */
#ifndef SG_HOST_POSIX_RUN_BUILD_H
#define SG_HOST_POSIX_RUN_BUILD_H

#include "host/posix/run/runner.h"
#include "host/posix/run/source.h"
#include "text/strings.h"

#include <pthread.h>

/* The folder, within the program's, that takes all that a compiler makes. */
#define SG_BUILT "built"

/* The class that keeps a JVM warm. It is compiled when the first warm run asks for it. */
typedef struct {
    pthread_mutex_t lock;
    bool tried;
    sg_program *program;
} sg_warm_host;

struct sg_program {
    sg_workspace *workspace;
    sg_language language;
    sg_program_info info;
    bool sanitized;
    char path[SG_PATH_SIZE]; /* as messages name it; empty for a command */
    sg_source source;
    sg_message notes[SG_MAX_NOTES];
    size_t note_count;

    char folder[SG_PATH_SIZE];
    char copy[SG_PATH_SIZE]; /* of the source, in that folder */
    char tool[SG_PATH_SIZE]; /* its compiler or interpreter */
    sg_buffer compile_error; /* empty if there is none */

    sg_strings command;
    sg_strings warm_command; /* empty if it has no warm runner */
    sg_warm_host *warm_host; /* what that needs on a JVM; otherwise NULL */
    sg_strings variables;    /* added to its environment */
    sg_strings links;        /* the absolute paths of what its scratch folder must link to */
    bool shares_libraries;   /* whose pages count as its memory, unlike at an exam's judge */
};

/* From source text, with `path` for messages. See sg_program_from_source. */
sg_program *sg_program_from_text(sg_workspace *workspace, const char *path, sg_language language,
                                 const char *text, sg_error *error);
/* An empty one. */
sg_program *sg_new_program(sg_workspace *workspace, sg_language language, sg_error *error);

/* Each of these has the program's source, folder and tool, and sets its commands or its compile
 * error. False if sangeo could not do its job. */
bool sg_build_native(sg_program *program, sg_error *error);
bool sg_build_java(sg_program *program, sg_error *error);
bool sg_build_kotlin(sg_program *program, sg_error *error);
bool sg_build_python(sg_program *program, sg_error *error);
bool sg_build_node(sg_program *program, sg_error *error);

/* Appends the command of a run. False if it is to be warm, and cannot. */
bool sg_add_run_command(sg_strings *command, const sg_program *program, sg_start start,
                        sg_allowance allowance);
bool sg_add_jvm_command(sg_strings *command, const sg_program *program, sg_start start,
                        sg_allowance allowance);

/* Makes text about the copy speak of the learner's own file. */
void sg_restore_paths(const sg_program *program, sg_buffer *text);

#endif
