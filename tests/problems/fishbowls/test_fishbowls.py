import pytest

from support.frames import trace
from support.limits import assert_refused


@pytest.mark.parametrize("text, place, found", [
    ("6 0\n", "1:1", 6), ("104 0\n", "1:1", 104), ("4 11\n", "1:3", 11),
    ("4 0\n1 0 1 1\n", "2:3", 0),
])
def test_values_outside_are_refused(text, place, found):
    assert_refused("fishbowls", text, place, found)


def test_one_tidying_frame_by_frame():
    run = trace("fishbowls", "4 10\n1 20 8 30\n")
    assert [frame.board.rows for frame in run.frames[2:9]] == [
        [[2, 20, 8, 30]], [[20, 2], [8, 30]], [[15, 10], [14, 21]], [[14, 15, 21, 10]],
        [[21], [15], [14], [10]], [[20], [16], [14], [10]], [[10, 14, 16, 20]]]
    assert run.answer == "1\n"


def test_twelve_bowls_roll_to_an_exact_fit():
    run = trace("fishbowls", "12 0\n" + " ".join(str(10 * n) for n in range(1, 13)) + "\n")
    assert run.at(1, "roll").board.rows == \
        [[70, 60, 50], [80, 11, 40], [90, 20, 30], [100, 110, 120]]
