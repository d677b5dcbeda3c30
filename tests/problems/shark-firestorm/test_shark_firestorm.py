import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid


def field(first_row, level=0):
    return f"2 1\n{first_row}\n" + "0 0 0 0\n" * 3 + f"{level}\n"


@pytest.mark.parametrize("text, place, words", [
    (field("0 0 0 0", level=3), "6:1", "from 0 to 2"),
    (field("0 101 0 0"), "2:3", "101"),
    (field("2 0 2 0"), "6:1", "the largest piece has one"),
    (field("2 1 0 0"), "6:1", "the largest piece has one"),
])
def test_a_broken_guarantee_is_refused(text, place, words):
    assert_refused("shark-firestorm", text, place, words)


@pytest.mark.parametrize("first_row", ["1 0 1 0", "2 2 0 2"])
def test_lone_cells_may_melt_away_or_lie_beside_a_larger_piece(first_row):
    assert_valid("shark-firestorm", field(first_row))


def test_one_storm_frame_by_frame():
    run = trace("shark-firestorm", "2 1\n3 1 0 2\n2 4 0 2\n0 0 0 5\n1 0 3 4\n1\n")
    assert run.at(1, "turn").board.rows == [[2, 3, 0, 0], [4, 1, 2, 2], [1, 0, 3, 0], [0, 0, 4, 5]]
    assert run.at(1, "melt").board.rows == [[1, 2, 0, 0], [4, 1, 2, 1], [0, 0, 2, 0], [0, 0, 3, 4]]
    assert run.answer == "20\n9\n"
