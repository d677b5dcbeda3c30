import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "dragon-curve"


# In direction 0, generation 3 reaches 2 to the left, 1 to the right and 2 up.
@pytest.mark.parametrize("curve", ["2 2 0 3", "99 100 0 3", "5 99 3 0"])
def test_a_curve_may_touch_an_edge(curve):
    assert_valid(NAME, f"1\n{curve}\n")


@pytest.mark.parametrize("curve, reach", [
    ("1 2 0 3", "x = -1"), ("2 1 0 3", "y = -1"), ("100 9 0 3", "x = 101"),
    ("5 100 3 0", "y = 101"),
])
def test_a_curve_that_leaves_is_refused_at_its_generation(curve, reach):
    assert_refused(NAME, f"2\n5 5 0 0\n{curve}\n", f"3:{len(curve)}", reach)


def test_the_worked_example_frame_by_frame():
    run = trace(NAME, "2\n2 3 0 3\n4 3 1 1\n")
    assert [frame.counters for frame in run.frames] == [
        {"points": 0}, {"points": 9, "end-x": 0, "end-y": 1},
        {"points": 11, "end-x": 3, "end-y": 2}, {"points": 11, "answer": 4}]
    assert run.answer == "4\n"


@pytest.mark.parametrize("mistake, answer", [
    ("sides-needed", 0), ("one-curve-a-square", 3), ("grid-starts-at-1", 3), ("start-unmarked", 2),
])
def test_each_reading_of_a_square(mistake, answer):
    text = "2\n2 3 0 3\n4 3 1 1\n"
    assert output("solve", NAME, "--mistake", mistake, stdin=text) == f"{answer}\n"
