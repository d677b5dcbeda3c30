"""What the benchmarks share. SANGEO_BUILD names the build folder, if it is not build/."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
BUILD = Path(os.environ.get("SANGEO_BUILD", ROOT / "build")).resolve()
SANGEO = BUILD / "sangeo"


@dataclass(frozen=True)
class Problem:
    id: str
    name: str

    @property
    def solution(self) -> Path:
        return ROOT / "src" / "problems" / self.name / "solution.c"


def output(*command: object) -> str:
    """The standard output of a command that must succeed."""
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, stdin=subprocess.DEVNULL).stdout


def problems(names: Sequence[str] = ()) -> list[Problem]:
    """Those with these names or numbers; all of them if none is given."""
    known = [Problem(row["id"], row["name"])
             for row in json.loads(output(SANGEO, "list", "--json"))]
    for name in names:
        if not any(name in (problem.id, problem.name) for problem in known):
            sys.exit(f"there is no problem {name}")
    return [problem for problem in known if not names or {problem.id, problem.name} & set(names)]


def build_solution(problem: Problem, folder: Path, *flags: str) -> Path:
    program = folder / f"{problem.name}-solution"
    output("gcc", "-O2", *flags, problem.solution, "-o", program)
    return program


def generate(problem: Problem, size: str, seed: int, folder: Path) -> Path:
    path = folder / f"{problem.id}-{size}-{seed}.in"
    path.write_text(output(SANGEO, "gen", problem.id, "--size", size, "--seed", seed))
    return path


def heavy_inputs(problem: Problem) -> list[Path]:
    """Those on which the public programs were measured; none without ../shared."""
    return sorted(SHARED.glob(f"bench/{problem.id}-*.in"))
