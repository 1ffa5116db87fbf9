"""Charts of data. The values have to be read off the drawing, so the description lists them."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import count, pairwise

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, listed, require, written
from tutoros_tui.figures.marks import Box, Symbol, nearest
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_MOST_ROWS, _MOST_SYMBOLS = 8, 10
_said = Phrasebook("figures/charts")


def bar_chart(fields: Fields, sketch: Sketch) -> str:
    """With `edges` in place of `names` the bars touch, and it is a histogram."""
    values, step = fields.numbers("values", 2, 6), fields.number("step", 1)
    heights, touch = _counts(values, step, _MOST_ROWS), fields.has("edges")
    wide = max(4, min(7, (sketch.width - 5) // len(values)))
    for row in range(max(heights) + 1):
        sketch.fit(written(row * step), [sketch.beside(written(row * step), (0, -row), -1, 0)], "faint")
        sketch.add(*(Symbol((x, -row), "speck", "faint") for x in range(1, wide * len(values) + 2, 2) if row))
    sketch.line((0, -max(heights)), (0, 0), (wide * len(values) + 2, 0), role="faint")
    for place, height in enumerate(heights):
        left, right = place * wide + 2 - touch, (place + 1) * wide + touch
        sketch.add(*(Box(left, right, -row, "full") for row in range(1, height + 1)))
    names = fields.texts("edges" if touch else "names", len(values) + touch, "")
    for place, name in enumerate(names):
        sketch.label(name, [(1 + wide * (place if touch else place + 0.5), 1)], "strong")
    groups = [_said("group", low=low, high=high) for low, high in pairwise(names)] if touch else names
    return _titled(fields, sketch, _said("histogram" if touch else "bars", values=_tallied(groups, values)))


def pictogram(fields: Fields, sketch: Sketch) -> str:
    values, each = fields.numbers("values", 2, 6), fields.number("each")
    names, counts = fields.texts("names", len(values), ""), _counts(values, each, _MOST_SYMBOLS)
    sketch.line((0, 0), (0, len(values) - 1), role="faint")
    for y, (name, symbols) in enumerate(zip(names, counts, strict=True)):
        sketch.label(name, [sketch.beside(name, (0, y), -1)], "strong")
        sketch.add(*(Symbol((2 + 2 * x, y), "dot", "accent") for x in range(symbols)))
    key, y = _said("key", each=written(each)), len(values) + 1
    sketch.symbol((0, y), "dot", "accent")
    sketch.label(key, [sketch.beside(key, (0, y), 1)], "faint")
    return _titled(fields, sketch, _said("pictogram", values=_tallied(names, counts), each=written(each)))


def dot_plot(fields: Fields, sketch: Sketch) -> str:
    """A second set of counts is drawn underneath, on the same scale."""
    first = fields.numbers("counts", 2, 12)
    sets = [first, *([fields.numbers("second", len(first), len(first))] if fields.has("second") else [])]
    start, step = fields.number("from"), fields.number("step", 1)
    scale = [written(start + place * step) for place in range(len(first))]
    wide, y, said = max(max(map(len, scale)) + 1, min(4, (sketch.width - 4) // len(scale))), 0, []
    for name, values in zip(fields.texts("names", len(sets), ""), sets, strict=True):
        counts = _counts(values, Fraction(1), _MOST_ROWS // len(sets))
        y += max(counts) + 1
        _ruler(sketch, [place * wide for place in range(len(scale))], y)
        for place, dots in enumerate(counts):
            sketch.add(*(Symbol((place * wide, y - 1 - dot), "dot", "accent") for dot in range(dots)))
        sketch.label(name, [sketch.beside(name, (-1, y - 1), -1)], "heading")
        stacks = [_said("stack", dots=dots, at=at) for at, dots in zip(scale, counts, strict=True) if dots]
        said.append(_said("named_dots" if name else "dots", name=name, values=listed(stacks)))
    for place, number in enumerate(scale):
        sketch.label(number, [(place * wide, y + 1)], "strong")
    return _titled(fields, sketch, " ".join(said))


def box_plot(fields: Fields, sketch: Sketch) -> str:
    values = fields.numbers("values", 5, 5)
    if any(low >= high for low, high in pairwise(values)):
        raise TutorError(_said("in_order"))
    scale = (sketch.width - 4) / float(values[-1] - values[0])
    low, lower, median, upper, high = places = [nearest(float(value - values[0]) * scale) for value in values]
    sketch.line((lower, -1), (upper, -1), (upper, 1), (lower, 1), (lower, -1))
    sketch.line((low, 0), (lower, 0))
    sketch.line((upper, 0), (high, 0))
    sketch.line((median, -1), (median, 1), role="accent")
    sketch.add(Symbol((low, 0), "start"), Symbol((high, 0), "start"))
    _ruler(sketch, places, 2)
    for x, value in zip(places, values, strict=True):
        sketch.label(written(value), [(x, 3), (x, 4)], "strong")
    return _titled(fields, sketch, _said("box", values=listed([*map(written, values)])))


def scatter(fields: Fields, sketch: Sketch) -> str:
    xs = fields.numbers("x", 2, 16)
    ys = fields.numbers("y", len(xs), len(xs))
    require(min(xs + ys) >= 0, "at_least", name="x, y", least=0)
    fit = [fields.number("intercept", 0) + fields.number("slope") * x for x in (0, max(xs)) if fields.has("slope")]
    across, up = _round_step(max(xs), (sketch.width - 6) // 3), _round_step(max(ys + fit), _MOST_ROWS - 1)
    columns, rows = math.ceil(max(xs) / across), math.ceil(max(ys + fit) / up)
    sketch.line((0, -rows), (0, 0), (3 * columns + 1, 0), role="faint")
    ends = zip((Fraction(0), max(xs)), fit, strict=False)
    sketch.line(*((float(3 * x / across), float(-y / up)) for x, y in ends), role="accent")
    sketch.add(*(Symbol((float(3 * x / across), float(-y / up)), "dot") for x, y in zip(xs, ys, strict=True)))
    for row in range(rows + 1):
        sketch.fit(written(row * up), [sketch.beside(written(row * up), (0, -row), -1)], "faint")
    for column in range(columns + 1):
        sketch.fit(written(column * across), [(3 * column, 1)], "faint")
    points = listed([f"({written(x)}, {written(y)})" for x, y in zip(xs, ys, strict=True)])
    return _titled(fields, sketch, _said("fitted" if fit else "scatter", points=points))


def _round_step(top: Fraction, most: int) -> int:
    steps: Iterable[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if top <= most * step)


def _counts(values: Sequence[Fraction], step: Fraction, most: int) -> list[int]:
    require(step > 0, "positive", name="step")
    if any(value % step or not 0 <= value <= most * step for value in values):
        raise TutorError(_said("steps", step=written(step), top=written(most * step)))
    return [int(value / step) for value in values]


def _ruler(sketch: Sketch, ticks: Sequence[int], y: int) -> None:
    sketch.line((ticks[0] - 1, y), (ticks[-1] + 1, y), role="faint")
    sketch.add(*(Symbol((x, y), "tick", "faint") for x in ticks))


def _tallied(names: Iterable[str], values: Iterable[Fraction | int]) -> str:
    return listed([_said("value", name=name, value=written(value)) for name, value in zip(names, values, strict=True)])


def _titled(fields: Fields, sketch: Sketch, description: str) -> str:
    caption = fields.text("caption", "")
    sketch.caption(caption)
    return f"{description} {caption}".strip()


KINDS = {"bar-chart": bar_chart, "box-plot": box_plot, "dot-plot": dot_plot, "pictogram": pictogram, "scatter": scatter}
