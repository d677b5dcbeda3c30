"""Asks the tools for C and C++, and reads their replies."""

import copy
import json
import re
import subprocess
from functools import cache
from urllib.parse import unquote

import pytest

from support import BUILD, ROOT, environment, output

FIXTURES = ROOT / "tests/locate/fixtures/native"


@cache
def libclang_folder():
    return json.loads(output("doctor", "--json", env={"PATH": "/nowhere"}))["libclang"]["folder"]


def ask(tool, *paths, fields=(), env=None):
    if not libclang_folder():
        pytest.skip("libclang is not installed")
    request = "".join(f"{name} {len(str(text).encode())}\n{text}\n" for name, text in fields)
    return subprocess.run([BUILD / "tests/native_tool", tool, *paths], input=request, timeout=300,
                          capture_output=True, encoding="utf-8", env=environment(**(env or {})))


def read_value(tokens):
    """Every container is a list of what is between its brackets, but for a struct's names."""
    token = next(tokens)
    if token in ("]", "}", ">", ")") or token[0] == "*":
        return token
    if token not in ("[", "{", "<", "("):
        return None if token == "n" else unquote(token[1:]) if token[0] == '"' else int(token)
    items = []
    while not (token == "(" and next(tokens) == ")"):
        item = read_value(tokens)
        if item in ("]", "}", ">"):
            break
        is_repeat = isinstance(item, str) and item.startswith("*")
        items += [copy.deepcopy(items[-1]) for _ in range(int(item[1:]))] if is_repeat else [item]
    return items


class Record:
    """`seen` has, for the line that was asked for, the variables each time that it was reached."""

    def __init__(self, text, line):
        self.events = text.splitlines()
        self.names, self.globals, self.scopes = {}, set(), [{}]
        self.output, self.ending, self.counts, self.seen = "", None, {}, []
        for event in self.events:
            if event == str(line):
                self.seen.append(self.variables())
            self.obey(*event.split())

    def variables(self):
        return copy.deepcopy({self.names[number]: value for scope in self.scopes
                              for number, value in scope.items()})

    def change(self, number, *tokens):
        holder, key = next(scope for scope in self.scopes[::-1] if number in scope), number
        while len(tokens) > 1 and tokens[0].isdigit():
            holder, key, tokens = holder[key], int(tokens[0]), tokens[1:]
        holder[key] = read_value(iter(tokens))

    def obey(self, mark, *tokens):
        if mark in ("g", "l"):
            self.names[tokens[0]] = tokens[1]
            self.globals |= {tokens[0]} if mark == "g" else set()
        elif mark == "=":
            scope = self.scopes[0 if tokens[0] in self.globals else -1]
            scope[tokens[0]] = read_value(iter(tokens[1:]))
        elif mark == ":":
            self.change(*tokens)
        elif mark == "x":
            del self.scopes[-1][tokens[0]]
        elif mark == "(":
            self.scopes.append({})
        elif mark == ")":
            self.scopes.pop()
        elif mark == "o":
            self.output += unquote(tokens[0][1:])
        elif mark == "c":
            self.counts[int(tokens[0])] = tuple(map(int, tokens[1:]))
        elif mark == "e":
            self.ending = tokens[0]


def line_of(path, words):
    lines = path.read_bytes().splitlines()
    return next(number for number, line in enumerate(lines, 1) if words.encode() in line)


def record(path, *inputs, mode="state", steps=1_000_000, size=20_000_000, at=None):
    fields = [("mode", mode), ("steps", steps), ("bytes", size),
              *(("input", text) for text in inputs or [""])]
    done = ask("record", path, fields=fields)
    assert done.returncode == 0, done.stderr
    return [Record(text, at and line_of(path, at))
            for text in re.split("^b\n", done.stdout, flags=re.M)[1:]]
