"""Mistakes in rounding, estimating and finding bounds."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.derivations.kind import register_slips
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.rounding.bounds import Bound, Bounded, ErrorInterval
from tutoros_tui.maths.topics.rounding.estimates import ONE_FIGURE, Estimate, RootBetween
from tutoros_tui.maths.topics.rounding.rounded import CountFigures, Round
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.rounding import Rounding, magnitude, rounded
from tutoros_tui.maths.values.styles import written


def _nearest(gap: Fraction, size: Fraction) -> Fraction:
    return Rounding("nearest", gap)(size)


def _away_from_zero(question: Round) -> Fraction:
    return question.way.cut_short(question.size) + question.gap * (-1 if question.size < 0 else 1)


@rule(Round)
def rounded_when_truncating(question: Round) -> Iterator[str]:
    if question.is_cut:
        yield written(question.way(question.size))


@rule(Round)
def cut_short_for_rounding(question: Round) -> Iterator[str]:
    yield written(question.way.cut_short(question.size))


@rule(Round)
def rounded_in_stages(question: Round) -> Iterator[str]:
    yield written(question.way(_nearest(question.gap / 10, question.size)))


@rule(Round)
def rounded_up_regardless(question: Round) -> Iterator[str]:
    yield written(_away_from_zero(question))


@rule(Round)
def digit_lowered_to_round_down(question: Round) -> Iterator[str]:
    if question.size > 0:
        yield written(question.way.cut_short(question.size) - question.gap)


@rule(Round)
def places_and_figures_confused(question: Round) -> Iterator[str]:
    if (way := question.way).way != "nearest" and way.size:
        other = Rounding("places" if way.way == "figures" else "figures", way.size)
        yield from map(written, (other(question.size), other.cut_short(question.size)))
    if way.way == "figures" and abs(question.size) < 1:
        yield written(rounded(question.size, way.size - 1))


@rule(Round)
def place_holding_zeros_dropped(question: Round) -> Iterator[str]:
    for power in range(1, magnitude(question.gap) + 1):
        yield from (written(way(question.size) / 10**power) for way in (question.way, question.way.cut_short))


@rule(Round)
def rounded_at_another_place(question: Round) -> Iterator[str]:
    gap = question.gap
    for other in (gap * 10, gap / 10, gap * 100, gap / 100, 1 / gap):
        if (result := _nearest(other, question.size)) and result != question.size:
            yield written(result)


@rule(Round)
def later_digits_kept_in_rounding(question: Round) -> Iterator[str]:
    tail = question.size - question.way.cut_short(question.size)
    yield from (written(question.way(question.size) + kept) for kept in (tail, tail % (question.gap / 10)))
    yield written(question.size)


@rule(Round)
def point_moved_for_rounding(question: Round) -> Iterator[str]:
    if question.way.way == "places":
        yield from (written(question.size * Fraction(10) ** (way * int(question.way.size))) for way in (1, -1))


@rule(CountFigures)
def zeros_miscounted_as_figures(question: CountFigures) -> Iterator[str]:
    digits = question.numeral.replace(".", "")
    counted = (digits, question.numeral.partition(".")[2], digits.replace("0", ""), digits.strip("0"))
    return (str(len(each)) for each in counted)


@rule(Estimate)
def estimate_from_numbers_cut_short(question: Estimate) -> Iterator[str]:
    yield written(evaluate(question.with_sizes(list(map((question.rounding or ONE_FIGURE).cut_short, question.sizes)))))


@rule(Estimate)
def estimate_out_by_a_power_of_ten(question: Estimate) -> Iterator[str]:
    estimate = evaluate(question.with_sizes(list(map(question.rounding or ONE_FIGURE, question.sizes))))
    return (written(estimate * Fraction(10) ** power) for power in (-1, 1, -2, 2))


@rule(Estimate)
def small_number_rounded_to_one(question: Estimate) -> Iterator[str]:
    yield written(evaluate(question.with_sizes([max(ONE_FIGURE(size), Fraction(1)) for size in question.sizes])))


@rule(RootBetween)
def root_estimated_by_halving(question: RootBetween) -> Iterator[str]:
    half = int(question.square / 2)
    yield from (f"{half}, {half + 1}", f"{half - 1}, {half + 1}", str(half))


def _as_answers(question: Bounded, low: Fraction, high: Fraction) -> Iterator[str]:
    if isinstance(question, ErrorInterval):
        return (f"{written(low)} {one} x {other} {written(high)}" for one in "≤<" for other in "≤<")
    ends = {"lower": [low], "upper": [high], "both": [low, high]}[question.facts["side"]]
    return iter([", ".join(map(written, ends))])


@rule(ErrorInterval)
def interval_ends_wrongly_included(question: ErrorInterval) -> Iterator[str]:
    return _as_answers(question, *question.bounds)


@rule(Bound)
def other_bound_given(question: Bound) -> Iterator[str]:
    return _as_answers(question, *question.bounds[::-1])


@rule(Bound)
def whole_number_that_rounds_up(question: Bound) -> Iterator[str]:
    if "whole" in question.facts:
        yield from _as_answers(question, *question.bounds)


@rule(Bounded)
def upper_bound_stops_short(question: Bounded) -> Iterator[str]:
    low, high = question.bounds
    for power in (1, 2, 3) if "whole" not in question.facts else ():
        yield from _as_answers(question, low, high - question.gap / 10**power)


@rule(Bounded)
def whole_gap_for_a_bound(question: Bounded) -> Iterator[str]:
    return _as_answers(question, question.size - question.gap, question.size + question.gap)


@rule(Bounded)
def bound_at_another_place(question: Bounded) -> Iterator[str]:
    for half in (question.gap * 5, question.gap / 20, question.gap / 2, Fraction(1, 2)):
        yield from _as_answers(question, question.size - half, question.size + half)


@rule(Estimate)
def small_divisor_made_it_smaller(question: Estimate) -> Iterator[str]:
    easier = question.with_sizes(list(map(question.rounding or ONE_FIGURE, question.sizes)))
    if isinstance(easier, tree.Quotient) and 0 < evaluate(easier.bottom) < 1:
        yield written(evaluate(easier.top) * evaluate(easier.bottom))


@rule(RootBetween)
def further_whole_number_for_root(question: RootBetween) -> Iterator[str]:
    if "," not in question.answer:
        yield from map(str, (question.low, question.low + 1))


register_slips(
    "rounding", "same_bound_for_each", "other_bound_of_calculation", "bounds_left_out", "bound_put_on_the_result"
)
