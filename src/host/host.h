/* All that judging needs of the machine that it runs on. The portable part calls nothing else, so
 * the same flow serves a terminal, a browser and a program that embeds the library.
 *
 * Every function takes the host's `user` first. One that returns false or NULL has filled in the
 * error: sangeo could not do its job, which is never a verdict. */
#ifndef SG_HOST_HOST_H
#define SG_HOST_HOST_H

#include "host/language_terms.h"
#include "text/error.h"

/* A program that is ready to run, or did not compile. It never changes, so workers may share it. */
typedef struct sg_program sg_program;

/* Runs one program on one input after another. Each worker has its own. */
typedef struct sg_runner sg_runner;

/* What to build: `text` if it is set, else `command`, else the file at `path`. */
typedef struct {
    const char *path;     /* how messages name the source */
    const char *text;     /* UTF-8 */
    char *const *command; /* ends with NULL */
    const char *language; /* an id such as "cpp"; NULL goes by the path or the command */
    /* If set, the result reads and writes files as this program was found to. */
    const sg_program *like;
} sg_build_request;

/* The same source, built another way. */
typedef enum {
    SG_CHECKED_BUILD, /* with checks of memory and arithmetic, whose report `find_crash` reads */
    SG_OTHER_RUNTIME  /* under PyPy if it was under CPython, and the reverse */
} sg_variant;

/* A remark on a source, such as a habit that an exam's judge may refuse. */
typedef struct {
    const char *id; /* for JSON, and so never renamed: "input-file" */
    sg_message message;
} sg_source_note;

enum { SG_MAX_NOTES = 8 };

/* Lasts as long as its program. */
typedef struct {
    const sg_language_terms *language;
    const char *source; /* as it was compiled, in UTF-8 with line feeds; NULL for a command */
    const char *compile_error; /* NULL if it can run. Raw: escape it before showing it */
    sg_source_note notes[SG_MAX_NOTES];
    size_t note_count;
} sg_program_info;

typedef struct {
    void *user;

    /* Building. These block, and may also return NULL because the host was interrupted. */
    sg_program *(*build)(void *user, const sg_build_request *request, sg_error *error);
    /* NULL, which callers do without, where the language or the machine has no such variant. */
    sg_program *(*build_variant)(void *user, const sg_program *program, sg_variant variant);
    /* If `failure`, a fresh run on `input`, failed for want of a file: the same program with its
     * files supplied from the standard streams, and a note that says so. Otherwise NULL. */
    sg_program *(*supply_files)(void *user, const sg_program *program, const sg_buffer *input,
                                sg_allowance allowance, const sg_result *failure);
    const sg_program_info *(*describe)(void *user, const sg_program *program);
    /* After its runners. Accepts NULL. */
    void (*free_program)(void *user, sg_program *program);

    /* Running. A warm runtime lives as long as its runner. */
    sg_runner *(*open_runner)(void *user, const sg_program *program, sg_error *error);
    /* Accepts NULL. */
    void (*close_runner)(void *user, sg_runner *runner);
    bool (*run)(void *user, sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                sg_start start, sg_result *result, sg_error *error);
    /* False, with `crash` empty, if the run reports no crash. */
    bool (*find_crash)(void *user, const sg_program *program, const sg_result *result,
                       sg_crash *crash);
    /* How a run ended, as a phrase: "killed by SIGSEGV (invalid memory access)". */
    sg_message (*describe_ending)(void *user, const sg_result *result);

    /* Cancelling. From any worker: the run under way, and every later one, ends as SG_CANCELLED. */
    void (*cancel)(void *user, sg_runner *runner);
    /* Between runs: undoes `cancel`. */
    void (*resume)(void *user, sg_runner *runner);
    /* Whether the user asked to stop, which cancels every run. Is called very often. */
    bool (*interrupted)(void *user);
    /* From now on an interruption does not cancel this runner's fresh runs. */
    void (*outlast_interruption)(void *user, sg_runner *runner);

    /* Clocks, each from some moment. The second counts the calling worker's time on a processor. */
    int64_t (*now_ms)(void *user);
    int64_t (*cpu_us)(void *user);

    /* Working in parallel. How many runs of this size the machine can hold at once: at least 1. */
    size_t (*worker_limit)(void *user, int64_t memory_kb);
    /* Calls `work` on each of an array of workers, and returns when all have. The first is always
     * called, and any other may be left out: so workers must share their tasks. */
    void (*work_together)(void *user, void (*work)(void *worker), void *workers, size_t count,
                          size_t worker_size);
    /* One lock for what workers share. It is not recursive, and no run is made while it is held. */
    void (*lock)(void *user);
    void (*unlock)(void *user);

    /* Locating in a language whose tools are made from the source (locate/tool.h). Each may be
     * NULL, and several workers may call them at once. `source` is the program's, or a changed
     * copy. */
    /* False if there is no such tool, or the source cannot be parsed. */
    bool (*outline)(void *user, const sg_program *program, const char *source, sg_buffer *reply);
    /* NULL, with the "refused" lines in `reply`, if it does not compile. */
    sg_program *(*build_switched)(void *user, const sg_program *program, const char *source,
                                  sg_buffer *reply);
    /* NULL, which callers do without, if it cannot be made. */
    sg_program *(*build_recorder)(void *user, const sg_program *program);
    /* The command that installs what those lack on this machine; or NULL. */
    const char *(*missing_tools)(void *user, const sg_program *program);

    /* Before a runner's first run: the listener hears its fresh runs. May be NULL. */
    void (*listen)(void *user, sg_runner *runner, sg_listener listener);
} sg_host;

#endif
