"""Runs a learner's program with calls added to its tree, and writes what it did.

locate/record/format.h describes the request and the record. Nothing here forks or traces, so it
runs alike under CPython, PyPy and Pyodide.
"""

from __future__ import annotations

import ast
import io
import os
import re
import sys
from collections import defaultdict, deque
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing these takes longer than most runs.
    from typing import Any, Callable, Iterable, Iterator

MAX_ITEMS = 4096
MAX_TEXT = 256
MAX_DEPTH = 8
CHANGING_METHODS = {
    "add", "append", "appendleft", "clear", "difference_update", "discard", "extend", "extendleft",
    "insert", "intersection_update", "pop", "popitem", "popleft", "remove", "reverse", "rotate",
    "setdefault", "sort", "subtract", "symmetric_difference_update", "update",
}
CHANGING_FUNCTIONS = {"heapify", "heappop", "heappush", "heappushpop", "heapreplace", "insort"}
SCANNING_METHODS = {"copy", "count", "index", "insert", "remove", "sort"}
SCANNING_FUNCTIONS = {"all", "any", "deque", "list", "max", "min", "set", "sorted", "sum", "tuple"}
SEQUENCES = (list, deque, bytearray)


class BudgetSpent(BaseException):
    pass


def quote(text: str | bytes) -> str:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return '"' + re.sub(rb"[^!-$&-~]", lambda found: b"%%%02X" % found[0][0], data).decode()


def attributes(value: object) -> dict[str, object]:
    slots = getattr(value, "__slots__", None)
    return vars(value) if slots is None else {name: getattr(value, name, None) for name in slots}


class StateRecorder:
    """What the added calls do in the mode "state"."""

    def __init__(self, steps: int, size: int) -> None:
        self.events: list[object] = []
        self.steps_left = steps
        self.bytes_left = size
        # Holding each object keeps its id from being used again.
        self.known: dict[int, tuple[str, object]] = {}
        self.touched: list[object] = []
        self.touched_by_callers: list[list[object]] = []

    def line(self, number: int) -> None:
        if self.touched:
            self.write_touched()
        self.steps_left -= 1
        if self.steps_left < 0:
            raise BudgetSpent
        self.events.append(number)

    def enter(self, number: int) -> None:
        self.touched_by_callers.append(self.touched)
        self.touched = []
        self.events += ("(", number)

    def leave(self) -> None:
        self.write_touched()
        self.touched = self.touched_by_callers.pop()
        self.events.append(")")

    def assign(self, prefix: str, value: object) -> None:
        self.events.append(f"{prefix}{value if type(value) is int else self.text_of(value, 0)}")

    def touch(self, value: object) -> object:
        self.touched.append(value)
        return value

    def touch_with_items(self, value: Any) -> object:
        """`a[i] += b` may change the item in place."""
        if type(value) is list:
            self.touched += [item for item in value if type(item) is not int]
        elif isinstance(value, dict):
            self.touched += value.values()
        elif type(value).__module__ == "__main__":
            self.touched += attributes(value).values()
        return self.touch(value)

    def touch_if_filling(self, value: object) -> object:
        return self.touch(value) if isinstance(value, defaultdict) else value

    def printed(self, data: bytes) -> None:
        self.write("o " + quote(data))

    def finish(self) -> list[object]:
        self.write_touched()
        return self.events

    def write(self, event: str) -> None:
        self.events.append(event)
        self.bytes_left -= len(event)
        if self.bytes_left < 0:
            self.steps_left = 0

    def write_touched(self) -> None:
        for value in self.touched:
            known = self.known.get(id(value))
            if known:
                self.write(f"@ {known[0][1:]} {self.contents_of(value, 0)}")
        self.touched.clear()

    def join(self, items: Iterable[object], depth: int) -> str:
        return " ".join([str(item) if type(item) is int else self.text_of(item, depth + 1)
                         for item in list(items)[:MAX_ITEMS]])

    def contents_of(self, value: Any, depth: int) -> str:
        if isinstance(value, SEQUENCES):
            return f"[ {self.join(value, depth)} ]"
        if isinstance(value, set):
            return f"{{ {self.join(value, depth)} }}"
        if isinstance(value, dict):
            return f"< {self.join([part for pair in value.items() for part in pair], depth)} >"
        fields = [f"{quote(name)[1:]} {self.text_of(item, depth + 1)}"
                  for name, item in attributes(value).items()]
        return f"( {' '.join(fields)} )"

    def text_of(self, value: Any, depth: int) -> str:
        known = self.known.get(id(value))
        if known:
            return known[0]
        if isinstance(value, int) or isinstance(value, float) and value.is_integer():
            return "%d" % value
        if isinstance(value, (str, bytes)):
            return quote(value[:MAX_TEXT])
        if depth > MAX_DEPTH:
            return "n"
        if isinstance(value, tuple):
            return f"[ {self.join(value, depth)} ]"
        if isinstance(value, frozenset):
            return f"{{ {self.join(value, depth)} }}"
        if hasattr(value, "_value_"):
            return self.text_of(value._value_, depth + 1)
        if not isinstance(value, (*SEQUENCES, set, dict)) and type(value).__module__ != "__main__":
            return "n"
        number = len(self.known) + 1
        self.known[id(value)] = (f"#{number}", value)
        self.write(f"@ {number} {self.contents_of(value, depth)}")
        return f"#{number}"


