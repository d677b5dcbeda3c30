"""A program's own state, from the file beside its counterexample."""

from pathlib import Path

import pytest

from own_files import FRAMES, SEA, frame, save, save_rain, variable
from support import output, sangeo
from support.frames import Trace


def own_frames(problem, path, *options):
    return [each.record.get("own")
            for each in Trace(output("trace", problem, path, "--json", *options)).frames]


def test_values_stand_beside_the_rules_and_those_that_differ_are_listed():
    start, drift, rain, copy, _ = own_frames(21610, save_rain())
    assert (start["caption"], start["lines"]) == ("These variables agree with the rules.", [1])
    assert "No variable" in drift["caption"] and "not followed" in copy["caption"]
    assert rain["expected"][0]["values"] == [0, 0, 0, 1, 5, 1, 1, 0, 2]
    assert rain["actual"][0]["values"] == [0, 1, 1, 0, 5, 0, 0, 1, None]
    assert rain["actual"][0]["differing_cells"] == [1, 2, 3, 5, 6, 7]
    assert rain["details"][0] == "water: (1, 2) should be 0, and is 1." and rain["lines"] == [3, 4]


def test_text_quotes_the_lines_that_ran_and_no_control_character():
    text = output("trace", 21610, save_rain())
    assert ">    4          water[c][r] += 1\n" in text and "def rain" not in text
    assert "\x1b" not in text and "\\x1b[2J" in text
    assert "first difference shown is in step 1 (Rain)" in text


def test_positions_and_entries_within_a_cell_are_named():
    fish = [0] * 128
    fish[2] = 2
    body = frame(0, []) + variable("shark", "pos", [2], [3, 3]) + \
        variable("fish", "sea", [4, 4, 8], fish)
    start = own_frames(23290, save("shark-duplication", "1 1\n1 1 3\n3 2\n", body))[0]
    assert start["details"] == ["pos: the column should be 2, and is 3.",
                                "sea: item 3 of (1, 1) should be 1, and is 2."]


def test_a_search_follows_the_programs_line():
    body = b"\nmove 1" + frame(2, []) + variable("tiles", "b", [2, 2], [0, 0, 2, 8])
    frames = own_frames(12100, save("slide-2048", "2\n2 2\n0 2\n", body))
    assert frames[2]["expected"][0]["values"] == [0, 0, 2, 4]
    assert frames[2]["details"] == ["b: (2, 2) should be 4, and is 8."]


def test_a_move_that_the_problem_lacks_or_a_shape_that_does_not_fit_is_not_shown():
    tiles = variable("tiles", "b", [3, 3], [0] * 9)
    path = save("slide-2048", "2\n2 2\n0 2\n", b"\nmove 9" + frame(0, []) + tiles)
    assert not any(own_frames(12100, path))
    path = save("slide-2048", "2\n2 2\n0 2\n", frame(0, []) + tiles)
    assert own_frames(12100, path)[0]["actual"] == []


def test_a_mistake_or_a_pipe_gives_the_usual_replay():
    path = save_rain()
    assert not any(own_frames(21610, path, "--mistake", "no-marks"))
    assert "Your program" not in output("trace", 21610, stdin=SEA)


@pytest.mark.parametrize("damage, reason", [
    (lambda data: data[:-4], "damaged at line"),
    (lambda data: data.replace(b"state 1", b"state 2"), "another version"),
    (lambda data: data.replace(b"5 water 5", b"5 wader 5"), "damaged at line"),
    (lambda data: data.replace(b" 2 3 3 ", b" 2 99999 99999 "), "damaged at line"),
    (lambda data: data.replace(b"frame 2", b"frame 0"), "damaged at line"),
    (lambda data: data.replace(b"source 7", b"source 999999"), "damaged at line 3"),
    (lambda data: data.replace(b" 5 0 0 0 1", b" 5 0 0 0 " + b"9" * 19), "damaged at line"),
    (lambda data: b"", "damaged at line 1"),
])
def test_a_damaged_file_is_named_and_costs_only_the_programs_side(damage, reason):
    path, state = save_rain(FRAMES), Path("1.state")
    state.write_bytes(damage(state.read_bytes()))
    done = sangeo("trace", 21610, path)
    assert (done.returncode, done.stdout) == (0, output("trace", 21610, stdin=SEA))
    assert "1.state" in done.stderr and reason in done.stderr


def test_a_file_of_another_input_is_not_used():
    path = save_rain()
    Path(path).write_text(SEA.replace("5", "6"))
    done = sangeo("trace", 21610, path)
    assert "another input" in done.stderr and "Your program" not in done.stdout
