#!/usr/bin/env python3
"""Compares `hunt --size small` on 14891 with the usual shell loop: a generator in Python, a
reference in C, the program, and cmp."""

import shutil
import tempfile
from pathlib import Path

from common import RIGHT_GEARS, SANGEO, build_solution, output, problems, report, seconds

LOOP_CASES, HUNT_SECONDS = 60, 5
GENERATOR = """\
import random
for _ in range(4):
    print(format(random.getrandbits(8), "08b"))
k = random.randint(1, 10)
print(k)
for _ in range(k):
    print(random.randint(1, 4), random.choice([1, -1]))
"""


def prepare(folder: Path, python: str) -> dict[str, str]:
    """Each source's name, and how a shell runs it."""
    for name in ["main.c", "main.py", "Main.java"]:
        shutil.copy(RIGHT_GEARS.with_suffix(Path(name).suffix), folder / name)
    (folder / "generate.py").write_text(GENERATOR)
    build_solution(problems(["14891"])[0], folder).rename(folder / "reference")
    output("gcc", "-O2", "-w", folder / "main.c", "-o", folder / "main")
    output("javac", folder / "Main.java")
    return {"main.c": "./main", "main.py": f"{python} main.py", "Main.java": "java Main"}


def main() -> None:
    # A version manager's shim would slow the loop down unfairly.
    python = output("python3", "-c", "import sys; print(sys.executable)").strip()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for source, command in prepare(folder, python).items():
            loop = (f"for i in $(seq {LOOP_CASES}); do {python} generate.py > in;"
                    f"./reference < in > a; {command} < in > b; cmp a b || exit 2; done")
            by_loop = LOOP_CASES / seconds("bash", "-c", loop, cwd=folder)
            hunt = ["14891", source, "--size", "small"]
            cases = report("hunt", *hunt, "--seconds", HUNT_SECONDS, cwd=folder)["cases_run"]
            by_hunt = cases / seconds(SANGEO, "hunt", *hunt, "--cases", cases, cwd=folder)
            print(f"{source:<10} loop {by_loop:5.1f} cases/s   hunt {by_hunt:6.0f} cases/s   "
                  f"{by_hunt / by_loop:5.1f}x", flush=True)


if __name__ == "__main__":
    main()
