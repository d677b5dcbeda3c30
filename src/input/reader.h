/* The one reader of inputs, which takes them as people paste and save them.
 *
 * A schema asks for each field with its limits. `field` is the key of a noun phrase, such as
 * "the number of commands K". The first fault sticks, and from then on each read returns its
 * minimum: loops stay bounded and indices stay valid, so a caller need not check each call. */
#ifndef SG_INPUT_READER_H
#define SG_INPUT_READER_H

#include "input/cursor.h"

/* Opens the input and skips labels before the data. `scope` is the problem's name. */
void sg_reader_open(sg_reader *reader, sangeo_source source, sg_read_options options,
                    const char *scope, sg_error *error);
/* Checks what follows the data. True if the whole input was valid. */
bool sg_reader_finish(sg_reader *reader);

/* For schemas. */

int sg_read_int_slowly(sg_reader *reader, const char *field, int min, int max);

/* Parses a plain integer and the one space or line feed after it. NULL for anything else. */
static inline const char *sg_scan_plain_int(const char *at, int *value)
{
    enum { SAFE_DIGITS = 9 };
    bool negative = false;
    unsigned number = (unsigned char)*at - (unsigned)'0';
    if (number > 9) {
        negative = *at == '-';
        if (!negative || (number = (unsigned char)*++at - (unsigned)'0') > 9)
            return NULL;
    }
    const char *start = at;
    unsigned digit;
    while ((digit = (unsigned char)*++at - (unsigned)'0') <= 9) {
        if (at - start == SAFE_DIGITS)
            return NULL;
        number = number * 10 + digit;
    }
    *value = negative ? -(int)number : (int)number;
    return *at == ' ' || *at == '\n' ? at + 1 : NULL;
}

static inline int sg_read_int(sg_reader *reader, const char *field, int min, int max)
{
    const char *at = reader->window.at;
    int value = 0;
    const char *next = reader->careful ? NULL : sg_scan_plain_int(at, &value);
    if (!next || value < min || value > max)
        return sg_read_int_slowly(reader, field, min, max);
    reader->last = at;
    reader->window.at = next;
    return value;
}

/* Says that the exact layout ends a line here. Call it after every line, the last one too. */
static inline void sg_read_line_end(sg_reader *reader)
{
    reader->gap = '\n';
}

/* A whole line of numbers, its end included. Quicker than one at a time. */
void sg_read_row(sg_reader *reader, const char *field, int min, int max, int *values, int count);
/* A whole line with no spaces in the exact layout, its end included: digits up to `max`, or if
 * `letters` is set, those of its one-letter words up to index `max`, in any letter case. */
void sg_read_packed_row(sg_reader *reader, const char *field, const char *const *letters, int max,
                        int *values, int count);

/* One of `count` words, in any letter case. Returns its index. */
int sg_read_word(sg_reader *reader, const char *field, const char *const *words, int count);

/* One of `count` numbers, which rise. Returns its index. */
int sg_read_listed(sg_reader *reader, const char *field, const int *numbers, int count);

#endif
