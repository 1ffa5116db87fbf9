"""Mistakes with amounts, times and money."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.measures.amount import common_unit, numeral, scale
from tutoros_tui.maths.topics.measures.clock import HOUR, NOON, Duration
from tutoros_tui.maths.topics.measures.converting import Converting
from tutoros_tui.maths.topics.measures.links import in_units
from tutoros_tui.maths.topics.measures.parts import AsFraction, Calculating, PartOfAnAmount
from tutoros_tui.maths.topics.measures.shopping import Shopping
from tutoros_tui.maths.topics.measures.systems import side_of
from tutoros_tui.maths.topics.measures.telling import OtherClock, TimeAfter
from tutoros_tui.maths.values.rounding import rounded


@rule(PartOfAnAmount)
def unit_not_changed(question: PartOfAnAmount) -> Iterator[str]:
    yield f"{show(question.part)} × {question.whole.number}"


@rule(PartOfAnAmount)
def part_of_amount_upside_down(question: PartOfAnAmount) -> Iterator[str]:
    yield f"{question.whole.to(question.facts.get('unit', question.whole.unit)).number} ÷ ({show(question.part)})"


@rule(AsFraction)
def fraction_of_unlike_units(question: AsFraction) -> Iterator[str]:
    part, whole = (question.amount(name).number for name in ("part", "whole"))
    yield from (f"{part} ÷ {whole}", f"{whole} ÷ {part}")


def _factor(question: Converting) -> Fraction:
    """Nought for a temperature, which has none."""
    if question.is_temperature or "smaller" in question.facts:
        return Fraction(0)
    if not question.rates:
        return scale(question.given.unit, question.unit) or Fraction(0)
    old, new = question.rates[0]
    return question.given.to(old.unit).size / old.size * new.to(question.unit).size / question.given.size


@rule(Converting)
def length_factor_for_area_or_volume(question: Converting) -> Iterator[str]:
    (old, power), (new, _) = side_of(question.given.unit), side_of(question.unit)
    if factor := scale(old, new):
        yield from (numeral(question.given.size * factor**lower) for lower in range(1, power))


@rule(Converting)
def converted_the_wrong_way(question: Converting) -> Iterator[str]:
    if factor := _factor(question):
        yield from map(numeral, {question.given.size / factor, rounded(question.given.size / factor, 2)} - {0})


@rule(Converting)
def time_counted_in_hundreds(question: Converting) -> Iterator[str]:
    size, factor = question.given.size, _factor(question)
    if question.given.dimension != "time":
        return
    if factor == HOUR:
        yield from map(numeral, (size * 100, size // 1 * HOUR + size % 1 * 100, size // 1 * HOUR + size % 1 * 10))
    elif factor == Fraction(1, HOUR) or "smaller" in question.facts:
        yield from map(numeral, (size / 100, size // HOUR + size % HOUR / 100, size // 100 + size % 100 / HOUR))


@rule(Converting)
def wrong_link_between_units(question: Converting) -> Iterator[str]:
    if (factor := _factor(question)) and not question.rates:
        links = (10, 100, 1000, 10000) if set(str(max(factor, 1 / factor))) == {"1", "0"} else (10, 12, 16, 100)
        yield from (f"{question.given.number} {'×' if factor > 1 else '÷'} {link}" for link in links)


@rule(Converting)
def freezing_point_out_of_turn(question: Converting) -> Iterator[str]:
    if question.is_temperature:
        size = question.given.number
        yield f"({size} + 32) × 1.8" if question.unit == "°F" else f"{size} ÷ 1.8 − 32"
        yield f"{size} + 32" if question.unit == "°F" else f"({size} − 32) × 1.8"


@rule(Calculating)
def unlike_units_combined(question: Calculating) -> Iterator[str]:
    yield (bare := show(in_units(question.start, ())))
    unit = question.facts.get("unit") or common_unit(question.measured)
    yield from (f"({bare}) × {numeral(scale(each.unit, unit) or 1)}" for each in question.measured)


@rule(Duration)
def times_subtracted_as_numbers(question: Duration) -> Iterator[str]:
    start, end = question.time("start").minutes % HOUR, question.time("end").minutes % HOUR
    if end < start and "unit" not in question.facts:
        minutes = question.minutes
        yield from map(str, (minutes + 40, minutes // HOUR * 100 + minutes % HOUR + 40, minutes + 2 * (start - end)))


@rule(Duration)
def an_hour_too_many(question: Duration) -> Iterator[str]:
    if question.time("end").minutes % HOUR < question.time("start").minutes % HOUR and "unit" not in question.facts:
        yield str(question.minutes + HOUR)


@rule(TimeAfter)
def counted_the_wrong_way_in_time(question: TimeAfter) -> Iterator[str]:
    yield str(question.time("start").later(-question.sign * question.minutes).minutes % NOON)


@rule(TimeAfter)
def hour_not_carried(question: TimeAfter) -> Iterator[str]:
    yield str(question.time("start").later(question.sign * (question.minutes - HOUR)).minutes % NOON)


@rule(OtherClock)
def ten_hours_for_twelve(question: OtherClock) -> Iterator[str]:
    yield str((question.time("start").minutes + (2 if question.facts["clock"] == "12 h" else -2) * HOUR) % NOON)


@rule(Shopping)
def one_of_each_bought(question: Shopping) -> Iterator[str]:
    total = " + ".join(price.to(question.currency).number for _, price in question.basket)
    yield f"{question.amount('paid').to(question.currency).number} − ({total})" if "paid" in question.facts else total


@rule(Shopping)
def pence_taken_for_pounds(question: Shopping) -> Iterator[str]:
    if "paid" not in question.facts:
        yield " + ".join(f"{count} × {price.number}" for count, price in question.basket)
