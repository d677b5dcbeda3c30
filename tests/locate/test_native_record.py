"""The recorder for C and C++, as src/locate/record/format.h describes its reply."""

import json
import re
import subprocess

import pytest

from support import ROOT, output
from support.judging import write
from support.native import FIXTURES, ask, libclang_folder, line_of, record


def test_the_tools_own_sources_compile_without_a_warning():
    """The build only embeds them."""
    if not libclang_folder():
        pytest.skip("libclang is not installed")
    subprocess.run(["gcc", "-std=gnu11", "-D_GNU_SOURCE", "-fsyntax-only", "-Wall", "-Wextra",
                    "-Wshadow", "-Wmissing-prototypes", "-Werror",
                    f"-I{libclang_folder()}/include",
                    *ROOT.glob("src/languages/locating/assets/*/*.c")], check=True)


def test_lines_calls_and_values_come_in_order():
    run, = record(FIXTURES / "lines.c")
    events = [re.sub(r"^([=:x]) (\d+) ?", lambda found: run.names[found[2]] + found[1], event)
              for event in run.events if event[0] not in "gl"]
    assert events == ("2,total=0,(,6,7,i=0,8,8,(,3,n=3,4,),total=6,7,i:1,8,9,10,total=6,7,ix,11,12,"
                      'total:5,11,13,),o "5%0A,e exit').split(",")


def test_every_kind_of_value_is_recorded():
    run, = record(FIXTURES / "values.cpp", at="return 0")
    values, = run.seen
    expected = {
        "unset": None, "sum": 11, "rows": [[0, 0], [0, 8]], "sized": [[0, 0, 0], [0, 0, 5]],
        "heap": [[0, 0, 0], [0, 0, 6]], "game": [[[0, 0], [3, 0]]], "grid": [[0, 0], [-2, 0]],
        "cells": [[1, 2], [[3, 4, 97, 1, 1 << 40, [5, 6]]]], "triple": [1, 2, 4],
        "flags": [0] * 69 + [1], "bits": [0, 1, 0], "text": "a b%", "longer": "x" * 20,
        "pile": [1, 2], "least": [4, 5], "tally": ["k", 2], "way": 1, "whole": 2, "part": None,
        "captured": 1, "kept": 9, "turn": 5}
    assert {name: values[name] for name in expected} == expected
    assert values["huge"][1][:4] == [0, 0, 7, 0] and 50 < len(values["huge"]) < 200


def test_a_copys_last_change_is_recorded_before_it_ends():
    path = write("copy.c", """struct Die { int top; } die;
        void roll(struct Die copy) { copy.top = 5; }
        int main(void) { roll(die); }""")
    run, = record(path)
    assert run.events[run.events.index(")") - 1].endswith(" 0 5")


def test_the_record_agrees_with_the_program_after_each_random_change():
    for run in record(FIXTURES / "random.cpp", 1, 2, at="compared here"):
        printed = run.output.splitlines()
        assert len(printed) == len(run.seen) == 150
        for line, seen in zip(printed, run.seen):
            parts = [seen[name] for name in ("row", "ring", "chain", "sorted", "hashed")]
            parts += [*seen["table"][::2], [item[0] for item in seen["wide"]] + seen["counts"]]
            assert [list(map(int, part.split())) for part in line.split("|")] == parts


def test_a_program_behaves_as_it_did_and_starts_afresh():
    path, inputs = FIXTURES / "syntax.cpp", ["2 10\n", "5\n"]
    runs = record(path, *inputs, at="cout <<")
    subprocess.run(["g++", "-std=gnu++17", "-w", path, "-o", "plain"], check=True)
    for text, run in zip(inputs, runs, strict=True):
        assert run.output == subprocess.check_output("./plain", input=text, text=True)
        seen, = run.seen
        assert run.output.split() == [str(value) for value in (
            seen["sum"], seen["a"], seen["b"], *seen["box"], seen["cells"][1][0], seen["table"][3])]
        assert run.events.count("(") == run.events.count(")")
    assert runs[0].events.count(str(line_of(path, "CELLS table"))) == 1 + 4 + 4


