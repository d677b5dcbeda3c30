/* Searches for a small edit, or two, after which a program passes everything (docs/fixes.md).
 *
 * The edits and inputs are tried in a fixed order, so a program gets the same fix every time,
 * unless the deadline comes first. */
#ifndef SG_LOCATE_FIX_FIX_H
#define SG_LOCATE_FIX_FIX_H

#include "host/host.h"

typedef struct {
    long first, last; /* from 1, in the learner's source */
} sg_line_range;

typedef struct {
    const sg_host *host;
    const sangeo_problem *problem;
    const sg_program *program;
    /* Valid inputs in the exact layout. The first is the counterexample; any others are inputs
     * worth a run, whether the program passes or fails them. The search draws more by itself. */
    const sg_buffer *const *inputs;
    size_t input_count;
    /* Where other evidence points, strongest first. There may be none. */
    const sg_line_range *suspects;
    size_t suspect_count;
    /* The program prints more than its answer, and `verify` overlooks that. */
    bool debug_prints;
    size_t worker_count; /* at least 1 */
    int64_t deadline_ms; /* on the host's `now_ms`. No edit is tried after it */

    void *user;
    /* Builds `source`, and sets `passed` only if it passes the whole suite and fresh inputs. If it
     * fails on an input, that may be put in `failing`. Is never called from inside a worker. */
    bool (*verify)(void *user, const char *source, bool *passed, sg_buffer *failing,
                   sg_error *error);
} sg_fix_request;

enum { SG_MAX_FIX_PLACES = 6 };

/* All zeros to begin with; free it at the end. */
typedef struct {
    bool found;
    int edit_count;   /* 1 for one fault, 2 for two, ... */
    sg_buffer source; /* the whole mended source */
    sg_buffer diff;   /* the hunks of its unified diff: all but the two lines that name files */
    /* The lines that change, in order. For an added line, those on either side of it. */
    sg_line_range places[SG_MAX_FIX_PLACES];
    size_t place_count;
    size_t tried; /* how many edits were run */
} sg_fix;

/* Finding nothing is no failure, nor is a language or a machine without the tools. */
bool sg_find_fix(const sg_fix_request *request, sg_fix *fix, sg_error *error);
void sg_fix_free(sg_fix *fix);

#endif
