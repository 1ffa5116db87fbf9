"""A triangle from its angles, and the strip that lays them side by side."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise

from tutoros_tui.figures.corners import Corner, angles_in, arc, is_right, pick_of
from tutoros_tui.figures.fields import Amount, Fields, amount, listed, require, say
from tutoros_tui.figures.marks import FLOOR, TALL, Box, Point, Symbol, bearing, between, distance, is_inside, nearest
from tutoros_tui.figures.sketch import Sketch

_SHARPEST = 15
"""A sharper corner closes up in a terminal."""
_EXTENSION = 9
_SHADES = ("full", "empty", "half")


def draw(fields: Fields, sketch: Sketch) -> str:
    angles = angles_in(fields, 3, 3, 180, 1)
    outside = amount(180 - angles[1].size, fields.text("exterior", ""), "°")
    ticks, with_strip = fields.flag("ticks"), fields.flag("strip")
    drawn = _opened([float(angle.size) for angle in angles])
    stretched = drawn != [float(angle.size) for angle in angles]
    rows = max(4, sketch.height - 2 - stretched - 3 * with_strip)
    points = _points(drawn, sketch.width - 4 - _EXTENSION * fields.has("exterior"), rows)
    corners = [Corner(at, bearing(at, points[(n + 1) % 3]), drawn[n]) for n, at in enumerate(points)]
    beyond = Corner(points[1], 0, 180 - drawn[1])
    for corner, angle in zip([*corners, beyond], [*angles, outside], strict=True):
        arc(sketch, corner, angle, 1.7 if corner is beyond else 2.2)
    sketch.line(points[1], points[2], points[0], points[1], style="outline")
    if fields.has("exterior"):
        sketch.line(points[1], (points[1][0] + _EXTENSION, FLOOR), style="outline")
    said = [say("triangle", "angles", left=angles[0].spoken, right=angles[1].spoken, top=angles[2].spoken)]
    said += [say("triangle", "right")] * any(map(is_right, angles))
    said += [_ticks(sketch, points, angles)] if ticks else []
    sketch.label(outside.label, beyond.spots(outside.label, 16), outside.role, pick_of(outside))
    for index, (corner, angle) in enumerate(zip(corners, angles, strict=True)):
        spots = _spots(sketch, angle.label, corner, points, hemmed=index == 1 and fields.has("exterior"))
        sketch.label(angle.label, spots, angle.role, pick_of(angle))
    said += [say("triangle", "exterior", angle=outside.spoken)] * fields.has("exterior")
    if stretched:
        sketch.caption(say("words", "not_to_scale"))
    return " ".join(said + ([_strip(sketch, angles, *_below(sketch))] if with_strip else []))


def strip(fields: Fields, sketch: Sketch) -> str:
    return _strip(sketch, angles_in(fields, 2, 4, 180, 1), 0, 0)


def _opened(angles: list[float]) -> list[float]:
    """Widens the sharpest corners at the cost of the widest, and leaves a right angle alone."""
    opened = [max(angle, _SHARPEST) for angle in angles]
    widest = max(angle for angle in opened if angle != 90)
    excess = (sum(opened) - 180) / opened.count(widest)
    return [angle - excess if angle == widest and excess > 1e-6 else angle for angle in opened]


def _points(angles: list[float], width: int, rows: int) -> tuple[Point, ...]:
    left, right, top = map(math.radians, angles)
    side = math.sin(right) / math.sin(top)
    x, rise = side * math.cos(left), side * math.sin(left) / TALL
    scale = min(width / (max(1, x) - min(0, x)), rows / rise)
    return (0, FLOOR), (scale, FLOOR), (x * scale, FLOOR - rise * scale)


def _spots(sketch: Sketch, label: str, corner: Corner, points: tuple[Point, ...], hemmed: bool) -> Iterator[Point]:
    """Inside, while it stays clearly nearest its own corner. Otherwise just outside, if no angle is there."""

    def is_near(spot: Point) -> bool:
        others = (distance(spot, point) for point in points if point != corner.at)
        return is_inside(points, spot) and (0.5 if hemmed else 1.2) * distance(spot, corner.at) < min(others)

    yield from corner.spots(label, 16 if hemmed else 11, is_near)
    (x, y), index = corner.at, points.index(corner.at)
    if index < 2 and not hemmed:
        yield sketch.beside(label, (x, -1), 2 * index - 1)
    yield (x, y - 1) if index == 2 else (x - index, 1)


def _ticks(sketch: Sketch, points: tuple[Point, ...], angles: list[Amount]) -> str:
    sizes = [angle.size for angle in angles]
    equal = [index for index, size in enumerate(sizes) if sizes.count(size) > 1]
    require(equal, "no_equal_sides")
    for index in equal:
        start, end = points[index - 2], points[index - 1]
        sketch.add(Symbol(between(start, end), "tick", "accent", turn=bearing(start, end)))
    return say("triangle", "ticks", sides=listed([say("sides", str(index)) for index in reversed(equal)]))


def _below(sketch: Sketch) -> tuple[int, int]:
    across, down = sketch.cells.bounds()
    return (across.start + across.stop - _strip_length(sketch)) // 2, down.stop + 1


def _strip_length(sketch: Sketch) -> int:
    return min(sketch.width - 6, 36)


def _strip(sketch: Sketch, angles: list[Amount], x: int, y: int) -> str:
    """Each piece has a cell of its own and a share of the rest, so that the thinnest still shows."""
    spare = _strip_length(sketch) - 2 * len(angles)
    sums = accumulate((angle.size for angle in angles), initial=Fraction(0))
    walls = [x + 2 * index + nearest(float(done) / 180 * spare) for index, done in enumerate(sums)]
    for index, ((left, right), angle) in enumerate(zip(pairwise(walls), angles, strict=True)):
        sketch.add(Box(left, right, y, _SHADES[index % 3]))
        sketch.label(angle.label, [((left + right) / 2, y + down) for down in (1, -1, 2)], angle.role, pick_of(angle))
    sketch.label("180°", [sketch.beside("180°", (walls[-1], y), 1)], "faint")
    return say("triangle", "strip", angles=listed([angle.spoken for angle in angles]))


KINDS = {"strip": strip, "triangle": draw}
