"""Any straight-sided shape, from its corners: on plain paper with labels, or on a grid."""

import math
from fractions import Fraction
from itertools import product
from typing import Any

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.corners import Corner
from tutoros_tui.figures.fields import Amount, Fields, as_number, listed, require, written
from tutoros_tui.figures.marks import TALL, Point, Symbol, bearing, between, nearest, towards
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_MOST_CORNERS, _MOST_ROWS = 12, 11
_GRID_PARTS = ("shape", "image", "centre", "mirror")
_NEAREST_FIRST = ((0, 1), (-1, 0), (1, 0), (0, 0), (-1, 1), (1, 1), (-1, 2), (1, 2))
"""Rows down and columns clear, from a point to its name."""
_said = Phrasebook("figures/polygons")


def polygon(fields: Fields, sketch: Sketch) -> str:
    tables = [fields, *(Fields(table) for table in fields.items("second", 0, 1) if isinstance(table, dict))]
    shapes = [_regular(table) if table.has("regular") else _points(table, "corners", 3) for table in tables]
    cuts = [_ends(item, shapes[0]) for item in fields.items("cuts", 0, _MOST_CORNERS)]
    across, up = (max(axis) - min(axis) for axis in zip(*(point for shape in shapes for point in shape), strict=True))
    require(across and up, "positive", name="corners")
    scale = min((sketch.width - 2) / across / TALL, (sketch.height - 3) / up)

    def place(point: Point) -> Point:
        return nearest(point[0] * scale * TALL), -nearest(point[1] * scale)

    for cut in cuts:
        sketch.line(*map(place, cut), role="accent", style="dashed")
    outlines = [list(map(place, shape)) for shape in shapes]
    for outline in outlines:
        sketch.line(*outline, outline[0], style="over")
    said = [_labelled(table, sketch, outline) for table, outline in zip(tables, outlines, strict=True)]
    if caption := fields.text("caption", ""):
        sketch.caption(caption)
    return " ".join(filter(None, [*said, _said("cuts", count=len(cuts)) if cuts else "", caption]))


def on_grid(fields: Fields, sketch: Sketch) -> str:
    """One row and two columns to a unit, so that turns and reflections look true."""
    shape, image, centre, mirror = (_points(fields, name, name == "shape") for name in _GRID_PARTS)
    has_axes, held = not fields.flag("plain"), _points(fields, "holds", 0)
    seen = [*shape, *image, *centre, *mirror, *held, *[(0, 0)] * has_axes]
    xs, ys = (range(math.floor(min(axis)), math.ceil(max(axis)) + 1) for axis in zip(*seen, strict=True))
    if ys.stop - ys.start > _MOST_ROWS or xs.stop - xs.start > sketch.width:
        raise TutorError(_said("too_big", most=_MOST_ROWS - 1))
    xs, ys = range(xs.start - 1, xs.stop + 1), range(ys.start - (len(ys) < 8), ys.stop + (len(ys) < 9))
    sketch.add(*(Symbol(_on_grid(point), "speck", "faint") for point in product(xs, ys)))
    if has_axes:
        _axes(sketch, xs, ys)
    sketch.line(*map(_on_grid, mirror), role="heading", style="dashed")
    for corners, role in ((shape, ""), (image, "accent")):
        sketch.line(*map(_on_grid, corners + corners[:1] * (len(corners) > 2)), role=role, style="over")
    sketch.add(*(Symbol(_on_grid(point), "ring", "heading") for point in centre))
    for point, name in zip(shape + image, fields.texts("names", len(shape + image), ""), strict=True):
        if name:
            x, y = _on_grid(point)
            sketch.symbol((x, y), "dot", "heading")
            spots = product(_NEAREST_FIRST, (1, -1))
            sketch.label(name, (sketch.beside(name, (x, y + drop), side, gap) for (drop, gap), side in spots), "strong")
    if held:
        sketch.offer({_pair(point): _on_grid(point) for point in product(xs, ys)})
    parts = zip(_GRID_PARTS, (shape, image, centre, mirror), strict=True)
    return " ".join([_said("grid"), *(_said(name, points=listed([*map(_pair, part)])) for name, part in parts if part)])


