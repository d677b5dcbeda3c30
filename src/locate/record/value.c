#include "locate/record/value.h"

#include "locate/record/format.h"
#include "text/ascii.h"

#include <string.h>

enum { MAX_DEPTH = 16, MAX_COUNT = 2 * SG_MAX_RECORDED_ITEMS, MAX_DIGITS = 18 };

typedef struct {
    sg_event_text *event;
    sg_arena *arena;
    sg_buffer *stack; /* the items of the containers that are still open */
} parser;

bool sg_take_event(sg_event_text *text, sg_event_text *event)
{
    const char *end = memchr(text->at, '\n', (size_t)(text->end - text->at));
    if (!end)
        return false;
    *event = (sg_event_text){text->at, end};
    text->at = end + 1;
    return true;
}

sg_event_text sg_take_token(sg_event_text *event)
{
    while (event->at < event->end && sg_is_ascii_space(*event->at))
        event->at++;
    const char *start = event->at;
    while (event->at < event->end && !sg_is_ascii_space(*event->at))
        event->at++;
    return (sg_event_text){start, event->at};
}

/* A number of more digits than always fit keeps only its first ones. */
bool sg_token_number(sg_event_text token, int64_t *number)
{
    bool negative = token.at < token.end && *token.at == '-';
    token.at += negative;
    *number = 0;
    for (const char *digit = token.at; digit < token.end; digit++) {
        if (!sg_is_digit(*digit))
            return false;
        if (digit - token.at < MAX_DIGITS)
            *number = *number * 10 + (*digit - '0');
    }
    *number = negative ? -*number : *number;
    return token.at < token.end;
}

static int hex_digit(char c)
{
    return sg_is_digit(c) ? c - '0' : ((c | ' ') - 'a' + 10) & 15;
}

static unsigned char take_byte(sg_event_text *token)
{
    const char *at = token->at;
    bool escaped = *at == '%' && token->end - at >= 3;
    token->at += escaped ? 3 : 1;
    return (unsigned char)(escaped ? hex_digit(at[1]) * 16 + hex_digit(at[2]) : *at);
}

void sg_append_decoded(sg_buffer *out, sg_event_text token)
{
    while (token.at < token.end)
        sg_append_char(out, (char)take_byte(&token));
}

static bool make_text(parser *p, sg_event_text token, sg_value *value)
{
    size_t room = SG_MIN((size_t)(token.end - token.at), (size_t)MAX_COUNT);
    sg_value *bytes = SG_NEW(p->arena, sg_value, room);
    uint16_t count = 0;
    while (bytes && token.at < token.end && count < room)
        bytes[count++] = (sg_value){SG_VALUE_NUMBER, .number = take_byte(&token)};
    *value = (sg_value){SG_VALUE_TEXT, count, count, .items = bytes};
    return bytes != NULL;
}

static sg_event_text after_mark(sg_event_text token)
{
    return (sg_event_text){token.at + 1, token.end};
}

static bool parse_value(parser *p, sg_event_text token, int depth, sg_value *value);

/* Repeats are stored only when another item follows them. */
static void push_item(parser *p, sg_value *container, sg_value last, sg_value item)
{
    if (container->count == MAX_COUNT)
        return;
    for (; container->stored < container->count; container->stored++)
        sg_append(p->stack, &last, sizeof last);
    sg_append(p->stack, &item, sizeof item);
    container->stored = ++container->count;
}

static bool push_items(parser *p, char closer, int depth, sg_value *container)
{
    sg_value last = {0};
    for (sg_event_text token; token = sg_take_token(p->event), token.at < token.end;) {
        bool is_name = container->kind == SG_VALUE_STRUCT && container->count % 2 == 0;
        int64_t repeats;
        sg_value item;
        if (*token.at == closer)
            return !p->stack->failed;
        if (*token.at == '*' && sg_token_number(after_mark(token), &repeats) && repeats >= 0) {
            if (container->count)
                container->count = (uint16_t)SG_MIN(container->count + repeats, MAX_COUNT);
        } else if (is_name ? make_text(p, token, &item) : parse_value(p, token, depth + 1, &item)) {
            push_item(p, container, last, item);
            last = item;
        } else {
            return false;
        }
    }
    return false;
}

static bool parse_container(parser *p, sg_value_kind kind, char closer, int depth, sg_value *value)
{
    size_t start = p->stack->size;
    *value = (sg_value){.kind = kind};
    if (depth < MAX_DEPTH && push_items(p, closer, depth, value))
        value->items = sg_allocate_copy(p->arena, sg_buffer_text(p->stack) + start, value->stored,
                                        sizeof(sg_value));
    sg_buffer_truncate(p->stack, start);
    return value->items != NULL;
}

static bool parse_value(parser *p, sg_event_text token, int depth, sg_value *value)
{
    *value = (sg_value){.kind = SG_VALUE_NULL};
    switch (token.at < token.end ? *token.at : '\0') {
    case 'n':
        return true;
    case '"':
        return make_text(p, after_mark(token), value);
    case '#':
        value->kind = SG_VALUE_REFERENCE;
        return sg_token_number(after_mark(token), &value->number);
    case '[':
        return parse_container(p, SG_VALUE_LIST, ']', depth, value);
    case '{':
        return parse_container(p, SG_VALUE_SET, '}', depth, value);
    case '<':
        return parse_container(p, SG_VALUE_MAP, '>', depth, value);
    case '(':
        return parse_container(p, SG_VALUE_STRUCT, ')', depth, value);
    default:
        value->kind = SG_VALUE_NUMBER;
        return sg_token_number(token, &value->number);
    }
}

bool sg_take_value(sg_event_text *event, sg_arena *arena, sg_buffer *scratch, sg_value *value)
{
    return parse_value(&(parser){event, arena, scratch}, sg_take_token(event), 0, value);
}

bool sg_replace_item(sg_value *value, const int64_t *path, size_t depth, sg_value item,
                     sg_arena *arena)
{
    if (depth == 0) {
        *value = item;
        return true;
    }
    if (*path < 0 || *path >= (int64_t)sg_value_length(value))
        return false;
    size_t index = sg_has_pairs(value) ? 2 * (size_t)*path + 1 : (size_t)*path;
    size_t stored = SG_MAX(value->stored, SG_MIN(index + 2, value->count));
    sg_value *items = SG_NEW(arena, sg_value, stored);
    for (size_t i = 0; items && i < stored; i++)
        items[i] = *sg_stored_item(value, i);
    if (!items || !sg_replace_item(&items[index], path + 1, depth - 1, item, arena))
        return false;
    value->items = items;
    value->stored = (uint16_t)stored;
    return true;
}
