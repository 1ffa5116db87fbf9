"""Two linear equations as rows of numbers."""

import re
from collections.abc import Collection
from fractions import Fraction

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import algebra_of, is_ratio, value_of
from tutoros_tui.maths.values.polynomial import term
from tutoros_tui.maths.values.roots import gap
from tutoros_tui.maths.verdict import Unsupported
from tutoros_tui.words import Phrasebook, words

Row = tuple[Fraction, ...]
"""The a, b and c of ax + by = c."""


def said(key: str, **facts: object) -> str:
    return Phrasebook("topics/simultaneous/steps")(f"says.{key}", **facts)


def without_labels(text: str) -> str:
    """Working numbers its equations, and says which were combined: `(1) + (2): 5x = 10`."""
    labels = words("topics/simultaneous/steps")["says"]["labels"]
    return re.sub(labels, lambda found: " " * len(found[0]), text, flags=re.IGNORECASE | re.MULTILINE)


def row_of(line: Node, letters: Collection[str]) -> Row | None:
    """None unless the line is linear in these two letters."""
    try:
        value = value_of(gap(line))
    except Unsupported:
        return None
    if is_ratio(value) or not value.tops.keys() <= {*letters, ""}:
        return None
    a, b, c = map(value.size_of, (*sorted(letters), ""))
    return a, b, -c


class Pair:
    def __init__(self, first: Node, second: Node) -> None:
        self.equations = first, second
        self.letters = sorted(tree.letters(first) | tree.letters(second))
        self.decimal = any(map(tree.has_decimals, self.equations))
        rows = [row_of(line, self.letters) for line in self.equations] if len(self.letters) == 2 else []
        if len(linear := [row for row in rows if row]) != 2 or tree.PI in self.letters:
            raise Unsupported("not_linear")
        (a, b, c), (d, e, f) = linear
        if not (crossed := a * e - b * d):
            raise Unsupported("not_taken")
        self.solution = dict(zip(self.letters, ((c * e - b * f) / crossed, (a * f - c * d) / crossed), strict=True))

    @property
    def answer(self) -> str:
        return ", ".join(f"{letter} = {show(self.value(letter))}" for letter in self.letters)

    def value(self, letter: str) -> Node:
        return tree.number(self.solution[letter], self.decimal)

    def row(self, line: Node) -> Row | None:
        return row_of(line, self.letters)

    def written(self, row: Row) -> tree.Relation:
        algebra = algebra_of(frozenset(self.letters))
        terms = (term(size, name) for name, size in zip(self.letters, row, strict=False))
        left = tree.add(algebra.written(each, self.decimal) for each in terms if each)
        return tree.Relation(left, "=", tree.number(row[2], self.decimal))


def scaled(row: Row, by: Fraction | int) -> Row:
    return tuple(size * by for size in row)


def added(first: Row, second: Row) -> Row:
    return tuple(one + other for one, other in zip(first, second, strict=True))


def subject_of(line: Node) -> tuple[tree.Letter, Node] | None:
    """The two sides of `y = 2x + 1`."""
    sides = tree.children(line)
    for letter, other in (sides, sides[::-1]):
        if isinstance(letter, tree.Letter) and letter.name not in tree.letters(other):
            return letter, other
    return None


def put_into(line: Node, letter: tree.Letter, value: Node) -> Node:
    """A bracket needs no times sign in front of it."""
    if line == letter:
        return value
    parts = tuple(put_into(child, letter, value) for child in tree.children(line))
    if isinstance(line, tree.Product) and parts != line.factors:
        return tree.Product(parts, signed=line.signed or not tree.letters(value))
    return tree.with_children(line, parts)
