"""What a build of sangeo does, as lines of facts. Each function works in the current folder.

The record holds the lines that the release gave. A later build may give more, but none fewer."""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from support import SANGEO, SANITIZED, environment, output, sangeo

HERE = Path(__file__).resolve().parent
RECORD = HERE / "record"
SIZES = ["tiny", "small", "large", "max"]
# Objects whose keys are a problem's own words.
MAPS = {"looks", "counters", "counter_names"}

# SANGEO is the program itself, whose `solve` serves as a solution. VARIABLE=VALUE may come first.
CALLS = """
--version
--help
absent
help judge
man
completion bash
completion zsh
completion fish
completion absent
list --locale ko --color always
list --locale en --color never
list --color auto --absent
show 톱니바퀴
show gears --solution
show 14891 --mistakes
show 99999
solve gears valid.in
solve gears - --model
solve gears --mistake no-chain,one-side/2
solve gears valid.in --mistake absent
solve gears invalid.in
solve gears absent.in
check gears loose.in
check gears loose.in --strict
check gears valid.in --strict
check gears invalid.in
gen gears
gen gears --size absent
gen gears --seed absent
trace gears valid.in --from 1 --to 1
trace gears valid.in --mistake no-chain --html page.html
trace gears valid.in --json --html page.html
trace gears invalid.in
play gears absent.in --from 1 --mistake no-chain
new gears --lang python
new gears
export gears package --format icpc
export gears oj --format oj
export gears cph --format cph
export gears other --format absent
judge gears --input valid.in --jobs 1 --time-scale 2 -- SANGEO solve gears
judge gears --tests oj/test --verdict-only --out kept -- SANGEO solve gears --mistake no-chain
judge gears --no-spoilers --explain-seconds 1 -- SANGEO solve gears --mistake no-chain
judge gears crash.py --lang python --verdict-only
judge gears broken.c
judge gears absent.c
judge gears crash.py --lang absent
judge gears absent.c --watch
judge crash.py
judge solutions --verdict-only --junit report.xml
PATH=/absent judge gears broken.c
hunt gears --cases 5 --seed 1 --size tiny --jobs 1 --time-scale 2 -- SANGEO solve gears
hunt gears crash.py --seconds 60 --lang python --verdict-only --out kept
"""

JSON_CALLS = {
    "list": ["list"],
    "mistakes": ["show gears --mistakes"],
    "doctor": ["PATH=tools doctor"],
    "accepted": ["judge gears --input valid.in -- SANGEO solve gears"],
    "hunt": ["hunt gears --cases 50 --seed 1 -- SANGEO solve gears --mistake no-chain"],
    "judge": ["judge gears -- SANGEO solve gears --mistake no-chain", "judge gears crash.py",
              "judge solutions/14891-unknown.py"],
    "folder": ["judge solutions --verdict-only"],
}


def digest(*texts):
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12]


def recorded(name):
    return (RECORD / f"{name}.txt").read_text().splitlines()


def released_problems():
    return sorted({line.split()[0] for line in recorded("problems")})


@functools.lru_cache(maxsize=256)
def generated(problem, size, seed):
    return output("gen", problem, "--size", size, "--seed", seed)


def lay_out_files():
    Path("valid.in").write_text(generated("gears", "small", 1))
    Path("loose.in").write_text(generated("gears", "small", 1) + "\n\n")
    Path("invalid.in").write_text("1\n")
    Path("crash.py").write_text("input()\nprint(1 // 0)\n")
    Path("broken.c").write_text("int main( {\n")
    shutil.copytree(HERE / "fixtures", "solutions", ignore=shutil.ignore_patterns("__*"))
    # With only C to try, `doctor` is quick, and shows both a working and a missing language.
    os.mkdir("tools")
    for tool in filter(shutil.which, ["gcc", "cc", "as", "ld"]):
        Path("tools", tool).symlink_to(shutil.which(tool))


def call(line, *options):
    words = [SANGEO if word == "SANGEO" else word for word in shlex.split(line)]
    env = {"PATH": Path(words.pop(0)[5:]).resolve()} if line.startswith("PATH=") else {}
    return sangeo(words[0], *options, *words[1:], stdin=Path("valid.in").read_text(), env=env)


def commands():
    listing = output("--help").partition("\nCommands:\n")[2].partition("\n\n")[0]
    for command in re.findall(r"(?m)^  (\w+)", listing):
        yield command
        page = output(command, "--help")
        for flag, value in re.findall(r"(?m)^  (--[\w-]+)(?: (\S+))?", page):
            choices = value.split("|") if "|" in value else ["VALUE" if value else ""]
            yield from (f"{command} {flag} {choice}".strip() for choice in choices)


def exit_codes():
    lay_out_files()
    for line in CALLS.strip().splitlines():
        yield f"{line} => {call(line).returncode}"


