"""Programs that use files in place of the standard streams."""

import json
import shutil
import subprocess

import pytest

from support import BUILD, environment, output
from support.judging import PRINT_LINE, gears, right, write
from support.languages import FILES, FIXTURES, need, rejection, verdict, with_tools

IN, OUT, BOTH = ["input-file"], ["output-file"], ["input-file", "output-file"]


@pytest.mark.parametrize("name, notes", [
    ("localdebug.py", []), ("both.py", BOTH), ("dirplus.py", IN), ("pathjoin.js", IN),
    ("toggled.js", IN), ("local.cpp", IN), ("freopen_s.cpp", [*IN, "visual-c"])])
def test_right_programs_from_real_use(name, notes):
    assert verdict(FIXTURES / name) == ("AC", notes)


def test_a_hunt_supplies_the_file_for_each_input():
    report = json.loads(output("hunt", "gears", FIXTURES / "both.py", "--cases", 30, "--json"))
    assert (report["verdict"], report["cases_run"], report["notes"]) == ("AC", 30, BOTH)


def edited(language, *changes):
    text = right(language)
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text
        text = text.replace(old, new)
    return write(FILES[language], text)


@pytest.mark.parametrize("language, changes, notes", [
    ("python", ["sys.stdin.read()", "open(0).read()"], []),
    ("python", ["sys.stdin.read()", "open('/dev/stdin').read().replace('a.txt', '')"], []),
    ("python", ["import sys", "import sys\nopen('log.txt', 'wb+').write(b'mine')"], []),
    ("python", ["sys.stdin.read()", "open('sample').read()",
                "print(score)", "print(1, file=open('/no/debug.txt', 'w')); print(score)"], IN),
    ("python", ["print(score)", "open('out/a.out', 'a').write(str(score))"], OUT),
    ("python", ["import sys", "import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: 0\n"
                              "sys.stdout = open('output.txt', 'w')"], OUT),
    ("c", ["int k,", r'freopen("C:\\work\\in.txt", "r", stdin);'
                     'freopen("output.txt", "w", stdout); int k,'], BOTH),
    ("c", ["int k,", '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\nint k,'],
     []),
    ("c", ["int k,", 'FILE *in, *out; fopen_s(&in, "a.in", "r"); fopen_s(&out, "/no/a.out", "w");'
                     "int k,",
           'scanf("%s %s %s %s %d", t[0], t[1], t[2], t[3],',
           'fscanf_s(in, "%s %[01] %8c %s %d", t[0], 9, t[1], 9, t[2], 8, t[3], 9,',
           'scanf("%d %d"', 'fscanf_s(in, "%d %d"', "printf(", "fprintf(out, "],
     [*BOTH, "visual-c"]),
    ("cpp", ["#include <string>", "#include <fstream>", "std::cin", "in", "std::cout", "out",
             "int k,", 'std::ifstream in("../in.txt"); std::ofstream out("out.txt"); int k,'],
     BOTH),
    ("java", ["System.in", 'new java.io.File("res/input.txt")', "System.out.println(score);",
              'try (var out = new java.io.PrintWriter("res/output.txt")) { out.println(score); }'],
     BOTH),
    ("node", ["readFileSync(0", "readFileSync(process.platform === 'win32' ? 'input.txt' "
                                ": '/dev/stdin'"], []),
    ("node", ['const fs = require("fs");', 'import { readFileSync, writeFileSync } from "fs";',
              "fs.readFileSync(0", "readFileSync(new URL('예제.txt', import.meta.url)",
              "console.log(score)", "writeFileSync('out/answer.txt', `${score}`)"], BOTH),
])
def test_files_in_place_of_the_standard_streams(language, changes, notes):
    assert verdict(edited(language, *changes)) == ("AC", notes)


PYTHON_MEANS = r"""(lambda io, os, pathlib, codecs, fileinput: {
    pathlib.Path(__file__).with_name('input.txt').read_text(), open(b'C:\\a\\b').read(),
    io.open(file='/no/in', mode='rb').read().decode(), io.FileIO('a').read().decode(),
    os.read(os.open('b', os.O_RDONLY), 9999).decode(), codecs.open('c', 'r', 'utf-8').read(),
    ''.join(fileinput.input('d')), os.chdir('D:/study') or open('e').read(),
})(*map(__import__, 'io os pathlib codecs fileinput'.split()))"""
JAVA_MEANS = r"""
    static String all(Reader from) { return new Scanner(from).useDelimiter("\\A").next(); }
    static String text() throws IOException {
        System.setIn(new FileInputStream("C:\\a\\in.txt"));
        Path path = Paths.get("/no/입력.txt");
        List<String> texts = List.of(all(new InputStreamReader(System.in)), Files.readString(path),
            all(new FileReader("src/a")), all(Files.newBufferedReader(path)),
            String.join("\n", Files.readAllLines(path)) + "\n",
            Files.lines(path).reduce("", (a, b) -> a + b + "\n"),
            new Scanner(path).useDelimiter("\\A").next());
        Files.writeString(Paths.get("no/tmp"), texts.get(0));
        return Set.copyOf(texts).size() == 1 ? Files.readString(Paths.get("no/tmp")) : "";
    }
"""


