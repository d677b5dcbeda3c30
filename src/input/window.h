/* A sliding window of UTF-8 over an input of any length, which knows where each byte stands. */
#ifndef SG_INPUT_WINDOW_H
#define SG_INPUT_WINDOW_H

#include "text/error.h"
#include "text/utf16.h"

enum {
    SG_WINDOW_SIZE = 64 * 1024,
    SG_WINDOW_PADDING = 128, /* zeros after the last byte: they end scans, and pad vector loads */
    SG_MAX_INPUT_MIB = 256,
    SG_MAX_TOKEN_SIZE = 4096
};

typedef enum {
    SG_WINDOW_OPEN,
    SG_WINDOW_ENDED,
    SG_WINDOW_BROKEN,
    SG_WINDOW_TOO_LONG
} sg_window_state;

typedef struct {
    const char *at; /* the next byte to read */
    const char *end;
    sg_window_state state;
    bool had_bom;
    size_t offset; /* of bytes[0] in the whole text */

    /* Lines are counted late, and mostly never: only as far as `counted`. */
    const char *counted;
    sg_place place;
    bool after_cr;

    sangeo_source source;
    size_t taken; /* from the source */
    bool is_utf16;
    sg_utf16 utf16;
    char bytes[SG_WINDOW_SIZE + SG_WINDOW_PADDING];
} sg_window;

/* Reads the first bytes, and steps over a byte order mark. */
void sg_window_open(sg_window *window, sangeo_source source);
/* Makes `at` start more than a longest token's bytes, unless the input stops first. This may move
 * the contents, so pointers into them go stale. */
void sg_window_fill(sg_window *window);
/* The place of a byte, no earlier than the last one that was asked for. */
sg_place sg_window_place(sg_window *window, const char *byte);
/* Moves on to `next`, just after the last of `lines` line feeds that the caller has counted. */
void sg_window_skip_lines(sg_window *window, const char *next, long lines);

/* A source over memory, which both it and `rest` must outlive. */
typedef struct {
    const char *bytes;
    size_t size;
} sg_span;
sangeo_source sg_memory_source(sg_span *rest);

#endif
