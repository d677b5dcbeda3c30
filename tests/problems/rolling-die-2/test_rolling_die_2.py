import pytest

from support.frames import trace
from support.limits import assert_refused

NAME = "rolling-die-2"


@pytest.mark.parametrize("text, place", [
    ("1 2 1\n1 1\n", "1:1"), ("2 2 1001\n", "1:5"), ("2 2 1\n1 0\n1 1\n", "2:3"),
    ("2 2 1\n1 1\n10 1\n", "3:1"),
])
def test_values_just_outside_are_refused(text, place):
    assert_refused(NAME, text, place)


def test_the_worked_example_frame_by_frame():
    run = trace(NAME, "3 3 4\n4 3 3\n1 3 2\n5 5 6\n")
    assert [frame.board.tokens("die") for frame in run.frames if frame.phase == "steer"] == \
        [{(1, 2): "3→"}, {(1, 3): "1↑"}, {(2, 3): "5←"}, {(2, 2): "3←"}]
    assert [step for step, phase in run.phases if phase == "bounce"] == [3]
    assert run.at(1, "score").board.places("region") == [(1, 2), (1, 3), (2, 2)]
    assert run.answer == "29\n"
