"""The explainer against each model with mistakes. bench/naming.py tries real programs."""

import pytest

from support import PROBLEMS, workbench

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)
LARGE = 300  # values: a fault that needs more shows on too few probes to rule every mistake out


def outcomes(*args):
    """A name is "equivalent" if no input tells it from the truth, and otherwise "MISNAMED"."""
    text = workbench(*args)
    assert text and "BEATEN" not in text, text
    rows = [line.split() for line in text.splitlines()]
    return {outcome for outcome, _, values, *_ in rows
            if (args[0], outcome) != ("strangers", "undecided") or int(values) < LARGE}


def test_mistakes_and_pairs_are_named_on_inputs_that_blind_luck_cannot_beat(problem):
    assert outcomes("naming", problem, 8, 200) - {"equivalent"} == {"named"}


def test_for_a_mistake_that_is_out_of_the_catalogue_all_that_differ_are_ruled_out(problem):
    assert outcomes("strangers", problem, 10) - {"equivalent"} == {"ruled-out"}
