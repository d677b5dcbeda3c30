import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "chicken-delivery"
TWO_TOWNS = "5 2\n1 2 0 0 0\n1 0 0 0 0\n0 0 2 1 0\n0 0 0 0 1\n0 0 0 2 1\n"


def city(side, kept, houses, shops):
    cells = ("1" * houses + "2" * shops).ljust(side * side, "0")
    return f"{side} {kept}\n" + "".join(" ".join(cells[start:start + side]) + "\n"
                                        for start in range(0, len(cells), side))


@pytest.mark.parametrize("counts", [(2, 1, 1, 1), (5, 13, 10, 13), (50, 1, 100, 13)])
def test_counts_at_their_limits_are_valid(counts):
    assert_valid(NAME, city(*counts))


@pytest.mark.parametrize("kept, houses, shops, words", [
    (1, 0, 1, "10 houses, but found 0"), (1, 11, 1, "10 houses, but found 11"),
    (3, 1, 2, "3 to 13 shops, but found 2"), (1, 1, 14, "1 to 13 shops, but found 14"),
])
def test_counts_just_outside_are_refused(kept, houses, shops, words):
    assert_refused(NAME, city(5, kept, houses, shops), "6:9", words)


def test_the_best_choice_frame_by_frame():
    run = trace(NAME, TWO_TOWNS)
    assert run.phases == [(0, "start"), (1, "choose"), (2, "choose"), (2, "measure"), (2, "end")]
    board = run.at(2, "measure").board
    assert (board.places("open"), board.places("closed")) == ([(1, 2), (5, 4)], [(3, 3)])
    assert board.tokens("house") == \
        {(1, 1): "1", (2, 1): "2", (3, 4): "2", (4, 5): "2", (5, 5): "1"}
    assert run.answer == "8\n"


def test_the_two_best_single_shops_are_not_the_best_pair():
    assert output("solve", NAME, "--mistake", "best-singles", stdin=TWO_TOWNS) == "11\n"
