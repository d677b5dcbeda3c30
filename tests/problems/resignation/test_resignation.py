import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused

JOBS = "6\n3 25\n1 15\n3 40\n1 20\n2 30\n2 90\n"


@pytest.mark.parametrize("text, place, found", [
    ("16\n", "1:1", 16), ("1\n0 1\n", "2:1", 0), ("1\n6 1\n", "2:1", 6),
    ("1\n1 1001\n", "2:3", 1001),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused("resignation", text, place, found)


def test_the_best_schedule_day_by_day():
    run = trace("resignation", JOBS)
    assert [frame.counters["pay"] for frame in run.frames] == [0, 25, 25, 25, 45, 75, 75, 75]
    assert run.at(6, "pay").board.places("taken") == \
        [(1, 1), (1, 2), (1, 3), (4, 4), (5, 5), (5, 6)]
    assert run.answer == "75\n"


@pytest.mark.parametrize("mistake, answer", [
    ("last-day-lost", 55), ("overrun", 145), ("rest-day", 55), ("best-pay-first", 55),
])
def test_mistaken_schedules(mistake, answer):
    assert output("solve", "resignation", "--mistake", mistake, stdin=JOBS) == f"{answer}\n"
