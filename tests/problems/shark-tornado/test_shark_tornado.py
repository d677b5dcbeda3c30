import pytest

from support.frames import trace
from support.limits import assert_refused


@pytest.mark.parametrize("text, place, words", [
    ("4\n" + "0 0 0 0\n" * 4, "1:1", "3, 5, ..., 499"),
    ("3\n0 0 0\n0 7 0\n0 0 0\n", "3:3", "0 in the centre"),
    ("3\n0 0 0\n0 0 0\n0 0 1001\n", "4:5", "1001"),
])
def test_a_broken_guarantee_is_refused(text, place, words):
    assert_refused("shark-tornado", text, place, words)


def test_one_heap_is_scattered_and_its_remains_are_pushed_out():
    run = trace("shark-tornado", "3\n0 0 0\n0 0 0\n0 0 57\n")
    frames = [run.at(step, "scatter") for step in (4, 5, 6)]
    assert [[row[2] for row in frame.board.rows] for frame in frames] == \
        [[1, 3, 0], [4, 0, 0], [0, 0, 0]]
    assert [frame.counters["lost"] for frame in frames] == [53, 53, 57]
    assert run.at(8, "end").board.places("tornado") == [(1, 1)]
    assert run.answer == "57\n"
