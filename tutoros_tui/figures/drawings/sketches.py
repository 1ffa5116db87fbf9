"""Circles, solids and the triangle of trigonometry. Each is one fixed sketch with labels, and is not to scale."""

from fractions import Fraction
from itertools import accumulate, pairwise

from tutoros_tui.figures.corners import Corner, square
from tutoros_tui.figures.fields import Amount, Fields, require, say
from tutoros_tui.figures.marks import FLOOR, TALL, Point, between, towards
from tutoros_tui.figures.sketch import Sketch

_DEGREES_A_STROKE = 10


def circle(fields: Fields, sketch: Sketch) -> str:
    labels, radius = _labels(fields, "radius", "diameter"), _rows(sketch, 8) * TALL / 2
    sketch.line(*(towards((0, 0), turn, radius) for turn in range(0, 361, _DEGREES_A_STROKE)))
    _across(sketch, labels, 0, radius)
    return _described("circle", labels)


def cylinder(fields: Fields, sketch: Sketch) -> str:
    labels, radius, rows = _labels(fields, "radius", "diameter", "height"), 8, _rows(sketch, 9) - 4
    sketch.line(*_rim(radius, -rows, 0, 360))
    sketch.line((-radius, -rows), *_rim(radius, 0, 180, 360), (radius, -rows))
    _across(sketch, labels, -rows, radius)
    _beside(sketch, labels["height"], (radius, -rows / 2), 1)
    return _described("cylinder", labels)


def cuboid(fields: Fields, sketch: Sketch) -> str:
    labels, length, rows, depth = _labels(fields, "length", "width", "height"), 12, _rows(sketch, 8) - 4, 4
    back, rise = length + depth, depth / TALL
    sketch.line((0, 0), (length, 0), (length, -rows), (0, -rows), (0, 0))
    sketch.line((0, -rows), (depth, -rows - rise), (back, -rows - rise), (back, -rise), (length, 0))
    sketch.line((length, -rows), (back, -rows - rise))
    sketch.label(labels["length"], [(length / 2, 1)], "strong")
    _beside(sketch, labels["width"], (back - depth / 2, 0), 1)
    _beside(sketch, labels["height"], (back, -rise - rows / 2), 1)
    return _described("cuboid", labels)


def prism(fields: Fields, sketch: Sketch) -> str:
    labels, base, rows, far, rise = _labels(fields, "base", "height", "length"), 12, 5, 12, 2
    _measure(sketch, labels["height"], (-2, 0), -rows, -1)
    if fields.flag("cut"):
        _slice(sketch, (base / 2 + far / 2, -rows - rise / 2), (base + far / 2, -rise / 2))
    sketch.line((0, 0), (base, 0), (base / 2, -rows), (0, 0))
    sketch.line((base, 0), (base + far, -rise), (base / 2 + far, -rows - rise), (base / 2, -rows))
    sketch.label(labels["base"], [(base / 2, 1)], "strong")
    _beside(sketch, labels["length"], (base + far / 2, 0), 1)
    return _described("prism", labels)


def pyramid(fields: Fields, sketch: Sketch) -> str:
    labels, apex = _labels(fields, "base", "height"), (10, -7)
    corners = ((0, 0), (14, 0), (20, -2))
    if fields.flag("cut"):
        _slice(sketch, *(between(corner, apex) for corner in corners))
    _measure(sketch, labels["height"], (22, -1), apex[1], 1)
    sketch.line(apex, *corners, apex, corners[1])
    sketch.label(labels["base"], [(7, 1)], "strong")
    return _described("pyramid", labels)


def cone(fields: Fields, sketch: Sketch) -> str:
    labels, radius, rows = _labels(fields, "radius", "diameter", "height"), 8, 6
    if fields.flag("cut"):
        _slice(sketch, *_rim(radius / 2, -rows / 2, 0, 360))
    _measure(sketch, labels["height"], (radius + 3, 0), -rows, 1)
    sketch.line((0, -rows), *_rim(radius, 0, 180, 360), (0, -rows))
    _across(sketch, labels, 0, radius)
    return _described("cone", labels)


def sphere(fields: Fields, sketch: Sketch) -> str:
    labels, radius = _labels(fields, "radius", "diameter"), 8
    sketch.line(*_rim(radius, 0, 180, 360), role="faint")
    sketch.line(*(towards((0, 0), turn, radius) for turn in range(0, 361, _DEGREES_A_STROKE)))
    _across(sketch, labels, 0, radius)
    return _described("sphere", labels)


