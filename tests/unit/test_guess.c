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
    assert_guess("주사위 굴리기 2.py", "23288");
    assert_guess("주사위 굴리기 3.py", "none");
    assert_guess("연구소3.py", "17142");
    assert_guess("연구소.py", "14502");
    assert_guess("연구소 2.py", "none");
    assert_guess("아기상어2.java", "none");
    assert_guess("집합의 표현.py", "none");
    assert_guess("문자열 집합.py", "none");
    assert_guess("12094. 2048 (Hard)/main.cpp", "foreign");
    assert_guess("headgears.py", "none");
}

TEST(a_title_may_be_short)
{
    assert_guess("비바라기.py", "21610");
    assert_guess("3주차/비바라기_홍길동.java", "21610");
    assert_guess("[삼성] 비바라기 풀이/main.cpp", "21610");
    assert_guess("컨베이어.py", "20055");
    assert_guess("컨베이어벨트.py", "20055");
    assert_guess("ConveyorBelt.java", "20055");
    assert_guess("상어복제.c", "23290");
    assert_guess("복제.c", "23290");
    assert_guess("초등학교.py", "21608");
    assert_guess("청소년.py", "19236");
    assert_guess("애기상어.py", "16236");
    assert_guess("톱니.py", "14891");
    assert_guess("\u1110\u1169\u11b8\u1102\u1175.py", "14891"); /* 톱니, as macOS spells it */
    assert_guess("rolling_dice.py", "14499");
    assert_guess("2048.py", "12100");
    assert_guess("비트집합.py", "11723");
}

TEST(a_short_title_yields_to_any_other_sign)
{
    assert_guess("14891_복제.py", "14891");
    assert_guess("14891/복제.py", "14891");
    assert_guess("톱니바퀴/복제.py", "14891");
    assert_guess("12094/2048.py", "foreign");
    assert_guess("2048 (Hard).py", "none");
    assert_guess("boj2048.py", "none");
    assert_guess("복제 로봇.py", "none");
    assert_guess("복제_로봇.py", "none");
    assert_guess("컨베이어 벨트 2.py", "none");
    assert_guess("삼각형 컨베이어 벨트.py", "none");
    assert_guess("초등학교 수학.py", "none");
    assert_guess("gear_ratios.py", "none");
    assert_guess("주사위.py", "none");
    assert_guess("마법사 상어.py", "none");
}

/* Once we have one of these, it must be known as itself. */
TEST(no_other_problem_of_the_same_exams_is_taken_for_one_of_ours)
{
    static const struct {
        const char *id, *title, *name;
    } others[] = {
        {"13458", "시험 감독", "exam-proctors"},
        {"13460", "구슬 탈출 2", "marble-escape"},
        {"14500", "테트로미노", "tetromino"},
        {"14501", "퇴사", "resignation"},
        {"14502", "연구소", "laboratory"},
        {"14503", "로봇 청소기", "robot-cleaner"},
        {"14888", "연산자 끼워넣기", "insert-operators"},
        {"14889", "스타트와 링크", "start-and-link"},
        {"14890", "경사로", "ramps"},
        {"15683", "감시", "surveillance"},
        {"15684", "사다리 조작", "ladder-rigging"},
        {"15685", "드래곤 커브", "dragon-curve"},
        {"15686", "치킨 배달", "chicken-delivery"},
        {"16234", "인구 이동", "population-moves"},
        {"16235", "나무 재테크", "tree-investment"},
        {"17140", "이차원 배열과 연산", "array-operations"},
        {"17142", "연구소 3", "laboratory-3"},
        {"17143", "낚시왕", "fishing-king"},
        {"17144", "미세먼지 안녕!", "fine-dust"},
        {"17779", "게리맨더링 2", "gerrymandering"},
        {"17822", "원판 돌리기", "spinning-discs"},
        {"17825", "주사위 윷놀이", "dice-yut"},
        {"17837", "새로운 게임 2", "stacking-game"},
        {"19237", "어른 상어", "adult-shark"},
        {"19238", "스타트 택시", "start-taxi"},
        {"20056", "마법사 상어와 파이어볼", "shark-fireballs"},
        {"20057", "마법사 상어와 토네이도", "shark-tornado"},
        {"20058", "마법사 상어와 파이어스톰", "shark-firestorm"},
        {"20061", "모노미노도미노 2", "monominodomino"},
        {"21609", "상어 중학교", "shark-middle-school"},
        {"21611", "마법사 상어와 블리자드", "shark-blizzard"},
        {"23288", "주사위 굴리기 2", "rolling-die-2"},
        {"23289", "온풍기 안녕!", "goodbye-heater"},
        {"23291", "어항 정리", "fishbowls"},
        {"3190", "뱀", "snake"},
        {"5373", "큐빙", "rubiks-cube"},
    };
    for (size_t i = 0; i < SG_COUNT(others); i++) {
        const char *wanted = sangeo_find(others[i].id) ? others[i].id : "none";
        assert_guess(others[i].title, wanted);
        assert_guess(others[i].name, wanted);
    }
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
        cmocka_unit_test(a_title_may_be_short),
        cmocka_unit_test(a_short_title_yields_to_any_other_sign),
        cmocka_unit_test(no_other_problem_of_the_same_exams_is_taken_for_one_of_ours),
        cmocka_unit_test(two_problems_in_one_name_are_rivals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
