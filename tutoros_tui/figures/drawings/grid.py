"""A coordinate grid with points and a straight line."""

import math
from fractions import Fraction
from itertools import count, product
from typing import Any, NamedTuple

from tutoros_tui.figures.fields import Amount, Fields, as_number, listed, require, say, written
from tutoros_tui.figures.marks import Point, Symbol
from tutoros_tui.figures.sketch import Sketch

Pair = tuple[Fraction, Fraction]

_FOR_PLOTTING = 10, 14


class _Scale(NamedTuple):
    step: int
    lines: range
    """The grid lines, counted in steps from the origin."""

    @property
    def ends(self) -> Pair:
        return Fraction(self.lines[0] * self.step), Fraction(self.lines[-1] * self.step)


def draw(fields: Fields, sketch: Sketch) -> str:
    points = [_pair(item) for item in fields.items("points", 0, 6)]
    labels = [_label(*pair) for pair in zip(points, fields.texts("labels", len(points), "="), strict=True)]
    through = _through(fields, points)
    held = [_pair(item) for item in fields.items("holds", 0, 6)]
    seen = [*points, *held, *(through if len(points) < 2 else ())]
    # To plot a point the lines must be one apart, on a board of any size.
    tallest, widest = (
        _FOR_PLOTTING if sketch.for_answering else (max(6, sketch.height - 1), max(4, (sketch.width - 6) // 3))
    )
    down, across = _scale([y for _, y in seen], tallest), _scale([x for x, _ in seen], widest)
    wide = min(4, max(2, (sketch.width - 6) // len(across.lines)))

    def place(point: Pair) -> Point:
        return float(point[0] / across.step * wide), float(-point[1] / down.step)

    _paper(sketch, across, down, wide)
    if through:
        sketch.line(*map(place, _clipped(through, across, down)), role="accent", style="over")
    sketch.add(*(Symbol(place(point), "dot", "heading") for point in points))
    for point, label in zip(points, labels, strict=True):
        x, y = place(point)
        spots = product((1, 0, 2, -2, 3, 4), (0, -1, 1), (1, -1))
        near = [sketch.beside(label.label, (x, y + drop), side, gap) for gap, drop, side in spots]
        # Outside the grid only as a last resort, since the axes are numbered there.
        near.sort(key=lambda spot: spot[0] < across.lines[0] * wide + 2 or spot[1] > 0.4 - down.lines[0])
        sketch.label(label.label, near, label.role)
    _numbers(sketch, across, down, wide)
    crossings = [(Fraction(x * across.step), Fraction(y * down.step)) for x, y in product(across.lines, down.lines)]
    sketch.offer({_label(point, "=").label: place(point) for point in crossings})
    named = say("grid", "points" if len(points) > 1 else "point", points=listed([label.spoken for label in labels]))
    said = [say("grid", "grid"), *([named] if points else [])]
    return " ".join(said + ([_course(through, points)] if through else []))


def _pair(item: Any) -> Pair:
    require(isinstance(item, list | tuple) and len(item) == 2, "pairs")
    return as_number("points", item[0]), as_number("points", item[1])


def _label(point: Pair, label: str) -> Amount:
    true = f"({written(point[0])}, {written(point[1])})"
    return Amount(Fraction(0), true if label == "=" else label, label in ("=", true))


def _through(fields: Fields, points: list[Pair]) -> list[Pair]:
    """Two points on the line, if there is one."""
    joined = fields.flag("line")
    if fields.has("slope"):
        slope, intercept = fields.number("slope"), fields.number("intercept", 0)
        return [(Fraction(x), slope * x + intercept) for x in (0, slope.denominator)]
    require(not joined or len(set(points[:2])) == 2, "two_points")
    return points[:2] if joined else []


def _scale(values: list[Fraction], most: int) -> _Scale:
    """The finest round step that takes in the values and the origin, with spare lines shared between the ends."""
    low, high = min([*values, Fraction(0)]), max([*values, Fraction(0)])
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5))
    step = next(step for step in steps if math.ceil(high / step) - math.floor(low / step) < most)
    first, last = math.floor(low / step), math.ceil(high / step)
    spare = min(most - 1 - (last - first), max(2, 6 - (last - first)))
    return _Scale(step, range(first - spare // 2, last + spare - spare // 2 + 1))


def _paper(sketch: Sketch, across: _Scale, down: _Scale, wide: int) -> None:
    sketch.add(*(Symbol((x * wide, -y), "speck", "faint") for x, y in product(across.lines, down.lines) if x and y))
    right, top = across.lines[-1] * wide + 1, -down.lines[-1]
    sketch.line((across.lines[0] * wide, 0), (right, 0), role="faint")
    sketch.line((0, -down.lines[0]), (0, top), role="faint")
    sketch.fit("x", [(right + 2, 0)], "faint")
    sketch.fit("y", [(1, top)], "faint")


def _numbers(sketch: Sketch, across: _Scale, down: _Scale, wide: int) -> None:
    """Along the edges, where they are in the way of nothing."""
    left, bottom = across.lines[0] * wide, 1 - down.lines[0]
    for y in down.lines:
        number = written(y * down.step)
        sketch.fit(number, [sketch.beside(number, (left, -y), -1)], "faint")
    every = math.ceil((max(sketch.span(written(end)) for end in across.ends) + 1) / wide)
    for x in (x for x in across.lines if x % every == 0):
        sketch.fit(written(x * across.step), [(x * wide, bottom)], "faint")


def _clipped(through: list[Pair], across: _Scale, down: _Scale) -> list[Pair]:
    (x, y), (other_x, other_y) = through
    run, rise = other_x - x, other_y - y
    axes = ((x, run, across), (y, rise, down))
    limits = [sorted((end - start) / change for end in scale.ends) for start, change, scale in axes if change]
    first, last = max(low for low, _ in limits), min(high for _, high in limits)
    require(first < last and (rise or down.ends[0] <= y <= down.ends[1]), "line_outside")
    return [(x + run * share, y + rise * share) for share in (first, last)]


def _course(through: list[Pair], points: list[Pair]) -> str:
    (x, y), (other_x, other_y) = sorted(through)
    way = "upright" if x == other_x else "level" if y == other_y else "rises" if y < other_y else "falls"
    on_it = points and all((px - x) * (other_y - y) == (py - y) * (other_x - x) for px, py in points)
    return say("grid", "line" if not on_it else "through" if len(points) > 1 else "through_one", way=say("grid", way))


KINDS = {"grid": draw}
