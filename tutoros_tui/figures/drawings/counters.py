"""Counters in rows, for factors, squares and parts of a whole; and a number split into its factors."""

from fractions import Fraction

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, require, written
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_MOST_ROWS, _MOST_COLUMNS, _MOST_SPLITS = 10, 20, 4
_said = Phrasebook("figures/counters")


def counters(fields: Fields, sketch: Sketch) -> str:
    """`filled` counts along the rows. With `across`, it keeps to that many columns, and so fills a block."""
    rows, columns = _count(fields, "rows", 1, _MOST_ROWS), _count(fields, "columns", 1, _MOST_COLUMNS)
    across = _count(fields, "across", 1, columns, columns)
    filled = _count(fields, "filled", 0, rows * across, rows * across)
    gap = 2 if 2 * columns <= sketch.width else 1
    for y in range(rows):
        for x in range(columns):
            is_filled = x < across and y * across + x < filled
            sketch.symbol((gap * x, y), "dot" if is_filled else "ring", "strong" if is_filled else "faint")
    if caption := fields.text("caption", ""):
        sketch.caption(caption)
    some = _said("filled", filled=filled) if filled < rows * columns else ""
    return " ".join(filter(None, (_said("counters", rows=rows, columns=columns), some, caption)))


def factor_tree(fields: Fields, sketch: Sketch) -> str:
    """Each of `splits` branches off to the left, and what remains goes on to the right."""
    number = Fraction(_count(fields, "number", 2, 99999))
    splits = fields.numbers("splits", 1, _MOST_SPLITS)
    last = fields.text("last", "")
    sketch.label(written(number), [(0, 0)], "strong")
    told = [_said("tree")]
    for level, factor in enumerate(splits):
        if factor < 2 or factor.denominator > 1 or number % factor:
            raise TutorError(_said("no_factor", factor=written(factor), number=written(number)))
        x, y, rest = 3 * level, 2 * level, number / factor
        shown = last if last and level == len(splits) - 1 else written(rest)
        sketch.line((x - 1, y + 0.6), (x - 2.4, y + 1.4))
        sketch.line((x + 1, y + 0.6), (x + 2.4, y + 1.4))
        sketch.label(written(factor), [(x - 3, y + 2)], "strong")
        sketch.label(shown, [(x + 3, y + 2)], "heading" if shown == "?" else "strong")
        told.append(
            _said(
                "split",
                number=written(number),
                factor=written(factor),
                rest=_said("unknown") if shown == "?" else shown,
            )
        )
        number = rest
    return " ".join(told)


def _count(fields: Fields, name: str, least: int, most: int, default: int | None = None) -> int:
    value = fields.number(name, default)
    require(value.denominator == 1 and least <= value <= most, "between", name=name, least=least, most=most)
    return int(value)


KINDS = {"counters": counters, "factor-tree": factor_tree}
