"""Puts a page's glyphs into rows of text, with raised ones as powers and stacked ones as fractions."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import median_high
from typing import NamedTuple

from tutoros_tui.curriculum.sheets import typeset
from tutoros_tui.curriculum.sheets.sheet import UNREAD

_MOST_BARS = 600
_STRETCHED = {*"()[]", UNREAD}
"""A tall bracket has a baseline of its own, and may have no known character."""
# Distances are in heights of the type.
_SPACE, _TAB, _SMALL = 0.15, 1.2, 0.88


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    """The height of its baseline above the foot of the page."""
    size: float


class Bar(NamedTuple):
    left: float
    right: float
    height: float


@dataclass(frozen=True)
class Row:
    base: float
    size: float
    glyphs: tuple[Glyph, ...] = ()

    @cached_property
    def cells(self) -> list[tuple[float, str]]:
        """The stretches of text that wide gaps part, each with where it starts."""
        stretches: list[list[Glyph]] = []
        for glyph in sorted(self.glyphs, key=lambda glyph: glyph.left):
            if not stretches or glyph.left - stretches[-1][-1].right > _TAB * self.size:
                stretches.append([])
            stretches[-1].append(glyph)
        return [(stretch[0].left, self._written(stretch)) for stretch in stretches]

    @property
    def text(self) -> str:
        return "\t".join(typeset.finished(text) for _, text in self.cells)

    def crosses(self, gutter: float) -> bool:
        return any(glyph.left < gutter and glyph.right > gutter - self.size / 2 for glyph in self.glyphs)

    def _written(self, glyphs: list[Glyph]) -> str:
        text, edge = "", glyphs[0].left
        for shift, group in groupby(glyphs, self._shift):
            run = list(group)
            said = "".join(
                " " * (glyph.left - end > _SPACE * self.size) + glyph.text
                for glyph, end in zip(run, [edge, *(glyph.right for glyph in run)], strict=False)
            )
            text += typeset.power(said.replace(" ", "")) if shift > 0 else typeset.lowered(said) if shift else said
            edge = run[-1].right
        # Word writes each italic letter of an equation twice.
        return re.sub("([\U0001d434-\U0001d467])\\1", r"\1", text)

    def _shift(self, glyph: Glyph) -> int:
        """1 if it is raised. -1 if it is lowered, as the foot of a fraction is when its bar was not found."""
        rise = (glyph.base - self.base) / self.size
        return 0 if abs(rise) < 0.15 or glyph.size > _SMALL * self.size else 1 if rise > 0 else -1


def rows_of(glyphs: list[Glyph]) -> list[Row]:
    """From the top down. The largest type sets the baselines, and brackets and smaller type join them."""
    rows: dict[Row, list[Glyph]] = {}
    usual = _SMALL * median_high([glyph.size for glyph in glyphs] or [0])
    stretched = [glyph for glyph in glyphs if glyph.text in _STRETCHED and glyph.size >= usual]
    letters = sorted({*glyphs} - {*stretched}, key=_line, reverse=True)
    _place([glyph for glyph in letters if glyph.size >= usual], rows)
    for glyph in stretched:
        row = min(rows, key=lambda row: abs(row.base - glyph.base), default=Row(glyph.base, glyph.size))
        rows.setdefault(row, []).append(glyph._replace(base=row.base))
    _place([glyph for glyph in letters if glyph.size < usual], rows)
    return sorted((replace(row, glyphs=tuple(found)) for row, found in rows.items()), key=lambda row: -row.base)


def _place(glyphs: list[Glyph], rows: dict[Row, list[Glyph]]) -> None:
    for (size, base), group in groupby(glyphs, _line):
        line = list(group)
        rows.setdefault(_row_for(line, rows) or Row(base, size), []).extend(line)


def _row_for(line: list[Glyph], rows: dict[Row, list[Glyph]]) -> Row | None:
    """A power belongs to what it touches, even if it is nearer to the row above."""
    first = min(line, key=lambda glyph: glyph.left)
    near = sorted(rows, key=lambda row: abs(row.base - first.base))[:2]
    for row in near:
        beside = {glyph.text for glyph in rows[row] if -1 < first.left - glyph.right < 0.8 * row.size}
        highest = 1.1 if beside.isdisjoint(_STRETCHED) else 1.8
        if first.size < _SMALL * row.size and beside and -0.5 < (first.base - row.base) / row.size < highest:
            return row
    reach = 0.65 if near and first.size < _SMALL * near[0].size else 0.3
    return next((row for row in near[:1] if abs(row.base - first.base) <= reach * row.size), None)


def with_bars_read(glyphs: list[Glyph], bars: list[Bar]) -> list[Glyph]:
    """Makes one glyph of each fraction and root, the innermost first. Underlines and a table's rules are left."""
    glyphs = _with_whole_brackets(glyphs)
    for bar in sorted(set(bars), key=lambda bar: bar.right - bar.left)[:_MOST_BARS]:
        over = [glyph for glyph in glyphs if bar.left - 1 <= glyph.left and glyph.right <= bar.right + 1.5]
        top = _lowest_line([glyph for glyph in over if 0 < glyph.base - bar.height < 1.1 * glyph.size])
        bottom = [glyph for glyph in over if 0 < bar.height - glyph.base < 1.4 * glyph.size]
        if not bottom:
            continue
        size = median_high(glyph.size for glyph in bottom)
        sign = next((glyph for glyph in glyphs if _is_root_of(glyph, bar, size)), None)
        if sign:
            base = min(glyph.base for glyph in bottom)
            degree = [glyph for glyph in glyphs if _is_degree_of(glyph, sign)]
            text = typeset.root(_text(bottom), _text(degree))
            used, made = [sign, *degree, *bottom], Glyph(text, sign.left, bar.right, base, size)
        elif top and _is_centred(top, bar) and _is_centred(bottom, bar) and _fills([*top, *bottom], bar, size):
            text = typeset.fraction(_text(top), _text(bottom))
            used, made = [*top, *bottom], Glyph(text, bar.left, bar.right, bar.height - 0.3 * size, size)
        elif not top and _fills(bottom, bar, size / 2):
            # A line over digits: a root with a drawn sign, or a recurring decimal.
            used, made = [bottom[0]], bottom[0]._replace(text=UNREAD + bottom[0].text)
        else:
            continue
        glyphs = [*(glyph for glyph in glyphs if glyph not in used), made]
    return glyphs


