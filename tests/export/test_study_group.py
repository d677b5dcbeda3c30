"""The workflow of docs/study-group.md, with its shell steps run as GitHub would run them."""

import re
import shlex
import subprocess
import tarfile
from pathlib import Path

import pytest

from support import ROOT, SANGEO, environment
from support.judging import gears, write

yaml = pytest.importorskip("yaml")
TEXT = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/study-group.md").read_text(), re.S)[1]
AFTER_REJECTION = "failure() && steps.judge.outcome == 'failure'"


def commit(folder):
    for command in ["init -q", "add -A", "-c user.name=A -c user.email=a@example.org commit -qm A"]:
        subprocess.run(["git", "-C", folder, *command.split()], check=True,
                       env=environment(GIT_CONFIG_GLOBAL="/dev/null"))


def upload(step, temporary):
    """The files that upload-artifact would take. It refuses some characters in their paths."""
    path = Path(step["with"]["path"].replace("${{ runner.temp }}", str(temporary)))
    files = [path] if path.is_file() else list(path.rglob("*"))
    assert files and not any(re.search(r'[":<>|*?\r\n]', str(file)) for file in files)
    return files


def run_workflow():
    """On the repository in group/, with no variables. Whether it passed, and what it uploaded."""
    write("upstream/sangeo", f'#!/bin/sh\nexec {shlex.quote(str(SANGEO))} "$@"\n').chmod(0o755)
    commit("upstream")
    address = yaml.safe_load(TEXT)["env"]["SANGEO_URL"]
    text = TEXT.replace(address, Path("upstream").resolve().as_uri())
    write("group/.github/workflows/judge.yml", text)
    commit("group")
    workflow, temporary = yaml.safe_load(text), Path("runner temp").resolve()
    temporary.mkdir()
    env, failed, uploaded = environment(RUNNER_TEMP=temporary, **workflow["env"]), False, []
    for step in workflow["jobs"]["judge"]["steps"]:
        if failed != {None: False, AFTER_REJECTION: True}[step.get("if")]:
            continue
        if step.get("uses", "").startswith("actions/checkout@"):
            subprocess.run(["git", "clone", "-q", "group", "checkout"], check=True)
        elif step.get("uses", "").startswith("actions/upload-artifact@"):
            uploaded += upload(step, temporary)
        elif subprocess.run(["bash", "-e", "-c", step["run"]], cwd="checkout", env=env).returncode:
            assert step["id"] == "judge"
            failed = True
    return not failed, uploaded


def test_it_needs_nothing_that_a_fork_lacks():
    assert re.findall(r"\$\{\{ *(.*?) *\}\}", TEXT) == ["runner.temp"]


def test_a_repository_with_no_solution_passes():
    assert run_workflow() == (True, [])


def test_right_solutions_pass():
    gears(path="group/민수/14891.c")
    assert run_workflow() == (True, [])
    assert "14891.c" in Path("runner temp/results/report.xml").read_text()


def test_a_wrong_solution_fails_and_its_counterexample_is_uploaded_whatever_its_name():
    gears("score++;", path="group/1주차: 왜?/14891.c")
    passed, [archive] = run_workflow()
    with tarfile.open(archive) as results:
        names = [Path(name).name for name in results.getnames()]
    assert not passed and {"report.xml", "1.in", "1.ans", "1.html"} <= set(names)
