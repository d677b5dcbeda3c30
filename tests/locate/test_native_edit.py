"""The edit tool for C and C++, as src/locate/fix/protocol.h describes its replies."""

import pytest

from support.judging import write
from support.native import FIXTURES, ask

LEAVES = ("name", "number", "truth", "text", "label", "fixed")


def outline(path):
    """Each node as (depth, kind, start, end, type)."""
    done = ask("outline", path)
    assert done.returncode == 0, done.stderr
    rows = [[*line.split(" ", 4), ""] for line in done.stdout.splitlines()]
    return [(int(row[0]), row[1], int(row[2]), int(row[3]), row[4]) for row in rows]


def shape(nodes, text, index):
    """A node as `kind(children)`, or a leaf as its text."""
    depth, kind, start, end, _ = nodes[index]
    if kind in LEAVES or kind == "none":
        return text[start:end] or "-"
    children = []
    for later in range(index + 1, len(nodes)):
        if nodes[later][0] <= depth:
            break
        children += [shape(nodes, text, later)] if nodes[later][0] == depth + 1 else []
    return f"{kind}({' '.join(children)})"


PREFACE = """#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
#define rep(i, a, b) for (int i = a; i < (b); i++)
#define X first
#define all(v) v.begin(), v.end()
#define SQUARE(x) x * x
#define SUM n + n
#define LIMIT 40
using namespace std;
struct Fish { int x, y = 1; int far(int by) { return x + by; } } fish, school[LIMIT][2];
vector<int> v; vector<bool> seen; pair<int, int> p; map<int, int> m; long long n;
int main() {
"""
STATEMENTS = {
    "v[n] += -(n + 1) * 2;": "action(assign(index(v n) binary(unary(binary(n 1)) 2)))",
    "if (seen[0]) n++; else if (!n) return 0;":
        "if(index(seen 0) action(step(n)) if(unary(n) return(0) -))",
    "for (int i = 0, j; ; --i) { continue; }":
        "for(declare(variable(i 0) variable(j -)) - step(i) block(continue()))",
    "for (auto &[k, e] : m) e = k;":
        "each(list(variable(k -) variable(e -)) m action(assign(e k)))",
    "do cin >> n; while (n ? true : 'a');": "do(action(binary(cin n)) choice(n true 'a'))",
    "switch (n) { case 1: case 2: break; }": "switch(n block(case 1: case 2: break()))",
    "vector<vector<int>> w(3, {1, 2}), u;": "declare(variable(w list(3 list(1 2))) variable(u -))",
    "int a[2][LIMIT] = {{7}};": "declare(variable(a 2 LIMIT list(list(7))))",
    "n = m.begin()->second + sizeof fish;":
        "action(assign(n binary(member(call(member(m begin)) second) call(sizeof fish))))",
    "rep(i, 0, p.X - 1) n = SQUARE(i);":
        "each(variable(i -) list(0 binary(member(p X) 1)) action(assign(n call(SQUARE i))))",
    "sort(all(v), [](int l, int r) { return l < r; });":
        "action(call(sort all(v) expression(variable(l -) variable(r -) "
        "block(return(binary(l r))))))",
    "n = SUM * 2;": "action(assign(n expression(SUM)))",
}


def test_statements_and_expressions_are_outlined():
    text = PREFACE + "\n".join(STATEMENTS) + "\n}\n"
    nodes = outline(write("shapes.cpp", text))
    found = {text[start:end]: shape(nodes, text, index)
             for index, (depth, _, start, end, _) in enumerate(nodes)
             if depth == 3 and start >= len(PREFACE)}
    assert found == STATEMENTS
    outer = [shape(nodes, text, index) for index, node in enumerate(nodes) if node[0] == 1]
    assert outer[:4] == [
        "40", "using namespace std",
        "class(declare(variable(x -) variable(y 1)) "
        "function(far variable(by -) block(return(binary(x by)))))",
        "declare(variable(fish -) variable(school LIMIT 2 -))"]
    types = {text[start:end]: kind for _, _, start, end, kind in nodes}
    assert [types[part] for part in ("v[n]", "seen[0]", "n", "v", "school")] == [
        "int", "bool", "int", "std::vector<int>", "Fish[40][2]"]


@pytest.mark.parametrize("name", ["syntax.cpp", "odd.cpp", "lines.c"])
def test_each_node_lies_within_its_parent_and_after_its_sibling(name):
    text, ancestors = (FIXTURES / name).read_text(), []
    for node in outline(FIXTURES / name):
        depth, kind, start, end, _ = node
        sibling, ancestors = ancestors[depth:depth + 1], [*ancestors[:depth], node]
        if depth > 0 and kind != "none":
            parent = ancestors[-2]
            assert (sibling[0][3] if sibling else parent[2]) <= start < end <= parent[3], (
                text[start:end], text[parent[2]:parent[3]])


def run_edits(switched, *edits, failures=9, program=FIXTURES / "lines.c"):
    fields = []
    for a, b in [(3, 1), (4, 2), (5, 3)]:
        fields += [("steps", 1000), ("failures", failures), ("answer", a + b),
                   ("input", f"{a} {b}")]
    for edit in edits:
        fields += [("site", 10), ("edit", edit)]
    return ask("edit", program, switched, fields=fields).stdout.splitlines()


def test_each_run_gets_its_letter_until_an_edit_passes():
    assert run_edits(FIXTURES / "switched.c", *range(11)) == [
        "ran 1 3", "ran 2 4", "ran 3 5", "edit 0 +--", "edit 1 ###", "edit 2 !!!", "edit 3 ~~~",
        "edit 4 ~~~", "edit 5 ###", "edit 6 !!!", "edit 7 ---", "edit 8 !!!", "edit 9 +++"]


def test_an_edit_is_left_once_it_has_failed_too_often():
    assert run_edits(FIXTURES / "switched.c", 7, 2, failures=1) == ["edit 7 --", "edit 2 !!"]


def test_every_refused_line_is_named_however_long_the_errors_are():
    head = "#include <algorithm>\n#include <iostream>\n#define BAD(x) x.size()\nstruct S {} s[2];\n"
    body = "int main() {\n" + "std::cout << s[0];\n" * 8 + "std::sort(s, s + 2);\nBAD(s);\n}\n"
    reply = run_edits(write("switched", head + body), 1,
                      program=write("own.cpp", "int main() {}\n"))
    assert {int(line.removeprefix("refused ")) for line in reply} - {3} == set(range(6, 16))
