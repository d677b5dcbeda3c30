import pytest

from support.frames import trace
from support.limits import assert_refused, assert_valid

TEETH = "00000000\n11111111\n01010101\n10000000\n"


def with_commands(*commands):
    return TEETH + f"{len(commands)}\n" + "".join(f"{command}\n" for command in commands)


@pytest.mark.parametrize("commands", [["1 1"], ["4 -1"], ["2 1"] * 100])
def test_values_at_their_limits_are_valid(commands):
    assert_valid("gears", with_commands(*commands))


@pytest.mark.parametrize("text, place, found", [
    (with_commands(), "5:1", 0),
    (with_commands(*["2 1"] * 101), "5:1", 101),
    (with_commands("0 1"), "6:1", 0),
    (with_commands("5 1"), "6:1", 5),
    (with_commands("1 0"), "6:3", 0),
    (with_commands("1 2"), "6:3", 2),
    (with_commands("1 -2"), "6:3", -2),
    (with_commands("1 1").replace("01010101", "01020101"), "3:1", "01020101"),
    (with_commands("1 1").replace("01010101", "0101010"), "3:1", "0101010"),
    (with_commands("1 1").replace("01010101", "010101010"), "3:1", "010101010"),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused("gears", text, place, found)


def test_one_command_frame_by_frame():
    run = trace("gears", "10000000\n00100010\n00000000\n10000000\n1\n2 -1\n")
    before = ["10000000", "00100010", "00000000", "10000000"]
    after = ["01000000", "01000100", "00000000", "10000000"]
    assert [(frame.phase, ["".join(map(str, gear.values)) for gear in frame.panels])
            for frame in run.frames] == \
        [("start", before), ("spread", before), ("turn", after), ("score", after)]
    assert [gear.turn for gear in run.at(1, "turn").panels] == [1, -1, 1, 0]
    assert run.answer == "8\n"
