import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused

NAME = "start-and-link"
TABLE = "4\n0 3 8 2\n5 0 1 6\n4 9 0 7\n1 2 8 0\n"


@pytest.mark.parametrize("text, place, words", [
    ("5\n", "1:1", "5"),
    (TABLE.replace("5 0 1", "5 4 1"), "3:3", "S[2][2] to be 0"),
    (TABLE.replace("4 9 0", "4 0 0"), "4:3", "S[3][2] to be from 1 to 100"),
])
def test_guarantees_are_checked(text, place, words):
    assert_refused(NAME, text, place, words)


def test_the_best_split_frame_by_frame():
    run = trace(NAME, TABLE)
    assert [(frame.counters["start"], frame.counters["link"]) for frame in run.frames[1:5]] == \
        [(0, 0), (0, 0), (12, 0), (12, 8)]
    assert run.at(4, "compare").board.places("start") == [(1, 1), (1, 3), (3, 1), (3, 3)]
    assert run.answer == "4\n"


def test_one_strong_person_among_twenty():
    rows = [[0 if i == j else 100 if 0 in (i, j) else 1 for j in range(20)] for i in range(20)]
    text = "20\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)
    assert output("solve", NAME, stdin=text) == f"{9 * 2 * 99}\n"
