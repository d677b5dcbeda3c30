import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "bit-set"


@pytest.mark.parametrize("count, line", [(1, "add 1"), (1, "check 20"), (3_000_000, "all")])
def test_values_at_their_limits_are_valid(count, line):
    assert_valid(NAME, f"{count}\n" + f"{line}\n" * count)


@pytest.mark.parametrize("count", [0, 3_000_001])
def test_counts_just_outside_are_refused(count):
    assert_refused(NAME, f"{count}\nall\n", "1:1", count)


# The tuned solver takes lines by the block, so a fault is also tried deep inside a long input.
@pytest.mark.parametrize("before", [0, 30_001])
@pytest.mark.parametrize("line, column, found", [
    ("add 0", 5, "0"), ("toggle 21", 8, "21"), ("remove -1", 8, "-1"), ("all 3", 5, "3"),
    ("adds 3", 1, "adds"), ("chack 3", 1, "chack"), ("check 1x", 7, "1x"), ("empt", 1, "empt"),
])
def test_values_just_outside_are_refused(before, line, column, found):
    text = f"{before + 101}\n" + "toggle 17\n" * before + line + "\n" + "empty\n" * 100
    assert_refused(NAME, text, f"{before + 2}:{column}", f"'{found}'")


def test_every_command_frame_by_frame():
    run = trace(NAME, "7\nadd 2\ntoggle 20\ncheck 2\nremove 2\nall\nempty\ncheck 20\n")
    assert [(frame.phase, [x + 1 for x, copies in enumerate(frame.board.values) if copies])
            for frame in run.frames] == [
        ("start", []), ("add", [2]), ("toggle", [2, 20]), ("check", [2, 20]), ("remove", [20]),
        ("all", list(range(1, 21))), ("empty", []), ("check", []),
    ]
    assert run.answer == "1\n0\n"
