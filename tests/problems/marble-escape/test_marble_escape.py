import pytest

from support.frames import trace
from support.limits import assert_refused


@pytest.mark.parametrize("text, place, words", [
    ("3 4\n####\n#RB#\n####\n", "1:3", "from 5 to 10"),
    ("3 5\n#####\n#ROB.\n#####\n", "3:1", "row 2, column 5"),
    ("3 5\n##O##\n#R.B#\n#####\n", "2:1", "row 1, column 3"),
    ("4 4\n####\n#RO#\n#BR#\n####\n", "4:1", "(2, 2) and another at (3, 3)"),
    ("4 4\n####\n#RO#\n#BO#\n####\n", "4:1", "only one O"),
    ("3 5\n#####\n#R0B#\n#####\n", "3:1", "#R0B#"),
    ("3 5\n#####\n#RO.#\n#####\n", "4:1", "one B"),
])
def test_a_broken_guarantee_is_refused(text, place, words):
    assert_refused("marble-escape", text, place, words)


def test_red_stops_behind_blue_and_then_falls():
    run = trace("marble-escape", "5 6\n######\n#RB..#\n#.#..#\n#.#O##\n######\n")
    assert [(frame.phase, frame.board.places("red"), frame.board.places("blue"))
            for frame in run.frames] == [
        ("start", [(2, 2)], [(2, 3)]),
        ("roll", [(2, 4)], [(2, 5)]), ("judge", [(2, 4)], [(2, 5)]),
        ("roll", [], [(3, 5)]), ("judge", [], [(3, 5)]), ("end", [], [(3, 5)])]
    assert run.answer == "2\n"


def test_a_position_that_the_mistake_skips_is_marked():
    text = "4 7\n#######\n#BR..O#\n#.#####\n#######\n"
    run = trace("marble-escape", text, "--mistake", "visited-red-only")
    frame = next(frame for frame in run.frames if frame.differs)
    assert (frame.step, frame.phase) == (1, "judge")
    assert frame.mistaken.board.places("dropped") == [(2, 3)]
    assert run.answer == "2\n"
