"""The languages' files and tools, and a verdict on one input."""

import os
import shutil
from pathlib import Path

import pytest

from . import ROOT, output
from .judging import judge, judged, write

FIXTURES = ROOT / "tests/run/fixtures"
FILES = {"c": "main.c", "cpp": "main.cpp", "java": "Main.java", "python": "main.py",
         "pypy": "main.py", "kotlin": "Main.kt", "node": "main.js"}
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "python": "python3", "pypy": "pypy3",
         "kotlin": "kotlinc", "node": "node"}


def need(language):
    if not shutil.which(TOOLS[language]):
        pytest.skip(f"{TOOLS[language]} is not installed")


def one_input():
    return write("one.in", output("gen", "gears", "--seed", 3, "--size", "small"))


def verdict(path, *options, **more):
    """The verdict on one input, and the ids of the notes."""
    report = judged("gears", path, "--input", one_input(), "--verdict-only", *options, **more)
    return report["verdict"], sorted(report["notes"])


def rejection(path, *options, **more):
    """All that is printed of a program that fails on one input."""
    done = judge("gears", path, "--input", one_input(), "--explain-seconds", 1, *options, code=1,
                 **more)
    return done.stderr + done.stdout


def with_tools(**scripts):
    """An environment in which these tools are shell scripts."""
    for name, script in scripts.items():
        write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    return {"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}"}
