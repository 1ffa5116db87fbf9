"""Mistakes with percents of amounts."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.measures.amount import numeral
from tutoros_tui.maths.topics.percent.changes import ChangeBy, Multiplier, Original, PercentChange
from tutoros_tui.maths.topics.percent.interest import Interest
from tutoros_tui.maths.topics.percent.shares import AsPercent, PercentOf, WholeFrom
from tutoros_tui.maths.values.rounding import rounded


def _roundings(size: Fraction) -> Iterator[str]:
    yield from map(numeral, dict.fromkeys((size, rounded(size, 2), rounded(size, 1))))


@rule(PercentOf)
def divided_by_the_percent(question: PercentOf) -> Iterator[str]:
    yield from _roundings(question.amount("whole").size / question.percent)


@rule(PercentOf)
def percent_not_in_hundredths(question: PercentOf) -> Iterator[str]:
    yield from (numeral(question.amount("whole").size * question.percent / parts) for parts in (1, 10, 1000))


@rule(PercentOf)
def percent_taken_off_not_found(question: PercentOf) -> Iterator[str]:
    whole, percent = question.amount("whole").size, question.percent
    yield from map(numeral, (whole * (100 - percent) / 100, whole * (100 + percent) / 100, whole - percent))


@rule(AsPercent)
def whole_over_part(question: AsPercent) -> Iterator[str]:
    part, whole = (amount.size for amount in question.amounts_alike)
    yield from (*_roundings(whole / part * 100), *_roundings(whole / part))


@rule(AsPercent)
def part_taken_as_its_percent(question: AsPercent) -> Iterator[str]:
    part, whole = (amount.size for amount in question.amounts_alike)
    yield from map(numeral, (part, part * whole / 100))


@rule(AsPercent)
def percent_of_unlike_units(question: AsPercent) -> Iterator[str]:
    yield from _roundings(question.amount("part").size / question.amount("whole").size * 100)


@rule(WholeFrom)
def percent_of_the_part(question: WholeFrom) -> Iterator[str]:
    yield numeral(question.amount("part").size * question.percent / 100)


@rule(ChangeBy)
def percent_as_an_amount(question: ChangeBy) -> Iterator[str]:
    percents = (question.percent, question.percent / 100)
    yield from (f"{question.amount('amount').number} {question.sign} {numeral(each)}" for each in percents)


@rule(ChangeBy)
def percent_changed_the_wrong_way(question: ChangeBy) -> Iterator[str]:
    yield numeral(question.amount("amount").size * (200 - question.afterwards) / 100)


@rule(Original)
def percent_of_the_new_amount(question: Original) -> Iterator[str]:
    amount = question.amount("amount").size
    yield from map(numeral, (amount * (200 - question.afterwards) / 100, amount * question.afterwards / 100))


@rule(Original)
def new_amount_taken_as_the_change(question: Original) -> Iterator[str]:
    yield from _roundings(question.amount("amount").size / question.percent * 100)


@rule(Multiplier)
def multiplier_without_the_whole(question: Multiplier) -> Iterator[str]:
    yield from map(numeral, (question.percent / 100, 2 - question.afterwards / 100))


@rule(Multiplier)
def multiplier_in_tenths(question: Multiplier) -> Iterator[str]:
    if question.percent < 10:
        yield f"1 {question.sign} {numeral(question.percent / 10)}"


@rule(PercentChange)
def change_over_the_new_amount(question: PercentChange) -> Iterator[str]:
    old, new = question.sizes
    yield from (*_roundings(abs(new - old) / new * 100), numeral(rounded(abs(new - old) / new * 100)))


@rule(PercentChange)
def change_taken_as_its_percent(question: PercentChange) -> Iterator[str]:
    old, new = question.sizes
    yield f"{numeral(abs(new - old))}%"


@rule(Interest)
def simple_for_compound(question: Interest) -> Iterator[str]:
    amount = question.amount("amount").size
    if question.facts["growth"] != "simple":
        yield numeral(
            amount * (question.multiplier - 1) * question.years + amount * (question.facts["wanted"] == "total")
        )


@rule(Interest)
def compound_for_simple(question: Interest) -> Iterator[str]:
    amount = question.amount("amount").size
    if question.facts["growth"] == "simple" and question.years in range(2, 31):
        grown = amount * question.multiplier ** int(question.years)
        yield from _roundings(grown - amount * (question.facts["wanted"] != "total"))


@rule(Interest)
def total_for_the_interest(question: Interest) -> Iterator[str]:
    if (question.facts["growth"], question.facts["wanted"]) == ("simple", "interest"):
        yield f"{question.amount('amount').number} + {question.solution().answer}"
