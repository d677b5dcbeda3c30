"""For tests of a problem's constraints."""

from . import sangeo


def assert_valid(problem, text):
    done = sangeo("check", problem, "--strict", stdin=text)
    assert done.returncode == 0, done.stderr


def assert_refused(problem, text, place, *words):
    """`place` is "LINE:COLUMN", and `words` must be in the error."""
    for command in [["check"], ["solve"], ["solve", "--model"]]:
        done = sangeo(*command, problem, stdin=text)
        assert done.returncode == 1, done.stdout
        assert done.stderr.startswith(f"<stdin>:{place}: "), done.stderr
        assert all(str(word) in done.stderr for word in words), done.stderr