@pytest.mark.parametrize("language, changes", [
    ("python", ["sys.stdin.read()", f"''.join({PYTHON_MEANS})", "words[4])", "words[4])\n"
                "assert len(words) == 5 + 2 * k"]),
    ("pypy", ["sys.stdin.read()", f"''.join({PYTHON_MEANS})"]),
    ("java", ["import java.util.Scanner;", "import java.io.*; import java.nio.file.*;"
              "import java.util.*;", "Scanner(System.in)", "Scanner(text())",
              "class Main {", "class Main {" + JAVA_MEANS]),
    ("kotlin", ["package week1", "", "fun main", 'val file = java.io.File("data/input.txt")\n'
                "val lines = file.readText().lines().take(file.readLines().size).iterator()\n"
                "fun main", "readln()", "lines.next()", ".digitToInt()", ".minus('0')",
                "(0..3).sumOf {", "(0..3).fold(0) { sum, it -> sum + (", "shl it }", "shl it) }"]),
    ("node", ['const words = fs.readFileSync(0, "utf8")',
              'fs.createReadStream("C:\\\\a.txt", "utf8").on("data", async (text) => {\n'
              'const again = await fs.promises.readFile("/no/b", "utf8");\n'
              'const words = (text === again ? fs.readFileSync(fs.openSync("c"), "utf8") : "")',
              "console.log(score);", "console.log(score); });"]),
])
def test_all_usual_means_give_the_input(language, changes):
    need(language)
    assert verdict(edited(language, *changes), "--lang", language) == ("AC", IN)


def test_a_file_that_exists_on_the_learners_machine_is_not_the_input(tmp_path):
    write("sample.txt", "11111111\n" * 4 + "1\n1 1\n")
    path = edited("python", "sys.stdin.read()", f"open({str(tmp_path / 'sample.txt')!r}).read()")
    assert verdict(path) == ("AC", IN)


TRY_FILE = "import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: pass\n"


@pytest.mark.parametrize("language, changes, expected", [
    ("python", ["import sys\n", TRY_FILE, "print(score)", "print(score + 1)"], "WA"),
    ("python", ["import sys\n", TRY_FILE, "print(score)", "print(score // 0)"], "RE"),
    ("python", ["import sys\n", TRY_FILE + "misspelt\n"], "RE"),
    ("python", ["print(score)", "print(score, file=open('debug.log', 'w'))"], "WA"),
    ("c", ["int k,", 'if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin); int k,',
           ", score);", ", -1);"], "WA"),
    ("node", ['fs.readFileSync(0, "utf8")', '(() => { try { return fs.readFileSync("in", "utf8") }'
              ' catch { return fs.readFileSync("/dev/stdin", "utf8") } })()',
              "log(score)", "log(-1)"], "WA"),
])
def test_a_wrong_program_that_does_without_its_file_is_given_none(language, changes, expected):
    assert verdict(edited(language, *changes)) == (expected, [])


def test_a_wrong_program_that_read_its_input_is_compiled_once(tmp_path):
    tools = with_tools(gcc=f'echo >> {tmp_path}/calls; exec {shutil.which("gcc")} "$@"')
    path = gears('if (k < 0) freopen("input.txt", "r", stdin); score++;')
    assert verdict(path, env={**tools, "XDG_CACHE_HOME": tmp_path / "cache"}) == ("WA", [])
    assert (tmp_path / "calls").read_text() == "\n"


def test_a_crash_of_a_program_with_files_shows_its_line():
    path = gears("score /= k - k;")
    write(path, path.read_text().replace("int k,", 'freopen("in", "r", stdin); int k,'))
    assert f"main.c:{PRINT_LINE}: division by zero" in rejection(path)


def test_a_compiler_quotes_only_what_the_author_wrote():
    line = 'freopen("input.txt", "r", stdin, 1);'
    printed = rejection(gears(line))
    assert line in printed and "/dev/stdin" not in printed


READERS = {
    "python": "print(int(open('a').read()) + ADDED, file=open('b.out', 'w'))",
    "c": '#include <stdio.h>\nint main() { int n; fscanf(fopen("a", "r") ?: stderr, "%d", &n);'
         'fprintf(fopen("b.out", "w"), "%d", n + ADDED); }',
    "java": "import java.io.*; class Main { public static void main(String[] a) throws Exception {"
            'int n = new java.util.Scanner(new File("a")).nextInt();'
            'new PrintStream("b.out").println(n + ADDED); } }',
}


@pytest.mark.parametrize("language, start, variant", [
    ("python", "warm", "pypy"), ("c", "fresh", "c"), ("java", "warm", None)])
def test_warm_runs_edits_and_variants_have_the_files_too(language, start, variant):
    need(variant or language)
    text = READERS[language]
    printed = subprocess.check_output(
        [BUILD / "tests/posix_host", write(FILES[language], text.replace("ADDED", "1")),
         text.replace("ADDED", "2"), "40\n"], env=environment(), text=True)
    notes = " ".join(BOTH)
    assert printed.splitlines() == [
        f"source {language} fresh []", f"supplied {language} {start} [41] {notes}",
        f"edit {language} {start} [42] {notes}",
        *([f"variant {variant} fresh [42] {notes}"] if variant else [])]
