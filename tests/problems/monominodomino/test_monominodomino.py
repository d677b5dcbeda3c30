import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "monominodomino"


def test_blocks_in_the_last_row_and_column_are_valid():
    assert_valid(NAME, "3\n1 3 3\n2 3 2\n3 2 3\n")


@pytest.mark.parametrize("text, place, words", [
    ("2\n1 0 0\n3 3 0\n", "3:3", "x to be at most 2"),
    ("2\n1 0 0\n2 0 3\n", "3:5", "y to be at most 2"),
])
def test_a_block_over_the_edge_is_refused(text, place, words):
    assert_refused(NAME, text, place, words)


def green(frame):
    """In green's own rows and columns."""
    return [(row - 5, column - 1) for row, column in frame.board.places("green")]


def test_a_clear_and_an_overflow_frame_by_frame():
    run = trace(NAME, "5\n2 0 0\n3 1 2\n1 3 3\n3 0 2\n3 2 2\n")
    assert green(run.at(3, "slide")) == [(4, 2), (5, 0), (5, 1), (5, 2), (5, 3)]
    assert green(run.at(3, "clear")) == [(5, 2)]
    assert green(run.at(5, "clear")) == [(row, 2) for row in range(1, 6)]
    assert green(run.at(5, "overflow")) == [(row, 2) for row in range(2, 6)]
    assert run.answer == "2\n9\n"
