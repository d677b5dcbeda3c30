"""Redirects the files that a program opens, as host/posix/run/supplied_files.h agrees.

It is imported as sitecustomize. Imports open their files by other means, and are not affected.
"""

import builtins
import io
import os
import sys
from typing import Any, Callable

SCRATCH = os.environ["TMPDIR"]
SUPPLIED = os.path.join(SCRATCH, ".supplied")
LEFT_ALONE = ("/dev/", "/proc/", "/sys/", "/etc/", "/usr/lib", "/usr/share/", "/System/", SUPPLIED)
# What exists in these is the program's own, or a library's.
OWN_FOLDERS = tuple(os.path.join(os.path.realpath(folder), "")
                    for folder in [os.path.dirname(SCRATCH), *filter(os.path.isabs, sys.path)])
plain_open = io.open
plain_chdir = os.chdir


def record_request(path: str) -> None:
    asked = os.path.join(SUPPLIED, "asked")
    if not os.path.exists(asked):
        with plain_open(asked, "wb") as file:
            file.write(os.fsencode(path))


def redirect(file: Any, writes: bool) -> Any:
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    path = os.fsdecode(file)
    if path.startswith(LEFT_ALONE) or os.path.isdir(path) or path.startswith("<"):
        return file
    written = os.path.join(SUPPLIED, "written", os.path.basename(path.replace("\\", "/")))
    if writes or os.path.isfile(written):
        return written
    supplied = os.path.join(SUPPLIED, "input")
    is_own = os.path.exists(path) and os.path.realpath(path).startswith(OWN_FOLDERS)
    if is_own or not os.path.exists(supplied):
        return file
    record_request(path)
    return supplied


class Hook:
    """No plain function, which would become a method where pathlib keeps it in a class."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, file: Any, *args: Any, **options: Any) -> Any:
        mode = args[0] if args else options.get("mode", options.get("flags", "r"))
        writes = mode & (os.O_WRONLY | os.O_CREAT) if isinstance(mode, int) else "r" not in mode
        return self.function(redirect(file, bool(writes)), *args, **options)


class FileIO(io.FileIO):
    def __init__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> None:
        super().__init__(redirect(file, "r" not in mode), mode, *args, **options)


def chdir(path: Any) -> None:
    """The folder of the input may be on its author's machine only."""
    if os.path.isdir(path):
        plain_chdir(path)


vars(builtins).update(open=Hook(plain_open))
vars(io).update(open=Hook(plain_open), FileIO=FileIO)
vars(os).update(open=Hook(os.open), chdir=chdir)
