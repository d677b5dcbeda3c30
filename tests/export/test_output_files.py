"""--junit and --html replace only their own kind of file, and write through all that is no file."""

import os
import shlex
import stat
import subprocess
import tarfile
from pathlib import Path

import pytest

from support import ROOT, SANGEO, output, sangeo
from support.judging import eventually, gears, paste, write

SOLUTION = ["--", SANGEO, "solve", "gears"]
KINDS = {
    "junit": (lambda path: ["judge", "gears", "--input", "in.txt", "--junit", path, *SOLUTION],
              "</testsuites>\n"),
    "page": (lambda path: ["trace", "gears", "in.txt", "--html", path], "</html>\n"),
}


class Kind:
    def __init__(self, name):
        self.name, (self.call, self.ending) = name, KINDS[name]

    def write(self, path):
        output(*self.call(path))

    def is_in(self, path):
        return Path(path).read_text().endswith(self.ending)

    def is_refused(self, path):
        done = sangeo(*self.call(path))
        return done.returncode == 2 and str(path) in done.stderr and done.stdout == ""

    def in_shell(self, path, after=""):
        words = shlex.join(map(str, [SANGEO, *self.call("PLACE")])).replace("PLACE", path)
        done = paste(f"{words} {after}")
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture(params=KINDS)
def kind(request):
    write("in.txt", output("gen", "gears", "--seed", 1))
    return Kind(request.param)


@pytest.mark.parametrize("call", [
    ["judge", "--junit", "14891_a.c", "14891_b.c"],
    ["judge", "14891", "14891_a.c", "--junit", "14891_a.c"],
    ["judge", ".", "--junit", "14891_a.c"],
    ["trace", "14891", "in.txt", "--html", "in.txt"]], ids=" ".join)
def test_a_slip_on_the_command_line_loses_no_file(call):
    files = [gears(path="14891_a.c"), gears(path="14891_b.c"),
             write("in.txt", output("gen", "gears", "--seed", 1))]
    before = [file.read_text() for file in files]
    done = sangeo(*call)
    assert (done.returncode, done.stdout) == (2, "") and "left alone" in done.stderr
    assert [file.read_text() for file in files] == before


@pytest.mark.parametrize("text", [
    "\n", "\0binary", "<!doctype html>\n<title>sangeo</title>\n",
    '<?xml version="1.0"?>\n<project name="sangeo"/>\n',
    '<?xml version="1.0"?>\n<testsuites><testsuite name="pytest" tests="1"/></testsuites>\n',
    '<?xml version="1.0"?>\n<testsuites><testsuite name="sangeo"/><testsuite name="mine"/>'
    '</testsuites>\n', 'print(\'<meta name="generator" content="sangeo">\')\n'])
def test_what_only_looks_like_a_report_is_kept(kind, text):
    path = write("report.xml" if kind.name == "junit" else "replay.html", text)
    assert kind.is_refused(path) and path.read_text() == text


def test_an_earlier_output_is_replaced_only_by_its_own_kind(kind):
    kind.write("out")
    Path("out").write_text(Path("out").read_text() + "old")
    assert Kind(next(name for name in KINDS if name != kind.name)).is_refused("out")
    kind.write("out")
    assert kind.is_in("out")


def test_an_output_of_the_release_is_replaced(kind):
    with tarfile.open(ROOT / "tests/release/record/files.tar.xz") as archive:
        name = "report.xml" if kind.name == "junit" else ".sangeo/14891/main.py/1.html"
        Path("out").write_bytes(archive.extractfile(name).read() + b"old")
    kind.write("out")
    assert kind.is_in("out")


def test_an_empty_file_is_filled_and_stays_private(kind):
    write("out", "").chmod(0o600)
    kind.write("out")
    assert kind.is_in("out") and stat.S_IMODE(os.stat("out").st_mode) == 0o600


def test_a_folder_is_refused(kind):
    os.mkdir("out")
    assert kind.is_refused("out")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_treated_as_the_file_that_it_leads_to(kind, link):
    link(write("main.c", "mine"), "to-source")
    assert kind.is_refused("to-source") and Path("main.c").read_text() == "mine"
    kind.write("earlier")
    link(write("earlier", Path("earlier").read_text() + "old"), "to-earlier")
    kind.write("to-earlier")
    assert kind.is_in("earlier") and os.path.samefile("earlier", "to-earlier")


def test_a_dangling_link_gets_its_file(kind):
    os.symlink("target", "link")
    kind.write("link")
    assert os.path.islink("link") and kind.is_in("target")


# Devices are named through links of our own, so that a fault could replace only those.
def test_a_device_is_written_to(kind):
    os.symlink("/dev/null", "null")
    kind.write("null")
    assert os.path.islink("null")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_a_failed_write_is_reported(kind):
    os.symlink("/dev/full", "full")
    done = sangeo(*kind.call("full"))
    assert done.returncode == 3 and "disk is full" in done.stderr


def test_standard_output_keeps_what_it_held(kind):
    os.symlink("/dev/stdout", "stdout")
    assert kind.ending in kind.in_shell("stdout")
    write("log", "before\n")
    kind.in_shell("stdout", after=">> log")
    assert Path("log").read_text().startswith("before\n") and kind.ending in Path("log").read_text()


def test_a_pipe_is_written_to(kind):
    os.mkfifo("pipe")
    with open("got", "w") as got, subprocess.Popen(["cat", "pipe"], stdout=got) as reader:
        try:
            kind.write("pipe")
            assert Path("pipe").is_fifo() and reader.wait(60) == 0
        finally:
            reader.kill()
    assert kind.is_in("got")


def test_a_process_substitution_is_written_to(kind):
    kind.in_shell(">(cat > got)")
    eventually(lambda: Path("got").exists() and kind.is_in("got"))
