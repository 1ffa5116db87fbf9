"""Lines of working as rows of cells, aligned on the relation sign."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutoros_tui.figures.picture import Picture, Row, Run, width_of
from tutoros_tui.figures.typeset import Block, Pen, typeset
from tutoros_tui.figures.wrapping import wrapped_maths, wrapped_words
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.regional import moved, to_canonical

_GUTTER = 2
_WORD_OR_UNIT = re.compile(r"(?!sqrt)(?<![a-zA-Z])[a-zA-Z]{2,}|(?<=[0-9] )[a-wyzA-WYZ]|^[0-9.]+[a-zA-Z]/[a-z]\W?$")
_INPUT = re.compile(r"(?<![a-zA-Z])[a-zA-Z]\(([a-zA-Z])\)")
_ALGEBRA = re.compile(r"(?!.*[0-9a-zA-Z] +[a-zA-Z]).+[-−+×*÷=<>≤≥(]")


class WorkedLine(NamedTuple):
    text: str
    right: bool = True
    note: str = ""
    mark: Span | None = None
    """The fault in a wrong line, or the part under discussion in a right one."""


class _Set(NamedTuple):
    pieces: list[Block]
    """More than one if the line had to wrap."""
    left: int
    """The width before the relation sign."""


def draw_working(lines: Sequence[WorkedLine], width: int, ascii_only: bool = False) -> Picture:
    letters = lines[0].text if lines and _ALGEBRA.match(lines[0].text) else ""
    typeset_lines = [_set(line, letters, width - _GUTTER, ascii_only) for line in lines]
    whole = [(pieces[0].width, left) for pieces, left in typeset_lines if len(pieces) == 1]
    axis = max((left for _, left in whole), default=0)
    reach = axis + max((size - left for size, left in whole if left or not axis), default=0)
    margin = max(_GUTTER, (width - reach) // 2) if whole else _GUTTER
    middle = margin + axis + 1 if axis else width // 2
    rows: list[Row] = []
    for line, (pieces, left) in zip(lines, typeset_lines, strict=True):
        if rows:
            reason = f"↓ {line.note}" if line.right and line.note else ""
            rows += _note(reason, Pen("faint", ascii_only=ascii_only), middle, width)
        size = max(piece.width for piece in pieces)
        indent = margin + axis - left if left or not axis else middle - size // 2
        cross = "" if line.right else "!" if ascii_only else "✗"
        rows += _placed(pieces, max(_GUTTER, min(indent, width - size)) if len(pieces) == 1 else _GUTTER, cross)
        if line.note and not line.right:
            rows += _note(line.note, Pen("bad", ascii_only=ascii_only), middle, width)
    return tuple(rows)


# Each turn adds one line, and draws the others again.
@per_language(64)
def _set(line: WorkedLine, letters: str, width: int, ascii_only: bool) -> _Set:
    role, marked = ("strong", "focus") if line.right else ("struck", "fault")
    pen = Pen(role, line.mark, marked, ascii_only)
    node = _as_maths(maths := to_canonical(line.text), letters)
    if node and (pieces := wrapped_maths(typeset(node, replace(pen, mark=moved(line.mark, line.text, maths))), width)):
        related = isinstance(node, tree.Relation | tree.Chain)
        return _Set(pieces, typeset(tree.children(node)[0], pen).width if related else 0)
    before, equals, _ = line.text.partition(" = ")
    return _Set([Block((row,)) for row in wrapped_words(line.text, width, pen)], pen.write(before).width * bool(equals))


def _as_maths(text: str, letters: str) -> Node | None:
    """`Yes` and `5 N up` would read as products, so words and units must be made of the problem's own letters."""
    if not all(letter in letters for word in _WORD_OR_UNIT.findall(text) for letter in word if letter.isalpha()):
        return None
    try:
        return None if re.search("[°£$€]", text) else _with_inputs_bracketed(read(text), text)
    except Refusal:
        return None


def _with_inputs_bracketed(node: Node, text: str) -> Node:
    """`f(x)` reads as a product, which would be set as `fx`. A sum of one term keeps its brackets."""
    if not any(node.span[0] <= found.start(1) < node.span[1] for found in _INPUT.finditer(text)):
        return node
    if isinstance(node, tree.Letter):
        return tree.Sum((node,), span=node.span)
    parts = tuple(_with_inputs_bracketed(child, text) for child in tree.children(node))
    return replace(tree.with_children(node, parts), span=node.span)


def _placed(pieces: list[Block], indent: int, cross: str) -> list[Row]:
    rows = [row for piece in pieces for row in piece.rows]
    gutters = (Run((cross if index == pieces[0].base else "").ljust(_GUTTER), "bad") for index in range(len(rows)))
    return [(Run(" " * (indent - _GUTTER)), gutter, *row) for gutter, row in zip(gutters, rows, strict=True)]


def _note(note: str, pen: Pen, middle: int, width: int) -> list[Row]:
    rows = wrapped_words(note, width, pen)
    return [(Run(" " * max(0, min(middle - width_of(row) // 2, width - width_of(row)))), *row) for row in rows]
