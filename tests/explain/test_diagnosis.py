"""Explanations of separately written programs."""

import json
import re
import signal
from pathlib import Path

import pytest

from support import output, wrong
from support.judging import PRINT_LINE, eventually, gears, judge, judged, prose, right, start, write

# A busy machine must not cut the work short.
PATIENT = ["--explain-seconds", 200, "--locate-seconds", 0]


def test_two_mistakes_are_named_together():
    path = wrong.write("gears", "c", ["no-chain", "reversed-direction"])
    assert judged("gears", path, *PATIENT)["diagnosis"]["mistakes"] == \
        [["no-chain", "reversed-direction"]]


def test_a_mistake_that_hangs_is_named_on_a_small_input():
    path = wrong.write("conveyor-robots", "c", ["exactly-k"])
    report = judged("20055", path, "--time-scale", 0.3, "--explain-seconds", 50,
                    "--locate-seconds", 0)
    assert report["verdict"] == "TLE" and report["diagnosis"]["mistakes"] == [["exactly-k"]]
    assert len(report["counterexample"]["input"].split()) <= 8


# In the textbook solution of 23290, each makes the fish outgrow 32 bits on some long inputs.
GROWING = {"route-order": {"{-1, 0, 1, 0}": "{-1, 1, 0, 0}", "{0, -1, 0, 1}": "{0, 0, -1, 1}"},
           "scent-long": {"= 3; /*": "= 4; /*"},
           "scent-everywhere": {"shark_c) > 0) {": "shark_c) >= 0) {"}}
WIDTHS = {"32-bit": {},
          "64-bit": {"\nenum": "\n#define int long long\nenum", "%d": "%lld",
                     "int main": "signed main"},
          "64-bit counts in a 32-bit sum": {"int fish[": "long long fish[",
                                            "int swum[": "long long swum[",
                                            "int grid[": "long long grid["}}


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("mistake", GROWING)
def test_a_mistake_is_named_though_it_outgrows_the_programs_integers(mistake, width):
    text = output("show", "23290", "--solution")
    for old, new in {**GROWING[mistake], **WIDTHS[width]}.items():
        assert old in text
        text = text.replace(old, new)
    assert judged("23290", write("main.c", text), *PATIENT)["diagnosis"]["mistakes"] == [[mistake]]


@pytest.mark.parametrize("mistake", GROWING)
def test_a_mistake_is_named_though_the_programs_integers_outgrow_the_models(mistake):
    path = wrong.write("shark-duplication", "python", [mistake])
    assert judged("23290", path, *PATIENT)["diagnosis"]["mistakes"] == [[mistake]]


def test_a_program_that_reads_only_a_million_commands_is_told_so():
    text = output("show", "11723", "--solution")
    text, count = re.subn(r'(scanf\("%d", &(\w+)\) != 1\)\s+return 1;)',
                          r"\1 if (\2 > 1000000) \2 = 1000000;", text, count=1)
    assert count == 1
    report = judged("11723", write("main.c", text), "--time-scale", 10, *PATIENT)
    assert report["diagnosis"]["threshold"] == {"axis": "commands", "least": 1000001}
    assert Path(report["counterexample"]["file"]).read_text().startswith("1000001\n")


def test_a_mistake_with_a_fault_of_its_own_gets_no_name():
    text = wrong.write("gears", "python", ["no-chain"]).read_text()
    path = write("main.py", "import sys, io\ndata = sys.stdin.read()\n"
                            "if len(data.split()) > 19: sys.exit(print(0))\n"
                            "sys.stdin = io.StringIO(data)\n" + text)
    assert judged("gears", path, *PATIENT)["diagnosis"]["mistakes"] == []


def test_an_unknown_fault_is_told_by_its_situation_and_first_step():
    text = right("python").replace("    for j, way in spin.items():",
                                   "    for j, way in spin.items() if len(spin) < 4 else ():")
    diagnosis = judged("gears", write("main.py", text), *PATIENT)["diagnosis"]
    first = diagnosis["situations"][0]
    assert diagnosis["mistakes"] == [] and diagnosis["first_wrong_step"] == 1
    assert (first["id"], first["other_failed"]) == ("all-turn", 0) and first["failed"] >= 8
    report = prose(judge("gears", "main.py", *PATIENT).stdout)
    assert "That describes the failing inputs" in report and "The rule" not in report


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
    assert "No situation separates" in prose(done.stdout)


def test_a_fault_that_needs_a_large_input_shrinks_to_its_threshold():
    done = judge("gears", gears("score += k >= 64;"), *PATIENT)
    assert "(K = 64)" in done.stdout and "K is at least 64" in prose(done.stdout)


def test_an_index_out_of_range_behind_a_wrong_answer_is_found():
    path = gears("static volatile int a[4], b[4]; a[k > 2 ? 4 : 0] = 1; score += k > 2;")
    report = judged("gears", path, *PATIENT)
    assert (report["verdict"], report["diagnosis"]["line"]) == ("WA", PRINT_LINE)


def test_a_hang_shrinks_to_a_small_input():
    done = judge("gears", gears("if (k > 1) burn(5000);"), "--time-scale", 0.2,
                 "--explain-seconds", 20, "--locate-seconds", 0)
    assert "(K = 2)" in done.stdout and "never ends" in prose(done.stdout)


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
