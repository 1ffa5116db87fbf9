"""Mistakes with an inequality's sign, in a step whose sides are right."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import (
    minus,
    over,
    plus,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.linear.moves import Attempt, movable, scaled, targets
from tutoros_tui.maths.values.arithmetic import evaluate

RANK = 10

_STRICTNESS_SWAPPED = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}


def _steps(line: tree.Relation) -> Iterator[tuple[Attempt, bool]]:
    """The usual steps with the sign left as it was, and whether it should have turned."""
    if line.sign == "=":
        return
    for target, number, _ in scaled(line):
        if target.alone or number < 0:
            near, far = (over(side, tree.number(number)) for side in (plus(target.term, target.rest), target.other))
            yield target.leaving(near, far), number < 0
        if number < 0:
            yield target.leaving(tree.Negative(plus(target.term, target.rest)), tree.Negative(target.other)), True
    for target in movable(line):
        yield target.leaving(target.rest, minus(target.other, target.term)), False
    yield from _to_the_answer(line)


def _to_the_answer(line: tree.Relation) -> Iterator[tuple[Attempt, bool]]:
    """All the steps at once. The boundary is right, so the sign is all that can be wrong."""
    if len(names := tree.letters(line)) != 1:
        return
    (name,), target = names, next(target for target in targets(line) if tree.letters(target.term))
    gap = minus(plus(target.term, target.rest), target.other)
    at_zero, at_one = (evaluate(gap, {name: Fraction(value)}) for value in (0, 1))
    if slope := at_one - at_zero:
        yield target.leaving(tree.Letter(name), tree.number(-at_zero / slope)), slope < 0


def _right_steps(line: tree.Relation) -> Iterator[Attempt]:
    for (new, piece), turns in _steps(line):
        yield replace(new, sign=tree.TURNED[new.sign]) if turns else new, piece
    if line.sign != "=":
        yield line, line


@rule("line")
def sign_not_turned(line: tree.Relation) -> Iterator[Attempt]:
    return (attempt for attempt, turns in _steps(line) if turns)


@rule("line")
def sides_swapped_sign_kept(line: tree.Relation) -> Iterator[Attempt]:
    if line.sign != "=":
        yield tree.Relation(line.right, line.sign, line.left), line


@rule("line")
def sign_turned_for_no_reason(line: tree.Relation) -> Iterator[Attempt]:
    return ((replace(new, sign=tree.TURNED[new.sign]), piece) for (new, piece), turns in _steps(line) if not turns)


@rule("line")
def one_number_for_a_range(line: tree.Relation) -> Iterator[Attempt]:
    return ((replace(new, sign="="), piece) for new, piece in _right_steps(line))


@rule("line")
def boundary_changed(line: tree.Relation) -> Iterator[Attempt]:
    return ((replace(new, sign=_STRICTNESS_SWAPPED[new.sign]), piece) for new, piece in _right_steps(line))
