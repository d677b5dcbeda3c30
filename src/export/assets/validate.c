/* Exits with 42 if standard input is valid and in the exact layout, and otherwise with 43. */
#include "base/buffer.c"
#include "input.c"
#include "input/cursor.c"
#include "input/label.c"
#include "input/margins.c"
#include "input/reader.c"
#include "input/schema/formula.c"
#include "input/schema/read.c"
#include "input/schema/table.c"
#include "input/token.c"
#include "input/window.c"
#include "model/tuned.c"
#include "text/error.c"
#include "text/message.c"
#include "text/particle.c"
#include "text/unicode.c"
#include "text/utf16.c"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_VALID = 42, EXIT_INVALID = 43 };

static ptrdiff_t read_stream(void *stream, char *bytes, size_t capacity)
{
    size_t size = fread(bytes, 1, capacity, stream);
    return ferror(stream) ? -1 : (ptrdiff_t)size;
}

int main(void)
{
    static sg_reader reader;
    static sg_error error;
    void *input = malloc(format.input_size);
    if (!input)
        return EXIT_FAILURE;
    sg_reader_open(&reader, (sangeo_source){read_stream, stdin},
                   (sg_read_options){.layout = SANGEO_STRICT}, PROBLEM_NAME, &error);
    sg_format_read(&format, &reader, input);
    free(input);
    if (sg_reader_finish(&reader))
        return EXIT_VALID;
    fprintf(stderr, "%ld:%ld: %s\n", error.place.line, error.place.column,
            error.text[SANGEO_ENGLISH]);
    return EXIT_INVALID;
}
