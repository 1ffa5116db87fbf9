"""Mistakes with amounts, times and money."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.measures.amount import amount_in, common_unit, numeral, scale
from tutoros_tui.maths.topics.measures.clock import HOUR, NOON, Duration
from tutoros_tui.maths.topics.measures.converting import Converting
from tutoros_tui.maths.topics.measures.links import in_units
from tutoros_tui.maths.topics.measures.parts import AsFraction, Calculating, PartOfAnAmount
from tutoros_tui.maths.topics.measures.shopping import BestBuy, Shopping
from tutoros_tui.maths.topics.measures.systems import side_of
from tutoros_tui.maths.topics.measures.telling import OtherClock, Telling, TimeAfter
from tutoros_tui.maths.values import units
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
    elif "smaller" in question.facts and question.given.unit == question.unit:
        yield from (numeral(size // 1 + size % 1 * parts / HOUR) for parts in (100, 10))
    elif factor == Fraction(1, HOUR) or "smaller" in question.facts:
        yield from map(numeral, (size / 100, size // HOUR + size % HOUR / 100, size // 100 + size % 100 / HOUR))
        yield numeral(size // HOUR + rounded(size % HOUR / HOUR * 100) / HOUR)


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
    if end < start and question.facts.get("unit", "min") == "min":
        minutes = question.minutes
        yield from map(str, (minutes + 40, minutes // HOUR * 100 + minutes % HOUR + 40, minutes + 2 * (start - end)))


@rule(Duration)
def an_hour_too_many(question: Duration) -> Iterator[str]:
    is_in_minutes = question.facts.get("unit", "min") == "min"
    if question.time("end").minutes % HOUR < question.time("start").minutes % HOUR and is_in_minutes:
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


@rule(Converting)
def two_units_run_together(question: Converting) -> Iterator[str]:
    parts = [amount_in(term) for term in tree.terms(question.node("amount"))]
    if len(parts) == 2 and (big := parts[0]) and (small := parts[1]) and small.unit == question.unit:
        digits, link = len(small.number), big.to(small.unit).size / big.size
        yield from (f"{big.number} × {10**digits} + {small.number}", f"{big.number} + {small.number}")
        yield f"{big.number} × {numeral(link)} + {small.number} × {numeral(link / 10**digits)}"


@rule(Duration)
def earlier_clock_reading_taken_from_later(question: Duration) -> Iterator[str]:
    if "unit" not in question.facts and question.minutes < NOON:
        yield str(NOON - question.minutes)


@rule(TimeAfter)
def hundred_minutes_to_the_hour(question: TimeAfter) -> Iterator[str]:
    if question.amount("lasts").unit == "min" and question.minutes >= 100:
        yield str(question.time("start").later(question.sign * (question.minutes - 40)).minutes % NOON)


@rule(Calculating)
def exchange_not_paid_for_in_money(question: Calculating) -> Iterator[str]:
    match question.start:
        case tree.Sum((_, tree.Minus())) if units.is_money(question.measured[0].unit):
            yield from (
                f"{show(in_units(question.start, question.measured[0][1:]))} + {slip}" for slip in (1, 1.1, 0.1)
            )


@rule(Shopping)
def pounds_and_pence_multiplied_apart(question: Shopping) -> Iterator[str]:
    (count, price), *others = question.basket
    wholes, part = divmod(price.size, 1)
    if not others and "paid" not in question.facts and (count.size * part * 100).denominator == 1:
        yield f"{count.size * wholes} + 0.{count.size * part * 100}"


@rule(BestBuy)
def cheaper_pack_taken_as_better_value(question: BestBuy) -> Iterator[str]:
    yield question.options[
        question.amount("price2").to(question.amount("price1").unit).size < question.amount("price1").size
    ]


@rule(Telling)
def wrong_half_of_the_day(question: Telling) -> Iterator[str]:
    """Times are compared on a clock face, so it is their goal that notices this."""
    return iter(())


@rule(Shopping)
def exchange_not_paid_for_in_change(question: Shopping) -> Iterator[str]:
    if "paid" in question.facts:
        yield from (f"{question.solution().answer} + {slip}" for slip in (1, 1.1, 0.1))
