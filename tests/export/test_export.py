"""Other tools' formats, and folders to practise in."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from support import output, sangeo
from support.judging import paste, write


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
