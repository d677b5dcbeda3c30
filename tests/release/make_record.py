"""Rewrites record/ from a release. Run it only when a new release is made, from tests/:

    SANGEO_BUILD=CHECKOUT/build python3 -m release.make_record CHECKOUT/include
"""

import contextlib
import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from release import observe
from release.observe import RECORD
from support import SANGEO, output, sangeo

INPUTS_A_FORM = 3
SEEDS = range(1, 41)


@contextlib.contextmanager
def empty_folder():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield


def save(name, facts):
    (RECORD / f"{name}.txt").write_text("".join(fact + "\n" for fact in sorted(set(facts))))


def suite_inputs(problem):
    output("export", problem, problem, "--format", "cph")
    cases = json.loads(next(Path(problem).iterdir()).read_text())
    texts = sorted((case["input"] for case in cases), key=len)
    return [text.replace(" ", "_").replace("\n", "/") for text in texts]


def inputs_that_show(problem, form, names, right, count):
    """The first of the inputs on which a form's answer, or its lack of one, is wrong."""
    found = []
    for name in names:
        text = observe.input_named(problem, name)
        if name not in right:
            right[name] = output("solve", problem, stdin=text)
        if sangeo("solve", problem, "--mistake", form, stdin=text).stdout != right[name]:
            found.append(name)
        if len(found) == count:
            break
    return found


def mistakes():
    for problem in observe.released_problems():
        right, suite = {}, suite_inputs(problem)
        sizes = ["small", "tiny"] if len(observe.generated(problem, "large", 1)) > 1e5 else [
            "small", "tiny", "large"]
        names = [f"{size}:{seed}" for size in sizes for seed in SEEDS]
        for form in observe.forms_of(problem):
            found = (inputs_that_show(problem, form, names, right, INPUTS_A_FORM)
                     or inputs_that_show(problem, form, suite, right, 1))
            assert found, (problem, form)
            yield observe.mistake_fact(problem, form, found)


def save_files():
    """A .sangeo/ folder with two cases for each program, and a JUnit report."""
    for source in observe.STORED:
        cases = []
        for _ in range(2):
            report = observe.judge_knowing(source, cases, "--no-spoilers", "--explain-seconds", 3)
            cases.append(Path(report["counterexample"]["file"]))
    observe.judge_knowing("main.py", [], "--verdict-only", "--junit", "report.xml")
    # The commands in them name the program by where it was built.
    for path in [Path("report.xml"), *Path(".sangeo").rglob("*.html")]:
        path.write_text(path.read_text().replace(str(SANGEO), "sangeo"))
    with tarfile.open(RECORD / "files.tar.xz", "w:xz") as archive:
        archive.add(".sangeo")
        archive.add("report.xml")


def main():
    RECORD.mkdir(exist_ok=True)
    shutil.copy(Path(sys.argv[1]) / "sangeo.h", RECORD)
    # The other facts are gathered for the problems and mistakes that these two record.
    for facts in [observe.problems, mistakes, observe.commands, observe.exit_codes, observe.phases,
                  observe.generators]:
        with empty_folder():
            save(facts.__name__, facts())
    with empty_folder():
        save("json_keys", observe.without_implied(observe.json_keys()))
    with empty_folder():
        (RECORD / "client.txt").write_text(observe.client_output(RECORD))
        save_files()


if __name__ == "__main__":
    main()
