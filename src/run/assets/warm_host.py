"""Keeps an interpreter warm: forks for each run, and the child carries on as the program.

The child ends as any interpreter does, so threads, atexit and buffers behave as usual. Nothing
here reads the standard streams. The requests and replies are described in child.h.
"""

import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES = 3, 4
# Importing these before the fork saves time, and changes nothing that a program sees.
PRELOADED = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "pprint", "queue", "re", "string",
    "typing",
}


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    return code


def serve() -> None:
    """Returns only in a child."""
    if hasattr(gc, "freeze"):
        gc.freeze()  # or each child's last collection copies all the pages
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            return
        status = os.waitpid(child, 0)[1]
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
        os.write(REPLIES, b"%d\n" % code)
    os._exit(0)


def new_main_module(path: str) -> ModuleType:
    module = ModuleType("__main__")
    module.__dict__.update(__file__=path, __builtins__=sys.modules["builtins"])
    # Still referred to, or its functions would lose their globals.
    sys.modules["__warm_host__"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)
    return module


program = load(sys.argv[1])
namespace = new_main_module(sys.argv[1]).__dict__
serve()
try:
    exec(program, namespace)
except Exception as error:
    frames = error.__traceback__ and error.__traceback__.tb_next  # without this file's
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
finally:
    del namespace  # so that files which the program left open are flushed at the end
