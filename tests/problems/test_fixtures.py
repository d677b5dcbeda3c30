"""Two readings of each mistake, the model's patch and a separately written program, agree."""

import functools
import subprocess

import pytest

from support import PROBLEMS, output, sangeo, wrong

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)
SIZES = ["small", "tiny"] * 300 + ["large"] * 50


@functools.cache
def case(problem, seed):
    text = output("gen", problem, "--seed", seed, "--size", SIZES[seed])
    return text, output("solve", problem, stdin=text)


def test_all_three_languages_have_the_same_faults(problem):
    faults = wrong.faults(problem, "c")
    assert faults and faults == wrong.faults(problem, "python") == wrong.faults(problem, "java")


def test_each_fault_does_what_its_mistake_does(problem):
    for fault in wrong.faults(problem, "c"):
        program = wrong.command(wrong.write(problem, "c", [fault]))
        shown = 0
        for text, right in (case(problem, seed) for seed in range(len(SIZES))):
            model = sangeo("solve", problem, "--mistake", fault, stdin=text)
            # A mistaken run that would not end has no answer to compare.
            if model.returncode == 0:
                printed = subprocess.check_output(program, input=text, text=True, timeout=60)
                assert printed == model.stdout, (fault, text)
            shown += model.stdout != right
            if shown == 3:
                break
        assert shown, f"no generated input shows {fault}"
