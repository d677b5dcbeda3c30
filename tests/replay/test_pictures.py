"""The general parts of a scene, and the largest board, in text and JSON."""

import pytest

from samples import sample
from support.frames import Trace


@pytest.mark.parametrize("lines", [
    ["   g  ", " g[#]r g", "   r  "],
    ["1: 0 ┃ 1   2", "          ━━━", "2: 3  [4] [5]"],
    ["1: 8───7───6", "           │", "2: 1───0   5", "   │       │", "3: 2───3───4"],
    ["1: .───.   .", "   │   │   │", "2: g  [.]═[.]"],
    ["16a"], ["10R───"], ["K2:7"],
])
def test_each_picture_is_drawn_in_text(lines):
    rows = sample("panels", "text", 1).splitlines()
    assert any(all(row[x:].startswith(line) for row, line in zip(rows[y:], lines))
               for y in range(len(rows) - len(lines)) for x in range(50))


def test_fills_walls_and_tracks_are_compared():
    first, second = Trace(sample("panels", "json")).frames
    assert not first.differs
    assert {panel.title: panel.record["differing_cells"] for panel in second.panels} == {
        "outline": [5], "walls": [4, 5], "spiral": [], "ladder": [4, 5, 7, 8], "graph": [],
        "rings": []}
    assert second.panels[0].record["gaps"] == [0, 2, 3, 8, 10, 11]


def test_json_has_the_whole_of_the_largest_board_at_any_step():
    [frame] = Trace(sample("large", "json", 200000)).frames
    middle = 499 * 499 // 2
    expected = [0] * 499 * 499
    for step in range(1, 200001):
        expected[(middle + step) % len(expected)] = step % 97
    assert frame.board.values == expected
    assert frame.board.record["differing_cells"] == [middle + 2000]


def test_text_shows_the_part_of_the_largest_board_that_differs():
    text = sample("large", "text", 2000)
    assert "(part of 499×499)" in text and len(text.splitlines()) < 40
    assert "254: 57  58  59 [60K]" in text and "254: 57  58  59 [61K]" in text
