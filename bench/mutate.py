#!/usr/bin/env python3
"""Scores the suites: changes each solution.c in one place at a time, and judges the mutants.

A mutant that the suite accepts is then hunted on fresh inputs. If the hunt finds a failure, the
suite has a hole. The other survivors are listed, to be read: most change no answer."""

import argparse
import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from common import Problem, problems, report

SWAPS = {"<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
         "&&": ["||"], "||": ["&&"], "+": ["-"], "-": ["+"], "+=": ["=", "-="], "-=": ["+="],
         "|=": ["^="], "^=": ["|="], "int": ["short", "signed char"],
         "unsigned": ["unsigned short"], "long long": ["int"], "break": ["continue"],
         "continue": ["break"]}
TOKEN = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\#include[^\n]*|"""
                   r"int main|long long|\w+|<<=?|>>=?|->|\+\+|--|&&|\|\||[-+<>=!|^]=?", re.S)
STATEMENT = re.compile(r"^ {4,}(?!return|struct|static|const|for\b)(?!\w+ \**\w)(\S[^\n]*);$", re.M)


@dataclass(frozen=True)
class Mutant:
    start: int
    end: int
    replacement: str

    def apply(self, source: str) -> str:
        return source[:self.start] + self.replacement + source[self.end:]

    def describe(self, source: str) -> str:
        line = source.count("\n", 0, self.start)
        return (f"line {line + 1}: `{source[self.start:self.end]}` to `{self.replacement}`: "
                f"{self.apply(source).splitlines()[line].strip()}")


def replacements(token: str) -> list[str]:
    if not token.isdigit():
        return SWAPS.get(token, [])
    value = int(token)
    # A large constant is often an "infinity" or a capacity, which learners make too small.
    return [str(other) for other in [value + 1, value - 1] + [value // 2] * (value >= 10)]


def mutants(source: str) -> Iterator[Mutant]:
    code = source
    for token in TOKEN.finditer(source):
        if token[0].startswith(("/*", "//")):
            code = code[:token.start()] + re.sub(".", " ", token[0]) + code[token.end():]
        for replacement in replacements(token[0]):
            yield Mutant(token.start(), token.end(), replacement)
    for statement in STATEMENT.finditer(code):
        yield Mutant(statement.start(1), statement.end(1), "")


def verdict(command: str, problem: Problem, path: Path, *options: str) -> str:
    return str(report(command, problem.id, path, "--verdict-only", *options,
                      cwd=path.parent)["verdict"])


def fate(problem: Problem, path: Path, hunt_seconds: str) -> str:
    judged = verdict("judge", problem, path)
    if judged != "AC":
        return "invalid" if judged == "CE" else "caught"
    hunted = verdict("hunt", problem, path, "--seconds", hunt_seconds, "--seed", "1")
    return "unrefuted" if hunted == "AC" else "MISSED"


def score(problem: Problem, lines: list[int], hunt_seconds: str) -> Counter[str]:
    source = problem.solution.read_text()
    fates: Counter[str] = Counter()
    for mutant in mutants(source):
        if lines and source.count("\n", 0, mutant.start) + 1 not in lines:
            continue
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "mutant.c"
            path.write_text(mutant.apply(source))
            found = fate(problem, path, hunt_seconds)
        fates[found] += 1
        if found in ("unrefuted", "MISSED"):
            print(f"  {found} {mutant.describe(source)}", flush=True)
    return fates


def summary(fates: Counter[str]) -> str:
    return (f"{fates['caught']} caught, {fates['MISSED']} missed, "
            f"{fates['unrefuted']} unrefuted, {fates['invalid']} did not compile")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM")
    parser.add_argument("--hunt-seconds", default="1", help="for each survivor")
    parser.add_argument("--line", type=int, action="append", default=[], help="mutate only there")
    args = parser.parse_args()
    total: Counter[str] = Counter()
    for problem in problems(args.problems):
        fates = score(problem, args.line, args.hunt_seconds)
        print(f"{problem.id} {problem.name}: {summary(fates)}", flush=True)
        total += fates
    print(f"in all: {summary(total)}")
    sys.exit(1 if total["MISSED"] else 0)


if __name__ == "__main__":
    main()
