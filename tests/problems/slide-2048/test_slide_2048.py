import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "slide-2048"


def board(side, value=2):
    return f"{side}\n" + (" ".join([str(value)] * side) + "\n") * side


@pytest.mark.parametrize("text", [board(1), board(20, 1024), "2\n0 0\n0 2\n"])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (board(0), "1:1", 0), (board(21), "1:1", 21), (board(1, 1), "2:1", 1), (board(1, 6), "2:1", 6),
    (board(1, 2048), "2:1", 2048), (board(1, -2), "2:1", -2), (board(2, 0), "3:3", "tile"),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, found)


def test_the_best_line_frame_by_frame():
    run = trace(NAME, "2\n2 2\n8 4\n")
    assert [(frame.phase, frame.board.tokens("tile")) for frame in run.frames] == [
        ("start", {(1, 1): "2", (1, 2): "2", (2, 1): "8", (2, 2): "4"}),
        ("slide", {(1, 1): "2", (1, 2): "2", (2, 1): "8", (2, 2): "4"}),
        ("merge", {(1, 2): "4", (2, 1): "8", (2, 2): "4"}),
        ("slide", {(1, 1): "8", (1, 2): "4", (2, 2): "4"}),
        ("merge", {(1, 1): "8", (1, 2): "8"}),
        ("slide", {(1, 1): "8", (1, 2): "8"}),
        ("merge", {(1, 1): "16"}),
        ("end", {(1, 1): "16"}),
    ]
    assert run.answer == "16\n"
