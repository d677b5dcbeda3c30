"""Other tools' formats, and folders to practise in."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support import PROBLEMS, output, sangeo
from support.judging import judged, write

VALID, INVALID = 42, 43


def exit_code(program, text):
    return subprocess.run(program, input=text, capture_output=True).returncode


def passes(program, case):
    with case.open() as stdin:
        printed = subprocess.run(program, stdin=stdin, capture_output=True, timeout=60, check=True)
    return printed.stdout == case.with_suffix(".ans").read_bytes()


def compile_alone(source):
    program = Path(source.stem).resolve()
    subprocess.run(["cc", "-O1", source, "-o", program], check=True)
    return program


@pytest.mark.parametrize("problem", PROBLEMS)
def test_an_icpc_package_is_valid_and_its_submissions_get_their_verdicts(problem):
    root = Path("deep/package")
    output("export", problem, root, "--format", "icpc")
    assert "problem_format_version" not in (root / "problem.yaml").read_text()
    assert float((root / ".timelimit").read_text()) >= 1
    statement = (root / "problem_statement/problem.en.tex").read_text()
    assert statement.startswith("\\problemname{") and statement.isascii()
    assert all(re.fullmatch(r"\w[\w.-]*\w", path.name, re.A) for path in root.rglob("[!.]*"))
    cases = sorted(root.glob("data/*/*.in"))
    assert len(cases) >= 20 and cases[0].parent.name == "sample"

    validator = compile_alone(root / "input_validators/validate.c")
    assert {exit_code(validator, case.read_bytes()) for case in cases} == {VALID}
    sample = cases[0].read_bytes()
    for text in [sample[:-1], sample + b"\n", b" " + sample, sample.replace(b"\n", b"\r\n"), b""]:
        assert exit_code(validator, text) == INVALID

    accepted = compile_alone(root / "submissions/accepted/solution.c")
    assert all(passes(accepted, case) for case in cases)
    mistakes = {row["id"] for row in json.loads(output("show", problem, "--mistakes", "--json"))}
    wrong = list(root.glob("submissions/wrong_answer/*.c"))
    assert wrong and {source.stem for source in wrong} <= mistakes
    for program in map(compile_alone, wrong):
        assert not all(passes(program, case) for case in cases)
    shutil.rmtree(root)


def test_oj_and_cph_hold_the_same_cases():
    output("export", "gears", "oj", "--format", "oj")
    output("export", "gears", "cph", "--format", "cph")
    [file] = Path("cph").iterdir()
    assert file.suffix == ".json" and json.loads(file.read_text()) == [
        {"input": path.read_text(), "output": path.with_suffix(".out").read_text()}
        for path in sorted(Path("oj/test").glob("*.in"))]


def test_export_overwrites_nothing_that_it_did_not_write():
    output("export", "gears", "out", "--format", "icpc")
    output("export", "gears", "out", "--format", "icpc")
    shutil.rmtree("out/data")
    mine = write("out/problem.yaml", "mine")
    done = sangeo("export", "gears", "out", "--format", "icpc")
    assert done.returncode == 2 and "problem.yaml" in done.stderr
    assert mine.read_text() == "mine" and not Path("out/data").exists()


def starter_of(problem, language):
    output("new", problem, "--lang", language)
    [folder] = Path().glob(f"*-{problem}")
    [source] = folder.glob("[mM]ain.*")
    return source


@pytest.mark.parametrize("problem, language", [
    *((problem, language) for problem in PROBLEMS for language in ["c", "python"]),
    *((problem, language) for problem in ["gears", "bit-set", "conveyor-robots"]
      for language in ["cpp", "java", "node"]), ("gears", "kotlin")])
def test_a_starter_reads_the_input_and_prints_nothing(problem, language):
    if language == "kotlin" and not shutil.which("kotlinc"):
        pytest.skip("kotlinc is not installed")
    source = starter_of(problem, language)
    assert "#include" not in (source.parent / "README.md").read_text()
    example = sorted(source.parent.glob("test/*.in"))[0]
    report = judged(source, "--input", example, "--verdict-only")
    assert (report["verdict"], report["counterexample"]["actual"]) == ("WA", "")
    if language == "python":
        with example.open() as stdin:
            check = source.read_text() + "assert sys.stdin.read() == ''"
            subprocess.run(["/usr/bin/env", "python3", "-c", check], stdin=stdin, check=True)


def test_new_overwrites_nothing():
    source = starter_of("gears", "c")
    source.write_text("mine")
    os.remove(source.parent / "README.md")
    assert "main.c" in sangeo("new", "gears", "--lang", "c").stderr
    assert source.read_text() == "mine" and (source.parent / "README.md").exists()
