"""Reads `trace --json`, so that a test can check a run frame by frame.

    run = trace("gears", text)
    assert run.phases == [(0, "start"), (1, "spread"), (1, "turn"), (1, "score")]
    assert run.at(1, "turn").panels[2].values == [0, 1, 1, 0, 0, 1, 1, 1]
    assert run.at(1, "score").counters == {"answer": 7}
"""

from . import json_lines, output

ARROWS = {"up": "↑", "up-right": "↗", "right": "→", "down-right": "↘", "down": "↓",
          "down-left": "↙", "left": "←", "up-left": "↖"}


class Panel:
    """Places are as the rules name them: (row, column) in a grid of several rows, else a number."""

    def __init__(self, record):
        self.record = record
        self.title, self.turn, self.values = record["title"], record["turn"], record["values"]

    @property
    def rows(self):
        """The values, row by row. A cell without one is None."""
        width = self.record["columns"]
        return [self.values[start:start + width] for start in range(0, len(self.values), width)]

    def place(self, cell):
        first = self.record["first_label"]
        if self.record["kind"] == "grid" and self.record["rows"] > 1:
            return tuple(first + part for part in divmod(cell, self.record["columns"]))
        return first + cell

    def _with_look(self, look):
        return [token for token in self.record["tokens"] + self.record["remarks"]
                if token["look"] == look]

    def places(self, look):
        """Where the tokens of a look are, sorted."""
        return sorted(self.place(token["cell"]) for token in self._with_look(look))

    def tokens(self, look):
        """Each place's numbers and arrows, in the order drawn: {(1, 2): "3↑ 1←"}."""
        words = {}
        for token in self._with_look(look):
            word = f"{token.get('number', '')}{ARROWS.get(token.get('heading'), '')}"
            words.setdefault(self.place(token["cell"]), []).append(word)
        return {place: " ".join(found) for place, found in words.items()}

    def moves(self, look):
        """(from, to) of the tokens that have just moved, sorted."""
        return sorted((self.place(token["from"]), self.place(token["cell"]))
                      for token in self._with_look(look) if "from" in token)

    def paths(self, look):
        return [[self.place(cell) for cell in path["cells"]]
                for path in self.record["paths"] if path["look"] == look]


class Frame:
    """One run in one frame. `mistaken` is the other run's frame, or None."""

    def __init__(self, record):
        self.record = record
        self.step, self.phase = record["step"], record["phase"]
        self.caption, self.details = record["caption"], record["details"]
        self.counters, self.situations = record["counters"], record["situations"]
        self.panels = [Panel(panel) for panel in record["panels"]]
        self.board = self.panels[0]
        self.differs = record.get("differs", False)
        self.mistaken = None
        if "mistaken" in record:
            self.mistaken = Frame({"step": self.step, "phase": self.phase, **record["mistaken"]})


class Trace:
    def __init__(self, text):
        self.header, *records, self.ending = json_lines(text)
        self.frames = [Frame(record) for record in records]
        self.phases = [(frame.step, frame.phase) for frame in self.frames]
        self.answer = self.ending["answer"]

    def at(self, step, phase):
        """The first frame of this step and phase."""
        return self.frames[self.phases.index((step, phase))]


def trace(problem, text, *options):
    return Trace(output("trace", problem, "--json", *options, stdin=text))
