import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "insert-operators"
AT_LIMIT = "5\n100 100 100 100 10\n0 0 4 0\n"


def test_the_limit_itself_is_valid():
    assert_valid(NAME, AT_LIMIT)
    assert output("solve", NAME, "--mistake", "float-bound", stdin=AT_LIMIT) == \
        "1000000000\n1000000000.0\n"


@pytest.mark.parametrize("text, words", [
    ("3\n1 2 3\n1 0 0 0\n", "N - 1 = 2, but they make 1"),
    ("3\n1 2 3\n1 1 0 1\n", "N - 1 = 2, but they make 3"),
    ("5\n100 100 100 100 11\n0 0 4 0\n", "reaches 1100000000"),
    ("6\n100 100 100 100 11 100\n0 0 4 1\n", "reaches 1100000000"),
    ("6\n1 100 100 100 100 11\n0 1 4 0\n", "reaches -1089000000"),
])
def test_guarantees_are_checked(text, words):
    assert_refused(NAME, text, "3:7", words)


def test_both_arrangements_frame_by_frame():
    run = trace(NAME, "4\n2 9 4 3\n0 1 1 1\n")
    assert [row[3] for row in run.at(3, "largest").board.rows] == [2, 18, 14, 4]
    assert [row[3] for row in run.at(6, "smallest").board.rows] == [2, 0, -4, -12]
    assert run.answer == "4\n-12\n"
