/* Why something failed. A function that can fail returns false, or NULL, and fills one in. */
#ifndef SG_TEXT_ERROR_H
#define SG_TEXT_ERROR_H

#include "text/message.h"

enum { SG_ERROR_SIZE = 1024 };

/* From 1, in characters. Line 0 is no place. */
typedef struct {
    long line, column;
} sg_place;

/* Worded at once in both languages: it borrows nothing, and needs no memory when there is none.
 * The status decides the exit code: 1 for SANGEO_INVALID_INPUT and a mistaken run that stopped,
 * 2 for SANGEO_BAD_ARGUMENT, and 3 for the rest. SANGEO_IO_ERROR is any failure of the system. */
typedef struct {
    sangeo_status status;
    sg_place place;
    char text[SG_LOCALE_COUNT][SG_ERROR_SIZE];
} sg_error;

/* These return false, for `return sg_fail(...)`. */
bool sg_fail(sg_error *error, sangeo_status status, sg_message message);
/* With the keys of the problem named `scope`. */
bool sg_fail_in(sg_error *error, sangeo_status status, const char *scope, sg_message message);
bool sg_fail_memory(sg_error *error);
/* True unless the buffer ran out of memory. */
bool sg_check_buffer(const sg_buffer *buffer, sg_error *error);

#endif
