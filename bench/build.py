#!/usr/bin/env python3
"""The CPU time of a first `./sangeo`, which builds it, against that of a release in one run."""

import argparse
import resource
import subprocess
import tempfile
from pathlib import Path

from common import ROOT


def build_seconds(revision: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "-q", ROOT, folder], check=True)
        subprocess.run(["git", "-C", folder, "checkout", "-q", revision], check=True)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([Path(folder) / "sangeo", "--version"], check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", nargs="?", default="015567d", help="a git revision")
    release, ours = build_seconds(parser.parse_args().release), build_seconds("HEAD")
    print(f"{ours:.1f} s against {release:.1f} s: {ours / release:.2f}x")


if __name__ == "__main__":
    main()
