"""The web page, in a real Chromium."""

import itertools
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from own_files import frame, save, save_rain, variable
from samples import sample
from support import PROBLEMS, ROOT, json_lines, output, sangeo
from support.judging import gears, judged

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
HAS_NODE = shutil.which("node") and subprocess.run(
    ["node", "-e", "process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)"]).returncode == 0
pytestmark = pytest.mark.skipif(
    not (CHROMIUM and HAS_NODE and (ROOT / "node_modules").is_dir()),
    reason="this needs chromium, Node.js 18 and `npm ci`")
HOSTILE = "</script><img src=x onerror=alert(1)><!--"


def browse(*pages):
    seen = json_lines(subprocess.check_output(
        ["node", ROOT / "tests/replay/browse.js", CHROMIUM, *pages], text=True))
    assert len(seen) == len(pages)
    for page, one in zip(pages, seen):
        assert one["problems"] == [] and one["phoneWidth"] <= 360, page
        assert one["missingPictures"] == 0, page
        assert one["light"] != one["dark"] and one["currentRules"] == 1, page
        assert [one[key] for key in ["End", "Home", "ArrowRight", "ArrowLeft", "clicked"]] == \
            [one["last"], 0, 1, 0, 1], page
        assert one["slid"] == f"{one['last'] + 1} / {one['last'] + 1}", page
    return seen


def page_of_a_mistake(problem, locale):
    """Of the last mistake that a small input shows."""
    mistakes = [row["id"] for row in json.loads(output("show", problem, "--mistakes", "--json"))]
    for mistake, seed in itertools.product(reversed(mistakes), range(100)):
        text = output("gen", problem, "--seed", seed, "--size", "small")
        mistaken = sangeo("solve", problem, "--mistake", mistake, stdin=text).stdout
        if mistaken != output("solve", problem, stdin=text):
            output("trace", problem, "--mistake", mistake, "--html", f"{problem}.html", "--locale",
                   locale, stdin=text)
            return f"{problem}.html"
    raise AssertionError(f"no input shows a mistake of {problem}")


def test_each_problem_opens_at_the_first_difference_and_its_controls_work():
    pages = [page_of_a_mistake(problem, "ko" if i % 2 else "en") for i,
             problem in enumerate(PROBLEMS)]
    assert all(one["differs"] for one in browse(*pages))


def test_a_judges_page_has_both_outputs_and_keeps_hostile_text_as_text():
    path = gears(path="<img src=x onerror=alert(2)>.c", printing=f'puts("{HOSTILE}");')
    [seen] = browse(judged("gears", path, "--explain-seconds", 2)["replay"])
    assert HOSTILE in seen["text"] and str(path) in seen["text"] and seen["images"] == 0


def test_a_programs_own_state_opens_at_its_first_difference_with_its_source_as_text():
    output("trace", 21610, save_rain(), "--html", "own.html")
    [seen] = browse("own.html")
    assert (seen["opening"], seen["differs"], seen["images"]) == (2, True, 0)
    assert "water: (2, 1) should be 1, and is 0." in seen["text"]
    assert [line.strip() for line in seen["ran"]] == \
        ["for r, c in clouds:  # 비 </script><img src=x>\\x1b[2J", "water[c][r] += 1"]


def test_a_difference_in_the_last_row_of_a_tall_board_is_brought_into_view():
    text = "36 1\n" + ("0 " * 35 + "0\n") * 36 + "1 1\n"
    water = variable("water", "water", [36, 36], [0] * 1295 + [7])
    path = save("rain-spell", text, frame(0, []) + water)
    output("trace", 21610, path, "--to", 1, "--html", "own.html")
    assert browse("own.html")[0]["differenceInView"]


def test_every_kind_of_picture_and_the_largest_board_are_drawn():
    for name in ["panels", "large"]:
        Path(f"{name}.html").write_text(sample(name, "page"))
    panels, large = browse("panels.html", "large.html")
    assert {"fill", "wall", "track", "bright", "lattice", "disc", "thing"} <= set(panels["drawn"])
    assert "16a" in panels["text"] and "2:7" in panels["text"]
    assert "Step 2000" in large["text"] and "part of 499×499" in large["text"]
    assert large["differenceInView"] and Path("large.html").stat().st_size < 5_000_000
