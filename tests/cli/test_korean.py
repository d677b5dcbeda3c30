"""The marks of a translation that can be found mechanically, in every .msg file."""

import re

import pytest

from support import ROOT

FAULTS = {
    "an ordinal in digits, where 첫 번째 is natural": r"(\{\d\}|(?<![\d,])[1-3])번째",
    "none out of some": r"(?<![\d,])0(번|개)만? (틀|맞)",
    "단계 is a phase, and has no number": r"(\{\d\}|\d)\s?(번째 )?단계",
    "the program as a subject before a clause with its own": r"프로그램이 \{\d\} 것처럼",
    "a pronoun for the reader": r"당신",
    "a doubled passive": r"되어[지집진졌]",
}
# Its statement counts the rounds as 단계, and its answer is that number.
EXEMPT = ("단계 is a phase, and has no number", "conveyor-robots")


def korean_texts():
    for path in sorted((ROOT / "src").rglob("*.msg")):
        for text in re.findall(r"(?m)^(?:\S+ )?ko: (.*)", path.read_text().replace("\n    ", " ")):
            yield path.relative_to(ROOT), text


@pytest.mark.parametrize("fault", FAULTS)
def test_no_message_has(fault):
    texts = list(korean_texts())
    assert len(texts) > 1000
    assert [f"{path}: {text}" for path, text in texts
            if re.search(FAULTS[fault], text) and (fault, path.parent.name) != EXEMPT] == []