def _on_grid(point: Point) -> Point:
    return point[0] * TALL, -point[1]


def _axes(sketch: Sketch, xs: range, ys: range) -> None:
    sketch.line(_on_grid((xs[0], 0)), _on_grid((xs[-1], 0)), role="faint")
    sketch.line(_on_grid((0, ys[0])), _on_grid((0, ys[-1])), role="faint")
    sketch.fit("x", [_on_grid((xs.stop, 0))], "faint")
    for y in ys:
        sketch.fit(written(y), [sketch.beside(written(y), _on_grid((xs[0], y)), -1)], "faint")
    for x in (x for x in xs if x % 2 == 0):
        sketch.fit(written(x), [_on_grid((x, ys[0] - 1))], "faint")


def _pair(point: Point) -> str:
    return f"({', '.join(written(Fraction(part).limit_denominator(100)) for part in point)})"


def _point(item: Any) -> Point:
    require(isinstance(item, list | tuple) and len(item) == 2, "pairs")
    return float(as_number("corners", item[0])), float(as_number("corners", item[1]))


def _points(fields: Fields, name: str, fewest: int) -> list[Point]:
    return [_point(item) for item in fields.items(name, fewest, _MOST_CORNERS)]


def _regular(fields: Fields) -> list[Point]:
    """Standing on a side, with its corners anticlockwise from the bottom left."""
    count = fields.number("regular")
    if count not in range(3, _MOST_CORNERS + 1):
        raise TutorError(_said("regular", most=_MOST_CORNERS))
    turns = [math.tau * (corner - 0.5) / count - math.pi / 2 for corner in range(int(count))]
    return [(round(math.cos(turn), 9), round(math.sin(turn) - math.sin(turns[0]), 9)) for turn in turns]


def _ends(cut: Any, corners: list[Point]) -> list[Point]:
    """Each end is a point, or a place round the edge: 1 is the first corner, and 1.5 the middle of the first side."""
    require(isinstance(cut, list | tuple) and len(cut) == 2, "pairs")

    def round_the_edge(place: Fraction) -> Point:
        side, share = divmod(place - 1, 1)
        return between(corners[side % len(corners)], corners[(side + 1) % len(corners)], float(share))

    return [_point(end) if isinstance(end, list | tuple) else round_the_edge(as_number("cuts", end)) for end in cut]


def _labelled(fields: Fields, sketch: Sketch, corners: list[Point]) -> str:
    labels = {name: fields.texts(name, len(corners), "") for name in ("names", "angles", "sides")}
    for place, at in enumerate(corners):
        ahead, behind = corners[(place + 1) % len(corners)], corners[place - 1]
        corner = Corner(at, bearing(at, ahead), (bearing(at, behind) - bearing(at, ahead)) % 360)
        name, angle, side = (texts[place] for texts in labels.values())
        _outside(sketch, name, at, corner.start + corner.sweep / 2 + 180)
        sketch.label(angle, corner.spots(angle, 14), "heading" if angle == "?" else "strong")
        _outside(sketch, side, between(at, ahead), corner.start - 90)
    spoken = {
        name: [Amount(Fraction(0), text, text != "?").spoken for text in texts if text]
        for name, texts in labels.items()
    }
    said = [_said(name, labels=listed(texts)) for name, texts in spoken.items() if texts]
    return " ".join([_said("polygon", count=len(corners)), *said])


def _outside(sketch: Sketch, text: str, point: Point, way: float) -> None:
    """The label's near end starts at the point, whichever way it goes."""
    reach = abs(math.cos(math.radians(way))) * sketch.span(text) / 2
    spots = (towards(point, way, reach + gap) for gap in (1.5, 2, 3, 1, 4))
    near = ((x + slide, y) for x, y in spots for slide in (0, 1, -1, 2))
    sketch.label(text, near, "heading" if text == "?" else "strong")


KINDS = {"polygon": polygon, "shape-on-grid": on_grid}
