import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "teen-shark"
ALL_UP = "".join(" ".join(f"{4 * row + column} 1" for column in range(1, 5)) + "\n"
                 for row in range(4))


def test_values_at_their_limits_are_valid():
    assert_valid(NAME, ALL_UP)
    assert_valid(NAME, ALL_UP.replace("16 1", "16 8"))


@pytest.mark.parametrize("last, place, found", [
    ("0 1", "4:16", "'0'"), ("17 1", "4:16", "'17'"), ("16 0", "4:19", "'0'"),
    ("16 9", "4:19", "'9'"), ("6 1", "4:16", "6 again"),
])
def test_values_just_outside_are_refused(last, place, found):
    assert_refused(NAME, ALL_UP.replace("16 1", last), place, found)


def fish_of(frame):
    fish = frame.board.tokens("fish")
    return [" ".join(fish.get((row, column), ".") for column in range(1, 5)) for row in range(1, 5)]


def test_one_round_frame_by_frame():
    run = trace(NAME, ALL_UP)
    lower = ["5↑ 6↑ 7↑ 8↑", "9↑ 10↑ 11↑ 12↑", "13↑ 14↑ 15↑ 16↑"]
    after = [". 6↑ 7↑ 8↑", "9↑ 10↑ 11↑ 12↑", "13↑ 14↑ 15↑ 16↑", "2↙ 3← 5← 4←"]
    assert [(frame.phase, fish_of(frame), frame.board.tokens("shark")) for frame in run.frames] == [
        ("start", ["1↑ 2↑ 3↑ 4↑", *lower], {}),
        ("enter", [". 2↑ 3↑ 4↑", *lower], {(1, 1): "↑"}),
        ("swim", after, {(1, 1): "↑"}),
        ("end", after, {(1, 1): "↑"}),
    ]
    assert "edge" in run.at(1, "swim").details[0] and "shark" in run.at(1, "swim").details[0]
    assert run.answer == "1\n"
