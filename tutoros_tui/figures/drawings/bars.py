"""Fractions, ratios and percents as bars."""

import math
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.figures.fields import Amount, Fields, amount, as_number, as_text, maths, require, say
from tutoros_tui.figures.marks import Box, nearest
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.maths.syntax import tree

_SHORTEST, _LONGEST, _MOST_WHOLES = 12, 40, 10


def fractions(fields: Fields, sketch: Sketch) -> str:
    texts = [as_text("fractions", item) for item in fields.items("fractions", 1, 4)]
    labels = fields.texts("labels", len(texts), "=")
    bars = [
        Amount(as_number("fractions", text), text if label == "=" else label, label in ("=", text))
        for text, label in zip(texts, labels, strict=True)
    ]
    wholes = [max(1, math.ceil(bar.size)) for bar in bars]
    require(min(bars).size >= 0 and sum(wholes) <= _MOST_WHOLES, "wholes", most=_MOST_WHOLES)
    cuts = [_cuts(text, bar.size) if bar.shown else 1 for text, bar in zip(texts, bars, strict=True)]
    room = _room(sketch, [bar.label for bar in bars])
    length = next(room // even * even for even in (math.lcm(*cuts), max(cuts), 1) if even <= room)
    y = 0
    for bar, count, parts in zip(bars, wholes, cuts, strict=True):
        for whole in range(count):
            _bar(sketch, y + whole, length, min(Fraction(1), bar.size - whole), parts)
        sketch.label(bar.label, [sketch.beside(bar.label, (0, y), -1)], bar.role)
        y += count + 1
    return " ".join([say("bars", "fractions"), *map(_described, bars, texts, cuts)])


def _described(bar: Amount, text: str, parts: int) -> str:
    """In the form that the number is written in, since changing the form may be the task."""
    if not bar.shown:
        return say("bars", "uncut", label=bar.spoken)
    if isinstance(mixed := maths("fractions", text), tree.Mixed):
        wholes = say("bars", "one_whole" if mixed.whole == 1 else "wholes", count=mixed.whole)
        return say("bars", "mixed", label=bar.spoken, parts=parts, wholes=wholes, rest=mixed.top)
    return say("bars", "cut" if parts > 1 else "whole", label=bar.spoken, parts=parts, shaded=bar.size * parts)


def ratio(fields: Fields, sketch: Sketch) -> str:
    parts = fields.numbers("parts", 1, 4)
    require(all(part > 0 and part.denominator == 1 for part in parts), "whole", name="parts")
    names, labels = (fields.texts(name, len(parts), "") for name in ("names", "labels"))
    total, longest = fields.text("total", ""), max(parts)
    room = _room(sketch, labels)
    each = Fraction(min(6, room // longest)) if room >= 2 * longest else room / longest
    said = [say("bars", "ratio")]
    for index, (part, name, label) in enumerate(zip(parts, names, labels, strict=True)):
        length, y = max(2, nearest(float(part * each))), 2 * index
        _bar(sketch, y, length, Fraction(1), int(part) if each >= 2 else 1, ("full", "half")[index % 2])
        heading = name if each >= 2 else say("bars", "counted", name=name, parts=part).strip()
        sketch.label(heading, [sketch.beside(heading, (-1, y - 1), 1, 0)])
        sketch.label(label, [sketch.beside(label, (length, y), 1)], _given(label).role)
        worth = say("bars", "worth", label=_given(label).spoken) if label else ""
        said.append(say("bars", "row", name=name or say("bars", "unnamed", n=index + 1), parts=part, worth=worth))
    if total:
        sketch.caption(say("bars", "total_caption", label=total), _given(total).role)
        said.append(say("bars", "total", label=_given(total).spoken))
    return " ".join(said)


def percent(fields: Fields, sketch: Sketch) -> str:
    share = amount(fields.number("percent"), fields.named_labels({"percent": "="}).text("percent"), "%")
    require(0 < share.size <= 1000, "between", name="percent", least=0, most=1000)
    part, whole = _given(fields.text("part", "")), _given(fields.text("whole", ""))
    length = _room(sketch, ["%"])
    near, far = sorted([(share, part), (amount(Fraction(100), unit="%"), whole)])
    wall = _wall(near[0].size / far[0].size, length)
    sketch.add(Box(0, wall, 0, "full"), Box(wall, length, 0, "empty" if share.size < 100 else "half"))
    for x, ends in ((length, far), (wall, near)):
        for end, y in zip(ends, (-1, 1), strict=True):
            spots = [(x - back, y) for back in range(min(x, 9))]
            sketch.label(end.label, [*spots, (x, 2 * y)], end.role)
    sketch.fit("0%", [(0.5, -1)], "faint")
    return say("bars", "percent", whole=whole.spoken, percent=share.spoken, part=part.spoken)


def _room(sketch: Sketch, labels: list[str]) -> int:
    return min(_LONGEST, max(_SHORTEST, sketch.width - 2 - max(map(sketch.span, labels))))


def _given(label: str) -> Amount:
    """Text that stands for no drawn size."""
    return Amount(Fraction(0), label, any(map(str.isdigit, label)))


def _cuts(text: str, size: Fraction) -> int:
    match maths("fractions", text):
        case tree.Mixed(bottom=bottom):
            return bottom
        case tree.Quotient(bottom=tree.Number(bottom)) if (bottom * size).denominator == bottom.denominator == 1:
            return int(bottom)
    return size.denominator


def _wall(share: Fraction, length: int) -> int:
    """A sliver still gets a cell, so a bar looks empty or full only if it is."""
    return int(share * length) if share in (0, 1) else min(max(2, nearest(float(share * length))), length - 2)


def _bar(sketch: Sketch, y: int, length: int, shaded: Fraction, parts: int, shade: str = "full") -> None:
    """Parts too thin to draw are left uncut."""
    if parts > 1 and 2 * parts <= length:
        walls = [nearest(length * part / parts) for part in range(parts + 1)]
        boxes = [(*ends, shade if index < shaded * parts else "empty") for index, ends in enumerate(pairwise(walls))]
    else:
        wall = _wall(shaded, length)
        boxes = [(0, wall, shade), (wall, length, "empty")]
    sketch.add(*(Box(left, right, y, fill) for left, right, fill in boxes if left < right))


KINDS = {"fraction-bars": fractions, "percent-bar": percent, "ratio-bars": ratio}
