"""Breaks what is too wide for the board: maths before a sign, and words between words."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from tutoros_tui.figures.picture import Picture, Row, Run
from tutoros_tui.figures.typeset import Block, Pen
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.words import printable

_RELATIONS, _OPERATIONS = "=<>≤≥", "+−-×*÷/"
_BEFORE_UNIT = re.compile(r"(?<=[0-9]) (?=(?:[A-Za-z]|[ckm][gml]|deg)\b)")


def wrapped_words(text: str, width: int, pen: Pen) -> Picture:
    start, end = (len(printable(text[:place], pen.ascii_only)) for place in pen.mark or (0, 0))
    spelled = printable(text, pen.ascii_only)
    rows, offset = [], 0
    for paragraph in spelled.split("\n"):
        for bound in textwrap.wrap(_BEFORE_UNIT.sub("\0", paragraph), max(width, 1), break_on_hyphens=False) or [""]:
            part = bound.replace("\0", " ")
            offset = spelled.index(part, offset)
            first, last = (max(0, place - offset) for place in (start, end))
            rows.append((Run(part[:first], pen.role), Run(part[first:last], pen.marked), Run(part[last:], pen.role)))
            offset += len(part)
    return tuple(rows)


def with_marks(text: str, marks: Sequence[Span], width: int, pen: Pen) -> Picture:
    """Words with several pieces picked out. Each mark is laid over the same wrapping."""
    layers = [wrapped_words(text, width, replace(pen, mark=mark)) for mark in marks or [(0, 0)]]
    return tuple(map(_overlaid, zip(*layers, strict=True)))


def _overlaid(rows: tuple[Row, ...]) -> Row:
    text, marked = "".join(run.text for run in rows[0]), [row for row in rows if row[1].text]
    roles = [rows[0][0].role] * len(text)
    for before, mark, _ in marked:
        roles[len(before.text) : len(before.text) + len(mark.text)] = [mark.role] * len(mark.text)
    pieces = groupby(zip(text, roles, strict=True), itemgetter(1))
    return tuple(Run("".join(letter for letter, _ in piece), role) for role, piece in pieces)


def wrapped_maths(block: Block, width: int) -> list[Block]:
    """Pieces that each fit, or none if the line has nowhere to break."""
    cells = [tuple(Run(one, run.role) for run in row for one in run.text) for row in block.rows]
    pieces, start = [], 0
    while block.width - start > width:
        places = range(start + width, start, -1)
        breaks = (x for signs in (_RELATIONS, _OPERATIONS) for x in places if _breaks(cells, block.base, x, signs))
        if (end := next(breaks, None)) is None:
            return []
        pieces.append(_piece(cells, block.base, start, end))
        start = end + 1
    return [*pieces, _piece(cells, block.base, start, block.width)]


def _breaks(cells: list[Row], base: int, x: int, signs: str) -> bool:
    sign = "".join(run.text for run in cells[base][x + 1 : x + 3])
    is_sign = len(sign) == 2 and sign[0] in signs and sign[1] in " ="
    return is_sign and all(row[x].text == " " for row in cells)


def _piece(cells: list[Row], base: int, start: int, end: int) -> Block:
    used = [y for y, row in enumerate(cells) if any(run.text != " " for run in row[start:end])]
    return Block(tuple(cells[y][start:end] for y in used), base - used[0])
