#!/usr/bin/env python3
"""Long runs, on Linux: a hunt's use of memory, descriptors and disk; `judge DIR` on ten times as
many files; right programs judged again and again on a busy machine; and each whole suite's time."""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from common import RIGHT_GEARS, SANGEO, problems, report, seconds

SUFFIXES = {"c": ".c", "cpp": ".cpp", "java": ".java", "python": ".py", "pypy": ".py",
            "kotlin": ".kt", "node": ".js"}
REPEATS, HUNTED = 20, 1_000_000


def usage(process: int, scratch: Path) -> tuple[int, int, int]:
    """KiB of memory, descriptors and files."""
    memory = re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
    files = sum(len(folders) + len(names) for _, folders, names in os.walk(scratch))
    return int(memory[0]) if memory else 0, len(os.listdir(f"/proc/{process}/fd")), files


def hunt(folder: Path) -> None:
    running = subprocess.Popen([SANGEO, "hunt", "gears", RIGHT_GEARS.with_suffix(".c"), "--cases",
                                str(HUNTED)], cwd=folder, env={**os.environ, "TMPDIR": str(folder)})
    samples = []
    while running.poll() is None:
        samples.append(usage(running.pid, folder))
        time.sleep(1)
    for part in (0.1, 0.5, 0.9):
        memory, descriptors, files = samples[int(part * len(samples))]
        print(f"{part:.0%} into the hunt: {memory} KiB, {descriptors} descriptors, {files} files")


def folders(folder: Path) -> None:
    source = RIGHT_GEARS.with_suffix(".c").read_text()
    for count in (20, 200):
        for i in range(count):
            (folder / f"repo{count}/{i}").mkdir(parents=True)
            (folder / f"repo{count}/{i}/gears.c").write_text(f"// {folder} {count} {i}\n{source}")
        print(f"{count} files: {seconds(SANGEO, 'judge', f'repo{count}', cwd=folder):.1f} s")


def repeats(folder: Path) -> None:
    spin = ["sh", "-c", "while kill -0 $PPID; do :; done"]
    spinners = [subprocess.Popen(spin) for _ in range(os.cpu_count() or 1)]
    try:
        for language, suffix in SUFFIXES.items():
            verdicts = Counter(report("judge", "gears", RIGHT_GEARS.with_suffix(suffix), "--lang",
                                      language, cwd=folder)["verdict"] for _ in range(REPEATS))
            print(f"{language}, with every core busy: {dict(verdicts)}", flush=True)
    finally:
        for spinner in spinners:
            spinner.kill()


def suites(folder: Path) -> None:
    for problem in problems():
        shutil.copy(problem.solution, folder / "main.c")
        found = report("judge", problem.id, "main.c", cwd=folder)
        print(f"{problem.id}: {found['verdict']} on {found['cases_run']} cases in "
              f"{seconds(SANGEO, 'judge', problem.id, 'main.c', cwd=folder):.2f} s", flush=True)


def main() -> None:
    parts = {"hunt": hunt, "folders": folders, "repeats": repeats, "suites": suites}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(parts), action="append")
    for part in parser.parse_args().only or parts:
        with tempfile.TemporaryDirectory() as name:
            parts[part](Path(name))


if __name__ == "__main__":
    main()
