import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "shark-blizzard"


def test_an_empty_spiral_and_runs_of_three_are_valid():
    assert_valid(NAME, "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n")
    assert_valid(NAME, "3 1\n3 3 2\n1 0 2\n1 1 2\n1 1\n")


@pytest.mark.parametrize("text, place, words", [
    ("4 1\n", "1:1", "4"),
    ("3 1\n0 0 0\n0 2 0\n0 0 0\n1 1\n", "3:3", "the shark's cell"),
    ("3 1\n0 0 0\n0 0 0\n1 0 0\n1 1\n", "4:5", "row 3, column 1 comes after an empty cell"),
    ("3 1\n2 2 2\n1 0 2\n1 1 3\n1 1\n", "4:5", "row 1, column 1 is the fourth"),
    ("3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n", "5:3", "2"),
])
def test_guarantees_are_checked(text, place, words):
    assert_refused(NAME, text, place, words)


def test_two_waves_and_a_regrouping_frame_by_frame():
    run = trace(NAME, "5 2\n0 0 0 0 0\n1 2 3 2 0\n1 3 0 2 0\n2 1 1 2 0\n0 0 0 0 0\n1 1\n2 1\n")
    assert run.at(1, "smash").board.places("hit") == [(2, 3)]
    assert run.at(1, "explode").board.tokens("bead") == {(3, 2): "3", (4, 2): "2"}
    assert run.at(1, "regroup").board.tokens("bead") == \
        {(3, 2): "1", (4, 2): "3", (4, 3): "1", (4, 4): "2"}
    assert run.answer == "12\n"
