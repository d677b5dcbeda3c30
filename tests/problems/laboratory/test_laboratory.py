import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

TEN_VIRUSES = "4 4\n2 2 2 2\n2 2 2 2\n2 2 1 1\n1 0 0 0\n"
SHUT_IN = "3 4\n2 1 0 0\n1 0 0 1\n0 0 1 2\n"


def test_ten_viruses_and_three_empty_cells_are_valid():
    assert_valid("laboratory", TEN_VIRUSES)


@pytest.mark.parametrize("text, place, words", [
    (TEN_VIRUSES.replace("2 2 1 1", "2 2 1 2"), "4:7", "at most 10 viruses"),
    (TEN_VIRUSES.replace("1 0 0 0", "1 1 0 0"), "5:7", "at least 3 empty cells, but found 2"),
    ("3 3\n2 0 0\n0 0 0\n0 0 0\n", "4:5", "at least 2 viruses, but found 1"),
])
def test_guarantees_are_checked(text, place, words):
    assert_refused("laboratory", text, place, words)


def test_the_best_walls_frame_by_frame():
    run = trace("laboratory", "3 5\n2 0 0 0 0\n0 2 0 0 0\n0 0 0 0 0\n")
    assert run.at(3, "build").board.places("new-wall") == [(1, 2), (2, 3), (3, 2)]
    assert run.at(3, "spread").board.places("infected") == [(2, 1), (3, 1)]
    assert len(run.at(3, "count").board.places("safe")) == 8
    assert run.answer == "8\n"


def test_the_right_rules_refuse_to_stop_before_three_walls():
    run = trace("laboratory", SHUT_IN, "--mistake", "up-to-three")
    assert (run.answer, run.ending["mistaken"]["answer"]) == ("3\n", "6\n")
    frame = run.at(1, "build")
    assert frame.differs and "three are needed" in frame.caption
