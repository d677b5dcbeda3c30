#include "support/unit.h"
#include "text/compare.h"

#define TEXT(literal) (&(sg_buffer){.data = (char[]){literal}, .size = sizeof(literal) - 1})

TEST(white_space_at_line_ends_is_no_difference)
{
    assert_int_equal(sg_compare_output(TEXT("1\n0\n"), TEXT("1 \r\n0")), SG_SAME_OUTPUT);
    assert_int_equal(sg_compare_output(TEXT("16\n"), TEXT("16\n\n\n")), SG_SAME_OUTPUT);
    assert_int_equal(sg_compare_output(&(sg_buffer){0}, TEXT("\n")), SG_SAME_OUTPUT);
}

TEST(other_white_space_is_another_layout)
{
    assert_int_equal(sg_compare_output(TEXT("1\n0\n"), TEXT("1 0")), SG_OTHER_LAYOUT);
    assert_int_equal(sg_compare_output(TEXT("16\n"), TEXT("\n 16\n")), SG_OTHER_LAYOUT);
}

TEST(tokens_must_be_the_same_bytes)
{
    assert_int_equal(sg_compare_output(TEXT("16\n"), TEXT("016\n")), SG_OTHER_TOKENS);
    assert_int_equal(sg_compare_output(TEXT("16\n"), TEXT("16.0\n")), SG_OTHER_TOKENS);
    assert_int_equal(sg_compare_output(TEXT("16\n"), TEXT("16\0\n")), SG_OTHER_TOKENS);
    assert_int_equal(sg_compare_output(TEXT("1\n0\n"), TEXT("10\n")), SG_OTHER_TOKENS);
    assert_int_equal(sg_compare_output(TEXT("16\n"), &(sg_buffer){0}), SG_OTHER_TOKENS);
}

TEST(the_first_difference_has_each_sides_own_line)
{
    sg_difference found = sg_first_difference(TEXT("1\n0\n1\n"), TEXT("1 0\nx y \n"));
    assert_int_equal(found.expected.number, 3);
    assert_int_equal(found.actual.number, 2);
    assert_int_equal(found.actual.size, 3);
}

TEST(a_short_output_differs_on_the_line_after_its_last)
{
    sg_difference found = sg_first_difference(TEXT("1\n0\n1\n"), TEXT("1\n0\n\n\n"));
    assert_int_equal(found.actual.number, 3);
    assert_null(found.actual.text);
}

TEST(output_may_be_cut_off_inside_a_token)
{
    assert_true(sg_right_so_far(TEXT("12\n345\n"), TEXT("12\n34")));
    assert_true(sg_right_so_far(TEXT("12\n345\n"), &(sg_buffer){0}));
    assert_false(sg_right_so_far(TEXT("12\n345\n"), TEXT("12\n34\n")));
    assert_false(sg_right_so_far(TEXT("12\n"), TEXT("12\n3")));
}

TEST(debug_prints_stand_before_after_or_between)
{
    assert_true(sg_has_debug_prints(TEXT("16\n"), TEXT("[[0, 1], [2, 3]]\n16\n")));
    assert_true(sg_has_debug_prints(TEXT("16\n"), TEXT("16\ntime: 0.01\n")));
    assert_true(sg_has_debug_prints(TEXT("16\n"), TEXT("1\n4\n16\n")));
    assert_true(sg_has_debug_prints(TEXT("16\n"), TEXT("answer=16\n")));
    assert_true(sg_has_debug_prints(TEXT("1\n0\n"), TEXT("{3}\n1\nset()\n0\n")));
}

TEST(a_wrong_answer_is_not_taken_for_debug_prints)
{
    assert_false(sg_has_debug_prints(TEXT("16\n"), TEXT("116\n")));
    assert_false(sg_has_debug_prints(TEXT("16\n"), TEXT("-16\n")));
    assert_false(sg_has_debug_prints(TEXT("0\n"), TEXT("3.0\n")));
    assert_false(sg_has_debug_prints(TEXT("16\n"), TEXT("round 16\n17\n")));
    assert_false(sg_has_debug_prints(TEXT("16\n"), TEXT("16\n")));
}

TEST(a_list_with_an_answer_too_many_is_just_wrong)
{
    assert_false(sg_has_debug_prints(TEXT("0\n3\n"), TEXT("0\n3\n3\n")));
    assert_false(sg_has_debug_prints(TEXT(""), TEXT("0\n")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_space_at_line_ends_is_no_difference),
        cmocka_unit_test(other_white_space_is_another_layout),
        cmocka_unit_test(tokens_must_be_the_same_bytes),
        cmocka_unit_test(the_first_difference_has_each_sides_own_line),
        cmocka_unit_test(a_short_output_differs_on_the_line_after_its_last),
        cmocka_unit_test(output_may_be_cut_off_inside_a_token),
        cmocka_unit_test(debug_prints_stand_before_after_or_between),
        cmocka_unit_test(a_wrong_answer_is_not_taken_for_debug_prints),
        cmocka_unit_test(a_list_with_an_answer_too_many_is_just_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
