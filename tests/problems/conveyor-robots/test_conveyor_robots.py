import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "conveyor-robots"


def belt(n, k, durability=1):
    return f"{n} {k}\n" + " ".join([str(durability)] * (2 * n)) + "\n"


@pytest.mark.parametrize("text", [belt(2, 1), belt(2, 4), belt(100, 200, 1000)])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (belt(1, 1), "1:1", 1), (belt(101, 1), "1:1", 101), (belt(2, 0), "1:3", 0),
    (belt(2, 5), "1:3", 5),
    (belt(2, 1, 0), "2:1", 0), (belt(2, 1, 1001), "2:1", 1001),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, f"found '{found}'")


def test_three_steps_frame_by_frame():
    run = trace(NAME, "3 2\n1 2 3 1 2 2\n")
    assert [(frame.phase, frame.board.values, frame.board.places("robot"))
            for frame in run.frames if frame.phase != "count"] == [
        ("start", [1, 2, 3, 1, 2, 2], []),
        ("turn", [2, 1, 2, 3, 1, 2], []),
        ("walk", [2, 1, 2, 3, 1, 2], []),
        ("load", [1, 1, 2, 3, 1, 2], [1]),
        ("turn", [2, 1, 1, 2, 3, 1], [2]),
        ("walk", [2, 1, 0, 2, 3, 1], []),
        ("load", [1, 1, 0, 2, 3, 1], [1]),
        ("turn", [1, 1, 1, 0, 2, 3], [2]),
        ("walk", [1, 1, 0, 0, 2, 3], []),
        ("load", [0, 1, 0, 0, 2, 3], [1]),
    ]
    assert [run.at(step, "count").counters["worn"] for step in (1, 2, 3)] == [0, 1, 3]
    assert run.answer == "3\n"
