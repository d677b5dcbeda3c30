"""A replay marks the frame in which its two runs part, and a search shows the misread rule."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from support import BUILD, PROBLEMS, ROOT, output
from support.frames import trace
from support.judging import NO_LINES, PATIENT, judge


def first_difference(run):
    return next(frame for frame in run.frames if frame.differs)


def marked_places(panel):
    return [panel.place(cell) for cell in panel.record["differing_cells"]]


def differing_inputs(problem, mistake, count):
    """Inputs with both answers, on which the mistake changes the answer."""
    for seed in range(2000):
        text = output("gen", problem, "--seed", seed, "--size", "tiny")
        answers = [output("solve", problem, *options, stdin=text)
                   for options in ([], ["--mistake", mistake])]
        if answers[0] != answers[1]:
            yield text, *answers
            count -= 1
            if count == 0:
                return
    raise AssertionError(f"too few inputs show {mistake}")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_mistake_has_an_effect_before_the_first_mark(problem):
    lines = subprocess.check_output([BUILD / "tests/first_mark", problem], text=True).splitlines()
    forms = sum(row["forms"] for row in json.loads(output("show", problem, "--mistakes", "--json")))
    assert len(lines) == forms
    assert [line for line in lines if "LATE" in line] == []


def test_choosing_other_prey_is_marked_with_both_routes():
    text = "3\n0 9 0\n1 0 1\n0 0 0\n"
    frame = first_difference(trace(16236, text, "--mistake", "tie-reversed"))
    assert (frame.step, frame.phase) == (1, "choose")
    assert marked_places(frame.board) == [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3)]


def test_the_gears_that_will_turn_are_marked_before_they_turn():
    text = "00000000\n11111111\n00000000\n11111111\n1\n1 1\n"
    frame = first_difference(trace("gears", text, "--mistake", "no-chain"))
    assert frame.phase == "spread"
    assert [bool(marked_places(gear)) for gear in frame.panels] == [False, False, True, True]


def test_a_rival_that_changes_no_choice_is_not_marked():
    text = "3\n1 0 0\n9 3 1\n0 0 0\n"
    run = trace(16236, text, "--mistake", "left-before-top")
    assert not any(frame.differs for frame in run.frames)


def test_a_search_plays_one_line_under_both_rules_and_names_it():
    text = "3\n2 2 4\n0 0 0\n0 0 0\n"
    run = trace(12100, text, "--mistake", "merge-twice")
    assert run.header["line"] == {"best_for": "right", "moves": ["left", "left"]}
    frame = first_difference(run)
    assert (frame.step, frame.phase) == (1, "merge")
    assert frame.board.tokens("tile") == {(1, 1): "4", (1, 2): "4"}
    assert frame.mistaken.board.tokens("tile") == {(1, 1): "8"}
    words = " ".join(output("trace", 12100, "--mistake", "merge-twice", stdin=text).split())
    assert "left, left" in words and "answer 8, and the model answers 8" in words


@pytest.mark.parametrize("problem, mistake, phase, look", [
    (12100, "merge-twice/2", "merge", "tile"), (12100, "no-slide-after-merge", "merge", "tile"),
    (19236, "turn-clockwise", "swim", "fish"), (19236, "greedy", "hunt", "shark"),
])
def test_a_search_first_differs_by_the_misread_rule(problem, mistake, phase, look):
    for text, right, mistaken in differing_inputs(problem, mistake, 2):
        run = trace(problem, text, "--mistake", mistake)
        frame = first_difference(run)
        assert frame.phase == phase
        assert frame.board.tokens(look) != frame.mistaken.board.tokens(look)
        assert (run.answer, run.ending["mistaken"]["answer"]) == (right, mistaken)
        assert run.header["line"]["best_for"] == \
            ("right" if int(right) > int(mistaken) else "mistaken")


def test_a_move_that_the_mistake_never_tries_is_said_so():
    run = trace(12100, "2\n2 2\n8 4\n", "--mistake", "three-directions/4")
    frame = first_difference(run)
    assert (frame.step, frame.phase) == (1, "slide")
    assert "never try a move right" in frame.mistaken.caption


@pytest.mark.parametrize("problem, source, phase", [
    (16236, "examples/16236-wrong.cpp", "choose"),
    (12100, "tests/replay/fixtures/merges-twice.py", "merge"),
])
def test_a_judged_programs_mistake_shows_on_its_counterexample(problem, source, phase):
    report = judge(problem, ROOT / source, *PATIENT, *NO_LINES, code=1).stdout
    saved, mistake = re.search(r"(\S+\.in)[\s\\]+--mistake[\s\\]+(\S+)", report).groups()
    text = Path(saved).read_text()
    frame = first_difference(trace(problem, text, "--mistake", mistake))
    assert frame.phase == phase and marked_places(frame.board)
