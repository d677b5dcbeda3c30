import pytest

from support.frames import trace
from support.limits import assert_refused


@pytest.mark.parametrize("text, place, found", [
    ("0 1 1 1 1 1 1 1 1 1\n", "1:1", 0),
    ("1 1 1 1 1 1 1 1 1 6\n", "1:19", 6),
    ("1 1 1 1 1 1 1 1 1 1 3\n", "1:21", 3),
])
def test_other_rolls_are_refused(text, place, found):
    assert_refused("dice-yut", text, place, found)


def test_one_piece_crosses_the_board_and_a_second_sets_out():
    run = trace("dice-yut", "5 1 1 1 1 1 1 1 1 1\n")
    assert run.at(2, "move").caption == "The roll is 1. Piece 1 goes from 10 to 13."
    scores = [run.at(turn, "score").counters["score"] for turn in range(1, 11)]
    assert scores == [10, 23, 39, 58, 83, 113, 148, 188, 190, 194]
    assert run.answer == "194\n"