def _lowest_line(glyphs: list[Glyph]) -> list[Glyph]:
    """With its powers, but without the line of text above it."""
    if not (lowest := min(glyphs, key=lambda glyph: glyph.base, default=None)):
        return []
    return [each for each in glyphs if each.base - lowest.base < lowest.size / 3 or each.size < _SMALL * lowest.size]


def _is_root_of(glyph: Glyph, bar: Bar, size: float) -> bool:
    return glyph.text == "√" and abs(glyph.right - bar.left) < size / 3 and abs(glyph.base - bar.height) < 2 * size


def _is_degree_of(glyph: Glyph, sign: Glyph) -> bool:
    is_over = sign.left < glyph.right < sign.right and 0 < glyph.base - sign.base < sign.size
    return is_over and glyph.size < _SMALL * sign.size


def _with_whole_brackets(glyphs: list[Glyph]) -> list[Glyph]:
    """A tall bracket is printed in pieces. Its foot stands for it."""
    feet = {"⎝": "(", "⎠": ")", "⎣": "[", "⎦": "]"}
    kept = (glyph for glyph in glyphs if not (glyph.text.isspace() or glyph.text in "⎛⎜⎞⎟⎡⎢⎤⎥"))
    return [g._replace(text=feet[g.text], base=g.base + g.size / 2) if g.text in feet else g for g in kept]


def _is_centred(glyphs: list[Glyph], bar: Bar) -> bool:
    before, after = min(each.left for each in glyphs) - bar.left, bar.right - max(each.right for each in glyphs)
    return abs(before - after) < glyphs[0].size / 2


def _fills(glyphs: list[Glyph], bar: Bar, slack: float) -> bool:
    return bar.right - bar.left - (max(each.right for each in glyphs) - min(each.left for each in glyphs)) < slack


def _text(glyphs: list[Glyph]) -> str:
    return " ".join(row.text for row in rows_of(glyphs))


def _line(glyph: Glyph) -> tuple[float, float]:
    return round(glyph.size, 1) or 1, round(glyph.base, 1)
