"""A graph on axes that the author scales: lines, curves, and a path of straight pieces."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby, product
from typing import NamedTuple

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, as_number, as_text, listed, maths, require, written
from tutoros_tui.figures.marks import Point, Symbol
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import Phrasebook

Pair = tuple[Fraction, Fraction]

_MOST_STEPS, _SAMPLES = 12, 240
_ROLES = ("accent", "strong")
_said = Phrasebook("figures/graph")


class _Axis(NamedTuple):
    ticks: list[Fraction]
    cells: int
    """From one tick to the next."""

    def holds(self, value: Fraction) -> bool:
        return self.ticks[0] <= value <= self.ticks[-1]

    def place(self, value: Fraction) -> float:
        return float((value - self.ticks[0]) / (self.ticks[1] - self.ticks[0]) * self.cells)


class _Plane(NamedTuple):
    x: _Axis
    y: _Axis

    def holds(self, point: Pair) -> bool:
        return self.x.holds(point[0]) and self.y.holds(point[1])

    def place(self, point: Pair) -> Point:
        return self.x.place(point[0]), -self.y.place(point[1])


def graph(fields: Fields, sketch: Sketch) -> str:
    across, up = fields.text("across", "x"), fields.text("up", "y")
    plane = _Plane(_axis(fields, "x", sketch.width - 7, 6), _axis(fields, "y", sketch.height - 3, 2))
    curves = [_curve(item) for item in fields.items("curves", 0, len(_ROLES))]
    path, points = _pairs(fields, "path", plane), _pairs(fields, "points", plane)
    _paper(sketch, plane)
    for curve, role in zip(curves, _ROLES, strict=False):
        if not (pieces := list(_pieces(curve, plane))):
            raise TutorError(_said("unseen"))
        for piece in pieces:
            sketch.line(*piece, role=role, style="over")
    if path:
        sketch.line(*map(plane.place, path), role="accent", style="over")
    sketch.add(*(Symbol(plane.place(point), "dot", "heading") for point in points))
    _numbers(sketch, plane, across, up)
    labels = fields.texts("labels", len(points), "")
    for point, label in zip(points, labels, strict=True):
        x, y = plane.place(point)
        spots = product((0, -1, 1), (0, 1), (1, -1))
        sketch.label(label, [sketch.beside(label, (x, y + drop), side, gap) for drop, gap, side in spots], "heading")
    sketch.offer({_written(point): plane.place(point) for point in product(plane.x.ticks, plane.y.ticks)})
    dots = [f"{label} {_written(point)}".strip() for point, label in zip(points, labels, strict=True)]
    told = [_said("graph", across=across, up=up), *(_course(curve, plane) for curve in curves)]
    told += [_said("path", points=listed([*map(_written, path)]))] * bool(path)
    return " ".join(told + [_said("points", points=listed(dots))] * bool(points))


def _axis(fields: Fields, name: str, room: int, widest: int) -> _Axis:
    low, high, step = fields.numbers(name, 3, 3)
    if step <= 0 or (high - low) / step not in range(1, _MOST_STEPS + 1):
        raise TutorError(_said("scale", name=name, most=_MOST_STEPS))
    steps = int((high - low) / step)
    return _Axis([low + step * count for count in range(steps + 1)], max(1, min(widest, room // steps)))


def _curve(item: object) -> tree.Node:
    curve = maths("curves", as_text("curves", item))
    if isinstance(curve, tree.Relation | tree.Chain) or set(tree.letters(curve)) - {"x"}:
        raise TutorError(_said("formula", text=item))
    return curve


def _pairs(fields: Fields, name: str, plane: _Plane) -> list[Pair]:
    items = fields.items(name, 0, 8)
    require(all(isinstance(item, list | tuple) and len(item) == 2 for item in items), "pairs")
    pairs = [(as_number(name, x), as_number(name, y)) for x, y in items]
    if stray := next((pair for pair in pairs if not plane.holds(pair)), None):
        raise TutorError(_said("outside", point=_written(stray)))
    return pairs


def _point_on(curve: tree.Node, x: Fraction, plane: _Plane) -> Pair | None:
    try:
        point = x, evaluate(curve, {"x": x})
    except Refusal:
        return None
    return point if plane.holds(point) else None


def _pieces(curve: tree.Node, plane: _Plane) -> Iterator[list[Point]]:
    """The stretches that lie on the paper, each thinned to about one point a column."""
    low, high = plane.x.ticks[0], plane.x.ticks[-1]
    samples = (_point_on(curve, low + (high - low) * share / _SAMPLES, plane) for share in range(_SAMPLES + 1))
    stride = max(1, int(_SAMPLES / plane.x.place(high)))
    for _, stretch in groupby(samples, bool):
        if len(piece := [plane.place(point) for point in stretch if point]) > 1:
            yield [*piece[:-1:stride], piece[-1]]


def _paper(sketch: Sketch, plane: _Plane) -> None:
    xs, ys = plane.x.ticks, plane.y.ticks
    sketch.add(*(Symbol(plane.place(point), "speck", "faint") for point in product(xs, ys)))
    x, y = (min(max(Fraction(0), ticks[0]), ticks[-1]) for ticks in (xs, ys))
    sketch.line(plane.place((xs[0], y)), plane.place((xs[-1], y)), role="faint")
    sketch.line(plane.place((x, ys[0])), plane.place((x, ys[-1])), role="faint")


def _numbers(sketch: Sketch, plane: _Plane, across: str, up: str) -> None:
    for y in plane.y.ticks:
        sketch.fit(written(y), [sketch.beside(written(y), (0, -plane.y.place(y)), -1)], "faint")
    widest = max(sketch.span(written(x)) for x in plane.x.ticks)
    for x in plane.x.ticks[:: widest // plane.x.cells + 1]:
        sketch.fit(written(x), [(plane.x.place(x), 1)], "faint")
    right, top = plane.place((plane.x.ticks[-1], plane.y.ticks[-1]))
    if len(across + up) > 2:
        sketch.label(up, [sketch.beside(up, (-4, top - 1), 1)], "faint")
        sketch.label(across, [sketch.beside(across, (right + 2, 2), -1)], "faint")
    else:
        column, row = plane.place((Fraction(0), Fraction(0)))
        sketch.fit(up, [(max(column, 0) + gap, top) for gap in (1, -1, 2)], "faint")
        sketch.fit(across, [(right + 2, min(row, 0))], "faint")


def _written(point: Pair) -> str:
    return f"({written(point[0])}, {written(point[1])})"


def _course(curve: tree.Node, plane: _Plane) -> str:
    """What the eye can read off: the height at each numbered x. The formula is never said."""
    seen = [point for x in plane.x.ticks if (point := _point_on(curve, x, plane))]
    if not seen:
        raise TutorError(_said("unseen"))
    bends = len({(y - seen[0][1]) / (x - seen[0][0]) for x, y in seen[1:]}) > 1
    return _said("curve" if bends else "line", points=listed([_written((x, round(y, 2))) for x, y in seen]))


KINDS = {"graph": graph}
