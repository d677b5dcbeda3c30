"""A real terminal, in a tmux server of the test's own."""

import shutil
import subprocess
import tempfile

from . import environment
from .judging import eventually


class Terminal:
    def __init__(self):
        self.folder = tempfile.mkdtemp()  # a socket's path must be short

    def tmux(self, *args):
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", f"{self.folder}/socket",
                               *map(str, args)], capture_output=True, text=True,
                              env=environment(LC_ALL="C.UTF-8", SHELL="/bin/bash")).stdout

    def start(self, command, columns=80, rows=24):
        self.tmux("new-session", "-d", "-x", columns, "-y", rows, f"{command}; sleep 300")

    def type(self, *keys):
        self.tmux("send-keys", *keys)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def wait_for(self, text):
        try:
            eventually(lambda: text in self.screen(), 30)
        except AssertionError:
            raise AssertionError(f"{text!r} never appeared in:\n{self.screen()}") from None
        return self.screen()

    def close(self):
        self.tmux("kill-server")
        shutil.rmtree(self.folder)
