/* Reads the values of an input. */
#include "input/reader.h"

#include <string.h>

enum { CHOICES_SIZE = 256, NO_VALUE = -1 };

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

static int index_among(const int *numbers, int count, int number)
{
    int index = 0;
    while (index < count && numbers[index] != number)
        index++;
    return index;
}

static void reject_choice(sg_reader *reader, const char *field, const char *list)
{
    char room[SG_FOUND_SIZE];
    sg_reject(reader, SG_MSG("reader.one-of", SG_KEY(field), list, sg_found(reader, room)));
}

static void reject_number(sg_reader *reader, const char *field, const int *numbers, int count)
{
    char array[CHOICES_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    for (int i = 0; i < count; i++)
        sg_append_printf(&list, "%s%d", i ? ", " : "", numbers[i]);
    reject_choice(reader, field, array);
}

static int read_listed_slowly(sg_reader *reader, const char *field, const int *numbers, int count)
{
    sg_field read = {.name = field, .min = numbers[0], .max = numbers[count - 1]};
    sg_input_token token;
    if (take_integer(reader, &read, &token) && index_among(numbers, count, read.value) < count)
        return index_among(numbers, count, accept(reader, token, read));
    if (!reader->failed)
        reject_number(reader, field, numbers, count);
    return 0;
}

int sg_read_listed(sg_reader *reader, const char *field, const int *numbers, int count)
{
    int value = 0;
    const char *next = reader->careful ? NULL : sg_scan_plain_int(reader->window.at, &value);
    int index = next ? index_among(numbers, count, value) : count;
    if (index == count)
        return read_listed_slowly(reader, field, numbers, count);
    reader->last = reader->window.at;
    reader->window.at = next;
    return index;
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

/* `kind` is the field of each value of a row with no spaces. */
static int value_of_character(const sg_field *kind, char character)
{
    if (!kind->words)
        return character >= '0' && character <= '0' + kind->max ? character - '0' : NO_VALUE;
    for (int i = 0; i <= kind->max; i++)
        if (sg_lower_case(*kind->words[i]) == sg_lower_case(character))
            return i;
    return NO_VALUE;
}

static bool is_all_of(const sg_field *kind, sg_input_token token)
{
    for (const char *at = token.start; at < token.end; at++)
        if (value_of_character(kind, *at) == NO_VALUE)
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

/* Single characters may be spread anyhow. A longer group that ends its line must end the row too:
 * otherwise a row that is one character short would be blamed on the line after it. */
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

static const char *list_words(char array[CHOICES_SIZE], const char *const *words, int count)
{
    sg_buffer list = sg_buffer_over(array, CHOICES_SIZE);
    for (int i = 0; i < count; i++)
        sg_append_printf(&list, "%s%s", i ? ", " : "", words[i]);
    return array;
}

static void reject_row(sg_reader *reader, const sg_field *kind, int count)
{
    char room[SG_FOUND_SIZE];
    char list[CHOICES_SIZE];
    sg_arg allowed =
        kind->words ? SG_ARG(list_words(list, kind->words, kind->max + 1)) : SG_ARG(kind->max);
    sg_reject(reader, SG_MSG(kind->words ? "reader.characters" : "reader.digits",
                             SG_KEY(kind->name), count, allowed, sg_found(reader, room)));
}

static int accept_character(sg_reader *reader, sg_field field, const char *at)
{
    field.value = value_of_character(&field, *at);
    if (field.words && sg_is_strict(reader) && *at != *field.words[field.value])
        reject_spelling(reader, "layout.letter-case");
    return accept(reader, (sg_input_token){at, at + 1}, field);
}

void sg_read_packed_row(sg_reader *reader, const char *field, const char *const *letters, int max,
                        int *values, int count)
{
    if (!reader->careful && !letters && read_plain_digits(reader, max, values, count))
        return;
    sg_field kind = {.name = field, .max = max, .words = letters};
    int done = 0;
    sg_input_token token;
    while (done < count && sg_next_token(reader, &token)) {
        if (!is_all_of(&kind, token) || !fits_row(reader, token, count - done)) {
            reject_row(reader, &kind, count);
            break;
        }
        for (const char *at = token.start; at < token.end; at++)
            values[done++] = accept_character(reader, kind, at);
    }
    while (done < count)
        values[done++] = 0;
    sg_read_line_end(reader);
}

/* Takes a word that is spelled exactly, with one space or line feed after it. */
static int read_plain_word(sg_reader *reader, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        const char *at = reader->window.at;
        const char *letter = words[i];
        for (; *letter && *letter == *at; letter++)
            at++;
        if (!*letter && (*at == ' ' || *at == '\n')) {
            reader->last = reader->window.at;
            reader->window.at = at + 1;
            return i;
        }
    }
    return NO_VALUE;
}

int sg_read_word(sg_reader *reader, const char *field, const char *const *words, int count)
{
    int plain = reader->careful ? NO_VALUE : read_plain_word(reader, words, count);
    if (plain != NO_VALUE)
        return plain;
    sg_input_token token;
    if (!sg_next_token(reader, &token))
        return 0;
    size_t size = (size_t)(token.end - token.start);
    for (int i = 0; size && i < count; i++) {
        if (sg_prefix_size(token.start, token.end, words[i]) != size)
            continue;
        if (sg_is_strict(reader) && strncmp(token.start, words[i], size) != 0)
            reject_spelling(reader, "layout.letter-case");
        return accept(reader, token,
                      (sg_field){.name = field, .value = i, .max = count - 1, .words = words});
    }
    char list[CHOICES_SIZE];
    reject_choice(reader, field, list_words(list, words, count));
    return 0;
}
