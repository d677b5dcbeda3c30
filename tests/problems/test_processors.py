"""The tuned solvers on other processors, under qemu-user."""

import os
import platform
import shutil
import subprocess

import pytest

from support import PROBLEMS, ROOT, SANGEO, SANITIZED, output

pytestmark = pytest.mark.skipif(
    SANITIZED or platform.machine() != "x86_64" or not shutil.which("qemu-aarch64"),
    reason="this needs qemu-user on x86-64, and no sanitizers")


def test_the_default_build_runs_on_the_oldest_x86_64():
    for problem in PROBLEMS:
        text = output("gen", problem, "--seed", 1, "--size", "small")
        assert subprocess.check_output(["qemu-x86_64", "-cpu", "qemu64", SANGEO, "solve", problem],
                                       input=text, text=True) == \
            output("solve", problem, "--model", stdin=text)


@pytest.mark.skipif(not shutil.which("aarch64-linux-gnu-gcc"), reason="there is no cross compiler")
def test_on_arm_the_solvers_agree_and_the_suites_have_the_same_bytes():
    subprocess.run(["cmake", "-S", ROOT, "-B", "arm", "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc",
                    "-DCMAKE_SYSTEM_NAME=Linux", "-DSANGEO_PROGRAM=OFF", "-DSANGEO_INSTALL=OFF",
                    "-DSANGEO_WERROR=ON"], check=True)
    subprocess.run(["cmake", "--build", "arm", "--parallel", str(os.cpu_count())], check=True)
    subprocess.run(["aarch64-linux-gnu-gcc", "-O1", "-static", "-D_GNU_SOURCE", f"-I{ROOT}/src",
                    f"-I{ROOT}/include", *ROOT.glob("tests/workbench/*.c"),
                    ROOT / "src/host/posix/os/files.c", "arm/libsangeo.a", "-o", "workbench"],
                   check=True)

    def on_arm(*args):
        return subprocess.check_output(["qemu-aarch64", "./workbench", *map(str, args)], text=True)

    for problem in PROBLEMS:
        for size, count in [("small", 60), ("medium", 10), ("max", 1)]:
            assert "all agree" in on_arm("agree", problem, size, count)
        assert on_arm("pin", problem) == (ROOT / "src/problems" / problem / "suite.pin").read_text()
