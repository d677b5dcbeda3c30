import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "rain-spell"


def grid(side=2, water=0, moves=("1 1",)):
    return (f"{side} {len(moves)}\n" + (" ".join([str(water)] * side) + "\n") * side
            + "".join(f"{move}\n" for move in moves))


@pytest.mark.parametrize("text", [grid(), grid(50, 100, ["8 50"] * 100)])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (grid(1), "1:1", 1), (grid(51), "1:1", 51), (grid(moves=[]), "1:3", 0),
    (grid(moves=["1 1"] * 101), "1:3", 101), (grid(2, -1), "2:1", -1), (grid(2, 101), "2:1", 101),
    (grid(moves=["0 1"]), "4:1", 0), (grid(moves=["9 1"]), "4:1", 9),
    (grid(moves=["1 0"]), "4:3", 0), (grid(moves=["1 51"]), "4:3", 51),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, f"found '{found}'")


def test_one_move_frame_by_frame():
    run = trace(NAME, "3 1\n0 2 0\n0 0 1\n3 0 0\n4 4\n")
    assert [(frame.phase, frame.board.rows, frame.board.places("cloud"))
            for frame in run.frames] == [
        ("start", [[0, 2, 0], [0, 0, 1], [3, 0, 0]], [(2, 1), (2, 2), (3, 1), (3, 2)]),
        ("drift", [[0, 2, 0], [0, 0, 1], [3, 0, 0]], [(1, 2), (1, 3), (2, 2), (2, 3)]),
        ("rain", [[0, 3, 1], [0, 1, 2], [3, 0, 0]], []),
        ("copy", [[0, 4, 2], [0, 3, 3], [3, 0, 0]], []),
        ("form", [[0, 4, 2], [0, 3, 3], [1, 0, 0]], [(3, 1)]),
    ]
    assert ((3, 1), (2, 2)) in run.at(1, "drift").board.moves("cloud")
    assert run.answer == "13\n"
