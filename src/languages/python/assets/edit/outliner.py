"""Puts Python's syntax tree into the form that all languages share."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

KINDS = {
    "Module": "block", "ClassDef": "class", "FunctionDef": "function", "If": "if",
    "While": "while", "For": "each", "Return": "return", "Break": "break", "Continue": "continue",
    "Expr": "action", "Import": "fixed", "ImportFrom": "fixed", "Global": "fixed",
    "Nonlocal": "fixed", "Match": "fixed", "Name": "name", "JoinedStr": "text", "UnaryOp": "unary",
    "BinOp": "binary", "BoolOp": "binary", "Compare": "binary", "Assign": "assign",
    "AugAssign": "assign", "AnnAssign": "assign", "NamedExpr": "assign", "IfExp": "choice",
    "Call": "call", "Subscript": "index", "Attribute": "member", "List": "list", "Tuple": "list",
    "Set": "list",
}


class Node:
    def __init__(self, kind: str, start: int, end: int, children: list[Node] | None = None,
                 origin: Any = None) -> None:
        self.kind, self.start, self.end, self.origin = kind, start, end, origin
        self.children = children or []


class Outliner:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.line_starts = [0, 0]
        for line in source.split(b"\n"):
            self.line_starts.append(self.line_starts[-1] + len(line) + 1)

    def start(self, tree: Any) -> int:
        decorators = getattr(tree, "decorator_list", None)
        if decorators:
            return self.source.rindex(b"@", 0, self.start(decorators[0]))
        return int(self.line_starts[tree.lineno] + tree.col_offset)

    def end(self, tree: Any) -> int:
        return int(self.line_starts[tree.end_lineno] + tree.end_col_offset)

    def block(self, statements: list[Any]) -> Node:
        children = [node for statement in statements for node in self.nodes(statement)]
        if not children:
            return Node("none", 0, 0)
        return Node("block", children[0].start, children[-1].end, children)

    def variable(self, tree: Any, name: str) -> Node:
        start = self.start(tree)
        end = start + len(name.encode())
        return Node("variable", start, end, [Node("name", start, end, origin=tree),
                                             Node("none", 0, 0)])

    def parts(self, tree: Any) -> list[Node]:
        """Whatever is in a tree, in the order of the text."""
        found = []
        for field in tree._fields:
            value = getattr(tree, field, None)
            items = value if isinstance(value, list) else [value]
            if items and isinstance(items[0], ast.stmt):
                found.append(self.block(items))
            elif field == "target" and isinstance(tree, ast.comprehension):
                found += [self.variable(name, name.id) for name in ast.walk(tree.target)
                          if isinstance(name, ast.Name)]
            elif field not in ("annotation", "returns"):
                found += [node for item in items if isinstance(item, ast.AST)
                          for node in self.nodes(item)]
        return sorted(found, key=lambda node: node.start)

    def children(self, tree: Any, kind: str) -> list[Node]:
        if kind in ("fixed", "text"):
            return []
        if kind == "function":
            start = self.source.index(tree.name.encode(), self.line_starts[tree.lineno]
                                      + tree.col_offset + len("def"))
            parameters = [node for node in self.parts(tree.args) if node.kind == "variable"]
            return [Node("name", start, start + len(tree.name.encode())), *parameters,
                    self.block(tree.body)]
        found = self.parts(tree)
        if kind == "class":
            return found[-1].children
        if kind == "member":
            found.append(Node("name", self.end(tree) - len(tree.attr.encode()), self.end(tree)))
        if (kind, len(found)) in (("if", 2), ("return", 0)):
            found.append(Node("none", 0, 0))
        if kind == "if" and self.source.startswith(b"elif", found[2].start):
            found[2] = found[2].children[0]
        return found

    def nodes(self, tree: Any) -> list[Node]:
        """One node; or those inside a tree that has no place of its own."""
        if getattr(tree, "end_lineno", None) is None:
            return self.parts(tree)
        if isinstance(tree, ast.arg):
            return [self.variable(tree, tree.arg)]
        is_statement = isinstance(tree, ast.stmt)
        kind = KINDS.get(type(tree).__name__, "statement" if is_statement else "expression")
        if isinstance(tree, ast.Constant):
            kind = {bool: "truth", int: "number", float: "number"}.get(type(tree.value), "text")
        node = Node(kind, self.start(tree), self.end(tree), self.children(tree, kind), tree)
        if kind == "assign" and is_statement:
            return [Node("action", node.start, node.end, [node])]
        return [node]


def walk(node: Node, depth: int = 0) -> Iterator[tuple[Node, int]]:
    yield node, depth
    for child in node.children:
        yield from walk(child, depth + 1)
