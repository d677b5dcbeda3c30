"""What `run` shows of one run."""

import signal

import pytest

from support import output, sangeo
from support.judging import gears, judged, right, start, write

ONE = "10101010\n" * 4 + "1\n1 1\n"


def test_all_of_both_streams_is_shown_as_text_and_then_the_answer():
    noise = "for i in range(9000): print('error', i, file=sys.stderr)\nprint('\\x1b[2J', end='')\n"
    done = sangeo("run", write("14891.py", right("python") + noise), "-", stdin=ONE)
    assert done.returncode == 1 and "\x1b" not in done.stdout and "\\x1b[2J\n" in done.stdout
    assert all(f"[stderr] error {i}\n" in done.stdout for i in range(0, 9000, 100))
    assert "--- The answer ---\n" + output("solve", "gears", stdin=ONE) in done.stdout


def test_the_input_is_a_file_an_example_or_the_latest_counterexample():
    path = gears('fprintf(stderr, "k=%d.\\n", k); score += k == 77;')
    assert "example 1" in sangeo("run", "gears", path).stderr
    assert "k=1." in output("run", "gears", path, write("one.in", ONE))
    judged("gears", path, "--verdict-only")
    done = sangeo("run", "gears", path)
    assert done.returncode == 1 and "k=77." in done.stdout and "1.in" in done.stderr
    assert "k=77." not in output("run", "gears", path, "--example", 1)
    assert sangeo("run", "gears", path, "--example", 99).returncode == 2
    assert sangeo("run", "gears", path, "one.in", "--example", 1).returncode == 2
    assert sangeo("run", "gears", path, write("bad.in", "0")).returncode == 1


@pytest.mark.parametrize("name, text", [
    ("main.py", "import time\nprint('early')\ntime.sleep(600)\n"),
    ("main.c", '#include <stdio.h>\nint main() { puts("early"); sleep(600); }'),
    ("main.cpp", '#include <iostream>\n#include <unistd.h>\n'
     'int main() { std::ios::sync_with_stdio(false); std::cout << "early\\n"; sleep(600); }')])
def test_a_line_is_shown_while_the_program_still_runs(name, text):
    running = start("gears", write(name, text), "--time-scale", 100, command="run")
    try:
        assert running.stdout.readline() == "early\n" and running.poll() is None
    finally:
        running.send_signal(signal.SIGINT)
        running.communicate(timeout=60)


def test_a_crash_names_the_learners_own_file():
    done = sangeo("run", "gears", write("mine.py", "print('before')\n[][0]\n"))
    assert done.returncode == 1 and "before\n" in done.stdout and "(RE)" in done.stdout
    assert '[stderr]   File "mine.py", line 2' in done.stdout


def test_a_program_that_does_not_compile_gets_the_compilers_words():
    done = sangeo("run", "gears", gears("oops"))
    assert done.returncode == 1 and "(CE)" in done.stdout and "oops" in done.stdout
