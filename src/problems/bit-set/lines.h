/* For fast.c: every line that a plain input can have, in a perfect hash table that the compiler
 * builds. A line's key is its first four bytes plus its last four, as little-endian numbers. */
#ifndef SG_BIT_SET_LINES_H
#define SG_BIT_SET_LINES_H

#include "input.h"

enum { SHORTEST_LINE = sizeof "all\n" - 1, LINE_ROOM = sizeof "remove 20\r\n" };

/* Any command is `set = (set & keep) ^ flip`, and then perhaps prints whether `probe` is in it.
 * The size is a power of two, so that finding one takes a shift. */
typedef struct {
    _Alignas(32) char text[LINE_ROOM];
    uint32_t size; /* of the text; 0 in a slot with no line */
    uint32_t keep, flip, probe;
    uint32_t prints; /* 1 or 0 */
} line;

/* clang-format off */
#define EFFECT_ADD(x)    ~BIT(x),    BIT(x),     0,      0
#define EFFECT_REMOVE(x) ~BIT(x),    0,          0,      0
#define EFFECT_TOGGLE(x) EVERYTHING, BIT(x),     0,      0
#define EFFECT_CHECK(x)  EVERYTHING, 0,          BIT(x), 1
#define EFFECT_ALL       0,          EVERYTHING, 0,      0
#define EFFECT_EMPTY     0,          0,          0,      0

/* The multiplier was found by trying one after another. Were two lines to share a slot, the
 * compiler would warn of an overridden initializer. */
enum { SLOT_BITS = 9 };
#define SLOT(key) ((uint32_t)((key) * UINT32_C(0x6FC936C3)) >> (32 - SLOT_BITS))

#define FOUR(a, b, c, d) ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

/* A line that starts with `head` and ends with the characters a, b, c: with LF, and with CRLF. */
#define LINE(text, head, a, b, c, ...)                                                             \
    [SLOT((head) + FOUR(a, b, c, '\n'))] = {text "\n", sizeof(text), __VA_ARGS__},                 \
    [SLOT((head) + FOUR(b, c, '\r', '\n'))] = {text "\r\n", sizeof(text) + 1, __VA_ARGS__}

#define ONE_DIGIT(x, word, head, last, effect)                                                     \
    LINE(word " " #x, head, last, ' ', '0' + (x), effect(x))
#define TWO_DIGITS(x, word, head, last, effect)                                                    \
    LINE(word " " #x, head, ' ', '0' + (x) / 10, '0' + (x) % 10, effect(x))
#define EACH_NUMBER(...)                                                                           \
    ONE_DIGIT(1, __VA_ARGS__), ONE_DIGIT(2, __VA_ARGS__), ONE_DIGIT(3, __VA_ARGS__),               \
    ONE_DIGIT(4, __VA_ARGS__), ONE_DIGIT(5, __VA_ARGS__), ONE_DIGIT(6, __VA_ARGS__),               \
    ONE_DIGIT(7, __VA_ARGS__), ONE_DIGIT(8, __VA_ARGS__), ONE_DIGIT(9, __VA_ARGS__),               \
    TWO_DIGITS(10, __VA_ARGS__), TWO_DIGITS(11, __VA_ARGS__), TWO_DIGITS(12, __VA_ARGS__),         \
    TWO_DIGITS(13, __VA_ARGS__), TWO_DIGITS(14, __VA_ARGS__), TWO_DIGITS(15, __VA_ARGS__),         \
    TWO_DIGITS(16, __VA_ARGS__), TWO_DIGITS(17, __VA_ARGS__), TWO_DIGITS(18, __VA_ARGS__),         \
    TWO_DIGITS(19, __VA_ARGS__), TWO_DIGITS(20, __VA_ARGS__)

static const line known_lines[1 << SLOT_BITS] = {
    EACH_NUMBER("add", FOUR('a', 'd', 'd', ' '), 'd', EFFECT_ADD),
    EACH_NUMBER("remove", FOUR('r', 'e', 'm', 'o'), 'e', EFFECT_REMOVE),
    EACH_NUMBER("toggle", FOUR('t', 'o', 'g', 'g'), 'e', EFFECT_TOGGLE),
    EACH_NUMBER("check", FOUR('c', 'h', 'e', 'c'), 'k', EFFECT_CHECK),
    LINE("empty", FOUR('e', 'm', 'p', 't'), 'p', 't', 'y', EFFECT_EMPTY),
    /* So short that its line end is among its first four bytes. */
    [SLOT(FOUR('a', 'l', 'l', '\n') + FOUR('a', 'l', 'l', '\n'))] = {"all\n", 4, EFFECT_ALL},
    [SLOT(FOUR('a', 'l', 'l', '\r') + FOUR('l', 'l', '\r', '\n'))] = {"all\r\n", 5, EFFECT_ALL},
};
/* clang-format on */

/* For a command that was written in some other way. */
static inline line line_for(command order)
{
    const line lines[VERBS] = {
        [ADD] = {"", 0, EFFECT_ADD(order.x)},
        [REMOVE] = {"", 0, EFFECT_REMOVE(order.x)},
        [TOGGLE] = {"", 0, EFFECT_TOGGLE(order.x)},
        [CHECK] = {"", 0, EFFECT_CHECK(order.x)},
        [ALL] = {"", 0, EFFECT_ALL},
        [EMPTY] = {"", 0, EFFECT_EMPTY},
    };
    return lines[order.verb];
}

#endif
