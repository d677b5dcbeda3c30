"""Replays of the made-up problems of tools/sample_replay.c."""

import subprocess

from support import BUILD

SAMPLE_REPLAY = BUILD / "tests/sample_replay"


def sample(*args):
    return subprocess.check_output([SAMPLE_REPLAY, *map(str, args)], text=True)
