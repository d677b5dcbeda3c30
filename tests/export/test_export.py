"""Other tools' formats, and folders to practise in."""

import json
import os
import re
import shutil
import subprocess
import uuid
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import pytest

from support import PROBLEMS, output, sangeo
from support.judging import paste, write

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


def test_an_icpc_package_is_valid_and_its_submissions_get_their_verdicts(package):
    problem, root = package[0]["name"], package[1]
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
    for text in [sample[:-1], sample + b"\n", b" " + sample, sample.replace(b"\n", b"\r\n"), b"",
                 re.sub(rb"\d+", b"99999999", sample, count=1),
                 re.sub(rb"\S+\n\Z", b"-99\n", sample)]:
        assert exit_code(validator, text) == INVALID

    accepted = compile_alone(root / "submissions/accepted/solution.c")
    assert all(passes(accepted, case) for case in cases)
    mistakes = {row["id"] for row in json.loads(output("show", problem, "--mistakes", "--json"))}
    wrong = list(root.glob("submissions/wrong_answer/*.c"))
    assert wrong and {source.stem for source in wrong} <= mistakes
    for program in map(compile_alone, wrong):
        assert not all(passes(program, case) for case in cases)


class Page(HTMLParser):
    """The text of each kind of element, in a page whose tags must nest."""

    def __init__(self, text):
        super().__init__()
        self.open, self.texts = [], {}
        self.feed(text)
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.open += [] if tag == "meta" else [tag]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, text):
        if self.open:
            self.texts.setdefault(self.open[-1], []).append(text.lstrip("\n"))


@pytest.fixture(scope="module", params=PROBLEMS)
def package(request, tmp_path_factory):
    """A problem's row of `list`, and its package."""
    root = tmp_path_factory.mktemp("exported") / "deep/package"
    output("export", request.param, root, "--format", "icpc")
    rows = json.loads(output("list", "--json"))
    yield next(row for row in rows if row["name"] == request.param), root
    shutil.rmtree(root)


def test_a_package_has_a_lasting_uuid_and_memory_for_every_language(package):
    problem, root = package
    metadata = dict(re.findall(r"(\w+): (.+)", (root / "problem.yaml").read_text()))
    assert metadata["uuid"] == "7c1e5b92-4d3a-8f60-a7b4-" + problem["id"].zfill(12)
    assert uuid.UUID(metadata["uuid"]).version == 8
    wanted = 448 if problem["id"] == "11723" else max(problem["memory_limit_mb"], 256)
    assert int(metadata["memory"]) == wanted


def test_a_package_has_a_page_with_the_statement_and_no_advice(package):
    problem, root = package
    texts = Page((root / "problem.html").read_text()).texts
    assert texts["h1"] == [problem["title_ko"], problem["title_en"]]
    assert texts["h2"] == ["규칙", "입력", "출력", "예제", "Rules", "Input", "Output", "Examples"]
    for sample in root.glob("data/sample/*"):
        assert texts["pre"].count(sample.read_text()) >= 2
    for locale in ["ko", "en"]:
        shown = "".join(output("show", problem["id"], "--locale", locale).split())
        assert sum("".join(text.split()) in shown for text in texts["p"]) >= len(texts["p"]) / 2 > 3


def test_no_suite_holds_a_case_twice(package):
    names = {}
    for case in sorted(package[1].glob("data/*/*.in")):
        names.setdefault(hash(case.read_bytes()), []).append(case.stem)
    assert len(names) >= 20 and [same for same in names.values() if len(same) > 1] == []


@pytest.mark.parametrize("folder", ["gears", "gears/", "it's $HOME/gears", "."])
def test_the_printed_command_makes_the_zip_that_domjudge_takes(folder):
    os.mkdir("work")
    done = sangeo("export", "gears", folder, "--format", "icpc", cwd="work")
    assert "a-z" not in done.stderr and paste(done.stderr.splitlines()[-1]).returncode == 0
    root = Path("work", folder).resolve()
    files = {name for name in zipfile.ZipFile(f"{root}.zip").namelist() if name[-1] != "/"}
    assert files == {str(path.relative_to(root)) for path in root.rglob("*") if path.is_file()}
    assert files > {"problem.yaml", ".timelimit", "problem.html"}


def test_oj_and_cph_hold_the_same_cases():
    output("export", "gears", "oj", "--format", "oj")
    output("export", "gears", "cph", "--format", "cph")
    [file] = Path("cph").iterdir()
    assert file.suffix == ".json" and json.loads(file.read_text()) == [
        {"input": path.read_text(), "output": path.with_suffix(".out").read_text()}
        for path in sorted(Path("oj/test").glob("*.in"))]
    cases = json.loads(file.read_text())
    assert len(cases) >= 20
    assert all(output("solve", "gears", stdin=case["input"]) == case["output"] for case in cases)


def test_cph_gets_no_case_too_large_for_an_editor():
    done = sangeo("export", "bit-set", "cph", "--format", "cph")
    sizes = [len(case["input"]) for case in json.loads(Path("cph/11723.json").read_text())]
    assert "left out" in done.stderr and len(sizes) >= 20 and max(sizes) <= 2**20


def test_export_overwrites_nothing_that_it_did_not_write():
    output("export", "gears", "out", "--format", "icpc")
    output("export", "gears", "out", "--format", "icpc")
    shutil.rmtree("out/data")
    mine = write("out/problem.yaml", "mine")
    done = sangeo("export", "gears", "out", "--format", "icpc")
    assert done.returncode == 2 and "problem.yaml" in done.stderr
    assert mine.read_text() == "mine" and not Path("out/data").exists()


@pytest.mark.parametrize("target", ["mine.txt", "absent.txt"])
def test_export_and_new_write_through_no_link(target):
    write("mine.txt", "mine")
    for link in ["out/14891.json", "14891-gears/main.c"]:
        Path(link).parent.mkdir()
        Path(link).symlink_to(f"../{target}")
    assert sangeo("export", "gears", "out", "--format", "cph").returncode == 2
    assert "main.c" in sangeo("new", "gears", "--lang", "c").stderr
    assert Path("out/14891.json").is_symlink() and Path("14891-gears/main.c").is_symlink()
    assert Path("mine.txt").read_text() == "mine" and not Path("absent.txt").exists()


def test_a_file_in_the_place_of_the_folder_is_kept():
    mine = write("14891-gears", "mine")
    assert sangeo("export", "gears", mine, "--format", "oj").returncode != 0
    assert sangeo("new", "gears", "--lang", "c").returncode != 0
    assert mine.read_text() == "mine"


def test_new_overwrites_nothing():
    output("new", "gears", "--lang", "c")
    source = write("14891-gears/main.c", "mine")
    os.remove(source.parent / "README.md")
    assert "main.c" in sangeo("new", "gears", "--lang", "c").stderr
    assert source.read_text() == "mine" and (source.parent / "README.md").exists()