class Counter:
    """What the added calls do in the mode "count"."""

    def __init__(self, steps: int, line_count: int) -> None:
        self.runs = [0] * (line_count + 1)
        self.extra = self.runs[:]
        self.early_runs: list[int] | None = None
        self.half = self.steps_left = steps // 2

    def line(self, number: int) -> None:
        self.runs[number] += 1
        self.steps_left -= 1
        if self.steps_left < 0:
            if self.early_runs:
                raise BudgetSpent
            self.early_runs = self.runs[:]
            self.steps_left = self.half

    def scan(self, number: int, value: Any) -> object:
        if isinstance(value, (list, tuple, deque, range)):
            self.extra[number] += len(value)
            self.steps_left -= len(value)
        return value

    def scan_deeply(self, number: int, value: Any) -> object:
        if isinstance(value, (list, tuple)):
            for item in value:
                self.scan_deeply(number, item)
        return self.scan(number, value)

    def printed(self, data: bytes) -> None:
        pass

    def finish(self) -> list[object]:
        early = self.early_runs or self.runs
        return [f"c {line} {runs} {runs - early[line]} {self.extra[line]}"
                for line, runs in enumerate(self.runs) if runs]


def call(name: str, *arguments: int | str | ast.expr) -> ast.expr:
    nodes = [item if isinstance(item, ast.expr) else ast.Constant(item) for item in arguments]
    return ast.Call(ast.Name("_sg_" + name, ast.Load()), nodes, [])


def called_name(node: ast.Call) -> str:
    return str(getattr(node.func, "attr", None) or getattr(node.func, "id", ""))


class LineMarker(ast.NodeTransformer):
    """Adds a call before each statement, and each turn of a loop."""

    UNMARKED = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return node
        after = self.calls_after(node)
        super().visit(node)
        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.Or(), [call("line", node.lineno), node.test])
        elif isinstance(node, ast.For):
            node.iter = call("each", node.lineno, node.iter)
        if isinstance(node, (ast.While, *self.UNMARKED)):
            return node
        return [ast.Expr(call("line", node.lineno)), node, *after]

    def calls_after(self, node: ast.stmt) -> list[ast.stmt]:
        return []


