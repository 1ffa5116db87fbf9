"""Lines of working as rows of cells, aligned on the relation sign."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from tutoros_tui.figures.picture import Picture, Row, Run
from tutoros_tui.figures.typeset import Block, typeset
from tutoros_tui.maths import tree
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.tree import Span
from tutoros_tui.maths.verdict import Refusal

_GUTTER = 2


class WorkedLine(NamedTuple):
    text: str
    right: bool = True
    note: str = ""
    mark: Span | None = None
    """The fault in a wrong line, or the part under discussion in a right one."""
    maths: bool = True


def draw_working(lines: Sequence[WorkedLine], width: int) -> Picture:
    blocks = [_set(line, width - _GUTTER) for line in lines]
    fitting = [(block, left) for block, left in blocks if block]
    axis = max((left for _, left in fitting), default=0)
    reach = axis + max((block.width - left for block, left in fitting), default=0)
    margin = max(_GUTTER, (width - reach) // 2)
    rows: list[Row] = []
    for line, (block, left) in zip(lines, blocks, strict=True):
        indent = max(_GUTTER, min(margin + axis - left, width - block.width)) if block else _GUTTER
        middle = margin + axis + 1 if axis else margin + reach // 2
        if rows:
            rows += _note(f"↓ {line.note}", "faint", middle, width) if line.right and line.note else [()]
        body = block.rows if block else _wrapped(line, width - _GUTTER)
        for index, row in enumerate(body):
            cross = not line.right and index == (block.base if block else 0)
            rows.append((Run(" " * (indent - _GUTTER)), Run("✗ " if cross else "  ", "bad"), *row))
        if not line.right and line.note:
            rows += _note(line.note, "bad", middle, width)
    return tuple(rows)


def _set(line: WorkedLine, width: int) -> tuple[Block | None, int]:
    """A line's cells and the width left of its sign. None for words, or for a line too wide to stack."""
    try:
        node = read(line.text) if line.maths else None
    except Refusal:
        node = None
    if node is None:
        return None, 0
    role, marked = ("strong", "focus") if line.right else ("struck", "fault")
    block = typeset(node, role, line.mark, marked)
    if block.width > width:
        return None, 0
    return block, typeset(node.left).width if isinstance(node, tree.Relation) else 0


def _wrapped(line: WorkedLine, width: int) -> list[Row]:
    role, marked = ("strong", "focus") if line.right else ("struck", "fault")
    start, end = line.mark or (0, 0)
    rows, offset = [], 0
    for part in textwrap.wrap(line.text, max(width, 1), drop_whitespace=False, expand_tabs=False):
        first, last = (max(0, place - offset) for place in (start, end))
        rows.append((Run(part[:first], role), Run(part[first:last], marked), Run(part[last:], role)))
        offset += len(part)
    return list(rows)


def _note(note: str, role: str, middle: int, width: int) -> list[Row]:
    parts = textwrap.wrap(note, max(width, 1))
    return [(Run(" " * max(0, min(middle - len(part) // 2, width - len(part)))), Run(part, role)) for part in parts]
