"""Two readings of each mistake, the model's patch and a separately written program, agree."""

import resource
import signal
import subprocess
from pathlib import Path

import pytest

from support import output, sangeo, wrong

pytestmark = pytest.mark.parametrize("problem", wrong.WITH_FIXTURES)


def small_cases(problem):
    """Inputs of the suite with their answers, from small to large."""
    output("export", problem, "suite", "--format", "oj")
    return [(path.read_text(), path.with_suffix(".out").read_text())
            for path in sorted(Path("suite/test").glob("*.in"), key=lambda p: p.stat().st_size)
            if path.stat().st_size < 1 << 16]


def test_all_three_languages_have_the_same_faults(problem):
    faults = wrong.faults(problem, "c")
    assert faults and faults == wrong.faults(problem, "python") == wrong.faults(problem, "java")


def never_ends(program, text):
    done = subprocess.run(program, input=text, text=True, capture_output=True, timeout=120,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (1, 2)))
    return done.returncode == -signal.SIGXCPU


def test_each_fault_does_what_its_mistake_does(problem):
    cases = small_cases(problem)
    for fault in wrong.faults(problem, "c"):
        program = wrong.command(wrong.write(problem, "c", [fault]))
        shown, endless = 0, []
        for text, right in cases:
            model = sangeo("solve", problem, "--mistake", fault, stdin=text)
            if model.returncode != 0:
                assert "so it has no answer" in model.stderr or "outgrow" in model.stderr
                endless += [text] if "never ends" in model.stderr else []
                continue
            printed = subprocess.check_output(program, input=text, text=True, timeout=60)
            assert printed == model.stdout, (fault, text)
            shown += printed != right
            if shown == 3:
                break
        assert shown or (endless and never_ends(program, endless[0])), f"no case shows {fault}"