class ScanMarker(LineMarker):
    """Also counts what library calls and comprehensions go through."""

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = call("scan", node.lineno, node.comparators[-1])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        line = node.iter.lineno
        self.generic_visit(node)
        node.iter = call("scan", line, node.iter)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        copies = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return call("scan", node.lineno, node) if copies else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = called_name(node)
        first = node.args[0] if node.args and not isinstance(node.args[0], ast.Starred) else None
        if first and name == "deepcopy":
            node.args[0] = call("scan_deeply", node.lineno, first)
        elif isinstance(node.func, ast.Attribute):
            if name in SCANNING_METHODS or name == "pop" and first:
                node.func.value = call("scan", node.lineno, node.func.value)
        elif first and name in SCANNING_FUNCTIONS:
            node.args[0] = call("scan", node.lineno, first)
        return node


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a function, without those of the functions and classes inside it."""
    for child in ast.iter_child_nodes(scope):
        if not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)):
            yield child
            yield from own_nodes(child)


def stored_names(nodes: Iterable[ast.AST]) -> list[str]:
    return [node.id for node in nodes
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def parameters(function: ast.FunctionDef) -> list[str]:
    return [node.arg for node in own_nodes(function.args) if isinstance(node, ast.arg)]


class Scope:
    def __init__(self, node: ast.AST) -> None:
        nodes = list(own_nodes(node))
        self.globals = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        outer = {name for n in nodes if isinstance(n, ast.Nonlocal) for name in n.names}
        given = parameters(node) if isinstance(node, ast.FunctionDef) else []
        self.locals = {*stored_names(nodes), *given} - self.globals - outer
        # A generator leaves and enters out of turn, so its variables are not followed.
        yields = any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in nodes)
        self.is_followed = isinstance(node, ast.FunctionDef) and not yields


class StateMarker(LineMarker):
    """Also tells of calls, assignments and the objects that a statement may change."""

    def __init__(self) -> None:
        self.scopes: list[Scope] = []
        self.variables: dict[tuple[Scope | None, str], int] = {}

    def declarations(self) -> list[object]:
        return [f"{'l' if scope else 'g'} {number} {quote(name)[1:]}"
                for (scope, name), number in self.variables.items()]

    def owner_of(self, name: str) -> Scope | None:
        for scope in reversed(self.scopes):
            if name in scope.globals:
                return None
            if name in scope.locals:
                return scope
        return None

    def assignments(self, names: list[str]) -> list[ast.stmt]:
        calls: list[ast.stmt] = []
        for name in names:
            owner = self.owner_of(name)
            if name == "_" or owner and not owner.is_followed:
                continue
            number = self.variables.setdefault((owner, name), len(self.variables))
            event = ":" if owner and owner is not self.scopes[-1] else "="
            calls.append(ast.Expr(call("assign", f"{event} {number} ", ast.Name(name, ast.Load()))))
        return calls

    def assignments_to(self, *targets: ast.expr) -> list[ast.stmt]:
        return self.assignments(stored_names(own_nodes(ast.Tuple(list(targets), ast.Store()))))

    def calls_after(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.Assign):
            return self.assignments_to(*node.targets)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            touch = ast.Expr(call("touch", ast.Name(node.target.id, ast.Load())))
            return [touch, *self.assignments_to(node.target)]
        if isinstance(node, ast.AnnAssign) and node.value:
            return self.assignments_to(node.target)
        return []

    def visit_scope(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        self.scopes.append(Scope(node))
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef) and self.scopes[-1].is_followed:
            node.body = [ast.Expr(call("enter", node.lineno)), *self.assignments(parameters(node)),
                         ast.Try(node.body, [], [], [ast.Expr(call("leave"))])]
        self.scopes.pop()
        return node

    visit_FunctionDef = visit_ClassDef = visit_scope

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = self.assignments_to(node.target)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.target, (ast.Subscript, ast.Attribute)):
            node.target.value = call("touch_with_items", node.target.value)
        return node

    def touched(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Subscript):
            node.value = call("touch_if_filling", node.value)
        return call("touch", node)

    def visit_part(self, node: ast.Subscript | ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self.touched(node.value)
        return node

    visit_Subscript = visit_Attribute = visit_part

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = called_name(node)
        if name in CHANGING_FUNCTIONS and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = self.touched(node.args[0])
        elif name in CHANGING_METHODS and isinstance(node.func, ast.Attribute):
            node.func.value = self.touched(node.func.value)
        return node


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


def run(code: Any, recorder: StateRecorder | Counter, data: bytes) -> str:
    """Returns how the run ended."""
    def each(number: int, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            yield item
            recorder.line(number)

    main = sys.modules["__main__"] = ModuleType("__main__")
    added = {"_sg_" + name: getattr(recorder, name) for name in vars(type(recorder))}
    vars(main).update(added, _sg_each=each, __file__="main.py",
                      open=redirect(data, recorder.printed))
    ending = "exit"
    try:
        exec(code, vars(main))
        join_threads()
    except SystemExit as request:
        ending = "crash" if request.code else "exit"
    except BaseException:
        ending = "crash"
    return "budget" if recorder.steps_left < 0 else ending


def read_fields(stream: Any) -> dict[str, list[bytes]]:
    fields = defaultdict(list)
    for header in iter(stream.readline, b""):
        name, size = header.split()
        fields[name.decode()].append(stream.read(int(size) + 1)[:-1])
    return fields


def serve(fields: dict[str, list[bytes]], reply: Any) -> None:
    source = fields["source"][0].decode(errors="replace")
    steps, size = int(fields["steps"][0]), int(fields["bytes"][0])
    marker = StateMarker() if fields["mode"] == [b"state"] else ScanMarker()
    code = compile(ast.fix_missing_locations(marker.visit(ast.parse(source))), "main.py", "exec",
                   dont_inherit=True)
    for data in fields["input"]:
        recorder: StateRecorder | Counter = Counter(steps, source.count("\n") + 1)
        events: list[object] = ["b"]
        if isinstance(marker, StateMarker):
            recorder = StateRecorder(steps, size)
            events += marker.declarations()
        ending = run(code, recorder, data)
        reply.write("\n".join(map(str, [*events, *recorder.finish(), f"e {ending}\n"])).encode())
        reply.flush()


def main() -> None:
    # These are kept, since the program's run replaces them and would let them be collected.
    kept = sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr, os.read, os.write
    try:
        serve(read_fields(sys.stdin.buffer), sys.stdout.buffer)
    finally:
        sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr, os.read, os.write = kept


if __name__ == "__main__":
    main()
