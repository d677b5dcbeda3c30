#include "input.h"

static const char *const move_names[2 * FACES] = {"U+", "U-", "D+", "D-", "F+", "F-",
                                                  "B+", "B-", "L+", "L-", "R+", "R-"};

static const sg_input_part test_parts[] = {
    SG_LINE(SG_STEPS(tests[0].move_count, "moves", "n", 1, MAX_MOVES)),
    SG_ROW(tests[0].moves, "n", SG_WORD(tests[0].moves[0], "move", move_names)),
};

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(test_count, "tests", "T", 1, MAX_TESTS)),
    SG_EACH(tests, "T", test_parts),
};

static const sg_format format = {SG_PARTS_OF(parts)};
