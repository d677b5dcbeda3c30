"""Adds calls to a program's tree, which tell the recorders what it does."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

    from record.recorders import quote

CHANGING_METHODS = {
    "add", "append", "appendleft", "clear", "difference_update", "discard", "extend", "extendleft",
    "insert", "intersection_update", "pop", "popitem", "popleft", "remove", "reverse", "rotate",
    "setdefault", "sort", "subtract", "symmetric_difference_update", "update",
}
CHANGING_FUNCTIONS = {"heapify", "heappop", "heappush", "heappushpop", "heapreplace", "insort"}
SCANNING_METHODS = {"copy", "count", "index", "insert", "remove", "sort"}
SCANNING_FUNCTIONS = {"all", "any", "deque", "list", "max", "min", "set", "sorted", "sum", "tuple"}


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
