"""The one reader, on inputs as people paste and save them."""

import re
import subprocess
import threading

import pytest

from support import PROBLEMS, SANGEO, SANITIZED, environment, output, sangeo

SAME = {
    "CRLF": lambda t: t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "mixed line ends": lambda t: t.replace("\n", "\r\n", 1),
    "no final newline": lambda t: t[:-1],
    "blank lines": lambda t: "\n\n" + t.replace("\n", "\n\n"),
    "spaces and tabs": lambda t: "  " + t.replace(" ", " \t ").replace("\n", "  \n\t"),
    "one line": lambda t: t.replace("\n", " "),
    "a token a line": lambda t: t.replace(" ", "\n"),
    "UTF-8 BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16LE": lambda t: ("\ufeff" + t.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16BE": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "odd spaces": lambda t: t.replace(" ", "\u00a0").replace("\n", "\u3000\u200b\n"),
    "minus sign": lambda t: t.replace("-", "\u2212"),
    "upper case": lambda t: t.upper(),
}
NOTED = {
    "Korean label": lambda t: "예제 입력 1\n" + t,
    "label with a button": lambda t: "예제 입력 1 복사\n" + t,
    "label in CP949": lambda t: ("예제 입력 1\r\n" + t).encode("cp949"),
    "English label": lambda t: "Input:\n" + t,
    "comment": lambda t: "#input\n" + t,
    "fence": lambda t: "```text\n" + t + "```\n",
    "arrow": lambda t: t + "=> 16\n",
    "Korean answer": lambda t: t + "\n답: 2\n",
    "output section": lambda t: t + "예제 출력 1\n7\n8\n",
}
REFUSED = {
    "bare number after": lambda t: t + "16\n",
    "too few": lambda t: " ".join(t.split()[:-1]),
    "word": lambda t: " ".join([*t.split()[:-1], "x"]),
    "huge": lambda t: " ".join([*t.split()[:-1], "18446744073709551617"]),
    "fraction": lambda t: " ".join([*t.split()[:-1], "1.5"]),
    "empty": lambda t: "",
    "binary": lambda t: b"\x7fELF\x00\x01\x02\xff" * 9,
    "NUL inside": lambda t: t.replace("\n", "\0\n", 1),
    "long token": lambda t: "0" * 5000 + t,
    "long label": lambda t: "#" + "x " * 3000 + "\n" + t,
}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_form_of_every_problem(problem):
    text = output("gen", problem, "--seed", 4, "--size", "small")
    answer = output("solve", problem, stdin=text)
    for name, form in {**SAME, **NOTED}.items():
        done = sangeo("solve", problem, stdin=form(text))
        assert (done.returncode, done.stdout, "note" in done.stderr) == (0, answer,
                                                                         name in NOTED), \
            name
        assert sangeo("check", problem, "--strict", stdin=form(text)).returncode == \
            (form(text) != text), name
    for name, form in REFUSED.items():
        done = sangeo("solve", problem, stdin=form(text))
        assert done.returncode == 1 and re.match(r"<stdin>:\d+:\d+: \S", done.stderr), name
        assert done.stdout == "" or problem == "bit-set", name


def test_teeth_may_be_separated_by_spaces():
    assert output("solve", "gears", stdin="1 0 0 0 0 0 0 1\n" * 4 + "1\n1 1\n") == "15\n"


def test_an_error_names_the_file_the_place_and_both_readings(tmp_path):
    (tmp_path / "내 입력.txt").write_text("2\r\n9\u30000\r\n0 x\r\n")
    assert sangeo("solve", 16236, "내 입력.txt").stderr.startswith("내 입력.txt:3:3: expected ")
    error = sangeo("solve", 16236, stdin="2\n9 0\n0 0\n7\n").stderr
    assert error.startswith("<stdin>:4:1: ") and "answer" in error and "count" in error


@pytest.mark.parametrize("chunk", [b"1", b" ", b"\n", b"#\n", b"add 1\n"])
def test_an_endless_pipe_is_refused(chunk):
    running = subprocess.Popen([SANGEO, "solve", "11723"], stdin=subprocess.PIPE, bufsize=0,
                               stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment())

    def feed():
        try:
            running.stdin.write(b"9\n" if b"add" in chunk else b"")
            for _ in range(600):
                running.stdin.write(chunk * (2 ** 20 // len(chunk)))
        except BrokenPipeError:
            pass

    threading.Thread(target=feed, daemon=True).start()
    assert running.wait(timeout=200) == 1 and running.stderr.read().startswith(b"<stdin>:")


@pytest.mark.skipif(SANITIZED, reason="sanitizers take memory of their own")
@pytest.mark.parametrize("feed", ["< big.in", "piped"])
def test_three_million_commands_stream_within_the_problems_four_megabytes(feed, tmp_path):
    (tmp_path / "big.in").write_text(output("gen", 11723, "--size", "max", "--seed", 1))
    solve = f"'{SANGEO}' solve 11723"
    # The judge measures each process, and allows a ready command 2.5 MB for shared libraries.
    done = sangeo("judge", 11723, "--input", "big.in", "--json", "--time-scale", 5, "--", "sh",
                  "-c",
                  f"cat | {solve}" if feed == "piped" else f"exec {solve}")
    assert done.returncode == 0 and int(re.search(r'"max_memory_kb": ?(\d+)',
                                                  done.stdout)[1]) < 4096


@pytest.mark.parametrize("args",
                         [["gen", "gears"], ["solve", "11723"], ["list"], ["trace", "11723"]])
def test_a_failed_write_is_an_error(args):
    with open("/dev/full", "w") as full:
        done = subprocess.run([SANGEO, *args], input="1\ncheck 1\n", stdout=full, text=True,
                              stderr=subprocess.PIPE, env=environment())
    assert done.returncode == 3 and "full" in done.stderr
