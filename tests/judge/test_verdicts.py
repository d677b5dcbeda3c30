"""What an acceptance rests on, and when a time limit counts."""

import re

import pytest

from support import ROOT
from support.judging import NO_LINES, gears, judge, judged, prose

FIXTURES = ROOT / "tests/judge/fixtures"


@pytest.mark.parametrize("name", ["shark_topmost.py", "shark_rank.cpp"])
def test_a_shark_that_rarely_chooses_the_wrong_prey_is_rejected(name):
    assert judged("16236", FIXTURES / name, "--verdict-only")["verdict"] == "WA"


def test_the_sweep_finds_the_same_hole_in_the_suite_on_any_cores():
    path = gears("score += k == 37 && score % 4 == 1;")
    reports = [judged("gears", path, "--verdict-only", "--jobs", jobs, "--out", jobs)
               for jobs in (1, 3)]
    assert reports[0]["verdict"] == "WA" and reports[0]["sweep_inputs"] > 0
    assert len({(r["cases_run"], r["counterexample"]["input"]) for r in reports}) == 1
    assert "but failed on random input" in prose(judge("gears", path, "--verdict-only").stdout)


def test_an_acceptance_says_how_many_inputs_it_rests_on():
    counts = re.search(r"Passed all (\d+) inputs: (\d+) cases and (\d+) random",
                       judge("gears", gears(), code=0).stdout)
    total, cases, swept = map(int, counts.groups())
    assert total == cases + swept and swept >= 1000


def test_the_usual_scanf_and_printf_solution_of_the_set_is_in_time():
    report = judged("11723", FIXTURES / "set.c")
    assert (report["verdict"], report["io"], report["notes"]) == ("AC", "plain", [])
    assert report["time_limit_ms"] == round(1500 * report["time_stretch"])


def test_no_stretch_passes_a_program_that_is_far_too_slow():
    report = judged("gears", gears("if (k == 100) burn(1000);"), "--time-scale", 0.1,
                    "--verdict-only")
    assert report["verdict"] == "TLE" and 200 <= report["time_limit_ms"] <= 800


def test_a_capacity_is_told_as_the_size_from_which_it_fails():
    path = gears("score += k > 40;")
    assert judged("gears", path, *NO_LINES)["diagnosis"]["threshold"]["least"] == 41
    report = prose(judge("gears", path, *NO_LINES, code=1).stdout)
    assert "Where K is at least 41" in report and "No known mistake" not in report
    path = gears("score += t[0][0] % 2;")
    assert judged("gears", path, *NO_LINES)["diagnosis"]["threshold"] is None
