/* A program that only reads a problem's input, in any of the languages.
 *
 * A problem's assets/layout.txt describes the input, a line for each part. Sizes are expressions
 * with no spaces, over the numbers before them.
 *
 *     numbers n m          one line of single numbers
 *     row belt 2*n         one line of numbers
 *     table board n m      lines of numbers
 *     words teeth 4        lines of one word
 *     commands command m   lines to deal with one at a time, since they may not fit in memory */
#ifndef SG_EXPORT_STARTER_H
#define SG_EXPORT_STARTER_H

#include "host/language_terms.h"

enum { SG_STARTER_NAME_SIZE = 64 };

/* Such as "main.py". */
void sg_starter_name(const sg_language_terms *language, char name[SG_STARTER_NAME_SIZE]);
void sg_append_starter(sg_buffer *out, const sangeo_problem *problem,
                       const sg_language_terms *language, sangeo_locale locale);

#endif
