import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "baby-shark"


def sea(side, value=0):
    cells = ["9"] + [str(value)] * (side * side - 1)
    return f"{side}\n" + "".join(" ".join(cells[i * side:][:side]) + "\n" for i in range(side))


@pytest.mark.parametrize("text", [sea(2), sea(20, 6)])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (sea(1), "1:1", 1), (sea(21), "1:1", 21), (sea(2, -1), "2:3", -1), (sea(2, 7), "2:3", 7),
    (sea(2, 8), "2:3", 8), (sea(2, 10), "2:3", 10), (sea(2, 9), "2:3", "second 9"),
    ("2\n0 0\n0 1\n", "3:3", "shark"),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, found)


def test_three_meals_frame_by_frame():
    run = trace(NAME, "3\n1 3 1\n0 3 2\n0 9 0\n")
    assert [(frame.phase, frame.board.tokens("shark"), frame.counters["seconds"],
             len(frame.board.places("fish"))) for frame in run.frames] == [
        ("start", {(3, 2): "2"}, 0, 5),
        ("choose", {(3, 2): "2"}, 0, 5), ("swim", {(1, 1): "2"}, 3, 4),
        ("choose", {(1, 1): "2"}, 3, 4), ("swim", {(1, 3): "2"}, 9, 3),
                 ("grow", {(1, 3): "3"}, 9, 3),
        ("choose", {(1, 3): "3"}, 9, 3), ("swim", {(2, 3): "3"}, 10, 2),
        ("end", {(2, 3): "3"}, 10, 2),
    ]
    first = run.at(1, "choose")
    assert first.board.paths("route") == [[(3, 2), (3, 1), (2, 1), (1, 1)]]
    assert first.board.paths("rival-route") == [[(3, 2), (3, 3), (2, 3), (1, 3)]]
    assert "further right" in first.details[0]
