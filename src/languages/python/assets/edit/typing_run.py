"""Learns the types of a program's expressions by running it."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from common.harness import BudgetSpent, run_program
    from edit.runs import Timer

TYPED = {"Name", "Subscript", "Attribute", "Call", "BinOp", "UnaryOp", "Compare", "IfExp", "List",
         "Tuple", "ListComp"}
MAX_TYPED_VALUES = 30000


def type_of(value: Any, depth: int = 0) -> str:
    """A list of unknown items is "?[]"."""
    if type(value) is not list or depth > 4:
        return type(value).__name__
    kinds = [type_of(item, depth + 1) for item in value[:20] if item is not None]
    return max(kinds, key=lambda kind: (kind.count("["), "?" not in kind), default="?") + "[]"


def is_known(kind: str) -> bool:
    return kind not in ("", "NoneType") and "?" not in kind


class Watcher(ast.NodeTransformer):
    """Passes each value, and each variable that has just been set, to `sg_see` with its id."""

    def seen(self, node: Any, value: Any) -> Any:
        call = ast.Call(ast.Name("sg_see", ast.Load()), [ast.Constant(id(node)), value], [])
        return ast.copy_location(call, node)

    def reports_on(self, targets: list[Any]) -> list[Any]:
        names = [(node, node.arg if isinstance(node, ast.arg) else node.id) for target in targets
                 for node in ast.walk(target) if isinstance(node, ast.arg)
                 or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))]
        return [ast.Expr(self.seen(node, ast.Name(name, ast.Load()))) for node, name in names]

    def visit(self, node: Any) -> Any:
        name = type(node).__name__
        if name in ("JoinedStr", "match_case"):
            return node
        self.generic_visit(node)
        targets = [node.target] if name == "AugAssign" else node.targets if name == "Assign" else []
        if targets and isinstance(targets[0], (ast.Subscript, ast.Attribute)):
            node.value = self.seen(targets[0], node.value)
        if name == "Assign":
            return [node, *self.reports_on(node.targets)]
        if name in ("For", "FunctionDef"):
            node.body[:0] = self.reports_on([node.target] if name == "For" else node.args.args)
        is_read = not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        ends_no_loop = name == "Constant" and node.value == 1  # `while True` must spend too
        return self.seen(node, node) if (name in TYPED and is_read) or ends_no_loop else node


def learn_types(tree: Any, inputs: list[bytes]) -> dict[int, str]:
    """Runs the program with a call around each expression. The keys are their ids."""
    types: dict[int, str] = {}
    known: set[int] = set()
    left = [0]

    def see(number: int, value: Any) -> Any:
        left[0] -= 1
        if left[0] < 0:
            raise BudgetSpent
        if number not in known:
            types[number] = type_of(value)
            left[0] -= 5
            if is_known(types[number]):
                known.add(number)
        return value

    code = compile(ast.fix_missing_locations(Watcher().visit(tree)), "main.py", "exec")
    for data in inputs:
        left[0] = MAX_TYPED_VALUES
        with Timer(MAX_TYPED_VALUES):
            run_program(code, {"sg_see": see}, data, lambda _: None)
    return types
