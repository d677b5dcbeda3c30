from support.frames import trace
from support.limits import assert_refused, assert_valid


def test_a_ninth_camera_is_refused():
    assert_valid("surveillance", "2 5\n1 2 3 4 5\n1 2 3 6 0\n")
    assert_refused("surveillance", "2 5\n1 2 3 4 5\n1 2 3 6 4\n", "3:9", "at most 8 cameras")


def test_the_best_turns_frame_by_frame():
    run = trace("surveillance", "3 4\n2 0 1 0\n6 0 0 0\n0 0 0 6\n")
    assert run.at(1, "watch").board.paths("view") == [[(1, 1), (1, 2), (1, 3), (1, 4)]]
    assert run.at(2, "watch").board.paths("view") == [[(1, 3), (2, 3), (3, 3)]]
    assert run.at(2, "count").board.places("blind") == [(2, 2), (2, 4), (3, 1), (3, 2)]
    assert run.answer == "4\n"


def test_a_turn_that_the_mistake_never_tries_is_marked():
    run = trace("surveillance", "3 1\n0\n0\n1\n", "--mistake", "three-turns")
    frame = run.at(1, "watch")
    assert frame.differs and frame.mistaken.board.places("refused") == [(3, 1)]
    assert (run.answer, run.ending["mistaken"]["answer"]) == ("0\n", "2\n")
