"""Judges a line that is working towards a size: a number, a calculation, or an equation for it."""

import re
from collections.abc import Iterator

from tutoros_tui.maths.answers.givens import POINT
from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.answers.numerals import false_link, is_a_number, last_link, sides_of, still_wanted
from tutoros_tui.maths.answers.other_routes import left_undivided
from tutoros_tui.maths.answers.percents import judge_fraction, judge_share
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.lines.splitting import without_leading_equals
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import readings
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.values.units import is_money, with_unit
from tutoros_tui.maths.verdict import Check, Verdict

_BEST_FIRST = ["solved", "progress", "unchanged", "close", "aside", "wrong", "unreadable"]


def judge_size(route: Route, measure: Measure, offer: Offer) -> Check:
    """Where a line has two ordinary readings, the true one counts."""
    if not offer.maths.strip():
        # "Seconds?" out of the blue is no try at the answer.
        stray = measure.is_other_unit(offer.unit) and not offer.direction and "size" not in measure.known
        return (
            Check(Verdict.UNREADABLE, said("number_first"))
            if stray
            else measure.judge(False, offer.unit, offer.direction)
        )
    if POINT.fullmatch(offer.maths):
        return Check(Verdict.UNREADABLE, said("one_number"))
    first, *others = [_judge_line(route, measure, line, offer) for line in _readings(offer, measure)]
    return min(first, *others, key=lambda check: _BEST_FIRST.index(check.verdict)) if others else first


def _readings(offer: Offer, measure: Measure) -> Iterator[Node]:
    text = without_leading_equals(offer.maths).rstrip(" .?!")
    bare = text.removesuffix("%")
    percent = offer.unit == "%" or bare != text
    yield from readings(f"{bare}%" if percent else text)
    # In `15/60 × 100 = 25%` the sign is a unit, not a hundredth.
    if percent and measure.wanted.unit == "%" and "=" in bare:
        yield from readings(bare)
    # In `90 = 6m` the m is the mass, not metres.
    if offer.unit and re.fullmatch("[a-z]", offer.unit) and offer.unit != measure.wanted.unit and "=" in text:
        yield from readings(text + offer.unit)


def _judge_line(route: Route, measure: Measure, line: Node, offer: Offer) -> Check:
    if isinstance(line, tree.Ratio):
        return Check(Verdict.UNREADABLE, said("one_number"))
    every = sides_of(line)
    # A letter, or a formula such as `ma`, only names what is being worked out.
    sides = named = every
    if has_letters := bool(_unknowns(line)):
        sides = [side for side in every if len(_unknowns(side)) < 2]
        named = [side for side in sides if not (isinstance(side, tree.Letter) and _unknowns(side))]
    if not named or (len(every) > 1 and not is_equality(line)):
        return Check(Verdict.UNREADABLE, said("needs_numbers"))
    if has_letters and any(map(_unknowns, named)):
        return _judge_equation(route, measure, line)
    named = last_link(named)
    if false := false_link(named):
        return judge_share(route, measure, named, offer) or judge_fraction(route, measure, named, offer) or false
    result = next((side for side in reversed(named) if is_a_number(side)), named[-1])
    sums = [show(side) for side in named if side is not result]
    shown = len(sums) > 0 or len(sides) < len(every) or not is_a_number(result)
    if has_letters and not shown:
        shown = any(exact(route.letters[side]) == exact(result) for side in every if side in route.letters)
    check = _judge_value(route, measure, result, offer, " = ".join(sums), shown)
    # `a + b + c = 180` states a rule, and offers no answer.
    states_a_rule = check.verdict is Verdict.WRONG and len(sides) == 1 < len(every) and not check.accepted
    return Check(Verdict.UNREADABLE, said("needs_numbers")) if states_a_rule else check


def _judge_equation(route: Route, measure: Measure, line: Node) -> Check:
    """The letter may stand for the answer, or for any value on the way to it."""
    if len(letters := _unknowns(line)) > 1 or not isinstance(line, tree.Relation | tree.Chain):
        return Check(Verdict.UNREADABLE, said("needs_numbers"))
    for side in sides_of(line):
        worth_of(side)  # raises for a line that is past a limit
    values = (measure.exact, *(stop for stop in route.stops if isinstance(stop, Real)))
    if any(_holds(line, dict.fromkeys(letters, value)) for value in values):
        return route.progress(show(line), said("solve_it", letter=min(letters)), said("true_equation"))
    return Check(Verdict.WRONG, span=line.span, observation=said("false_equation"))


