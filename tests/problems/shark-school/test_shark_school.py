import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "shark-school"


def room(side=3, first=None):
    students = side * side
    lines = [" ".join(str((i + k) % students + 1) for k in range(5)) for i in range(students)]
    return "".join(f"{line}\n" for line in [side, first or lines[0], *lines[1:]])


@pytest.mark.parametrize("text", [room(3), room(20)])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (room(2), "1:1", 2), (room(21), "1:1", 21), (room(3, "0 2 3 4 5"), "2:1", 0),
    (room(3, "10 2 3 4 5"), "2:1", 10), (room(3, "1 0 3 4 5"), "2:3", 0),
    (room(3, "1 2 3 4 10"), "2:9", 10), (room(3, "1 2 3 1 5"), "2:7", "another student"),
    (room(3, "1 2 3 4 2"), "2:9", "twice"), (room(3, "2 1 3 4 5"), "3:1", "again"),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, found)


def test_a_class_frame_by_frame():
    run = trace(NAME, "3\n5 1 2 3 4\n2 5 6 7 8\n9 1 3 4 6\n1 2 5 9 7\n7 5 9 3 4\n3 1 2 6 8\n"
                      "8 2 7 4 6\n4 9 7 1 5\n6 5 8 3 2\n")
    taken = [((2, 2), "5"), ((1, 2), "2"), ((2, 1), "9"), ((1, 1), "1"), ((2, 3), "7"),
             ((1, 3), "3"), ((3, 3), "8"), ((3, 1), "4"), ((3, 2), "6")]
    assert [frame.board.tokens("student") for frame in run.frames] == \
        [dict(taken[:count]) for count in [*range(10), 9]]
    assert run.at(2, "seat").board.places("rival") == [(2, 1), (2, 3), (3, 2)]
    assert run.frames[-1].panels[1].rows == [[10, 1, 1], [10, 1, 10], [1, 10, 10]]
    assert run.answer == "54\n"
