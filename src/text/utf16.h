/* Turns a source of UTF-16, as PowerShell's > writes it, into UTF-8. */
#ifndef SG_TEXT_UTF16_H
#define SG_TEXT_UTF16_H

#include "base/base.h"

enum { SG_UTF16_CHUNK = 4096, SG_UTF16_MIN_ROOM = 2 * SG_UTF16_CHUNK };

typedef struct {
    bool big_endian;
    size_t size; /* of what is not yet decoded */
    unsigned char bytes[SG_UTF16_CHUNK];
} sg_utf16;

/* Decodes what it holds into SG_UTF16_MIN_ROOM bytes at `out`, and returns how many it wrote. Half
 * a character is held back until `at_end`; what is not UTF-16 becomes U+FFFD. */
size_t sg_utf16_decode(sg_utf16 *decoder, bool at_end, char *out);

#endif
