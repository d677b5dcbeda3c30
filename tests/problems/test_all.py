"""What holds for every problem. `-k NAME` chooses one."""

import json
import re
import subprocess

import pytest

from support import PROBLEMS, ROOT, SHARED, output, sangeo, workbench

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="there is no ../shared")
HUGE = 1 << 20


def number(problem):
    return next(row["id"] for row in json.loads(output("list", "--json")) if row["name"] == problem)


@pytest.fixture
def solution(problem, tmp_path):
    """solution.c as `show` prints it, built alone and with no warning."""
    source = tmp_path / "solution.c"
    source.write_text(output("show", problem, "--solution"))
    subprocess.run(["cc", "-O2", "-std=c11", "-Wall", "-Wextra", "-Werror", source, "-o",
                    tmp_path / "solution"], check=True)
    return tmp_path / "solution"


def test_solvers_agree_on_seeded_inputs_of_every_size(problem, solution):
    huge = len(output("gen", problem, "--size", "max", "--seed", 1)) > HUGE
    for size, count in [("tiny", 150), ("small", 150), ("medium", 30),
                        ("large", 1 if huge else 8), ("max", 1 if huge else 8)]:
        assert "all agree" in workbench("agree", problem, size, count, solution)


@needs_shared
def test_solvers_give_the_public_answers(problem, solution):
    inputs = [*SHARED.glob(f"cases/{number(problem)}/*.in"),
              *SHARED.glob(f"bench/{number(problem)}-*.in")]
    if not inputs:
        pytest.skip("../shared does not know this problem")
    for path in inputs:
        expected = path.with_suffix(".ans").read_text().split()
        assert output("solve", problem, path).split() == expected, path
        assert output("solve", problem, path, "--model").split() == expected, path
        assert subprocess.check_output(solution, input=path.read_text(),
                                       text=True).split() == expected, path


def test_suite_catches_each_mistake_and_reaches_each_situation(problem):
    assert "HOLE" not in workbench("suite", problem)


def test_suite_and_generator_keep_their_bytes(problem):
    assert workbench("pin", problem) == (ROOT / "src/problems" / problem / "suite.pin").read_text()


def test_everything_is_worded_and_can_be_drawn(problem):
    assert workbench("wording", problem) + workbench("scenes", problem) == ""


@needs_shared
def test_every_specified_mistake_and_form_is_known(problem):
    page = SHARED / "problems" / f"{number(problem)}.md"
    if not page.exists():
        pytest.skip("../shared does not know this problem")
    rows = re.findall(r"^\| `([a-z0-9-]+)` \|(.*)", page.read_text().split("## Mistakes")[1], re.M)
    known = {row["id"]: row["forms"]
             for row in json.loads(output("show", problem, "--mistakes", "--json"))}
    assert rows
    for name, text in rows:
        assert known.get(name, 0) >= max(map(int, re.findall(r"form (\d)", text)), default=1), name


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_statement_is_whole_and_gives_nothing_away(problem, locale):
    text = output("show", problem, "--locale", locale)
    assert number(problem) in text.splitlines()[0]
    assert "#include" not in text and not re.search(r"\{\d", text)
    assert bool(re.search("[가-힣]{2}니다", text)) == (locale == "ko")


def test_every_cut_of_an_input_is_refused_with_a_place(problem):
    tokens = output("gen", problem, "--size", "tiny", "--seed", 5).split()
    for count in range(0, len(tokens), max(1, len(tokens) // 12)):
        done = sangeo("check", problem, stdin=" ".join(tokens[:count]))
        assert (done.returncode, done.stdout) == (1, "")
        assert re.match(r"<stdin>:1:\d+: \S", done.stderr)
