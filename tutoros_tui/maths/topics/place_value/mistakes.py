"""Mistakes with place value."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.place_value.digits import place_name
from tutoros_tui.maths.topics.place_value.names import groups_of, in_words
from tutoros_tui.maths.topics.place_value.places import DigitValue, Partition, WhichDigit
from tutoros_tui.maths.topics.place_value.spelling import InFigures, InWords
from tutoros_tui.maths.values.styles import written


def _at(question: DigitValue, power: int) -> Iterator[str]:
    yield from (written(int(question.facts["digit"]) * Fraction(10) ** power), place_name(power))


@rule(DigitValue)
def digit_given_for_its_value(question: DigitValue) -> Iterator[str]:
    yield question.facts["digit"]


@rule(DigitValue)
def tens_and_tenths_confused(question: DigitValue) -> Iterator[str]:
    return _at(question, -question.power)


@rule(DigitValue)
def digit_valued_in_another_place(question: DigitValue) -> Iterator[str]:
    return (wrong for shift in (1, -1, 2, -2, 3, -3) for wrong in _at(question, question.power + shift))


@rule(DigitValue)
def place_given_for_digits_value(question: DigitValue) -> Iterator[str]:
    yield written(Fraction(10) ** question.power)


@rule(WhichDigit)
def digit_across_the_point(question: WhichDigit) -> Iterator[str]:
    if -question.power in question.digits:
        yield str(question.digits[-question.power])


@rule(WhichDigit)
def neighbouring_digit_given(question: WhichDigit) -> Iterator[str]:
    return (str(digit) for power, digit in question.digits.items() if abs(power - question.power) == 1)


@rule(WhichDigit)
def value_given_for_the_digit(question: WhichDigit) -> Iterator[str]:
    yield written(question.digits[question.power] * Fraction(10) ** question.power)


@rule(Partition)
def part_in_the_wrong_place(question: Partition) -> Iterator[str]:
    parts = question.parts
    yield " + ".join(map(str, question.digits.values()))
    for split, scale in product(range(len(parts)), (Fraction(10), Fraction(1, 10))):
        head, one, tail = parts[:split], parts[split], parts[split + 1 :]
        for wrong in ([*head, one * scale, *tail], [*(part * scale for part in (*head, one)), *tail]):
            yield " + ".join(map(written, wrong))


def _with_zeros_moved(numeral: str) -> Iterator[str]:
    """One zero more, or one fewer, or a zero and its neighbour changed over."""
    for place, mark in enumerate(numeral):
        yield numeral[: place + 1] + "0" + numeral[place + 1 :]
        if mark == "0":
            yield numeral[:place] + numeral[place + 1 :]
        if "0" in (pair := numeral[place : place + 2]) and pair.isdecimal():
            yield numeral[:place] + pair[::-1] + numeral[place + 2 :]


@rule(InFigures)
def each_word_written_out(question: InFigures) -> Iterator[str]:
    if question.size.denominator == 1 and question.size > 100:
        whole = int(question.size)
        groups = [size * 1000**place for place, size in enumerate(groups_of(whole)) if size][::-1]
        yield from ("".join(map(str, groups)), f"{whole - whole % 100}{whole % 100}")


@rule(InFigures)
def empty_place_not_held(question: InFigures) -> Iterator[str]:
    numeral = written(question.size)
    if numeral.strip("0.−"):
        yield from (numeral.replace("0", ""), *_with_zeros_moved(numeral))


@rule(InWords)
def place_misnamed_in_words(question: InWords) -> Iterator[str]:
    numerals = _with_zeros_moved(question.facts["number"])
    return (in_words(numeral) for numeral in numerals if numeral.removeprefix("−")[:1].isdecimal())
