import pytest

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
