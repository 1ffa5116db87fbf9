"""Spreads a sheet evenly over the fewest pages. The page has no script, so heights are estimated here."""

import re
from itertools import count
from math import ceil
from typing import NamedTuple

from tutoros_tui.classroom.worksheet_parts import Printed, Question, Sheet
from tutoros_tui.figures.kinds import svg

# Millimetres, as in worksheet.html. A page fits both A4 and US Letter.
_PAGE, _HEADER, _LINE, _STACKED, _ROOM, _RULE, _COLUMN, _FIGURE = 245, 20, 6, 11, 14, 5, 80, 40
_LETTERS_IN_A_LINE, _PIXEL = 42, 25.4 / 96


class Page(NamedTuple):
    rows: list[list[Question]]
    is_half: bool = False
    """Two such sheets share a page, to be cut apart."""


def paged(sheet: Sheet) -> list[Page]:
    rows = [sheet.questions[place : place + 2] for place in range(0, len(sheet.questions), 2)]
    heights = [_RULE + max(sum(map(_height, question.parts)) for question in row) for row in rows]
    if _HEADER + sum(heights) + len(rows) * _LINE <= _PAGE / 2:
        return [Page(rows, is_half=True)]
    fewest = len(_starts(heights, _PAGE))
    starts = next(found for limit in count(_PAGE // 2, 5) if len(found := _starts(heights, limit)) <= fewest)
    return [Page(rows[start:end]) for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _starts(heights: list[float], limit: int) -> list[int]:
    """The first row of each page, when each is filled as far as the limit."""
    starts, used = [0], float(_HEADER)
    for place, height in enumerate(heights):
        if place and used + height > min(limit, _PAGE):
            starts, used = [*starts, place], _LINE
        used += height
    return starts


def _height(part: Printed) -> float:
    lines = ceil(len(part.prompt) / _LETTERS_IN_A_LINE) + len(part.options)
    height: float = lines * _LINE + (_STACKED if "/" in part.maths else _LINE * bool(part.maths))
    if part.figure and (size := re.search(r' width="([0-9.]+)" height="([0-9.]+)"', svg(part.figure))):
        height += min(_FIGURE, float(size[2]) * min(_PIXEL, _COLUMN / float(size[1]))) + 2
        return height + _LINE
    return height + _ROOM * (not part.options)
