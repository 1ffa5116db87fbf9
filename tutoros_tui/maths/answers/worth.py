"""What an answer is worth, so that two ways of writing it compare equal."""

from collections.abc import Hashable
from fractions import Fraction

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.values.algebra import algebra_of, gap_of
from tutoros_tui.maths.values.reals import Real, exact


@per_language(1024)
def worth(answer: str) -> Hashable:
    """A list is worth its items, in their order."""
    values = tuple(map(worth_of, items_in(answer)))
    return values[0] if len(values) == 1 else ("list", values)


def is_a_size(answer: str) -> bool:
    first, *others = items_in(answer)
    return not (others or isinstance(first, tree.Ratio | tree.Point) or tree.letters(first) - {tree.PI})


def sizes_in(answer: str) -> list[Real]:
    """The parts of a ratio or of a list."""
    parts = (part for item in items_in(answer) for part in (item.parts if isinstance(item, tree.Ratio) else (item,)))
    return [exact(last_side(part)) for part in parts]


def last_side(line: tree.Node) -> tree.Node:
    return tree.children(line)[-1] if isinstance(line, tree.Relation | tree.Chain) else line


def worth_of(line: tree.Node) -> Hashable:
    """A relation is worth the same after any move that keeps it balanced. One that always holds is its last side."""
    if isinstance(line, tree.Point):
        return "point", tuple(map(worth_of, line.parts))
    if isinstance(line, tree.Ratio):
        sizes = list(map(exact, line.parts))
        return "ratio", tuple(size / next(filter(None, sizes), Fraction(1)) for size in sizes)
    if not (letters := tree.letters(line)) - {tree.PI}:
        return exact(last_side(line))
    algebra = algebra_of(letters)
    if isinstance(line, tree.Relation) and (gap := gap_of(line)):
        sign = line.sign if gap.leading > 0 else tree.TURNED[line.sign]
        return sign, algebra.written(gap * (1 / gap.leading))
    return algebra.written(algebra.value(last_side(line)))


@per_language()
def inferred_type(answer: str) -> str:
    """A lesson in format 1 declares none."""
    first, *others = items_in(answer)
    if others or is_a_size(answer):
        return "shares" if others else "quantity"
    return {tree.Ratio: "ratio", tree.Point: "point", tree.Relation: "equation"}.get(type(first), "expression")
