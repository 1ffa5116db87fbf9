"""Mistakes in comparing numbers. Most are a wrong idea of what makes a number big."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.ordering.comparing import Comparing, Order
from tutoros_tui.maths.topics.ordering.gaps import Gap, Halfway, NewTemperature
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.reals import Real, exact, near
from tutoros_tui.maths.values.styles import written

_BIG = 10**9


def _places(number: Node) -> int:
    return number.places if isinstance(number, tree.Number) else 0


def _parts(number: Node) -> tuple[int, int]:
    return plain_fraction(number) or (0, 1)


@rule(Order)
def ordered_the_other_way(question: Order) -> Iterator[str]:
    yield question.chosen(lambda number: -exact(number))


@rule(Comparing)
def negatives_compared_by_size(question: Comparing) -> Iterator[str]:
    if min(map(exact, question.numbers)) < 0:
        yield question.chosen(lambda number: abs(near(exact(number))))
        yield question.chosen(lambda number: abs(near(exact(number))) - _BIG * (exact(number) < 0))


@rule(Comparing)
def longer_decimal_taken_as_larger(question: Comparing) -> Iterator[str]:
    def as_two_wholes(number: Node) -> Real:
        wholes, rest = divmod(evaluate(number), 1)
        return wholes * _BIG + rest * Fraction(10) ** _places(number)

    if question.sort == "decimals" and any(map(_places, question.numbers)):
        yield question.chosen(as_two_wholes)
        yield question.chosen(lambda number: evaluate(number) * 10 ** _places(number))
        yield question.chosen(lambda number: _places(number) * _BIG + evaluate(number))


@rule(Comparing)
def shorter_decimal_taken_as_larger(question: Comparing) -> Iterator[str]:
    if question.sort == "decimals":
        yield question.chosen(lambda number: evaluate(number) - _places(number) * _BIG)


@rule(Comparing)
def bigger_bottom_taken_as_larger(question: Comparing) -> Iterator[str]:
    if question.sort == "fractions":
        yield question.chosen(lambda number: Fraction(_parts(number)[1] * _BIG + _parts(number)[0]))


@rule(Comparing)
def only_one_part_compared(question: Comparing) -> Iterator[str]:
    if question.sort == "fractions":
        yield question.chosen(lambda number: Fraction(_parts(number)[0]))
        yield question.chosen(lambda number: Fraction(-_parts(number)[1]))


@rule(Comparing)
def gap_to_a_whole_compared(question: Comparing) -> Iterator[str]:
    if question.sort == "fractions":
        yield question.chosen(lambda number: Fraction(_parts(number)[0] - _parts(number)[1]))


@rule(Comparing)
def forms_compared_at_face_value(question: Comparing) -> Iterator[str]:
    def at_face_value(number: Node) -> Real:
        if found := plain_fraction(number):
            return Fraction(f"{found[0]}.{found[1]}")
        return exact(number.operand if isinstance(number, tree.Percent) else number)

    if question.sort == "mixture":
        yield question.chosen(at_face_value)


@rule(Halfway)
def one_end_halved(question: Halfway) -> Iterator[str]:
    yield written(max(question.ends) / 2)


@rule(Halfway)
def sign_ignored_for_halfway(question: Halfway) -> Iterator[str]:
    yield written(-sum(question.ends, Fraction()) / 2)


@rule(Gap)
def gap_ignores_zero(question: Gap) -> Iterator[str]:
    first, second = map(abs, question.ends)
    yield from map(written, (abs(first - second), first + second))


@rule(Gap)
def marks_counted_for_steps(question: Gap) -> Iterator[str]:
    return (written(abs(question.ends[0] - question.ends[1]) + slip) for slip in (1, -1))


@rule(NewTemperature)
def temperature_moved_the_wrong_way(question: NewTemperature) -> Iterator[str]:
    yield written(question.ends[0] - question.jump)


@rule(NewTemperature)
def wrong_side_of_zero(question: NewTemperature) -> Iterator[str]:
    yield from (written(-question.ends[0] + way * question.jump) for way in (1, -1))
