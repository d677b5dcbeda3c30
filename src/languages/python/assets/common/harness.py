"""Reads a tool's request, and runs a learner's program inside the tool's own process.

A tool is one script: the files of common/, those of the tool's folder, and its own, joined in that
order. So they import each other only for the type checker. Pyodide cannot fork, so nothing does.
"""

from __future__ import annotations

import io
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing it takes longer than most runs.
    from typing import Any, Callable


class BudgetSpent(BaseException):
    """Stops a run, and passes through the program's own `except Exception`."""


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


class Output(io.BytesIO):
    def __init__(self, printed: Callable[[bytes], None]) -> None:
        super().__init__()
        self.printed = printed

    def write(self, data: Any) -> int:
        self.printed(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 1


def redirect(data: bytes, printed: Callable[[bytes], None]) -> Callable[..., object]:
    """Replaces the standard streams. Returns an `open` to which every file is one of them."""
    def open_stream(file: object, mode: str = "r", *_: object, **__: object) -> Any:
        stream = Output(printed) if set(mode) & set("wax") else Input(data)
        return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)

    sys.stdin, sys.stdout, sys.stderr = open_stream(0), open_stream(1, "w"), io.StringIO()
    raw_input, raw_output = Input(data), Output(printed)
    setattr(os, "read", lambda _, size: raw_input.read(size))
    setattr(os, "write", lambda file, text: raw_output.write(text) if file == 1 else len(text))
    return open_stream


def join_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if threading and thread is not threading.current_thread() and not thread.daemon:
            thread.join()


def run_program(code: CodeType, names: dict[str, Any], data: bytes,
                printed: Callable[[bytes], None]) -> bool:
    """Runs it as `__main__`, with these globals added. Returns whether it ended well."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(names, __file__="main.py", open=redirect(data, printed))
    try:
        exec(code, vars(module))
        join_threads()
    except SystemExit as request:
        return not request.code
    except BaseException:
        return False
    return True


def read_fields(stream: Any) -> dict[str, list[bytes]]:
    fields: dict[str, list[bytes]] = {}
    for header in iter(stream.readline, b""):
        name, size = header.split()
        fields.setdefault(name.decode(), []).append(stream.read(int(size) + 1)[:-1])
    return fields


def main(serve: Callable[[dict[str, list[bytes]], Any], None]) -> None:
    """Gives `serve` the request's fields and the binary stream of the reply."""
    # These are kept, since the program's run replaces them and would let them be collected.
    kept = sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr, os.read, os.write
    try:
        serve(read_fields(sys.stdin.buffer), sys.stdout.buffer)
    finally:
        sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr, os.read, os.write = kept
