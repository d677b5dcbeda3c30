import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "gerrymandering"


def city(side, crowds):
    return f"{side}\n" + "".join(
        " ".join(str(crowds.get((row, column), 1)) for column in range(1, side + 1)) + "\n"
        for row in range(1, side + 1))


@pytest.mark.parametrize("side", range(5, 21))
def test_the_city_at_which_a_repair_ends_is_valid(side):
    assert_valid(NAME, city(side, {}))


@pytest.mark.parametrize("crowds, answers", [
    ({(1, 4): 18, (1, 6): 33, (2, 4): 95, (2, 7): 46, (3, 7): 92, (4, 5): 55, (5, 5): 21},
     "138 and 128"),
    ({(1, 1): 99, (2, 3): 96, (3, 3): 89, (3, 4): 91, (6, 2): 13}, "181 and 112"),
    ({(1, 7): 36, (2, 5): 13, (5, 1): 39}, "29 and 28"),
], ids=["to-lower", "to-higher", "to-both"])
def test_a_city_whose_answer_depends_on_the_reading_is_refused(crowds, answers):
    assert_refused(NAME, city(7, crowds), "8:13", answers)


def test_the_best_choice_frame_by_frame():
    run = trace(NAME, "5\n3 1 4 2 6\n2 5 1 3 1\n4 2 2 1 5\n1 6 3 2 2\n5 1 2 7 3\n")
    assert [frame.board.places("border") for frame in run.frames if frame.phase == "choose"] == \
        [[(2, 3)], [(2, 3), (3, 2)], [(2, 3), (3, 2), (3, 4), (4, 3)]]
    city_panel, totals = run.at(3, "count").panels
    assert city_panel.places("district-4") == [(4, 4), (4, 5), (5, 3), (5, 4), (5, 5)]
    assert totals.values == [15, 17, 17, 16, 9]
    assert run.answer == "8\n"
