"""Warm runners, which `hunt` uses, must behave as fresh processes do."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from support import sangeo
from support.judging import eventually, processes_in, right, start, write

# Each program is right only in a warm runner. In a fresh process it is right only for the first
# input, so a hunt that fell back on those would fail.
ONLY_WARM = {
    "python": ("print(score)", "if '__warm_host__' not in sys.modules and words != {first!r}:\n"
                               "    sys.exit(9)\nprint(score)"),
    "java": ("in.close();", 'in.close(); if (Main.class.getClassLoader().getName() != null && '
                            '!start.equals("{start}")) throw new Error();'),
}


def hunt(path, *options, cases=40):
    done = sangeo("hunt", "gears", path, "--cases", cases, "--seed", 1, "--json", *options)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def only_warm(language):
    first = hunt(write("never.py", "print(-1)"),
                 "--verdict-only")["counterexample"]["input"].split()
    old, new = ONLY_WARM[language]
    text = right(language).replace("int k =", 'String start = String.join("", t); int k =')
    return text.replace(old, new.format(first=first, start="".join(first[:4])))


@pytest.mark.parametrize("language", ["python", "pypy"])
@pytest.mark.parametrize("old, new", [
    ("sys.stdin.read()", "open(0).read()"),
    ("sys.stdin.read()", "' '.join(iter(sys.stdin.readline, ''))"),
    ("\nprint(score)", "\nprint(score)\nexit()\nprint(0)"),
    ("\nprint(score)", "\nimport math\nmath.runs = getattr(math, 'runs', 0) + 1\n"
                       "print(score * math.runs)"),
    ("\nprint(score)", "\nimport threading, time\n"
                       "threading.Thread(target=lambda: time.sleep(.005) or print(score)).start()"),
    ("\nprint(score)", "\nimport atexit\natexit.register(print, score)"),
    ("\nprint(score)", "\nout = open(1, 'w', closefd=False)\nout.write(str(score))"),
    ("\nprint(score)", "\nif __name__ == '__main__':\n    print(score)"),
])
def test_python_habits(language, old, new):
    if language == "pypy" and not shutil.which("pypy3"):
        pytest.skip("pypy3 is not installed")
    path = write("main.py", only_warm("python").replace(old, new))
    assert hunt(path, "--lang", language, cases=12)["verdict"] == "AC"


@pytest.mark.parametrize("new", [
    "System.out.println(score * ++runs);",
    "System.out.println(score); try { System.exit(0); } catch (Throwable e) {"
    "System.out.println(1); } finally { System.out.println(2); }",
    "java.io.Writer w = new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out));"
    'w.write(score + "\\n"); w.close();',
    "int s = score; new Thread(null, () -> { try { Thread.sleep(5); } catch (Exception e) {}"
    'System.out.println(s); }, "solver", 1 << 26).start();',
])
def test_java_habits(new):
    text = only_warm("java").replace("System.out.println(score);", new)
    path = write("Main.java", text.replace("Main {", "Main { static int runs;"))
    assert hunt(path)["verdict"] == "AC"


@pytest.mark.parametrize("new, verdict", [
    ("System.out.println(score); Runtime.getRuntime().halt(0);", "AC"),
    ("new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true)"
     ".println(score);", "AC"),
    ("System.out.println(score); if (k > 4) System.exit(3);", "RE"),
    ("java.io.PrintWriter w = new java.io.PrintWriter(System.out); w.println(score);"
     "if (k < 5) w.flush();", "WA"),
])
def test_java_that_needs_a_fresh_jvm_or_is_really_wrong(new, verdict):
    path = write("Main.java", right("java").replace("System.out.println(score);", new))
    assert hunt(path, "--verdict-only", cases=30 if verdict != "AC" else 8)["verdict"] == verdict


@pytest.mark.skipif(not shutil.which("kotlinc"), reason="kotlinc is not installed")
def test_kotlin_reads_each_input_afresh():
    report = hunt(write("Main.kt", right("kotlin")))
    assert (report["verdict"], report["cases_run"]) == ("AC", 40)


@pytest.mark.skipif(sys.platform != "linux", reason="this looks into /proc")
def test_a_killed_warm_runner_costs_no_verdict(scratch):
    running = start("gears", write("main.py", right("python")), "--cases", 600, "--json",
                    command="hunt", env={"TMPDIR": scratch})

    def kill_a_host():
        for process in processes_in(scratch):
            try:
                parent = Path(f"/proc/{process}/stat").read_text().rsplit(") ")[-1].split()[1]
                if Path(f"/proc/{parent}/cmdline").read_bytes().startswith(b"sangeo-helper") \
                        and b"warm_host" in Path(f"/proc/{process}/cmdline").read_bytes():
                    os.kill(process, signal.SIGKILL)
                    return True
            except OSError:
                continue

    eventually(kill_a_host)
    report = json.loads(running.communicate(timeout=200)[0])
    assert (report["verdict"], report["cases_run"]) == ("AC", 600)
