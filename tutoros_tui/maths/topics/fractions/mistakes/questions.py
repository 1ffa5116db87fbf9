"""Mistakes on this topic's own kinds of question."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.fractions.equivalents import Equivalent, RatioOfIntegers
from tutoros_tui.maths.topics.fractions.inverses import Opposite, Reciprocal, over
from tutoros_tui.maths.topics.fractions.recurring import FromRecurring, ToRecurring, pattern_of
from tutoros_tui.maths.values.styles import written

_LARGEST_SCALE = 10


@rule(Reciprocal)
def sign_changed_for_reciprocal(question: Reciprocal) -> Iterator[str]:
    yield from map(written, (-question.size, -1 / question.size))


@rule(Reciprocal)
def only_the_fraction_part_turned(question: Reciprocal) -> Iterator[str]:
    sign, body = tree.unsigned(question.node("number"))
    if isinstance(body, tree.Mixed) and body.top:
        yield written(sign * (body.whole + Fraction(body.bottom, body.top)))


@rule(Reciprocal)
def number_not_turned_over(question: Reciprocal) -> Iterator[str]:
    yield written(question.size)


@rule(Opposite)
def reciprocal_for_opposite(question: Opposite) -> Iterator[str]:
    yield from (written(sign / question.size) for sign in (1, -1) if question.size)


@rule(Opposite)
def opposite_on_the_same_side(question: Opposite) -> Iterator[str]:
    yield written(question.size)


@rule(Equivalent)
def equivalent_made_by_adding(question: Equivalent) -> Iterator[str]:
    top, bottom = question.parts
    return (over(top + gain, bottom + gain) for gain in range(max(1 - bottom, -_LARGEST_SCALE), _LARGEST_SCALE + 1))


@rule(Equivalent)
def equivalent_with_one_part_scaled(question: Equivalent) -> Iterator[str]:
    scaled = ((question.size * times, question.size / times) for times in range(2, _LARGEST_SCALE + 1))
    return (written(wrong) for pair in scaled for wrong in pair)


@rule(RatioOfIntegers)
def digits_over_the_wrong_bottom(question: RatioOfIntegers) -> Iterator[str]:
    return (written(question.size * Fraction(10) ** power) for power in (1, -1, 2, -2))


@rule(FromRecurring)
def recurring_taken_to_stop(question: FromRecurring) -> Iterator[str]:
    return (written(Fraction(int(question.size * 10**places), 10**places)) for places in range(1, 7))


@rule(FromRecurring)
def wrong_digits_taken_to_repeat(question: FromRecurring) -> Iterator[str]:
    places = sum(pattern_of(question.size))
    digits = int(question.size * 10**places)
    bottoms = (10**places - 1, 10**places - 10, 10 ** (places + 1) - 1, 9)
    return (over(digits, bottom) for bottom in bottoms if bottom)


@rule(ToRecurring)
def digits_of_a_fraction_repeated(question: ToRecurring) -> Iterator[str]:
    top, bottom = map(str, question.size.as_integer_ratio())
    yield from (f"{top}.{bottom}", f"0.{top}{bottom}", *(f"0.{part * 4}..." for part in (top, bottom, top + bottom)))
