"""The smallest part of a line whose value changed."""

import math
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import Rational, combine, plainest
from tutoros_tui.maths.values.radicals import radical
from tutoros_tui.maths.verdict import Refusal

NOTHING = tree.Sum(())


class Change(NamedTuple):
    """Either part is NOTHING where a term was only lost, or only gained."""

    old: Node
    new: Node

    @property
    def is_copy(self) -> bool:
        """Whether one term is the other, but for its signs."""
        return not tree.brackets(self.old) and not isinstance(self.old, tree.Sum) and _bare(self.old) == _bare(self.new)


def _bare(node: Node) -> Node:
    body = tree.unsigned(node)[1]
    return tree.with_children(body, tuple(map(_bare, tree.children(body))))


def probe(node: Node) -> Rational | None:
    """A piece's value when each letter is an unlikely number. It only tells pieces apart: truth never rests on it."""
    value = _rational_probe(node)
    return _probe_with_roots(node) if value is None else value


@cache
def _unlikely(letter: str) -> int:
    return 1009 + 7 * ord(letter) ** 2 % 997


@tree.remembered
def _probe_with_roots(node: Node) -> Fraction | None:
    """High powers come out exactly, and a root to the same few digits however it is written."""
    try:
        value = radical(node)
    except Refusal:
        return None
    top, bottom = (
        sum((size * math.prod(_raised(*power) for power in powers) for powers, size in part.items()), Fraction(0))
        for part in (value.top, value.bottom)
    )
    return top / bottom if bottom else None


def _raised(base: int | str, index: Fraction) -> Fraction:
    size = Fraction(_unlikely(base) if isinstance(base, str) else base)
    return size ** math.floor(index) * Fraction(float(size) ** float(index % 1))


def _rational_probe(node: Node) -> Rational | None:
    if type(node) is tree.Number:
        return plainest(node.value)
    return _unlikely(node.name) if type(node) is tree.Letter else _combined(node)


@tree.remembered
def _combined(node: Node) -> Rational | None:
    parts = []
    for child in tree.children(node):
        if (value := _rational_probe(child)) is None:
            return None
        parts.append(value)
    if isinstance(node, tree.Ratio) and len(parts) > 2:
        parts = [sum(part * 1013**power for power, part in enumerate(parts[1:])), parts[0]]
    try:
        return combine(node, parts, {})
    except Refusal:
        return None


def facing(before: tree.Relation, after: tree.Relation) -> tree.Relation:
    """The line above, turned round if the learner has swapped its sides."""
    left, right, new_left, new_right = map(probe, sides := (before.left, before.right, after.left, after.right))
    varies = [bool(tree.letters(side)) for side in sides]
    crossed = varies[0] == varies[3] != varies[1] == varies[2]
    moved = varies[0] and varies[1] and (left == new_right or right == new_left)
    if (crossed or moved) and left != new_left and right != new_right:
        return tree.Relation(before.right, tree.TURNED[before.sign], before.left)
    return before


def narrowed(old: Node, new: Node) -> list[Change]:
    """The change from one expression to another, then each smaller change that accounts for it."""
    changes = [Change(old, new)]
    while smaller := _smaller(*changes[-1]):
        changes.append(smaller)
    return changes


def span_of(changes: list[Change]) -> Span:
    """The smallest changed piece that stands in the new line. A lost term does not."""
    return next(change.new.span for change in reversed(changes) if change.new != NOTHING)


def _smaller(old: Node, new: Node) -> Change | None:
    if NOTHING in (old, new):
        return None
    if isinstance(old, tree.Sum) or isinstance(new, tree.Sum):
        return _unshared(tree.terms(old), tree.terms(new))
    (old_sign, old_body), (new_sign, new_body) = tree.unsigned(old), tree.unsigned(new)
    if old_sign != new_sign or type(old_body) is not type(new_body):
        return None
    if isinstance(old_body, tree.Sum):
        return Change(old_body, new_body)
    before, after = tree.children(old_body), tree.children(new_body)
    if len(before) != len(after) or len(before) < 2:
        return None
    differing = [Change(*pair) for pair in zip(before, after, strict=True) if probe(pair[0]) != probe(pair[1])]
    # A coefficient is no piece by itself: 4x is what the learner sees.
    coefficient = isinstance(old_body, tree.Product) and not old_body.signed and not tree.brackets(old_body)
    return differing[0] if len(differing) == 1 and not coefficient else None


def _unshared(old: tuple[Node, ...], new: tuple[Node, ...]) -> Change | None:
    lost, gained = _cancelled(old, new)
    if len(lost) == len(old):
        return None
    if len(lost) > 1 and gained and probe(_joined(gained)) == probe(tree.Sum(old)):
        # The new terms are the whole right line, and what was carried over has been counted twice.
        extra = [term for term in new if not any(term is other for other in gained)]
        return Change(NOTHING, _joined(extra))
    return Change(_joined(lost), _joined(gained))


def _cancelled(old: tuple[Node, ...], new: tuple[Node, ...]) -> tuple[list[Node], list[Node]]:
    kept, gained = [(probe(term), term) for term in old], []
    for term in new:
        value = probe(term)
        if (place := next((place for place, (other, _) in enumerate(kept) if other == value), None)) is None:
            gained.append(term)
        else:
            del kept[place]
    return [term for _, term in kept], gained


def _joined(terms: list[Node]) -> Node:
    if len(terms) < 2:
        return terms[0] if terms else NOTHING
    return tree.Sum(tuple(terms), span=(terms[0].span[0], terms[-1].span[1]))
