import pytest

from support.frames import trace
from support.limits import assert_refused

NAME = "shark-middle-school"


@pytest.mark.parametrize("text, place", [
    ("1 6\n1\n", "1:3"), ("1 2\n3\n", "2:1"), ("1 2\n-2\n", "2:1"),
])
def test_values_just_outside_are_refused(text, place):
    assert_refused(NAME, text, place)


def test_a_tie_over_a_shared_rainbow_frame_by_frame():
    run = trace(NAME, "3 3\n1 0 2\n1 -1 2\n3 1 -1\n")
    assert run.at(1, "choose").board.places("group") == [(1, 2), (1, 3), (2, 3)]
    assert run.at(1, "turn").board.rows == [[None, None, None], [None, None, 1], [1, 1, 3]]
    assert run.at(1, "turn").board.places("black") == [(1, 3), (2, 2)]
    assert run.at(2, "choose").board.places("group") == [(3, 1), (3, 2)]
    assert run.at(2, "turn").board.rows[0] == [None, 1, 3]
    assert run.at(2, "fall-again").board.rows == [[None, 1, None], [None] * 3, [None, None, 3]]
    assert run.answer == "13\n"
