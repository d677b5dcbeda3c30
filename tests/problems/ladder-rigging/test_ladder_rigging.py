import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid


@pytest.mark.parametrize("text, place, words", [
    ("3 3 1\n1 1\n1 2\n1 1\n", "1:5", "at most (N - 1) × H = 2"),
    ("3 2 2\n1 1\n1 2\n", "3:3", "(1, 2) next to (1, 1)"),
    ("4 3 2\n2 3\n1 1\n2 2\n", "4:3", "(2, 2) next to (2, 3)"),
    ("3 2 2\n2 1\n2 1\n", "3:3", "(2, 1) again"),
    ("3 1 2\n3 1\n", "2:1", "from 1 to 2"),
    ("3 1 2\n1 3\n", "2:3", "from 1 to 2"),
])
def test_a_broken_guarantee_is_refused(text, place, words):
    assert_refused("ladder-rigging", text, place, words)


def test_rungs_two_gaps_apart_do_not_touch():
    assert_valid("ladder-rigging", "4 2 1\n1 3\n1 1\n")


def arrivals(frame):
    return [walker for _, walker in sorted(frame.board.tokens("walker").items())]


def test_two_rungs_bring_three_walkers_home():
    run = trace("ladder-rigging", "4 2 4\n1 2\n2 1\n")
    assert run.phases == [(0, "start"), (0, "walk"), (1, "add"), (1, "walk"),
                          (2, "add"), (2, "walk"), (2, "end")]
    assert ["".join(arrivals(run.at(step, "walk"))) for step in range(3)] == \
        ["3124", "1324", "1234"]
    assert run.answer == "2\n"
