/* Reads the values of an input. */
#include "input/reader.h"

#include "input/cursor.h"

#include <string.h>

enum { WORD_LIST_SIZE = 256 };

/* Returns the field's value. */
static int accept(const sg_reader *reader, sg_input_token token, sg_field field)
{
    if (reader->options.see_field) {
        field.offset = reader->window.offset + (size_t)(token.start - reader->window.bytes);
        field.size = (size_t)(token.end - token.start);
        reader->options.see_field(reader->options.user, &field);
    }
    return field.value;
}

static void reject_spelling(sg_reader *reader, const char *expected)
{
    char room[SG_FOUND_SIZE];
    sg_reject(reader, SG_MSG("reader.layout", SG_KEY(expected), sg_found(reader, room)));
}

/* Reads an integer within the field's limits into it. False leaves the wording to the caller. */
static bool take_integer(sg_reader *reader, sg_field *field, sg_input_token *token)
{
    int64_t value;
    bool plain;
    if (!sg_next_token(reader, token) || !sg_token_integer(*token, &value, &plain) ||
        value < field->min || value > field->max)
        return false;
    if (!plain && sg_is_strict(reader))
        reject_spelling(reader, "layout.plain-number");
    field->value = (int)value;
    return !reader->failed;
}

int sg_read_int_slowly(sg_reader *reader, const char *field, int min, int max)
{
    sg_field read = {.name = field, .min = min, .max = max};
    sg_input_token token;
    char room[SG_FOUND_SIZE];
    if (take_integer(reader, &read, &token))
        return accept(reader, token, read);
    if (!reader->failed)
        sg_reject(reader,
                  SG_MSG("reader.integer", SG_KEY(field), min, max, sg_found(reader, room)));
    return min;
}

int sg_read_sign_slowly(sg_reader *reader, const char *field)
{
    sg_field read = {.name = field, .min = -1, .max = 1};
    sg_input_token token;
    char room[SG_FOUND_SIZE];
    if (take_integer(reader, &read, &token) && read.value != 0)
        return accept(reader, token, read);
    if (!reader->failed)
        sg_reject(reader, SG_MSG("reader.one-of", SG_KEY(field), "1, -1", sg_found(reader, room)));
    return 1;
}

/* Reads as many values as are written plainly, and returns how many. */
static int read_plain_ints(sg_reader *reader, int min, int max, int *values, int count)
{
    const char *at = reader->window.at;
    const char *last = reader->last;
    int done = 0;
    for (; done < count; done++) {
        int value = 0;
        const char *next = sg_scan_plain_int(at, &value);
        if (!next || value < min || value > max)
            break;
        values[done] = value;
        last = at;
        at = next;
    }
    reader->window.at = at;
    reader->last = last;
    return done;
}

void sg_read_row(sg_reader *reader, const char *field, int min, int max, int *values, int count)
{
    for (int done = 0; done < count;) {
        if (!reader->careful)
            done += read_plain_ints(reader, min, max, values + done, count - done);
        if (done < count)
            values[done++] = sg_read_int_slowly(reader, field, min, max);
    }
    sg_read_line_end(reader);
}

static bool all_digits(sg_input_token token, int max)
{
    for (const char *at = token.start; at < token.end; at++)
        if (*at < '0' || *at > '0' + max)
            return false;
    return token.start < token.end;
}

/* Whether only spaces follow the token on its line. */
static bool ends_line(const sg_window *window, sg_input_token token)
{
    const char *at = token.end;
    for (size_t size; !sg_is_line_end(*at) && (size = sg_space_size(at, window->end));)
        at += size;
    return at == window->end || sg_is_line_end(*at);
}

/* Single digits may be spread anyhow. A longer group that ends its line must end the row too:
 * otherwise a row that is one digit short would be blamed on the line after it. */
static bool fits_row(const sg_reader *reader, sg_input_token token, int missing)
{
    ptrdiff_t size = token.end - token.start;
    if (size >= missing || sg_is_strict(reader))
        return size == missing;
    return size == 1 || !ends_line(&reader->window, token);
}

static bool read_plain_digits(sg_reader *reader, int max, int *digits, int count)
{
    const char *at = reader->window.at;
    for (int i = 0; i < count; i++) {
        digits[i] = at[i] - '0';
        if ((unsigned)digits[i] > (unsigned)max)
            return false;
    }
    if (at[count] != '\n')
        return false;
    reader->last = at;
    reader->window.at = at + count + 1;
    return true;
}

void sg_read_digit_row(sg_reader *reader, const char *field, int max, int *digits, int count)
{
    if (!reader->careful && read_plain_digits(reader, max, digits, count))
        return;
    int done = 0;
    sg_input_token token;
    while (done < count && sg_next_token(reader, &token)) {
        if (!all_digits(token, max) || !fits_row(reader, token, count - done)) {
            char room[SG_FOUND_SIZE];
            sg_reject(reader,
                      SG_MSG("reader.digits", SG_KEY(field), count, max, sg_found(reader, room)));
            break;
        }
        for (const char *at = token.start; at < token.end; at++)
            digits[done++] = accept(reader, (sg_input_token){at, at + 1},
                                    (sg_field){.name = field, .value = *at - '0', .max = max});
    }
    while (done < count)
        digits[done++] = 0;
    sg_read_line_end(reader);
}

static void reject_word(sg_reader *reader, const char *field, const char *const *words, int count)
{
    char room[SG_FOUND_SIZE];
    char array[WORD_LIST_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    for (int i = 0; i < count; i++)
        sg_append_printf(&list, "%s%s", i ? ", " : "", words[i]);
    sg_reject(reader, SG_MSG("reader.one-of", SG_KEY(field), array, sg_found(reader, room)));
}

int sg_read_word(sg_reader *reader, const char *field, const char *const *words, int count)
{
    sg_input_token token;
    if (!sg_next_token(reader, &token))
        return 0;
    size_t size = (size_t)(token.end - token.start);
    for (int i = 0; size && i < count; i++) {
        if (sg_prefix_size(token.start, token.end, words[i]) != size)
            continue;
        if (sg_is_strict(reader) && memcmp(token.start, words[i], size) != 0)
            reject_spelling(reader, "layout.lower-case");
        return accept(reader, token,
                      (sg_field){.name = field, .value = i, .max = count - 1, .words = words});
    }
    reject_word(reader, field, words, count);
    return 0;
}