def cubes(fields: Fields, sketch: Sketch) -> str:
    """A cuboid built of unit cubes."""
    sizes = {name: fields.number(name) for name in ("length", "width", "height")}
    require(all(size in range(1, 7) for size in sizes.values()), "cubes")
    length, width, height = map(int, sizes.values())

    def at(along: int, back: int, up: int) -> Point:
        return 4 * along + 3 * back, -2 * (up + back)

    for along in range(length + 1):
        sketch.line(at(along, 0, 0), at(along, 0, height), at(along, width, height))
    for up in range(height + 1):
        sketch.line(at(0, 0, up), at(length, 0, up), at(length, width, up))
    for back in range(1, width + 1):
        sketch.line(at(0, back, height), at(length, back, height), at(length, back, 0))
    return say("sketches", "cubes", **sizes)


def net(fields: Fields, sketch: Sketch) -> str:
    """A cuboid unfolded. `front`, `top` and `side` are written on one face of each pair."""
    labels, rows, flap = _labels(fields, "length", "width", "height", "front", "top", "side"), 3, 2
    length, width = 8, 5
    for left, right in pairwise(accumulate((0, length, width, length, width))):
        sketch.line((left, 0), (right, 0), (right, rows), (left, rows), (left, 0))
    sketch.line((0, -flap), (length, -flap), (length, rows + flap), (0, rows + flap), (0, -flap))
    for name, spot in {"front": (length / 2, 1), "top": (length / 2, -1), "side": (length + 2, 1)}.items():
        sketch.label(labels[name], [spot], "accent")
    sketch.label(labels["length"], [(length / 2, -flap - 1)], "strong")
    _beside(sketch, labels["width"], (length, -1), 1)
    _beside(sketch, labels["height"], (0, 1), -1)
    return _described("net", labels)


def _slice(sketch: Sketch, *points: Point) -> None:
    sketch.line(*points, role="accent")


def _measure(sketch: Sketch, label: str, foot: Point, top: float, side: int) -> None:
    """A height gets a line of its own, so that it is not taken for the sloping edge beside it."""
    if label:
        sketch.line(foot, (foot[0], top), role="faint", style="dashed")
        sketch.symbol((foot[0], top), "up", "faint")
        sketch.symbol(foot, "down", "faint")
        _beside(sketch, label, between(foot, (foot[0], top)), side)


def trig_triangle(fields: Fields, sketch: Sketch) -> str:
    labels, base, top = _labels(fields, "angle", "opposite", "adjacent", "hypotenuse"), 20, FLOOR - _rows(sketch, 8) + 2
    square(sketch, Corner((base, FLOOR), 90, 90))
    sketch.line((0, FLOOR), (base, FLOOR), (base, top), (0, FLOOR), style="outline")
    sketch.label(labels["angle"], ((x, -1) for x in range(5, base)), "strong")
    sketch.label(labels["adjacent"], [(base / 2, 1)], "strong")
    _beside(sketch, labels["opposite"], (base, top / 2), 1)
    _beside(sketch, labels["hypotenuse"], (base / 2, top / 2 - 1), -1)
    return _described("trig-triangle", labels)


def _labels(fields: Fields, *names: str) -> dict[str, str]:
    labels = fields.named_labels(dict.fromkeys(names, ""))
    return {name: labels.text(name) for name in names}


def _rows(sketch: Sketch, most: int) -> int:
    return max(6, min(most, sketch.height - 1))


def _rim(radius: float, y: float, start: int, end: int) -> list[Point]:
    """A level circle, seen from a little above."""
    points = (towards((0, 0), turn, radius) for turn in range(start, end + 1, _DEGREES_A_STROKE))
    return [(x, y + drop / 2) for x, drop in points]


def _across(sketch: Sketch, labels: dict[str, str], y: float, radius: float) -> None:
    """The radius or the diameter, with its label just above it or else clear of the shape."""
    if label := labels["radius"] or labels["diameter"]:
        start = 0 if labels["radius"] else -radius
        sketch.line((start, y), (radius, y), role="faint")
        if not sketch.fit(label, (((start + radius) / 2 - shift, y - 1) for shift in range(4)), "strong"):
            _beside(sketch, label, (radius, y), 1)


def _beside(sketch: Sketch, label: str, point: Point, side: int) -> None:
    sketch.label(label, (sketch.beside(label, point, side, gap) for gap in range(1, 8)), "strong")


def _described(kind: str, labels: dict[str, str]) -> str:
    spoken = {name: Amount(Fraction(0), label, label != "?").spoken for name, label in labels.items() if label}
    return " ".join([say("sketches", kind), *(say("sketches", name, size=size) for name, size in spoken.items())])


KINDS = {"circle": circle, "cuboid": cuboid, "cylinder": cylinder, "trig-triangle": trig_triangle}
KINDS |= {"cone": cone, "cubes": cubes, "net": net, "prism": prism, "pyramid": pyramid, "sphere": sphere}
