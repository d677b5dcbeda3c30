import pytest

from support.frames import trace
from support.limits import assert_refused

NAME = "goodbye-heater"


@pytest.mark.parametrize("room, walls, place, words", [
    ("2 5\n0 0", [], "2:1", "faces out"),
    ("0 5\n0 0", [], "4:1", "one heater"),
    ("1 0\n0 0", [], "4:1", "one checked cell"),
    ("1 5\n0 0", ["1 2 0"], "5:5", "edge"),
    ("1 5\n0 0", ["2 2 1"], "5:5", "edge"),
    ("1 5\n0 0", ["1 1 1"], "5:5", "in front of a heater"),
    ("4 5\n0 0", ["2 1 0"], "5:5", "in front of a heater"),
    ("1 5\n0 0", ["2 1 0", "2 1 0"], "6:5", "wall 1 again"),
])
def test_each_guarantee_is_refused_at_its_place(room, walls, place, words):
    text = "".join(f"{line}\n" for line in ["2 2 1", room, len(walls), *walls])
    assert_refused(NAME, text, place, words)


def test_the_worked_example_frame_by_frame():
    run = trace(NAME, "3 4 3\n0 0 0 5\n1 0 0 0\n0 0 0 0\n1\n2 2 0\n")
    assert [run.at(1, phase).board.rows for phase in ("blow", "mix", "cool")] == [
        [[0, 0, 0, 3], [0, 5, 4, 3], [0, 0, 4, 3]],
        [[0, 0, 1, 3], [1, 3, 3, 3], [0, 2, 3, 3]],
        [[0, 0, 0, 2], [0, 3, 3, 2], [0, 1, 2, 2]]]
    assert run.answer == "2\n"
