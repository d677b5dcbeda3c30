"""What holds for every problem. `--problem NAME` chooses one."""

import json
import re

import pytest

from support import PROBLEMS, ROOT, SHARED, needs_shared, number, output, sangeo, workbench
from support.judging import width

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)


def test_suite_catches_each_mistake_and_reaches_each_situation(problem):
    assert "HOLE" not in workbench("suite", problem)


def test_limits_default_inputs_and_cuts_follow_from_the_schema(problem):
    assert "the limits hold" in workbench("limits", problem)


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
    assert all(width(line) <= 80 for line in text.splitlines())
    assert "#include" not in text and not re.search(r"\{\d", text)
    assert bool(re.search("[가-힣]{2}니다", text)) == (locale == "ko")


def test_every_cut_of_an_input_is_refused_with_a_place(problem):
    tokens = output("gen", problem, "--size", "tiny", "--seed", 5).split()
    for count in range(0, len(tokens), max(1, len(tokens) // 12)):
        done = sangeo("check", problem, stdin=" ".join(tokens[:count]))
        assert (done.returncode, done.stdout) == (1, "")
        assert re.match(r"<stdin>:1:\d+: \S", done.stderr)
