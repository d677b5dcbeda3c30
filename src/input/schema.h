/* An input, stated once as data. Its reader, writer, axes, default generator, limit cases, starter
 * files and exported validator all come from this.
 *
 *     static const sg_input_part parts[] = {
 *         SG_LINE(SG_SIZE(side, "side", "N", 2, 50), SG_STEPS(move_count, "moves", "M", 1, 100)),
 *         SG_GRID_OF(water, "N", "N", "water", 0, 100),
 *         SG_LIST(moves, "M", SG_INT(moves[0].direction, "direction", 1, 8),
 *                 SG_INT(moves[0].distance, "distance", 1, 50)),
 *     };
 *
 * The macros name members of the folder's `puzzle`: one struct with no pointers, whose values are
 * `int` or `uint8_t`. It may be megabytes of which few are used, so it is never zeroed or copied
 * from outside: to copy one, read its text.
 *
 * Counts and dependent limits are formulas, as the statement gives them: numbers, the symbols of
 * earlier values, + - * /, brackets, and 2^N. */
#ifndef SG_INPUT_SCHEMA_H
#define SG_INPUT_SCHEMA_H

#include "text/message.h"

/* Where a value stands in its part, each from 0. */
typedef struct {
    int row, column;
    int value; /* among those of its item */
} sg_position;

/* One value of an item. Those of later items follow at their part's strides. */
typedef struct {
    const char *id;
    const char *field; /* "field.ID", the key of a noun phrase: "the number of commands K" */
    size_t offset, width;
    int min, max;
    bool axis;  /* a count or a side, along which the input can be cut down */
    bool steps; /* an axis of rounds or commands: cutting off its end stops the same run early */
    const char *symbol; /* what the statement and formulas call it, or NULL */

    /* The rest are optional. These two are formulas that narrow `min` and `max`. */
    const char *at_least, *at_most;
    int step; /* only every step-th number from `min` is allowed */
    /* Only these words, or these numbers in rising order, are allowed. A word is stored as its
     * index, and so is a number if `by_index` is set. */
    const char *const *words;
    const int *numbers;
    int choice_count;
    bool by_index;
    bool from_zero;  /* it is stored less `min`, as an index */
    bool coordinate; /* a row or column up to `at_most`, which follows its cell through a cut */
    bool distinct;   /* no two items have the same */
    int after_words; /* it stands only after one of the first so many words of the value before */
    bool blamed;     /* a broken guarantee is reported here, rather than at the end */
    /* Sees the input up to this value, and says what is wrong with it, or SG_NO_MESSAGE. */
    sg_message (*check)(const void *input, sg_position at);
} sg_input_value;

typedef sg_input_value sg_axis;

/* Lines of items, each of one or more values. */
typedef struct sg_input_part {
    const char *name;           /* of its array; NULL for a line of single values */
    const char *rows, *columns; /* formulas for its lines, and the items on each; NULL for one */
    size_t row_stride; /* in bytes; 0 if each row follows the last item of the one before */
    size_t item_stride;
    const sg_input_value *values;
    size_t value_count;
    bool packed; /* digits or one-letter words, stored as ints, with no spaces between them */
    /* In place of values: each row is these parts, as with an input of several tests. */
    const struct sg_input_part *parts;
    size_t part_count;
} sg_input_part;

typedef struct {
    size_t input_size;
    const sg_input_part *parts;
    size_t part_count;

    /* The hooks are optional, and serve what a table cannot say. */
    /* Says which guarantee an input that is otherwise valid breaks, or SG_NO_MESSAGE. */
    sg_message (*check)(const void *input);
    /* Makes an input valid whose values are only within their own limits, as they are after a cut
     * or the default generator. It must be given if there is any `check`. */
    void (*repair)(void *input);
    /* For a square whose side is the first axis: where it loses `count` columns as it loses the
     * rows from `first`. By default at the same index. */
    int (*first_cut_column)(const void *input, int first, int count);
} sg_format;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are members and initialisers. */
/* clang-format off */
#define SG_SIZEOF(member) sizeof(((puzzle *)0)->member)
#define SG_VALUE(member, name, ...)                                                                \
    {.id = name, .field = "field." name, .offset = offsetof(puzzle, member),                       \
     .width = SG_SIZEOF(member), __VA_ARGS__}

/* Values. Options may follow the last argument, as in SG_INT(k, "k", 1, 200, .at_most = "2*N"). */
#define SG_INT(member, name, least, ...) SG_VALUE(member, name, .min = least, .max = __VA_ARGS__)
#define SG_SIZE(member, name, letter, ...)                                                         \
    SG_INT(member, name, __VA_ARGS__, .axis = true, .symbol = letter)
#define SG_STEPS(member, name, letter, ...)                                                        \
    SG_INT(member, name, __VA_ARGS__, .axis = true, .steps = true, .symbol = letter)
#define SG_COORDINATE(member, name, least, most, ...)                                              \
    SG_INT(member, name, least, most, .coordinate = true, .at_most = __VA_ARGS__)
#define SG_WORD(member, name, list)                                                                \
    SG_INT(member, name, 0, SG_COUNT(list) - 1, .words = list, .choice_count = SG_COUNT(list))
/* An option, for an array of the only numbers that are allowed. */
#define SG_AMONG(list) .numbers = list, .choice_count = SG_COUNT(list)

/* Parts. The values name members of the first item. */
#define SG_VALUES(...)                                                                             \
    .values = (const sg_input_value[]){__VA_ARGS__},                                               \
    .value_count = SG_COUNT(((const sg_input_value[]){__VA_ARGS__}))
/* One line of single values. */
#define SG_LINE(...) {SG_VALUES(__VA_ARGS__)}
/* An array, all on one line. */
#define SG_ROW(array, count, ...)                                                                  \
    {#array, NULL, count, 0, SG_SIZEOF(array[0]), SG_VALUES(__VA_ARGS__)}
/* An array, a line an item. */
#define SG_LIST(array, count, ...)                                                                 \
    {#array, count, NULL, 0, SG_SIZEOF(array[0]), SG_VALUES(__VA_ARGS__)}
/* An array of cells in reading order. */
#define SG_CELLS(array, rows, columns, ...)                                                        \
    {#array, rows, columns, 0, SG_SIZEOF(array[0]), SG_VALUES(__VA_ARGS__)}
/* An array of rows. */
#define SG_ROWS(array, rows, columns, ...)                                                         \
    {#array, rows, columns, SG_SIZEOF(array[0]), SG_SIZEOF(array[0][0]), SG_VALUES(__VA_ARGS__)}
/* The same, of plain numbers. */
#define SG_GRID_OF(array, rows, columns, ...)                                                      \
    SG_ROWS(array, rows, columns, SG_INT(array[0][0], __VA_ARGS__))
/* The same, of digits or characters with no spaces. */
#define SG_PACKED_ROWS(array, rows, columns, ...)                                                  \
    {#array, rows, columns, SG_SIZEOF(array[0]), sizeof(int), SG_VALUES(__VA_ARGS__),              \
     .packed = true}
/* An array whose items are each given by an array of parts. */
#define SG_EACH(array, count, list)                                                                \
    {#array, count, NULL, SG_SIZEOF(array[0]), .parts = list, .part_count = SG_COUNT(list)}

/* The first members of a format. */
#define SG_PARTS_OF(list) sizeof(puzzle), list, .part_count = SG_COUNT(list)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
