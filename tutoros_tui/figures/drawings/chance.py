"""Pies and spinners, tree diagrams and Venn diagrams."""

from fractions import Fraction
from itertools import accumulate, pairwise, product

from tutoros_tui.figures.fields import Fields, as_text, listed, require
from tutoros_tui.figures.marks import TALL, Point, towards
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_said = Phrasebook("figures/chance")


def pie(fields: Fields, sketch: Sketch) -> str:
    """Slices run clockwise from the top. A label that its slice cannot hold goes just outside it."""
    sizes, radius = fields.numbers("sizes", 2, 10), min(4, (sketch.height - 2) // 2) * TALL
    require(min(sizes) > 0, "positive", name="sizes")
    labels = fields.texts("labels", len(sizes), "")
    edges = [90 - float(360 * total / sum(sizes)) for total in accumulate(sizes, initial=Fraction(0))]
    for edge in edges[1:]:
        sketch.line((0, 0), towards((0, 0), edge, radius - 0.5), role="faint")
    sketch.line(*_ring((0, 0), radius), style="over")
    for label, (start, end) in zip(labels, pairwise(edges), strict=True):
        reaches = (radius * 0.6, radius * 0.7, radius * 0.5, *range(radius + 2, radius + 9))
        sketch.label(label, (towards((0, 0), (start + end) / 2, reach) for reach in reaches), _role(label))
    kind = "equal_slices" if len(set(sizes)) == 1 else "slices"
    return _said(kind, count=len(sizes), labels=_spoken(labels))


def tree(fields: Fields, sketch: Sketch) -> str:
    """Two stages. `chances` has the first stage's branches, then the second's from the top."""
    first, second = ([as_text(name, item) for item in fields.items(name, 2, 3)] for name in ("first", "second"))
    chances = fields.texts("chances", len(first) * (1 + len(second)), "")
    later, gap = iter(chances[len(first) :]), 2 if len(first) * len(second) <= 4 else 1
    tall, fork, said = gap * (len(second) - 1) + 2, 12 + max(map(sketch.span, first)), []
    for place, (name, chance) in enumerate(zip(first, chances, strict=False)):
        middle = place * tall + (tall - 2) // 2
        start = _branch(sketch, (0, (len(first) * tall - 2) // 2), middle, name, chance)
        ends = [
            _branch(sketch, (fork, middle), place * tall + row * gap, end, next(later))
            for row, end in enumerate(second)
        ]
        said.append(_said("branch", first=start, second=listed(ends)))
    return " ".join([_said("tree"), *said])


def venn(fields: Fields, sketch: Sketch) -> str:
    """`regions` are the first set alone, both, the second alone, and neither."""
    names, regions = fields.texts("names", 2, ""), fields.texts("regions", 4, "")
    sketch.line((-15, -5), (15, -5), (15, 4), (-15, 4), (-15, -5), role="faint")
    for side, name in zip((-1, 1), names, strict=True):
        sketch.line(*((side * 4.5 + x * 1.4, y) for x, y in _ring((0, 0), 6)), role="accent" * (side > 0))
        sketch.label(name, [(side * 7, -4)], "heading")
    for text, (x, y) in zip(regions, ((-8, 0), (0, 0), (8, 0), (13, 3)), strict=True):
        sketch.label(text, ((x - slide, y + drop) for slide, drop in product((0, 1), (0, -1))), _role(text))
    only, both, other, neither = (_spoken([text]) for text in regions)
    return _said("venn", first=names[0], second=names[1], only=only, both=both, other=other, neither=neither)


def _branch(sketch: Sketch, start: Point, y: int, name: str, chance: str) -> str:
    end = (start[0] + 9, y)
    sketch.line(start, (start[0], y), (start[0] + 1, y) if chance else end, role="faint")
    if chance:
        sketch.label(chance, [sketch.beside(chance, (start[0] + 1, y), 1, 0)], "accent")
        sketch.line((min(start[0] + 2 + sketch.span(chance), end[0] - 1), y), end, role="faint")
    sketch.label(name, [sketch.beside(name, end, 1)], "strong")
    return _said("chance", name=name, chance=_spoken([chance])) if chance else name


def _ring(centre: Point, radius: float) -> list[Point]:
    return [towards(centre, turn, radius) for turn in range(0, 361, 10)]


def _role(label: str) -> str:
    return "heading" if label == "?" else "strong"


def _spoken(labels: list[str]) -> str:
    return listed([_said("unknown") if label == "?" else label or _said("blank") for label in labels])


KINDS = {"pie": pie, "tree": tree, "venn": venn}
