"""Circles, solids and the triangle of trigonometry. Each is one fixed sketch with labels, and is not to scale."""

from fractions import Fraction

from tutoros_tui.figures.corners import Corner, square
from tutoros_tui.figures.fields import Amount, Fields, say
from tutoros_tui.figures.marks import FLOOR, TALL, Point, towards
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
