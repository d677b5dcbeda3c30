import pytest

from support import output, sangeo
from support.frames import trace
from support.limits import assert_refused, assert_valid

NAME = "shark-duplication"
A_MILLION = ["1 3 1", "3 2 6", "1 3 8", "3 4 4", "3 1 1", "4 1 1", "1 1 4", "3 1 4", "1 2 7",
             "3 3 4"]
ONE_MORE = ["4 1 3", "3 2 8", "4 2 1", "2 3 1", "2 1 4", "4 2 8", "1 3 3", "2 2 6", "4 1 3",
            "4 1 5"]


def sea(fish, shark="2 1", rounds=1):
    return "".join(f"{line}\n" for line in [f"{len(fish)} {rounds}", *fish, shark])


@pytest.mark.parametrize("text", [
    sea(["1 1 1"], "1 1"), sea(["4 4 8"] * 10, "4 4"), sea(["4 1 3"], rounds=100)])
def test_values_at_their_limits_are_valid(text):
    assert_valid(NAME, text)


@pytest.mark.parametrize("text, place, found", [
    (sea([]), "1:1", 0),
    (sea(["1 1 1"] * 11), "1:1", 11),
    (sea(["4 1 3"], rounds=0), "1:3", 0),
    (sea(["4 1 3"], rounds=101), "1:3", 101),
    (sea(["0 1 1"]), "2:1", 0),
    (sea(["5 1 1"]), "2:1", 5),
    (sea(["1 0 1"]), "2:3", 0),
    (sea(["1 5 1"]), "2:3", 5),
    (sea(["1 1 0"]), "2:5", 0),
    (sea(["1 1 9"]), "2:5", 9),
    (sea(["1 1 1"], "0 1"), "3:1", 0),
    (sea(["1 1 1"], "5 1"), "3:1", 5),
    (sea(["1 1 1"], "1 0"), "3:3", 0),
    (sea(["1 1 1"], "1 5"), "3:3", 5),
])
def test_values_just_outside_are_refused(text, place, found):
    assert_refused(NAME, text, place, f"found '{found}'")


def test_exactly_a_million_fish_are_allowed():
    text = sea(A_MILLION, "4 4", rounds=24)
    assert output("solve", NAME, stdin=text) == "1000000\n"
    assert output("solve", NAME, "--model", stdin=text) == "1000000\n"


@pytest.mark.parametrize("rounds", [24, 100])
def test_one_fish_more_is_refused_with_the_rounds_that_would_do(rounds):
    assert_refused(NAME, sea(ONE_MORE, "1 2", rounds), "1:4", "at most 23", "round 24", "1000001")
    assert_valid(NAME, sea(ONE_MORE, "1 2", 23))


@pytest.mark.parametrize("seed", range(5))
def test_generator_lowers_the_rounds_no_further_than_needed(seed):
    first, *fish, shark = output("gen", NAME, "--size", "max", "--seed", seed).splitlines()
    rounds = int(first.split()[1])
    assert len(fish) == 10
    assert_valid(NAME, sea(fish, shark, rounds))
    assert_refused(NAME, sea(fish, shark, rounds + 1), "1:4")


def test_a_mistaken_run_that_outgrows_its_integers_has_no_answer():
    done = sangeo("solve", NAME, "--mistake", "seven-headings",
                  stdin=sea(["4 1 3"], rounds=100))
    assert done.returncode != 0 and done.stdout == "" and "64-bit" in done.stderr


def test_two_rounds_frame_by_frame():
    run = trace(NAME, sea(["1 1 1", "3 4 3"], "3 2", rounds=2))
    phases = ["copy", "swim", "hunt", "fade", "appear"]
    assert run.phases == [(0, "start")] + [(step, phase) for step in (1, 2) for phase in phases]
    assert [(frame.board.places("shark")[0], frame.board.tokens("fish"),
             frame.board.tokens("scent")) for frame in run.frames] == [
        ((3, 2), {(1, 1): "1←", (3, 4): "1↑"}, {}),
        ((3, 2), {(1, 1): "1←", (3, 4): "1↑"}, {}),
        ((3, 2), {(2, 1): "1↓", (2, 4): "1↑"}, {}),
        ((1, 1), {(2, 4): "1↑"}, {(2, 1): "1"}),
        ((1, 1), {(2, 4): "1↑"}, {(2, 1): "1"}),
        ((1, 1), {(1, 1): "1←", (2, 4): "1↑", (3, 4): "1↑"}, {(2, 1): "1"}),
        ((1, 1), {(1, 1): "1←", (2, 4): "1↑", (3, 4): "1↑"}, {(2, 1): "1"}),
        ((1, 1), {(1, 4): "1↑", (2, 2): "1↘", (2, 4): "1↑"}, {(2, 1): "1"}),
        ((1, 2), {(1, 4): "1↑", (2, 4): "1↑"}, {(2, 1): "1", (2, 2): "2"}),
        ((1, 2), {(1, 4): "1↑", (2, 4): "1↑"}, {(2, 1): "1", (2, 2): "2"}),
        ((1, 2), {(1, 1): "1←", (1, 4): "1↑", (2, 4): "2↑", (3, 4): "1↑"},
         {(2, 1): "1", (2, 2): "2"}),
    ]
    assert run.frames[-1].counters["answer"] == 5


def test_scenes_say_what_blocked_a_fish_and_which_routes_tied():
    run = trace(NAME, sea(["1 1 1", "3 4 3"], "3 2", rounds=3))
    swim, hunt = run.at(2, "swim"), run.at(1, "hunt")
    assert swim.details == [
        "Fish ← at (1,1): blocked by the edge and scent, turned to ↘, now at (2,2)."]
    assert swim.board.moves("fish") == [((1, 1), (2, 2)), ((2, 4), (1, 4)), ((3, 4), (2, 4))]
    assert hunt.board.paths("route") == [[(3, 2), (2, 2), (2, 1), (1, 1)]]
    assert "the first of 9 routes" in hunt.caption
    assert hunt.details[1:] == ["Tied: ↑←↑, ↑←↓, ↑←→, ↑→→, ←↑↑, ←↑↓, ←↑→, →↑→", "Tied: →→↑"]
    assert run.at(3, "fade").board.places("faded") == [(2, 1)]