def _judge_value(route: Route, measure: Measure, result: Node, offer: Offer, working: str, shown: bool) -> Check:
    """`shown` says that the learner showed where the value came from, and so may not mean it as the answer."""
    line = " = ".join(filter(None, (working, show(result))))
    sign, body = tree.unsigned(result)
    unit, value = "%" if isinstance(body, tree.Percent) else offer.unit, exact(result)
    if measure.wanted.unit == "%" and isinstance(body, tree.Percent):
        result, value = body.operand, sign * exact(body.operand)
    # "24 m below" is −24.
    if offer.direction == "down" and not measure.direction and -value < 0 and -value in (measure.size, *route.stops):
        value, line = -value, line if working else f"−{line}"
    if measure.direction and value < 0 and offer.direction in ("right", "up"):
        return Check(Verdict.UNREADABLE, said("sign_and_direction"))
    # A minus sign can stand for a direction, but does not say which.
    is_signed = bool(measure.direction) and value < 0
    size: Real = -value if is_signed else value
    direction = offer.direction if not is_signed or measure.way_of(offer.direction) == measure.direction else ""
    if offer.unit and measure.is_same_amount(size, offer.unit):
        return route.progress(with_unit(line, offer.unit), said("convert", unit=measure.unit["spoken"]), said("same"))
    is_right = size == measure.size
    is_unrounded = measure.rounding and size == measure.exact
    if (is_right or is_unrounded) and (wanted := still_wanted(result, measure.wanted.form)):
        return route.progress(line, said(wanted), said("right_so_far"))
    if is_right:
        return measure.judge(True, offer.unit, direction, working)
    if _completes_a_fraction(route, measure, result):
        return measure.judge(True, offer.unit, direction, line)
    if shown and (divisor := route.stray_divisor(working or line)):
        return Check(Verdict.ASIDE, observation=said("sum_holds"), ask=said("stands_for", number=divisor))
    if "÷" in (working or line) and route.is_upside_down(value):
        return Check(
            Verdict.ASIDE, observation=said("sum_holds") if working else said("can_divide"), ask=said("which_way_up")
        )
    named = offer.named or offer.mislabelled
    labelled = shown or named or measure.is_other_unit(unit) or _was_set_out(route, value)
    # A value that was set out above is still offered as the answer once it takes a percent sign.
    is_bare = not labelled or (unit == route.wanted.unit == "%" and not (shown or named))
    is_offered = (offer.final and is_a_number(result)) or (is_bare and route.may_be_a_guess(value, unit))
    is_a_step = not is_offered and (_is_a_stop(route, value, unit, labelled) or _rewrites_a_given(route, result))
    known = None if is_a_step and labelled else route.mistake(value, unit == "%") or route.mistake(size)
    if is_a_step and (not known or _is_a_percent_step(route, value, unit)):
        # A number by itself may have been meant as the answer, so the reply says that it is only a step.
        seen = "" if labelled else said("on_the_way")
        return route.progress(line, "" if is_a_number(result) else said("work_it_out"), seen)
    if not known and value == exact(result) and (near := _nearly(route, measure, result, line)):
        return near
    # `9 × 9` tests an answer against the 81 of the question.
    if (working or (value in route.givens and not known and not is_a_number(result))) and not offer.direction:
        return Check(Verdict.ASIDE, ask=known.ask if known else said("what_for"))
    if route.wanted.whole and unit == "%" != route.wanted.unit:
        return Check(Verdict.UNREADABLE, said("percent_of_what"))
    if offer.described and not known and abs(value) in route.givens:
        return Check(Verdict.UNREADABLE, said("just_a_given"))
    return mistaken(known, result.span)


def _completes_a_fraction(route: Route, measure: Measure, result: Node) -> bool:
    """`24/28`, where the question gives 6/7 and the 24, and asks for the bottom."""
    if not isinstance(result, tree.Quotient) or result.signed or exact(result) not in route.fractions:
        return False
    parts = {exact(result.top), exact(result.bottom)}
    return measure.size in parts and parts - {measure.size} <= route.givens and measure.size not in route.givens


def _rewrites_a_given(route: Route, result: Node) -> bool:
    """`2/6`, where the question has 1/3."""
    is_a_fraction = isinstance(result, tree.Quotient) and not result.signed
    return is_a_fraction and exact(result) in route.fractions and not numbers_in(show(result)) <= route.givens


def _is_a_percent_step(route: Route, value: Real, unit: str) -> bool:
    """The 74% that score, on the way to the 26% that miss."""
    return route.wanted.unit == "%" == route.unit_at(value) and unit in ("", "%")


def _is_a_stop(route: Route, value: Real, unit: str, labelled: bool) -> bool:
    """10% is not the 10 people of a step. Nor is 5 N its 5 kg, though "6.25 cm" may pass for a step with no unit."""
    if _is_a_percent_step(route, value, unit):
        return True
    # 36/40 = 90% is the share of a step, counted in hundredths.
    if unit == route.wanted.unit == "%" and value / 100 in route.stops:
        return labelled and not route.unit_at(value / 100)
    if unit == route.wanted.unit == "%" and value < 1:
        return False
    if unit and unit == route.wanted.unit and value == left_undivided(route.wanted.answer):
        return route.is_a_step(value)
    # 120% is not the 1.2 that one percent is worth.
    if unit == "%" != route.wanted.unit and not any(value * 100 in (n, 100 - n, 100 + n) for n in route.givens):
        return not route.wanted.unit and not route.wanted.whole and route.is_a_step(value) and value < 1
    return value in route.stops and (not unit or route.unit_at(value) in ("", unit))


def _nearly(route: Route, measure: Measure, result: Node, line: str) -> Check | None:
    """The answer rounded, or counted in hundredths."""
    value = exact(result)
    if value == measure.exact or is_rounded(result, measure.exact):
        ask = said("round", rounding=measure.rounding) if measure.rounding else said("exactly")
        return Check(Verdict.CLOSE, said("note_rounded"), ask=ask)
    if measure.wanted.unit == "%" and value * 100 == measure.exact and "%" not in line:
        return route.progress(line, said("as_percent"), said("right_so_far"))
    if is_money(measure.wanted.unit) and value == measure.exact * 100:
        return Check(Verdict.UNREADABLE, said("give_in", unit=measure.unit["spoken"]))
    return None


def _was_set_out(route: Route, value: Real) -> bool:
    """The line above is a calculation that has this value and was left unworked."""
    return value in route.reached and "=" not in route.lines[-1]


def _unknowns(node: Node) -> frozenset[str]:
    return tree.letters(node) - {tree.PI}


def _holds(line: Node, values: dict[str, Real]) -> bool:
    return len({exact(side, values) for side in sides_of(line)}) == 1
