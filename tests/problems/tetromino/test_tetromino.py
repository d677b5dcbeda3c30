import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused

SHEET = "4 5\n3 1 2 1 9\n1 2 6 1 1\n2 7 8 5 2\n4 1 3 2 1\n"


@pytest.mark.parametrize("text, place, found", [
    ("3 4\n", "1:1", 3), ("4 501\n", "1:3", 501),
    (SHEET.replace("7", "0"), "4:3", 0), (SHEET.replace("7", "1001"), "4:3", 1001),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused("tetromino", text, place, found)


def test_each_piece_shows_its_best_place():
    run = trace("tetromino", SHEET)
    assert [frame.counters["best"] for frame in run.frames[:-1]] == [0, 22, 23, 23, 23, 26]
    assert run.at(2, "place").board.places("piece") == [(2, 2), (2, 3), (3, 2), (3, 3)]
    assert run.at(5, "best").board.places("best") == [(2, 3), (3, 2), (3, 3), (3, 4)]
    assert run.answer == "26\n"


@pytest.mark.parametrize("mistake, answer", [
    ("whole-plus", 29), ("start-not-marked", 29), ("start-not-marked/2", 30),
    ("largest-cell-only", 18),
])
def test_mistaken_shapes(mistake, answer):
    assert output("solve", "tetromino", "--mistake", mistake, stdin=SHEET) == f"{answer}\n"
