#include "judge/guess.h"
#include "support/unit.h"

#include <stdio.h>

/* The number, "none", "foreign", or two numbers. */
static void assert_guess(const char *path, const char *wanted)
{
    sg_guess guess = sg_guess_problem(path);
    const char *first = guess.problem ? guess.problem->id : guess.foreign ? "foreign" : "none";
    char got[512];
    char expected[512];
    (void)snprintf(got, sizeof got, "%s: %s%s%s", path, first, guess.rival ? " " : "",
                   guess.rival ? guess.rival->id : "");
    (void)snprintf(expected, sizeof expected, "%s: %s", path, wanted);
    assert_string_equal(got, expected);
}

TEST(a_number_may_stand_anywhere)
{
    assert_guess("23290.py", "23290");
    assert_guess("src/BOJ14891Main.java", "14891");
    assert_guess("week3/boj_011723_fast.cc", "11723");
    assert_guess("2024/12100/2024-03-01/main.c", "12100");
}

TEST(a_number_must_be_whole)
{
    assert_guess("123290.py", "none");
    assert_guess("148910/main.py", "none");
}

TEST(a_title_may_be_spelled_in_many_ways)
{
    assert_guess("문제/Gold/23290.\u2005마법사\u2005상어와\u2005복제/풀이.py", "23290");
    assert_guess("[삼성] 마법사상어와복제.cpp", "23290");
    assert_guess("src/BabyShark.java", "16236");
    assert_guess("baby_shark_v2.py", "16236");
    assert_guess("2048 (Easy).py", "12100");
    assert_guess("\u110c\u1175\u11b8\u1112\u1161\u11b8.py", "11723"); /* 집합, as macOS spells it */
}

TEST(the_nearest_part_decides)
{
    assert_guess("23290/14891.py", "14891");
    assert_guess("23290/1000.py", "foreign");
}

TEST(other_problems_with_like_titles_are_not_ours)
{
    assert_guess("15662. 톱니바퀴 (2)/톱니바퀴 (2).py", "foreign");
    assert_guess("주사위 굴리기 2.py", "none");
    assert_guess("아기상어2.java", "none");
    assert_guess("집합의 표현.py", "none");
    assert_guess("문자열 집합.py", "none");
    assert_guess("12094. 2048 (Hard)/main.cpp", "foreign");
    assert_guess("headgears.py", "none");
}

TEST(two_problems_in_one_name_are_rivals)
{
    assert_guess("14891_14499.py", "14891 14499");
    assert_guess("14891 아기 상어.py", "14891 16236");
    assert_guess("14891 톱니바퀴.py", "14891");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_may_stand_anywhere),
        cmocka_unit_test(a_number_must_be_whole),
        cmocka_unit_test(a_title_may_be_spelled_in_many_ways),
        cmocka_unit_test(the_nearest_part_decides),
        cmocka_unit_test(other_problems_with_like_titles_are_not_ours),
        cmocka_unit_test(two_problems_in_one_name_are_rivals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
