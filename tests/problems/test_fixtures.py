"""Two readings of each mistake, the model's patch and a separately written program, agree."""

import re
import subprocess
from pathlib import Path

import pytest

from support import output, sangeo, wrong

pytestmark = pytest.mark.parametrize("problem", wrong.WITH_FIXTURES)
NO_ANSWER = re.compile("would not end|never end|outgr[eo]w")


def small_cases(problem):
    """Inputs of the suite with their answers, from small to large."""
    output("export", problem, "suite", "--format", "oj")
    return [(path.read_text(), path.with_suffix(".out").read_text())
            for path in sorted(Path("suite/test").glob("*.in"), key=lambda p: p.stat().st_size)
            if path.stat().st_size < 1 << 16]


def test_all_three_languages_have_the_same_faults(problem):
    faults = wrong.faults(problem, "c")
    assert faults and faults == wrong.faults(problem, "python") == wrong.faults(problem, "java")


def test_each_fault_does_what_its_mistake_does(problem):
    cases = small_cases(problem)
    for fault in wrong.faults(problem, "c"):
        program = wrong.command(wrong.write(problem, "c", [fault]))
        shown = 0
        for text, right in cases:
            model = sangeo("solve", problem, "--mistake", fault, stdin=text)
            if model.returncode != 0:
                # Only a mistaken run that would not end, or overflows, has no answer to compare.
                assert model.returncode == 1 and NO_ANSWER.search(model.stderr), model.stderr
            else:
                printed = subprocess.check_output(program, input=text, text=True, timeout=60)
                assert printed == model.stdout, (fault, text)
            shown += model.stdout != right
            if shown == 3:
                break
        assert shown, f"no case shows {fault}"
