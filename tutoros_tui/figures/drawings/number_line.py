"""A number line with points, jumps or the ray of an inequality."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from tutoros_tui.figures.fields import Amount, Fields, amount, as_number, listed, require, say, written
from tutoros_tui.figures.marks import Symbol, nearest
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show

_MOST_TICKS = 30


class _Axis:
    def __init__(self, fields: Fields, sketch: Sketch, values: list[Fraction]) -> None:
        """Takes in 0, unless that would squeeze everything else into a corner."""
        low, high = min(values, default=Fraction(0)), max(values, default=Fraction(0))
        if max(high, -low) <= 4 * (high - low) or low == high:
            low, high = min(low, Fraction(0)), max(high, Fraction(0))
        self._low, self._high = low, high = fields.number("from", low), fields.number("to", high + (low == high))
        require(low < high and all(low <= value <= high for value in values), "range")
        step = fields.number("step", high - low)
        require(step > 0 and (high - low) / step <= _MOST_TICKS, "step", most=_MOST_TICKS)
        self._ticks = [Fraction(0)] * (low <= 0 <= high) + [low] * fields.has("from") + [high] * fields.has("to")
        if fields.has("step"):
            self._ticks += [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
        # Ticks look evenly spaced only if each gap is a whole number of cells.
        gaps, room = (high - low) / step, min(sketch.width - 5, 44)
        self._span, self._sketch = (room // gaps * gaps) or room, sketch
        self.end = self.column(high) + 2
        sketch.line((0, 0), (self.end, 0), role="faint")
        sketch.add(Symbol((0, 0), "left", "faint"), Symbol((self.end, 0), "right", "faint"))
        sketch.add(*(Symbol((self.column(value), 0), "tick", "faint") for value in self._ticks))

    def column(self, value: Fraction) -> int:
        return 2 + nearest(float((value - self._low) / (self._high - self._low) * self._span))

    def point(self, point: Amount, rows: tuple[int, ...]) -> None:
        x = self.column(point.size)
        self._sketch.symbol((x, 0), "dot", "accent")
        self._sketch.label(point.label, [(x, y) for y in rows], point.role)

    def offer(self) -> None:
        self._sketch.offer({written(value): (self.column(value), 0) for value in self._ticks})

    def number(self, hidden: Sequence[Fraction] = ()) -> None:
        """Numbers each tick that has room, unless that would name an unknown."""
        for value in self._ticks:
            if value not in hidden:
                self._sketch.fit(written(value), [(self.column(value), 1)], "faint")


def draw(fields: Fields, sketch: Sketch) -> str:
    if fields.has("ray"):
        return _ray(fields, sketch)
    return _jumps(fields, sketch) if fields.has("start") else _points(fields, sketch)


def _points(fields: Fields, sketch: Sketch) -> str:
    points = fields.amounts("points", 0, 6)
    axis = _Axis(fields, sketch, [point.size for point in points])
    for point in points:
        axis.point(point, (-1, -2, -3))
    axis.number([point.size for point in points if not point.shown])
    if fields.has("step"):
        axis.offer()
    ordered = [point.spoken for point in sorted(points)]
    return say("number_line", "points" if points else "bare", points=listed(ordered))


def _jumps(fields: Fields, sketch: Sketch) -> str:
    start, sizes = fields.number("start"), fields.numbers("jumps", 1, 4)
    labels = fields.texts("labels", len(sizes), "=")
    stops = list(accumulate(sizes, initial=start))
    axis = _Axis(fields, sketch, stops)
    said = [say("number_line", "start", start=written(start))]
    for level, ((one, other), size, label) in enumerate(zip(pairwise(stops), sizes, labels, strict=True)):
        jump = amount(size, "+" * (size > 0) + written(size) if label == "=" else label)
        way = "left" if size < 0 else "right"
        _jump(sketch, axis.column(one), axis.column(other), -1 - 2 * level, way, jump)
        said.append(say("number_line", way, jump=jump.spoken))
    axis.point(amount(start), (1, 2))
    # An unknown jump comes with a known end, or there would be nothing to go on.
    known_end = any(label == "?" or label.isalpha() for label in labels)
    end = amount(stops[-1], "=" if known_end else "?")
    axis.point(end, (1, 2))
    axis.number(stops[1:])
    return " ".join([*said, say("number_line", "end", end=end.spoken)])


def _jump(sketch: Sketch, start: int, end: int, y: int, way: str, jump: Amount) -> None:
    sketch.line((start, y + 1), (start, y), (end, y), role="accent")
    sketch.symbol((end, y), way, "accent")
    sketch.label(jump.label, [((start + end) / 2, y - 1)], "strong")


def _ray(fields: Fields, sketch: Sketch) -> str:
    line = fields.relation("ray", "<>≤≥")
    if not isinstance(line.left, tree.Letter):
        line = tree.Relation(line.right, tree.TURNED[line.sign], line.left)
    finished = not isinstance(line.right, tree.Sum | tree.Product)
    require(isinstance(line.left, tree.Letter) and finished, "ray")
    bound = as_number("ray", show(line.right))
    axis = _Axis(fields, sketch, [bound - 3, bound + 3])
    way, closed = "left" if line.sign in "<≤" else "right", line.sign in "≤≥"
    tip = (0 if way == "left" else axis.end, -1)
    sketch.line((axis.column(bound), -1), tip, role="accent")
    sketch.symbol(tip, way, "accent")
    sketch.symbol((axis.column(bound), -1), "dot" if closed else "ring", "accent")
    sketch.symbol((axis.column(bound), 0), "tick", "faint")
    sketch.label(show(line.right), [(axis.column(bound), 1)], "strong")
    axis.number()
    return say("number_line", f"{'closed' if closed else 'open'}_{way}", bound=show(line.right))


KINDS = {"number-line": draw}
