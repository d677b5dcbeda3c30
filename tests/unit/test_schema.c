/* The kinds of part and value that a schema has, on an input that uses them all. */
#include "input/schema/axes.h"
#include "input/schema/fill.h"
#include "input/schema/formula.h"
#include "input/schema/read.h"
#include "input/schema/write.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 9 };

typedef struct {
    int move_count;
    uint8_t moves[MOST];
} one_test;

typedef struct {
    int side, mark_count, test_count;
    int maze[MOST][MOST];
    struct {
        int row, heat;
    } marks[MOST];
    one_test tests[MOST];
} puzzle;

static const char *const letters[] = {".", "#", "O"};
static const char *const turns[] = {"L+", "L-", "F+"};

static const sg_input_part test_parts[] = {
    SG_LINE(SG_STEPS(tests[0].move_count, "moves", "n", 1, MOST)),
    SG_ROW(tests[0].moves, "n", SG_WORD(tests[0].moves[0], "turn", turns)),
};

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", 1, MOST, .step = 2),
            SG_SIZE(mark_count, "marks", "M", 0, MOST, .at_most = "(N+1)/2")),
    SG_PACKED_ROWS(maze, "N", "N", SG_WORD(maze[0][0], "maze", letters)),
    SG_LIST(marks, "M", SG_COORDINATE(marks[0].row, "row", 1, MOST, "N"),
            SG_INT(marks[0].heat, "heat", -5, 5)),
    SG_LINE(SG_SIZE(test_count, "tests", "T", 1, MOST)),
    SG_EACH(tests, "T", test_parts),
};

static const sg_format format = {SG_PARTS_OF(parts)};

#define HEAD "3 2\n.#O\n##.\nO..\n3 -5\n2 5\n"
#define SAMPLE HEAD "2\n3\nL+ F+ L-\n1\nF+\n"

static bool read_text(const char *text, sangeo_layout layout, puzzle *in, sg_error *error)
{
    static sg_reader reader;
    sg_span rest = {text, strlen(text)};
    sg_reader_open(&reader, sg_memory_source(&rest), (sg_read_options){.layout = layout}, NULL,
                   error);
    sg_format_read(&format, &reader, in);
    return sg_reader_finish(&reader);
}

static void assert_written(const puzzle *in, const char *expected)
{
    sg_buffer text = {0};
    sg_format_write(&format, in, &text);
    assert_string_equal(sg_buffer_text(&text), expected);
    sg_buffer_free(&text);
}

static void assert_refused(const char *text, sangeo_layout layout, long line, long column,
                           const char *words)
{
    puzzle in;
    sg_error error;
    assert_false(read_text(text, layout, &in, &error));
    assert_int_equal(error.place.line, line);
    assert_int_equal(error.place.column, column);
    assert_non_null(strstr(error.text[SANGEO_ENGLISH], words));
}

static void assert_cut(size_t axis, int first, int count, const char *expected)
{
    puzzle in;
    sg_error error;
    assert_true(read_text(SAMPLE, SANGEO_STRICT, &in, &error));
    sg_cut_axis(&format, sg_axis_at(&format, axis), &in, first, count);
    assert_written(&in, expected);
}

TEST(pasted_forms_give_the_exact_layout)
{
    puzzle in;
    sg_error error;
    assert_true(read_text("3 2\r\n. # o\r\n##.\r\no..\r\n3 -5 2 5\n2\n3 l+ f+\nL- 1 F+",
                          SANGEO_LENIENT, &in, &error));
    assert_int_equal(in.maze[0][2], 2);
    assert_int_equal(in.tests[1].moves[0], 2);
    assert_written(&in, SAMPLE);
}

TEST(faults_are_named_at_their_place)
{
    assert_refused("2 1\n", SANGEO_LENIENT, 1, 1, "1, 3, ..., 9");
    assert_refused("3 3\n", SANGEO_LENIENT, 1, 3, "from 0 to 2");
    assert_refused("3 0\n.#0\n", SANGEO_LENIENT, 2, 1, "each one of ., #, O");
    assert_refused("3 0\n.#\n###\n", SANGEO_LENIENT, 2, 1, "3 characters");
    assert_refused("3 0\n.#o\n", SANGEO_STRICT, 2, 1, "letter case");
    assert_refused("1 1\n.\n1 -6\n", SANGEO_LENIENT, 3, 3, "from -5 to 5");
    assert_refused("1 1\n.\n1 -0\n", SANGEO_STRICT, 3, 3, "no leading zero");
    assert_refused(HEAD "2\n1\nL+\n2\nF+ F-\n", SANGEO_LENIENT, 11, 4, "one of L+, L-, F+");
}

TEST(cuts_mend_what_depends_on_the_axis)
{
    assert_int_equal(sg_axis_count(&format), 4);
    assert_cut(0, 0, 2, "1 1\n.\n1 -5\n2\n3\nL+ F+ L-\n1\nF+\n");
    assert_cut(1, 0, 1, "3 1\n.#O\n##.\nO..\n2 5\n2\n3\nL+ F+ L-\n1\nF+\n");
    assert_cut(2, 0, 1, HEAD "1\n1\nF+\n");
    assert_cut(3, 0, 2, HEAD "2\n1\nL-\n1\nF+\n");
}

TEST(default_inputs_are_valid)
{
    puzzle in;
    sg_error error;
    sg_fill_at_limits(&format, &in, SG_LEAST, SG_MOST);
    assert_written(&in, "1 0\nO\n1\n1\nF+\n");
    for (uint64_t seed = 0; seed < 200; seed++) {
        sg_choices choices = sg_random_choices(seed);
        sg_buffer text = {0};
        sg_fill_randomly(&format, &in, &choices, (sg_size)(seed % (SG_MEDIUM + 1)));
        sg_format_write(&format, &in, &text);
        assert_true(read_text(sg_buffer_text(&text), SANGEO_STRICT, &in, &error));
        assert_written(&in, sg_buffer_text(&text));
        sg_buffer_free(&text);
    }
}

TEST(formulas_follow_arithmetic)
{
    sg_formula_scope scope = {&format, &(puzzle){.side = 5, .mark_count = 3}, 0};
    assert_int_equal(sg_formula_value(&scope, "2^N"), 32);
    assert_int_equal(sg_formula_value(&scope, "(N-1)*M"), 12);
    assert_int_equal(sg_formula_value(&scope, "100-N*M-1"), 84);
    assert_int_equal(sg_formula_value(&scope, NULL), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_forms_give_the_exact_layout),
        cmocka_unit_test(faults_are_named_at_their_place),
        cmocka_unit_test(cuts_mend_what_depends_on_the_axis),
        cmocka_unit_test(default_inputs_are_valid),
        cmocka_unit_test(formulas_follow_arithmetic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
