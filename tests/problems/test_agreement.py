"""The tuned solvers, the model and solution.c give the same answers."""

import subprocess

import pytest

from support import PROBLEMS, SHARED, needs_shared, number, output, workbench

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)
HUGE = 1 << 20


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
