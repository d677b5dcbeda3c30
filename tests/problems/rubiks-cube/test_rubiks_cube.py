import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused

NAME = "rubiks-cube"
COLOURS = ["white", "yellow", "red", "orange", "green", "blue"]


@pytest.mark.parametrize("text, place", [
    ("0\n", "1:1"), ("101\n", "1:1"), ("1\n0\n", "2:1"), ("1\n1001\n", "2:1"),
    ("1\n2\nU+ X+\n", "3:4"), ("2\n1\nU+\n1\nU\n", "5:1"),
])
def test_values_just_outside_are_refused(text, place):
    assert_refused(NAME, text, place)


def top_of(frame):
    letters = {place: colour[0] for colour in COLOURS for place in frame.board.places(colour)}
    return " ".join("".join(letters[row, column] for column in (4, 5, 6)) for row in (1, 2, 3))


def test_the_worked_example_frame_by_frame():
    run = trace(NAME, "1\n3\nR+ F- U+\n")
    assert [top_of(frame) for frame in run.frames if frame.phase == "turn"] == \
        ["wwr wwr wwr", "wwr wwr bbb", "bww bww brr"]
    assert run.answer == "bww\nbww\nbrr\n"


def test_a_known_sequence_is_undone_by_its_sixth_repeat():
    def top_after(repeats):
        return output("solve", NAME, stdin=f"1\n{4 * repeats}\n" + "R+ U+ R- U- " * repeats)

    assert [top_after(repeats) == "www\n" * 3 for repeats in (1, 2, 6)] == [False, False, True]
