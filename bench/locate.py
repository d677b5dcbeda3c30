#!/usr/bin/env python3
"""Measures how often `judge` points at the faulty line, and how long its whole report takes.

The folder holds faulty programs and an index.tsv whose first three columns are the file, the
problem and the faulty lines ("12,30-31"). Each reported fix is hunted again with fresh seeds."""

import argparse
import csv
import math
import secrets
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Sequence

from common import report

LANGUAGES = {".py": "Python", ".java": "Java", ".cpp": "C and C++", ".c": "C and C++"}
SHARP_LINES = 3


@dataclass(frozen=True)
class Outcome:
    file: str
    one_token: bool
    verdict: str
    places: list[dict[str, Any]]
    faulty: set[int]
    fixed: bool
    fix_fails: bool
    seconds: float

    def holds_fault(self, place: dict[str, Any]) -> bool:
        return any(place["first"] <= line <= place["last"] for line in self.faulty)

    @property
    def placed(self) -> bool:
        return any(map(self.holds_fault, self.places))

    @property
    def sharp(self) -> bool:
        return any(self.holds_fault(place) and place["last"] - place["first"] < SHARP_LINES
                   for place in self.places[:1])


FIGURES: dict[str, Callable[[Outcome], bool]] = {
    "faulty line among the places, or a fix": lambda o: o.placed or o.fixed,
    "first place short and right, or a fix": lambda o: o.sharp or o.fixed,
    "places all wrong, and no fix": lambda o: bool(o.places) and not o.placed and not o.fixed,
    "places all wrong, with or without a fix": lambda o: bool(o.places) and not o.placed,
    "a fix": lambda o: o.fixed,
    "a fix that fails a fresh hunt": lambda o: o.fix_fails,
    "accepted, though faulty": lambda o: o.verdict == "AC",
}


def line_numbers(text: str) -> set[int]:
    ranges = [[int(end) for end in part.split("-")] for part in text.split(",")]
    return {line for ends in ranges for line in range(ends[0], ends[-1] + 1)}


def fails_hunt(problem: str, fix: Path, cases: int) -> bool:
    hunt = report("hunt", problem, fix, "--cases", cases, "--seed", secrets.randbits(31),
                  "--verdict-only", cwd=fix.parent)
    return bool(hunt["verdict"] != "AC")


def measure(folder: Path, row: dict[str, str], cases: int) -> Outcome:
    file, problem, lines = list(row.values())[:3]
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(shutil.copy(folder / file, scratch))
        # A comment that was never compiled before keeps the cache out of the time.
        with source.open("a") as text:
            text.write(f"\n{'#' if source.suffix == '.py' else '//'} {secrets.token_hex(8)}\n")
        start = time.perf_counter()
        result = report("judge", problem, file, cwd=source.parent)
        seconds = time.perf_counter() - start
        diagnosis = result["diagnosis"] or {}
        fix = diagnosis.get("fix") or {}
        return Outcome(file, row.get("one_token") == "yes", result["verdict"],
                       diagnosis.get("places", []), line_numbers(lines), bool(fix),
                       bool(fix) and fails_hunt(problem, source.parent / fix["file"], cases),
                       seconds)


def show_outcome(outcome: Outcome) -> None:
    places = " ".join(f"{place['first']}-{place['last']}:{place['why']}"
                      for place in outcome.places)
    mark = "right" if outcome.placed else "WRONG" if outcome.places else "none"
    fix = "FIX FAILS" if outcome.fix_fails else "fix" if outcome.fixed else ""
    print(f"{outcome.file:<30} {outcome.verdict:<3} {outcome.seconds:5.1f} s  {mark:<5} {fix:<9}",
          places, flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def show_figures(outcomes: list[Outcome]) -> None:
    groups = {"all": outcomes}
    for outcome in outcomes:
        groups.setdefault(LANGUAGES[Path(outcome.file).suffix], []).append(outcome)
    groups["beyond one token"] = [outcome for outcome in outcomes if not outcome.one_token]
    groups = {name: group for name, group in groups.items() if group}
    rows = [["", *groups], ["---"] * (len(groups) + 1),
            ["programs", *(str(len(group)) for group in groups.values())]]
    for name, holds in FIGURES.items():
        counts = [(sum(map(holds, group)), len(group)) for group in groups.values()]
        rows.append([name, *(f"{count} ({count / total:.0%})" for count, total in counts)])
    for name, share in ("median time", 0.5), ("time for 19 in 20", 0.95):
        rows.append([name, *(f"{percentile([outcome.seconds for outcome in group], share):.1f} s"
                             for group in groups.values())])
    print()
    for row in rows:
        print("|", " | ".join(row), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="*", help="a pattern of file names")
    parser.add_argument("--cases", type=int, default=300, help="of the hunt on each fix")
    options = parser.parse_args()
    with (options.folder / "index.tsv").open() as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE)
                if Path(row["file"]).match(options.only)]
    if not rows:
        parser.error("no program matches")
    outcomes = []
    for row in rows:
        outcomes.append(measure(options.folder, row, options.cases))
        show_outcome(outcomes[-1])
    show_figures(outcomes)


if __name__ == "__main__":
    main()
