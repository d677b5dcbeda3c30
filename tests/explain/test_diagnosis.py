"""Explanations of separately written programs."""

import json
import random
import signal
from pathlib import Path

import pytest

from support import output, wrong
from support.judging import (PRINT_LINE, eventually, gears, judge, judged, prose, right, start,
                             width, write)

# A busy machine must not cut the work short.
PATIENT = ["--explain-seconds", 200]
# Each hang costs the explainer a wait, so bench/naming.py has these.
HANGING = {"eats-itself", "exactly-k", "more-than-k", "counts-top-only", "needs-two", "walk-free"}


def chosen_faults(problem, language, count):
    faults = [fault for fault in wrong.faults(problem, language) if fault not in HANGING]
    return random.Random(problem + language).sample(faults, count)


@pytest.mark.parametrize("language, count", [("c", 3), ("python", 1), ("java", 1)])
@pytest.mark.parametrize("problem", wrong.WITH_FIXTURES)
def test_a_listed_mistake_is_named_on_a_small_real_counterexample(problem, language, count):
    for fault in chosen_faults(problem, language, count):
        path = wrong.write(problem, language, [fault], fault.replace("/", "-"))
        report = judged(problem, path, "--time-scale", 3, *PATIENT)
        found, diagnosis = report["counterexample"], report["diagnosis"]
        assert [fault.split("/")[0]] in diagnosis["mistakes"] and diagnosis["probes"] >= 40, fault
        assert found["expected"] == output("solve", problem, stdin=found["input"])
        assert found["actual"] == output("solve", problem, "--mistake", fault, stdin=found["input"])
        assert len(found["input"].split()) <= 70


@pytest.mark.parametrize("locale", ["en", "ko"])
@pytest.mark.parametrize("problem", wrong.WITH_FIXTURES)
def test_the_report_of_a_mistake_fits_a_screen_and_leads_with_it(problem, locale):
    path = wrong.write(problem, "c", chosen_faults(problem, "c", 1))
    rows = judge(problem, path.name, "--locale", locale, *PATIENT, code=1).stdout.splitlines()
    assert len(rows) <= 23 and all(width(row) <= 80 for row in rows if "/sangeo " not in row)
    assert ("as if" if locale == "en" else "것처럼") in prose("\n".join(rows[:6]))


def test_two_mistakes_are_named_together():
    path = wrong.write("gears", "c", ["no-chain", "reversed-direction"])
    assert judged("gears", path, *PATIENT)["diagnosis"]["mistakes"] == \
        [["no-chain", "reversed-direction"]]


def test_a_mistake_that_hangs_is_named_on_a_small_input():
    path = wrong.write("conveyor-robots", "c", ["exactly-k"])
    report = judged("20055", path, "--time-scale", 0.3, "--explain-seconds", 30)
    assert report["verdict"] == "TLE" and report["diagnosis"]["mistakes"] == [["exactly-k"]]
    assert len(report["counterexample"]["input"].split()) <= 8


def test_a_mistake_with_a_fault_of_its_own_gets_no_name():
    text = wrong.write("gears", "python", ["no-chain"]).read_text()
    path = write("main.py", "import sys, io\ndata = sys.stdin.read()\n"
                            "if len(data.split()) > 19: sys.exit(print(0))\n"
                            "sys.stdin = io.StringIO(data)\n" + text)
    assert judged("gears", path, *PATIENT)["diagnosis"]["mistakes"] == []


def test_an_unknown_fault_is_told_by_its_situation_rule_and_first_step():
    text = right("python").replace("    for j, way in spin.items():",
                                   "    for j, way in spin.items() if len(spin) < 4 else ():")
    diagnosis = judged("gears", write("main.py", text), *PATIENT)["diagnosis"]
    first = diagnosis["situations"][0]
    assert diagnosis["mistakes"] == [] and diagnosis["first_wrong_step"] == 1
    assert (first["id"], first["other_failed"]) == ("all-turn", 0) and first["failed"] >= 8
    assert "The rule for that" in judge("gears", "main.py", *PATIENT).stdout


@pytest.mark.parametrize("problem, old, new, value", [
    ("rain-spell", "{-1, -1, 0, 1, 1, 1, 0, -1}", "{-1, -1, 0, 1, 0, 1, 0, -1}", "direction=5"),
    ("bit-set", '"remove") == 0', '"remove") == 99', "verb=remove")])
def test_one_wrong_entry_or_branch_is_told_by_its_value(problem, old, new, value):
    path = write("main.c", output("show", problem, "--solution").replace(old, new))
    first = judged(problem, path, *PATIENT)["diagnosis"]["situations"][0]
    assert (first["id"], first["other_failed"]) == (f"field.{value}", 0)


def test_it_says_when_nothing_separates_the_failures():
    done = judge("gears", gears("score += 16 * ((t[0][1] ^ t[1][3] ^ t[2][5] ^ t[3][7]) & 1);"),
                 *PATIENT)
    assert "no situation separates" in prose(done.stdout)


def test_a_fault_that_needs_a_large_input_shrinks_to_its_threshold():
    done = judge("gears", gears("score += k >= 64;"), *PATIENT)
    assert "(K = 64)" in done.stdout and "K is at least 64" in prose(done.stdout)


def test_an_index_out_of_range_behind_a_wrong_answer_is_found():
    path = gears("static volatile int a[4], b[4]; a[k > 2 ? 4 : 0] = 1; score += k > 2;")
    report = judged("gears", path, *PATIENT)
    assert (report["verdict"], report["diagnosis"]["line"]) == ("WA", PRINT_LINE)


def test_a_hang_shrinks_and_comes_with_its_situations():
    done = judge("gears", gears("if (k > 1) burn(5000);"), "--time-scale", 0.2,
                 "--explain-seconds", 8)
    assert "(K = 2)" in done.stdout and "never ends" in prose(done.stdout)
    assert "In a right run of the input below" in prose(done.stdout)


@pytest.mark.parametrize("path, text", [
    ("main.py", right("python").replace("print(score)", "print(score + hash('a') % 1000 + 1)")),
    ("main.c", right("c").replace(", score);", ", score + getpid());"))])
def test_output_that_changes_between_runs_is_noticed(path, text):
    diagnosis = judged("gears", write(path, text), *PATIENT)["diagnosis"]
    assert diagnosis["unsteady"] and diagnosis["mistakes"] == []


def test_no_spoilers_gives_the_small_input_and_no_more():
    path = wrong.write("gears", "c", ["no-chain"])
    done = judge("gears", path, "--no-spoilers", *PATIENT)
    assert "(K = 1)" in done.stdout and "chain" not in done.stdout and "as if" not in done.stdout
    report = judged("gears", path, "--no-spoilers")
    assert report["diagnosis"] is None and "no-chain" not in Path(report["replay"]).read_text()


def test_an_interrupted_explanation_reports_its_best_so_far(scratch):
    # Only the explainer's inputs are this short, and they take their time.
    code = 'score += k > 1; if (k == 2) fclose(fopen("up", "w")), usleep(100000);'
    write("long.in", output("gen", "gears", "--size", "max", "--seed", 1))
    running = start("gears", gears(code), "--input", "long.in", "--json", *PATIENT,
                    env={"TMPDIR": scratch})
    eventually(lambda: list(scratch.glob("*/*/up")))
    running.send_signal(signal.SIGINT)
    found = json.loads(running.communicate(timeout=60)[0])["counterexample"]
    assert Path(found["file"]).read_text() == found["input"]
    assert found["expected"] == output("solve", "gears", found["file"]) != found["actual"]
