import pytest

from support import output
from support.frames import trace
from support.limits import assert_refused

NAME = "exam-proctors"


@pytest.mark.parametrize("text, place", [
    ("0\n\n1 1\n", "1:1"), ("2\n1 0\n1 1\n", "2:3"), ("1\n1000001\n1 1\n", "2:1"),
    ("1\n1\n0 1\n", "3:1"), ("1\n1\n1 0\n", "3:3"),
])
def test_values_just_outside_are_refused(text, place):
    assert_refused(NAME, text, place)


def test_each_room_frame_by_frame():
    run = trace(NAME, "3\n3 11 12\n5 3\n")
    assert [frame.counters["total"] for frame in run.frames[:-1]] == [0, 1, 1, 2, 4, 5, 8]
    assert run.at(3, "total").panels[1].tokens("proctors") == {1: "1", 2: "3", 3: "4"}
    assert run.answer == "8\n"


@pytest.mark.parametrize("mistake, answer", [("negative-rest", -1), ("negative-rest/2", 0)])
def test_a_rest_of_minus_seven_in_threes(mistake, answer):
    assert output("solve", NAME, "--mistake", mistake, stdin="1\n1\n8 3\n") == f"{answer}\n"


def test_a_total_just_beyond_32_bits_wraps_to_the_least():
    text = "2148\n" + "1000000 " * 2147 + "483648\n1 1\n"
    assert output("solve", NAME, stdin=text) == f"{2 ** 31}\n"
    assert output("solve", NAME, "--mistake", "overflow-32", stdin=text) == f"{-2 ** 31}\n"
