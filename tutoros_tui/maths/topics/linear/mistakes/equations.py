"""Mistakes in doing the same to both sides."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from tutoros_tui.maths.mistakes.parts import (
    ONE,
    coefficient,
    minus,
    over,
    plus,
    size,
    times,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.linear.moves import Attempt, Target, lettered, movable, scaled, targets

RANK = 20


def _crossed(line: tree.Relation, with_letter: bool) -> Iterator[Attempt]:
    for target in movable(line):
        if bool(tree.letters(target.term)) == with_letter:
            yield target.leaving(target.rest, plus(target.other, target.term))


@rule("line")
def term_keeps_its_sign(line: tree.Relation) -> Iterator[Attempt]:
    return _crossed(line, with_letter=False)


@rule("line")
def letter_term_keeps_its_sign(line: tree.Relation) -> Iterator[Attempt]:
    return _crossed(line, with_letter=True)


@rule("line")
def one_side_only(line: tree.Relation) -> Iterator[Attempt]:
    for target in movable(line):
        if tree.letters(target.rest) or (tree.letters(target.other) and not target.alone):
            yield target.leaving(target.rest, target.other)


@rule("line")
def minus_left_behind(line: tree.Relation) -> Iterator[Attempt]:
    for target in movable(line):
        if len(rest := tree.children(target.rest)) == 1 and isinstance(rest[0], tree.Minus) and tree.letters(rest[0]):
            yield target.leaving(rest[0].operand, minus(target.other, target.term))[0], rest[0]


@rule("line")
def added_term_scaled_away(line: tree.Relation) -> Iterator[Attempt]:
    for target in movable(line):
        if not tree.letters(plus(target.term, target.other)):
            yield from (target.leaving(target.rest, way(target.other, size(target.term))) for way in (over, times))


def _undoing(line: tree.Relation, kind: str) -> Iterator[tuple[Target, Node, Node]]:
    """Each side that is one scaled term, with the number that is written in it and what would be freed."""
    for target, number, freed in scaled(line):
        dividing = isinstance(size(target.term), tree.Quotient) and abs(number.numerator) == 1
        found = "fraction" if not dividing and not tree.has_decimals(target.term) and number.denominator > 1 else ""
        if target.alone and abs(number) != 1 and kind == (found or ("divisor" if dividing else "multiplier")):
            yield target, tree.number(1 / number if dividing else number), freed
    yield from (found for found in lettered(line) if found[0].alone and kind == "multiplier")
    if kind == "divisor" and len(tree.letters(line)) > 1:
        for target, term in _letter_below(line):
            if target.alone and term is target.term and isinstance(term.top, tree.Letter):
                yield target, term.bottom, term.top


@rule("line")
def coefficient_sign_dropped(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in scaled(line):
        if target.alone and number < 0:
            yield target.leaving(freed, over(target.other, tree.number(-number)))


@rule("line")
def never_divided(line: tree.Relation) -> Iterator[Attempt]:
    return (target.leaving(freed, target.other) for target, _, freed in _undoing(line, "multiplier"))


@rule("line")
def multiplied_instead(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "multiplier"):
        yield target.leaving(freed, times(target.other, number))


@rule("line")
def subtracted_instead(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "multiplier"):
        yield target.leaving(freed, minus(target.other, number))


@rule("line")
def divided_upside_down(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "multiplier"):
        yield target.leaving(freed, over(number, target.other))


@rule("line")
def never_multiplied(line: tree.Relation) -> Iterator[Attempt]:
    return (target.leaving(freed, target.other) for target, _, freed in _undoing(line, "divisor"))


@rule("line")
def divided_instead(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "divisor"):
        yield target.leaving(freed, over(target.other, number))


@rule("line")
def divisor_moved_as_term(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "divisor"):
        yield from (target.leaving(freed, way(target.other, number)) for way in (plus, minus))


@rule("line")
def fraction_coefficient_not_flipped(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in _undoing(line, "fraction"):
        yield target.leaving(freed, times(target.other, number))


@rule("line")
def one_side_scaled(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, _ in scaled(line):
        if not target.alone:
            side = plus(target.term, *tree.terms(target.rest))
            bottoms = math.lcm(*(coefficient(term).denominator for term in tree.terms(side)))
            for factor in (
                1 / number,
                *((10, 100) if tree.has_decimals(side) else {bottoms, number.denominator} - {1}),
            ):
                yield target.leaving(times(side, tree.number(factor)), target.other)


def _partly_scaled(line: tree.Relation, clearing: bool) -> Iterator[Attempt]:
    for target, number, _ in scaled(line):
        factor = tree.number(Fraction(number.denominator) if clearing else 1 / number)
        if (number.denominator > 1 and not tree.has_decimals(target.term)) != clearing:
            continue
        yield from _missing_a_term(target, factor)


def _missing_a_term(target: Target, factor: Node) -> Iterator[Attempt]:
    near, others = times(target.term, factor), tree.terms(target.other)
    if not target.alone:
        yield target.leaving(plus(near, target.rest), times(target.other, factor))
    elif len(others) == 2:
        yield target.leaving(near, plus(others[0], times(others[1], factor)))
        yield target.leaving(near, plus(times(others[0], factor), others[1]))


def _letter_below(line: tree.Relation) -> Iterator[tuple[Target, tree.Quotient]]:
    bodies = ((target, size(target.term)) for target in targets(line))
    return ((target, body) for target, body in bodies if isinstance(body, tree.Quotient) and tree.letters(body.bottom))


@rule("line")
def only_some_terms_divided(line: tree.Relation) -> Iterator[Attempt]:
    yield from _partly_scaled(line, clearing=False)
    for target, others, _ in lettered(line):
        yield from _missing_a_term(target, over(ONE, others))


@rule("line")
def only_some_terms_multiplied(line: tree.Relation) -> Iterator[Attempt]:
    yield from _partly_scaled(line, clearing=True)
    for target, term in _letter_below(line):
        yield from _missing_a_term(target, term.bottom)


@rule("line")
def term_pulled_out_of_bracket(line: tree.Relation) -> Iterator[Attempt]:
    for target, number, freed in scaled(line):
        if target.alone and isinstance(freed, tree.Sum) and not tree.letters(last := freed.terms[-1]):
            yield target.leaving(times(tree.number(number), plus(*freed.terms[:-1])), minus(target.other, last))


@rule("line")
def unknown_below_treated_as_above(line: tree.Relation) -> Iterator[Attempt]:
    for target, term in _letter_below(line):
        if target.alone and term is target.term:
            yield from (target.leaving(term.bottom, way(target.other, term.top)) for way in (times, over))


@rule("line")
def proportion_added_not_scaled(line: tree.Relation) -> Iterator[Attempt]:
    if all(isinstance(side, tree.Ratio | tree.Quotient) for side in tree.children(line)):
        for known, wanted in (tree.children(line), tree.children(line)[::-1]):
            (top, bottom, *_), (other_top, other_bottom, *_) = tree.children(known), tree.children(wanted)
            if isinstance(other_bottom, tree.Letter):
                yield tree.Relation(other_bottom, line.sign, plus(other_top, minus(bottom, top))), known
            if isinstance(other_top, tree.Letter):
                yield tree.Relation(other_top, line.sign, plus(other_bottom, minus(top, bottom))), known


@rule("line")
def cross_multiplied_straight(line: tree.Relation) -> Iterator[Attempt]:
    if isinstance(left := line.left, tree.Quotient) and isinstance(right := line.right, tree.Quotient):
        yield tree.Relation(times(left.top, right.top), line.sign, times(left.bottom, right.bottom)), left
        yield tree.Relation(times(left.top, left.bottom), line.sign, times(right.top, right.bottom)), left


@rule("line")
def cross_multiplied_one_term(line: tree.Relation) -> Iterator[Attempt]:
    sides = tree.children(line)
    if not tree.brackets(line):
        return
    (a, b), (c, d) = (tree.children(side) if isinstance(side, tree.Quotient) else (side, ONE) for side in sides)
    if ONE not in (b, d) or tree.letters(plus(b, d)):
        for left, right in product(_with_one_term(a, d), _with_one_term(c, b)):
            yield tree.Relation(left, line.sign, right), next((side for side in sides if tree.brackets(side)), line)


def _with_one_term(top: Node, bottom: Node) -> Iterator[Node]:
    """Their product, and the same with only the first term of a sum multiplied."""
    yield times(top, bottom)
    for outside, inside in ((top, bottom), (bottom, top)):
        if isinstance(inside, tree.Sum):
            yield plus(times(outside, inside.terms[0]), *inside.terms[1:])


@rule("link")
def equals_as_and_then(calculation: Node) -> Iterator[Node]:
    """Given the side after an equals sign, yields what the side before it would be worth."""
    while not isinstance(calculation, tree.Negative) and (parts := tree.children(calculation)):
        yield (calculation := parts[0])


@rule("sides")
def other_side_copied(other: Node) -> Iterator[Node]:
    """Given the other side of the line above, yields what took this side's place."""
    yield other
    if tree.children(size(other)):
        yield tree.Negative(other)
