"""Mistakes on a pair of equations. Each rule yields the rows that it would lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.mistakes.rules import rule, rules_for, said_of
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.simultaneous.pair import Pair, Row, added, put_into, scaled, subject_of

_LINES_LOOKED_AT = 4
_ONE, _NONE = Fraction(1), Fraction(0)


@dataclass(frozen=True)
class Working:
    pair: Pair
    lines: tuple[Node, ...]

    @property
    def rows(self) -> list[Row]:
        return [row for row in map(self.pair.row, self.lines) if row and all(row[:2])]

    def matching(self) -> Iterator[tuple[Row, Row, int, int]]:
        """Two rows with a letter of the same size, which letter that is, and the sign that would remove it."""
        for first, second in permutations(self.rows, 2):
            for n in (0, 1):
                if abs(first[n]) == abs(second[n]):
                    yield first, second, n, -1 if first[n] == second[n] else 1


def mistakes_on(pair: Pair, earlier: Sequence[Node], false: Sequence[Node]) -> Iterator[KnownMistake]:
    working, theirs = Working(pair, (*pair.equations, *earlier[-_LINES_LOOKED_AT:])), pair.row(false[0])
    for known in rules_for(Working) if theirs else ():
        if theirs and any(_is_a_multiple(theirs, row) for row in known.rewrite(working) if any(row[:2])):
            said = said_of(known.id)
            yield KnownMistake(known.id, "", said["ask"], said["teach"], Expects.of(said["expects"], {}))


def _is_a_multiple(first: Row, second: Row) -> bool:
    return any(first[:2]) and all(first[n] * second[m] == first[m] * second[n] for n, m in ((0, 1), (0, 2), (1, 2)))


def _without(row: Row, index: int) -> Row:
    return tuple(_NONE if place == index else size for place, size in enumerate(row))


@rule(Working)
def letters_swapped(working: Working) -> Iterator[Row]:
    first, second = working.pair.solution.values()
    yield from ((_ONE, _NONE, second), (_NONE, _ONE, first))


@rule(Working)
def sides_combined_differently(working: Working) -> Iterator[Row]:
    for first, second, _, sign in working.matching():
        left = added(first, scaled(second, sign))[:2]
        yield from ((*left, right) for right in (first[2] - sign * second[2], -first[2] - sign * second[2]))


@rule(Working)
def combined_the_wrong_way(working: Working) -> Iterator[Row]:
    for first, second, index, sign in working.matching():
        yield _without(added(first, scaled(second, -sign)), index)


@rule(Working)
def negative_term_subtracted_wrongly(working: Working) -> Iterator[Row]:
    for first, second, index, sign in working.matching():
        if sign < 0 and second[1 - index] < 0:
            yield *_without(added(first, second), index)[:2], first[2] - second[2]


@rule(Working)
def equation_partly_scaled(working: Working) -> Iterator[Row]:
    for a, b, c in working.rows:
        for by in range(2, 13):
            yield from ((a * by, b * by, c), (a * by, b, c * by), (a, b * by, c * by), (a * by, b, c), (a, b * by, c))


@rule(Working)
def substituted_without_brackets(working: Working) -> Iterator[Row]:
    for source, target in permutations(working.lines, 2):
        if (subject := subject_of(source)) and (row := working.pair.row(target)) and len(tree.terms(subject[1])) == 2:
            first, rest = tree.terms(subject[1])
            partly = working.pair.row(put_into(target, subject[0], first))
            loose = working.pair.row(tree.Relation(tree.add((rest,)), "=", tree.number(0)))
            size = abs(row[working.pair.letters.index(subject[0].name)])
            yield from (added(partly, scaled(loose, by)) for by in (_ONE, size) if partly and loose)