def shape(path, value):
    """Each key, and its type. A null says only that the key is there."""
    yield path if value is None else f"{path} {type(value).__name__}"
    if isinstance(value, dict):
        for key, member in value.items():
            inner = f"{path}.{'*' if path.rpartition('.')[2] in MAPS else key}"
            yield inner
            yield from shape(inner, member)
    elif isinstance(value, list):
        for item in value:
            yield from shape(path + "[]", item)


def without_implied(facts):
    """Drops the line of a bare key where another gives its type too."""
    facts = set(facts)
    return facts - {fact.split()[0] for fact in facts if " " in fact}


def trace(problem, seed, *options):
    done = sangeo("trace", problem, "--json", *options, stdin=generated(problem, "tiny", seed))
    return [json.loads(line) for line in done.stdout.splitlines()]


def json_keys():
    lay_out_files()
    for name, lines in JSON_CALLS.items():
        for line in lines:
            report = json.loads(call(line, "--json").stdout)
            yield from shape(name, report)
            if name == "accepted":
                yield from (f"{name}.{key} = {json.dumps(report[key])}" for key in report
                            if not key.startswith("max_"))
    for problem in released_problems():
        mistake = next(line.split()[1] for line in recorded("mistakes") if line.startswith(problem))
        for options in [[], ["--mistake", mistake]]:
            header, *frames, last = trace(problem, 1, *options)
            yield from shape("trace-header", header)
            yield from shape("trace-frame", frames)
            yield from shape("trace-end", last)


def problems():
    for row in json.loads(output("list", "--json")):
        yield (f"{row['id']} {row['name']}, {row['title_en']}, {row['title_ko']}, "
               f"{row['time_limit_ms']} ms, {row['memory_limit_mb']} MB")


def phases():
    for problem in released_problems():
        yield from (f"{problem} {phase['id']}" for phase in trace(problem, 1)[0]["phases"])


def generators():
    """The bytes of inputs, and of their answers."""
    for problem in released_problems():
        yield f"{problem} default {digest(output('gen', problem, '--seed', 1))}"
        for size in SIZES:
            seeds = [0, 1, 2**63 - 1, *(range(2, 9) if size in SIZES[:2] else [])]
            inputs = [output("gen", problem, "--size", size, "--seed", seed) for seed in seeds]
            answers = [output("solve", problem, stdin=text) for text in inputs]
            yield f"{problem} {size} inputs {digest(*inputs)} answers {digest(*answers)}"


def input_named(problem, name):
    """A name is SIZE:SEED, or else the input itself with _ for a space and / for a line's end."""
    size, _, seed = name.partition(":")
    return generated(problem, size, seed) if seed else name.replace("_", " ").replace("/", "\n")


def mistake_fact(problem, form, names):
    answers = [sangeo("solve", problem, "--mistake", form, stdin=input_named(problem, name))
               for name in names]
    results = [f"{done.returncode} {done.stdout}" for done in answers]
    return f"{problem} {form} {' '.join(names)} => {digest(*results)}"


def forms_of(problem):
    return [f"{row['id']}/{form}" for row in json.loads(output("show", problem, "--mistakes",
                                                               "--json"))
            for form in range(1, row["forms"] + 1)]


def mistakes():
    """The answers of each form, on inputs where the release's differed from the right ones."""
    listed = {problem: forms_of(problem) for problem in released_problems()}
    for line in recorded("mistakes"):
        problem, form, *names = line.partition(" => ")[0].split()
        if form in listed[problem]:
            yield mistake_fact(problem, form, names)


FACTS = [problems, commands, exit_codes, json_keys, phases, generators, mistakes]


def client_output(include):
    """What client.c prints when compiled with the header in a folder, and this build's library."""
    sanitizers = [f"-fsanitize={environment()['SANGEO_SANITIZE']}"] if SANITIZED else []
    subprocess.run(["cc", "-std=c11", "-Wall", "-Werror", *sanitizers, "-I", include,
                    HERE / "client.c", SANGEO.with_name("libsangeo.a"), "-o", "client"], check=True)
    return subprocess.check_output(["./client"], text=True)


# The folder of each program's saved cases is named in a different way.
STORED = {
    "main.py": ["14891", "main.py"],
    "1주차/아기 상어.py": ["16236", "1주차/아기 상어.py"],
    "a-folder-with-a-name-too-long-to-keep/14499.py": [
        "14499", "a-folder-with-a-name-too-long-to-keep/14499.py"],
    "ready.py": ["14891", "--", "python3", "ready.py"],
}


def judge_knowing(source, cases, *options):
    """Judges a program that knows the answers to these saved cases, and to nothing else."""
    answers = {case.read_text(): case.with_suffix(".ans").read_text() for case in cases}
    Path(source).parent.mkdir(exist_ok=True)
    Path(source).write_text(f"import sys\nprint({answers!r}.get(sys.stdin.read(), -1))\n")
    return json.loads(sangeo("judge", "--json", *options, *STORED[source]).stdout)
