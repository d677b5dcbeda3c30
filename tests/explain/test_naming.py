"""Separately written programs with a known mistake, for each problem."""

import random

import pytest

from support import output, wrong
from support.judging import judge, judged, prose, width

pytestmark = pytest.mark.parametrize("problem", wrong.WITH_FIXTURES)

# A busy machine must not cut the work short.
PATIENT = ["--explain-seconds", 200, "--locate-seconds", 0]
# Each hang costs the explainer a wait, so the unit tests and bench/naming.py have these.
HANGING = {"eats-itself", "exactly-k", "more-than-k", "counts-top-only", "needs-two", "walk-free"}


def chosen_faults(problem, language, count):
    faults = [fault for fault in wrong.faults(problem, language) if fault not in HANGING]
    return random.Random(problem + language).sample(faults, count)


@pytest.mark.parametrize("language, count", [("c", 2), ("python", 1), ("java", 1)])
def test_a_listed_mistake_is_named_on_a_small_real_counterexample(problem, language, count):
    for fault in chosen_faults(problem, language, count):
        path = wrong.write(problem, language, [fault], fault.replace("/", "-"))
        report = judged(problem, path, "--time-scale", 3, *PATIENT)
        found, diagnosis = report["counterexample"], report["diagnosis"]
        assert [fault.split("/")[0]] in diagnosis["mistakes"] and diagnosis["probes"] >= 40, fault
        assert found["expected"] == output("solve", problem, stdin=found["input"])
        assert found["actual"] == output("solve", problem, "--mistake", fault, stdin=found["input"])
        assert len(found["input"].split()) <= 70


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_the_report_of_a_mistake_fits_a_screen_and_leads_with_it(problem, locale):
    path = wrong.write(problem, "c", chosen_faults(problem, "c", 1))
    rows = judge(problem, path.name, "--locale", locale, *PATIENT, code=1).stdout.splitlines()
    assert len(rows) <= 23 and all(width(row) <= 80 for row in rows if "/sangeo " not in row)
    assert ("as if" if locale == "en" else "것처럼") in prose("\n".join(rows[:6]))
