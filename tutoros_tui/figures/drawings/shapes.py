"""Shapes for area and Pythagoras. Each is a level base and a level top, which for a triangle has no length."""

import math
from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.figures.corners import Corner, square
from tutoros_tui.figures.fields import Amount, Fields, amount, require, say, written
from tutoros_tui.figures.marks import FLOOR, TALL, Point, between, is_inside, nearest
from tutoros_tui.figures.sketch import Sketch

_FEWEST_ROWS, _FEWEST_COLUMNS = 3, 8
_NONE = Fraction(0)


def rectangle(fields: Fields, sketch: Sketch) -> str:
    return _draw(fields, sketch, fields.number("base"), _NONE)


def right_triangle(fields: Fields, sketch: Sketch) -> str:
    return _draw(fields, sketch, _NONE, fields.number("base"))


def triangle(fields: Fields, sketch: Sketch) -> str:
    return _draw(fields, sketch, _NONE, fields.number("offset", fields.number("base") * 2 / 5))


def parallelogram(fields: Fields, sketch: Sketch) -> str:
    lean = min(fields.number("base") / 3, fields.number("height") * 3 / 4)
    return _draw(fields, sketch, fields.number("base"), fields.number("offset", lean))


def trapezium(fields: Fields, sketch: Sketch) -> str:
    top = fields.number("top")
    require(top > 0, "positive", name="top")
    return _draw(fields, sketch, top, fields.number("offset", (fields.number("base") - top) / 2))


def _draw(fields: Fields, sketch: Sketch, top: Fraction, offset: Fraction) -> str:
    base, height, kind = fields.number("base"), fields.number("height"), fields.text("kind")
    require(base > 0, "positive", name="base")
    require(height > 0, "positive", name="height")
    parts = _amounts(fields, base, height, top, offset)
    extent = max(base, offset + top) - min(_NONE, offset)
    scale, rows, true = _scale(sketch, float(extent), float(height), bool(top))
    left, right, end = (nearest(float(x) * scale) for x in (offset, offset + top, base))
    low = 0 if kind == "rectangle" else FLOOR
    corners: tuple[Point, ...] = ((0, low), (end, low), (right, low - rows), (left, low - rows))[: 4 if top else 3]
    upright = _outline(sketch, corners, kind)
    sketch.label(parts["base"].label, [(end / 2, 1)], parts["base"].role)
    sketch.label(parts["top"].label, [((left + right) / 2, -rows - 2)], parts["top"].role)
    slant, middle = parts["slant"], between(corners[0], corners[-1])
    sketch.label(slant.label, (sketch.beside(slant.label, middle, -1, gap) for gap in range(1, 12)), slant.role)
    _height(sketch, parts["height"], corners, upright)
    area = parts["area"]
    if not sketch.fit(area.label, _inner(corners), area.role):
        sketch.caption(say("shapes", "area_caption", label=area.label), area.role)
    if not true:
        sketch.caption(say("words", "not_to_scale"))
    names = {name: "hypotenuse" if (kind, name) == ("right-triangle", "slant") else name for name in parts}
    said = [say("shapes", names[name], size=part.spoken) for name, part in parts.items() if part.label]
    return " ".join([say("shapes", kind), *said])


def _amounts(fields: Fields, base: Fraction, height: Fraction, top: Fraction, offset: Fraction) -> dict[str, Amount]:
    unit = f" {fields.text('unit', '')}".rstrip()
    labels = fields.named_labels({"base": "=", "top": "=" * fields.has("top"), "height": "=", "slant": "", "area": ""})
    squared = offset**2 + height**2
    slant = Fraction(math.isqrt(squared.numerator * squared.denominator * 10**12), squared.denominator * 10**6)
    require(labels.text("slant") != "=" or slant**2 == squared, "inexact_slant")
    if fields.has("slant"):
        given = fields.number("slant")
        require(abs(given - slant) * 100 <= slant, "false_label", label=written(given), size=f"{float(slant):g}")
    sizes = {"base": base, "top": top, "height": height, "slant": slant, "area": (base + top) * height / 2}
    units = dict.fromkeys(sizes, unit) | {"area": unit and f"{unit}²"}
    return {name: amount(size, labels.text(name), units[name]) for name, size in sizes.items()}


def _scale(sketch: Sketch, extent: float, height: float, topped: bool) -> tuple[float, int, bool]:
    """Columns to a unit, the rows that the height takes, and whether the two agree."""
    room = min(sketch.width - 4, 4 * sketch.height)
    rows = min(max(_FEWEST_ROWS, sketch.height - 2 - 2 * topped), int(room / extent * height / TALL))
    if rows < _FEWEST_ROWS:
        return room / extent, _FEWEST_ROWS, False
    scale = rows * TALL / height
    return (scale, rows, True) if scale * extent >= _FEWEST_COLUMNS - 3 else (_FEWEST_COLUMNS / extent, rows - 1, False)


def _outline(sketch: Sketch, corners: tuple[Point, ...], kind: str) -> float:
    """Returns the column in which the height is measured."""
    (end, _), (left, y) = corners[1], corners[-1]
    if kind == "rectangle":
        sketch.line(*corners, corners[0])
        return end
    foot = max(0, left) if len(corners) == 4 and left < end else left
    square(sketch, Corner((foot, FLOOR), 90 if foot >= end else 0, 90))
    if foot not in (0, end) or foot != left:
        sketch.line((foot, FLOOR), (foot, y), role="faint", style="dashed")
    if not 0 <= foot <= end:
        sketch.line((foot, FLOOR), (0 if foot < 0 else end, FLOOR), role="faint", style="dashed")
    sketch.line(*corners, corners[0], style="outline")
    return foot


def _height(sketch: Sketch, height: Amount, corners: tuple[Point, ...], upright: float) -> None:
    """Beside its own line if there is room. If not, on a measuring line clear of the shape."""
    top, levels = nearest(corners[-1][1]), _levels(corners)
    spots = [sketch.beside(height.label, (upright, y), side, gap) for gap in (1, 0) for side in (1, -1) for y in levels]
    outermost = upright >= max(x for x, _ in corners)
    if not sketch.fit(height.label, (spot for spot in spots if outermost or is_inside(corners, spot)), height.role):
        x = sketch.cells.bounds()[0].stop + 1
        sketch.line((x, -1), (x, top), role="faint", style="dashed")
        sketch.symbol((x, top), "up", "faint")
        sketch.symbol((x, -1), "down", "faint")
        sketch.label(height.label, [sketch.beside(height.label, (x, levels[0]), 1)], height.role)


def _levels(corners: tuple[Point, ...]) -> list[int]:
    """The rows inside a shape, from the middle out."""
    low, high = corners[0][1], corners[-1][1]
    return sorted(range(math.floor(high) + 1, 0), key=lambda y: abs(y - (low + high) / 2))


def _inner(corners: tuple[Point, ...]) -> Iterator[Point]:
    middle = sum(x for x, _ in corners) / len(corners)
    spots = ((middle + across, y) for across in (0, 2, -2, 4) for y in _levels(corners))
    return (spot for spot in spots if is_inside(corners, spot))


KINDS = {
    "parallelogram": parallelogram,
    "rectangle": rectangle,
    "right-triangle": right_triangle,
    "trapezium": trapezium,
    "triangle-area": triangle,
}
