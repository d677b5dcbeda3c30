"""The explainer against each model with mistakes. bench/naming.py tries real programs."""

import pytest

from support import PROBLEMS, workbench

pytestmark = pytest.mark.parametrize("problem", PROBLEMS)


def outcomes(*args):
    text = workbench(*args)
    assert text and "BEATEN" not in text and "MISNAMED" not in text, text
    return [line.split()[0] for line in text.splitlines()]


def test_mistakes_and_pairs_are_named_on_inputs_that_blind_luck_cannot_beat(problem):
    assert set(outcomes("naming", problem, 6, 80)) <= {"named", "equivalent"}


def test_a_mistake_that_is_out_of_the_catalogue_gets_no_other_name(problem):
    assert "named" not in outcomes("strangers", problem, 6)
