import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "rolling-die"


def blank(rows=2, columns=3, x=0, y=0, commands=("1",)):
    return (f"{rows} {columns} {x} {y} {len(commands)}\n" + (" ".join("0" * columns) + "\n") * rows
            + " ".join(commands) + "\n")


@pytest.mark.parametrize("text", [
    blank(1, 1), blank(20, 20, 19, 19, "4" * 1000), blank().replace("0 0 0\n", "0 9 9\n")])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (blank(0), "1:1", 0), (blank(21), "1:1", 21), (blank(2, 0), "1:3", 0),
    (blank(2, 21), "1:3", 21),
    (blank(x=-1), "1:5", -1), (blank(x=2), "1:5", 2), (blank(y=-1), "1:7", -1),
    (blank(y=3), "1:7", 3),
    (blank(commands=""), "1:9", 0), (blank(commands="1" * 1001), "1:9", 1001),
    (blank(commands="10"), "4:3", 0), (blank(commands="15"), "4:3", 5),
    ("1 2 0 0 1\n0 10\n1\n", "2:3", 10), ("1 2 0 0 1\n0 -1\n1\n", "2:3", -1),
    ("1 2 0 1 1\n0 7\n1\n", "2:3", "starting cell"),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, found)


def test_three_commands_frame_by_frame():
    run = trace(NAME, "1 3 0 1 3\n5 0 7\n1 1 2\n")
    blank_die, seven_below, seven_east = [0] * 6, [0, 0, 0, 0, 0, 7], [0, 0, 7, 0, 0, 0]
    assert [(frame.phase, frame.counters["column"], frame.board.values, frame.panels[1].values)
            for frame in run.frames] == [
        ("start", 1, [5, 0, 7], blank_die),
        ("roll", 2, [5, 0, 7], blank_die),
        ("copy", 2, [5, 0, 0], seven_below),
        ("print", 2, [5, 0, 0], seven_below),
        ("edge", 2, [5, 0, 0], seven_below),
        ("roll", 1, [5, 0, 0], seven_east),
        ("copy", 1, [5, 0, 0], seven_east),
        ("print", 1, [5, 0, 0], seven_east),
    ]
    assert run.answer == "0\n0\n"
