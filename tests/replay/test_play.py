"""The player, and the progress line, in a real terminal."""

import pytest

from own_files import save_rain
from samples import SAMPLE_REPLAY
from support import SANGEO, output, sangeo
from support.judging import gears, write

SEA = "2 3\n1 1 1\n3 4 3\n3 2\n"


def play(terminal, options="", text=SEA, problem=23290, **size):
    write("in.txt", text)
    terminal.start(f"stty -g > before; cat in.txt | {SANGEO} play {problem} {options};"
                   "code=$?; stty -g > after; cmp before after && echo restored $code", **size)


def test_keys_move_by_phase_and_step(terminal):
    play(terminal)
    terminal.wait_for("Step 0")
    for keys, heading in [(["Right"], "Step 1 · Copy"), (["Right", "Right"], "Step 1 · Hunt"),
                          (["Left"], "Step 1 · Swim"), (["]"], "Step 2 · Copy"),
                          (["End"], "Step 3"), (["g", "2", "Enter"], "Step 2 · Copy"),
                          (["["], "Step 1 · Copy"), (["?"], "Go to a step"),
                          (["x", "Home"], "Step 0"),
                          (["+", "+", "+", "+", "Space"], "answer")]:
        terminal.type(*keys)
        terminal.wait_for(heading)
    terminal.type("q")
    assert "Step" not in terminal.wait_for("restored 0")


@pytest.mark.parametrize("locale, words", [("en", "first differ"), ("ko", "처음 달라집니다")])
def test_a_mistake_opens_at_the_first_difference(terminal, locale, words):
    play(terminal, f"--mistake scent-short --locale {locale}", columns=120, rows=40)
    opening = terminal.wait_for(words)
    terminal.type("Home", "?")
    terminal.wait_for("PgUp")
    terminal.type("x", "d")
    assert terminal.wait_for(words) == opening


def test_it_survives_resizing_and_a_tiny_window(terminal):
    play(terminal)
    terminal.wait_for("Step 0")
    for size in [(20, 5), (2, 2), (100, 30)]:
        terminal.resize(*size)
        terminal.type("Right")
    terminal.wait_for("Step 1 · Hunt")


def test_ctrl_c_restores_the_terminal(terminal):
    write("in.txt", SEA)
    terminal.start(f"trap : INT; stty -g > before; {SANGEO} play 23290 in.txt;"
                   "stty -g > after; cmp before after && echo restored")
    terminal.wait_for("Step 0")
    terminal.type("C-c")
    assert "Step" not in terminal.wait_for("restored")


def test_it_reaches_any_step_of_a_long_run(terminal):
    text = "100 200\n" + "1000 " * 200
    play(terminal, text=text, problem=20055)
    terminal.wait_for("Step 0")
    terminal.type("End")
    terminal.wait_for(f"Step {output('solve', 20055, stdin=text).strip()}")
    terminal.type("1", "2", "3", "4", "Enter")
    terminal.wait_for("Step 1234 ")


def test_an_unknown_terminal_or_none_points_to_trace(terminal):
    assert "trace" in sangeo("play", 23290, stdin=SEA).stderr
    terminal.start(f"TERM=unheard-of {SANGEO} play 23290 {write('in.txt', SEA)}")
    terminal.wait_for("sangeo trace")


def test_a_judge_shows_progress_and_clears_it(terminal):
    terminal.start(f"{SANGEO} judge gears {gears('usleep(60000);')}")
    terminal.wait_for("Judging: case")
    assert "Judging" not in terminal.wait_for("Accepted")


@pytest.mark.parametrize("locale, listed, agrees", [
    ("en", "(1, 2) should be 0, and is", "agree with the rules"),
    ("ko", "(1, 2): 올바른 값 0, 내 값 1", "규칙과 일치합니다"),
])
def test_a_programs_own_state_opens_at_its_first_difference(terminal, locale, listed, agrees):
    terminal.start(f"{SANGEO} play 21610 {save_rain()} --locale {locale}", columns=90, rows=24)
    screen = terminal.wait_for("water[c][r] += 1")
    assert listed in screen and "1: 0[1|1]" in screen and "\\x1b[2J" in screen
    terminal.type("Home")
    assert "water = read()" in terminal.wait_for(agrees)


def test_the_largest_board_opens_at_its_difference_and_can_be_moved_over(terminal):
    terminal.start(f"{SAMPLE_REPLAY} large play", columns=80, rows=24)
    assert "254:" in terminal.wait_for("[61K]")
    terminal.type("K", "K")
    assert "[61K]" not in terminal.wait_for("233:")
    terminal.type("d")
    terminal.wait_for("[61K]")
    terminal.type("End")
    terminal.wait_for("Step 249000")
