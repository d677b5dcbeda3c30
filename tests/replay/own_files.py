"""Writes a program's own run in the format of docs/replays.md."""

from pathlib import Path

from support import number

SEA = "3 1\n0 0 0\n0 5 0\n0 0 1\n1 1\n"
SOURCE = "\r\n".join([
    "water = read()", "def rain(clouds):", "\tfor r, c in clouds:  # 비 </script><img src=x>\x1b[2J",
    "\t\twater[c][r] += 1", "print(total)"])
# After the start, the drift, and a rain whose rows and columns are exchanged.
FRAMES = [(0, [1], [0, 0, 0, 0, 5, 0, 0, 0, 1]), (1, [], None),
          (2, [3, 4], [0, 1, 1, 0, 5, 0, 0, 1, "?"])]


def text(words):
    data = words.encode()
    return b" %d %s" % (len(data), data)


def numbers(*values):
    return "".join(f" {value}" for value in values).encode()


def header(problem, input_text):
    digest = 0xcbf29ce484222325
    for byte in (number(problem) + input_text).encode():
        digest = (digest ^ byte) * 0x100000001b3 % 2**64
    return b"sangeo-state 1\ninput %d" % (digest >> 1)


def frame(index, lines):
    return b"\nframe" + numbers(index, len(lines), *lines)


def variable(quantity, name, lengths, entries):
    return b"\nvariable" + text(quantity) + text(name) + numbers(len(lengths), *lengths, *entries)


def save(problem, input_text, body, source=SOURCE, name="main.py"):
    """Returns the input's path."""
    Path("1.in").write_text(input_text)
    Path("1.state").write_bytes(header(problem, input_text) + b"\nsource" + text(name) +
                                text(source) + body + b"\nend\n")
    return "1.in"


def save_rain(frames=FRAMES):
    body = b"\nplace 4 4" + b"".join(
        frame(index, lines) + (variable("water", "water", [3, 3], water) if water else b"")
        for index, lines, water in frames)
    return save("rain-spell", SEA, body)
