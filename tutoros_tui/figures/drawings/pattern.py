"""A growing pattern of dots, for sequences."""

import math

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, listed
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_MOST_DOTS, _TALLEST = 40, 7
_said = Phrasebook("figures/pattern")


def pattern(fields: Fields, sketch: Sketch) -> str:
    """Dots stack in columns of each pattern's height. The rings, which never grow, stand before them."""
    counts = _counts(fields, "counts", _MOST_DOTS)
    heights = _counts(fields, "heights", _TALLEST) if fields.has("heights") else [1]
    heights += heights[-1:] * len(counts)
    rings = _counts(fields, "rings", _TALLEST)[0] if fields.has("rings") else 0
    labels, left = fields.texts("labels", len(counts), ""), 0
    for count, height, label in zip(counts, heights, labels, strict=False):
        width = 2 * (math.ceil(count / height) + bool(rings)) - 1
        for ring in range(rings):
            sketch.symbol((left, -ring), "ring", "strong")
        for dot in range(count):
            sketch.symbol((left + 2 * (dot // height + bool(rings)), -(dot % height)), "dot", "accent")
        sketch.label(label, [(left + (width - 1) / 2, 1)], "heading")
        left += width + 3
    told = [_said("pattern", counts=listed([*map(str, counts)])), *[_said("rings", rings=rings)] * bool(rings)]
    return " ".join(told + [_said("labels", labels=listed(labels))] * any(labels))


def _counts(fields: Fields, name: str, most: int) -> list[int]:
    counts = fields.numbers(name, 1, 5)
    if not all(count in range(1, most + 1) for count in counts):
        raise TutorError(_said("count", name=name, most=most))
    return [int(count) for count in counts]


KINDS = {"pattern": pattern}
