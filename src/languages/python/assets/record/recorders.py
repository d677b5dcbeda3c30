"""What the calls that were added to a program do: they gather the events of its record."""

from __future__ import annotations

import re
from collections import defaultdict, deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

    from common.harness import BudgetSpent

MAX_ITEMS = 4096
MAX_TEXT = 256
MAX_DEPTH = 8
SEQUENCES = (list, deque, bytearray)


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