def test_odd_syntax_can_be_instrumented():
    assert ask("record", FIXTURES / "odd.cpp").returncode == 0


def test_old_c_in_cp949_whose_names_are_the_systems():
    run, skipping = record(FIXTURES / "old.c", 4, -1, at="printf")
    assert run.output == "9\n" and skipping.output == "0\n"
    assert run.seen == [{"read": 6, "open": [0, 6], "time": 0, "later": 3, "n": 4, "p": [9, 2],
                         "many": None}]


def test_the_record_is_kept_however_the_run_ends():
    words = ["crash", "throw", "dive", "exit", "spin", "return"]
    runs = record(FIXTURES / "endings.cpp", *words, steps=100_000)
    assert [run.ending for run in runs] == ["crash"] * 3 + ["exit", "budget", "exit"]
    assert [run.output for run in runs] == ["", "", "", "bye\n", "", "done\n"]
    assert runs[0].variables()["mark"] == 2
    assert runs[0].events[-3] == str(line_of(FIXTURES / "endings.cpp", '"crash"'))
    assert sum(event.isdigit() for event in runs[4].events) == 100_000


def test_the_budget_of_bytes_keeps_only_whole_events():
    whole, = record(FIXTURES / "lines.c")
    cut, = record(FIXTURES / "lines.c", size=50)
    kept = cut.events[:-2]
    assert cut.ending == "budget" and 5 < len(kept) and kept == whole.events[:len(kept)]


def test_counts_show_an_endless_loop_and_a_costly_call():
    path = FIXTURES / "endings.cpp"
    spin, search = record(path, "spin", "search", mode="count", steps=30_000_000)
    runs, late, _ = spin.counts[line_of(path, "turn++")]
    assert spin.ending == "budget" and 10_000_000 < runs <= 15_000_000 and 0.4 < late / runs < 0.6
    assert spin.counts[line_of(path, "mark = 2")] == (1, 0, 0)
    assert search.ending == "budget"
    assert max(search.counts, key=lambda line: search.counts[line][2]) == line_of(path, "::find")


def test_a_program_that_wants_files_gets_each_input():
    path = write("files.c", """#include <stdio.h>
        int main(void) {
            int n;
            if (!freopen("input.txt", "r", stdin) || scanf("%d", &n) != 1) return 1;
            fprintf(fopen("output.txt", "w"), "%d", 2 * n);
        }""")
    assert [run.output for run in record(path, 400, 3)] == ["800", "6"]


@pytest.mark.parametrize("name", ["11723-right.cpp", "14891-right.c"])
def test_an_instrumented_solution_is_still_right(name):
    inputs = [output("gen", name[:5], "--size", "small", "--seed", seed) for seed in range(5)]
    answers = [output("solve", name[:5], stdin=text) for text in inputs]
    assert [run.output for run in record(ROOT / "examples" / name, *inputs)] == answers


def test_a_source_that_only_gcc_understands_gives_no_record():
    nested = write("nested.c", "int main(void) { int inner(void) { return 0; } return inner(); }")
    done = ask("record", nested, fields=[("input", "")])
    assert (done.returncode, done.stdout) == (1, "")


def test_without_libclang_there_is_no_tool_and_the_remedy_is_known(tmp_path):
    env = {"SANGEO_LLVM": tmp_path}
    done = ask("record", FIXTURES / "lines.c", env=env)
    env["PATH"] = tmp_path
    found = json.loads(output("doctor", "--json", env=env))["libclang"]
    assert (done.returncode, done.stdout, found["folder"]) == (1, found["install"], None)
    for locale in ("en", "ko"):
        assert found["install"] in output("doctor", "--locale", locale, env=env)
