"""Marks as terminal cells: box-drawing lines, Braille dots for slants, and an ASCII form of both."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from tutoros_tui.figures.marks import Box, Cell, Label, Mark, Point, Stroke, Symbol, between, cell_of, nearest
from tutoros_tui.figures.picture import Pick, Picture, Run, columns

_ARMS = {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}
_JOINTS = (" ───│┘└┴│┐┌┬│┤├┼", " ---|+++|+++|+++")
_DASHES = ({"─": "╌", "│": "┆"}, {"-": ".", "|": ":"})
_EDGES = ("▔-", "▁_")
_DOT_BITS = ((1, 2, 4, 64), (8, 16, 32, 128))
_SHADES = {"full": "▇#", "half": "▒=", "empty": "░."}
_SYMBOLS = {
    "left": "◀<",
    "right": "▶>",
    "up": "▲^",
    "down": "▼v",
    "dot": "●*",
    "ring": "○o",
    "tick": "┼+",
    "speck": "·.",
    "start": "│|",
    "box": "■#",
    "parallel": "»>",
}


class Cells:
    def __init__(self, ascii_only: bool) -> None:
        self._ascii = ascii_only
        self.ink: dict[Cell, Run] = {}
        self.mirrored = False
        """Whether to keep column 0 in the middle, however lopsided the drawing."""
        self._arms: dict[Cell, int] = defaultdict(int)
        self._dots: dict[Cell, int] = defaultdict(int)

    def add(self, mark: Mark) -> None:
        match mark:
            case Stroke():
                for start, end in sorted(pairwise(mark.points), key=lambda ends: _is_level(*ends)):
                    for cell, character in self._line(start, end, mark.style):
                        self.ink[cell] = Run(character, mark.role or "ink", mark.pick)
            case Box(left, right, y, shade):
                inside = Run(_SHADES[shade][self._ascii], "faint" if shade == "empty" else "accent")
                self.ink |= {(x, y): inside for x in range(left + 1, right)}
                self.ink[left, y] = self.ink[right, y] = Run("│|"[self._ascii], "faint")
            case Symbol():
                self.ink[cell_of(mark.at)] = Run(_SYMBOLS[mark.name][self._ascii], mark.role, mark.pick)
            case Label((x, y), text, role, pick):
                self.ink |= {(x + step, y): Run("" if step else text, role, pick) for step in range(columns(text))}

    def make_pickable(self, cell: Cell, pick: Pick) -> None:
        """A label is kept whole in its first cell, so one that covers this cell is spread over its own."""
        x, y = cell
        while (x, y) in self.ink and not self.ink[x, y].text:
            x -= 1
        run = self.ink.get((x, y), Run(" "))
        if len(run.text) == columns(run.text):
            self.ink |= {(x + step, y): run._replace(text=letter) for step, letter in enumerate(run.text)}
        self.ink[cell] = self.ink[cell]._replace(pick=pick)

    def is_inked(self, cell: Cell) -> bool:
        """A speck of graph paper may be written over."""
        return cell in self.ink and self.ink[cell] != Run(_SYMBOLS["speck"][self._ascii], "faint")

    def bounds(self) -> tuple[range, range]:
        across, down = zip(*self.ink, strict=True)
        across += tuple(-x for x in across if self.mirrored)
        return range(min(across), max(across) + 1), range(min(down), max(down) + 1)

    def picture(self) -> Picture:
        across, down = self.bounds()
        rows = (groupby((self.ink.get((x, y), Run(" ")) for x in across), lambda run: run[1:]) for y in down)
        return tuple(tuple(Run("".join(run.text for run in runs), *look) for look, runs in row) for row in rows)

    def _line(self, start: Point, end: Point, style: str) -> Iterator[tuple[Cell, str]]:
        if style == "arc":
            return
        if style == "outline" and _is_level(start, end):
            yield from self._edge(start, end)
        elif style != "outline" and (_is_level(start, end) or abs(end[0] - start[0]) < 1e-6):
            yield from self._ruled(cell_of(start), cell_of(end), style == "dashed")
        elif style != "detail" or not self._ascii:
            slant = _slanted(start, end) if self._ascii else self._dotted(start, end)
            yield from ((cell, character) for cell, character in slant if style or cell not in self._arms)

    def _edge(self, start: Point, end: Point) -> Iterator[tuple[Cell, str]]:
        """Hugs the shape from the row outside it, so that it shares no cell with the sides and the corners close."""
        is_top = end[0] < start[0]
        first, last = sorted((nearest(start[0]), nearest(end[0])))
        return (((x, nearest(start[1]) - is_top), _EDGES[is_top][self._ascii]) for x in range(first, last + 1))

    def _ruled(self, start: Cell, end: Cell, dashed: bool) -> Iterator[tuple[Cell, str]]:
        steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        path = [cell_of(between(start, end, step / max(1, steps))) for step in range(steps + 1)]
        for one, other in pairwise(path):
            self._arms[one] |= _ARMS[other[0] - one[0], other[1] - one[1]]
            self._arms[other] |= _ARMS[one[0] - other[0], one[1] - other[1]]
        for cell in path:
            joint = _JOINTS[self._ascii][self._arms[cell]]
            yield cell, _DASHES[self._ascii].get(joint, joint) if dashed else joint

    def _dotted(self, start: Point, end: Point) -> Iterator[tuple[Cell, str]]:
        first, last = ((math.floor(x * 2 + 1.001), math.floor(y * 4 + 2.001)) for x, y in (start, end))
        steps = max(abs(last[0] - first[0]), abs(last[1] - first[1]), 1)
        for step in range(steps + 1):
            x, y = cell_of(between(first, last, step / steps))
            cell = x // 2, y // 4
            self._dots[cell] |= _DOT_BITS[x % 2][y % 4]
            yield cell, chr(0x2800 + self._dots[cell])


def _is_level(start: Point, end: Point) -> bool:
    return abs(end[1] - start[1]) < 1e-6


def _slanted(start: Point, end: Point) -> Iterator[tuple[Cell, str]]:
    """A steep line takes one character to a row, and a shallow one takes one to a column."""
    run, fall = end[0] - start[0], end[1] - start[1]
    steep = abs(fall) > 0.45 * abs(run)
    first, last = sorted((start[steep], end[steep]))
    for place in range(nearest(first), nearest(last) + 1):
        share = (min(max(place, first), last) - start[steep]) / ((fall if steep else run) or 1)
        x, y = between(start, end, share)
        if steep:
            yield cell_of((x, y)), "|" if abs(run) < 0.3 * abs(fall) else "\\" if run * fall > 0 else "/"
        else:
            yield cell_of((x, y)), "'-."[min(2, int((y - nearest(y) + 0.5) * 3))]
