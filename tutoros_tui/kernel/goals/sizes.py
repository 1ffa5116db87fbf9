"""Judges a line that is working towards a size: a number, a calculation, or an equation for it."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.kernel.goals.measure import Measure, with_unit
from tutoros_tui.kernel.goals.route import Route
from tutoros_tui.kernel.goals.stepping import mistaken, said
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate, holds, links
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import readings
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Check, Verdict


def judge_size(route: Route, measure: Measure, meaning: Meaning) -> Check:
    """Where a line has two ordinary readings, the true one counts."""
    if not meaning.maths.strip():
        return measure.judge(False, meaning.unit, meaning.direction)
    checks = [_judge_line(route, measure, line, meaning) for line in _readings(meaning, measure)]
    return min(checks, key=lambda check: (check.verdict is Verdict.WRONG, check.verdict is not Verdict.SOLVED))


def _readings(meaning: Meaning, measure: Measure) -> Iterator[Node]:
    text = re.sub(r"^( *)=", r"\1 ", meaning.maths).rstrip(" .?!")
    bare = text.removesuffix("%")
    percent = meaning.unit == "%" or bare != text
    if percent and measure.wanted.unit == "%":
        yield from readings(bare)
    yield from readings(f"{bare}%" if percent else text)


def _judge_line(route: Route, measure: Measure, line: Node, meaning: Meaning) -> Check:
    every = tree.children(line) if isinstance(line, tree.Relation | tree.Chain) else (line,)
    # A formula such as F = ma only names what is being worked out.
    sides = [side for side in every if len(tree.letters(side)) < 2]
    named = [side for side in sides if not isinstance(side, tree.Letter)]
    if not named or (len(named) < 2 and tree.letters(named[0]) and len(sides) < 2):
        return Check(Verdict.UNREADABLE, said("needs_numbers"))
    if any(map(tree.letters, named)):
        return _judge_equation(route, measure, line)
    if len(every) > 1:
        if any(link.sign != "=" for link in links(line)):  # type: ignore[arg-type]
            return Check(Verdict.UNREADABLE, said("needs_numbers"))
        if false := false_link(named):
            return false
    result = next((side for side in reversed(named) if is_a_number(side)), named[-1])
    sums = [show(side) for side in named if side is not result]
    shown = len(sums) > 0 or len(sides) < len(every) or not is_a_number(result)
    check = _judge_value(route, measure, result, meaning, " = ".join(sums), shown)
    # `a + b + c = 180` states a rule, and offers no answer.
    states_a_rule = check.verdict is Verdict.WRONG and len(sides) == 1 < len(every) and not check.accepted
    return Check(Verdict.UNREADABLE, said("needs_numbers")) if states_a_rule else check


def false_link(sides: list[Node]) -> Check | None:
    for left, right in pairwise(sides):
        if evaluate(left) != evaluate(right) and not _is_rounded(right, evaluate(left)):
            facts = {"left": show(left), "right": show(right)}
            seen = said("false_sum", **facts)
            return Check(Verdict.WRONG, said("note_sum"), right.span, observation=seen, ask=said("recheck"))
    return None


def _judge_equation(route: Route, measure: Measure, line: Node) -> Check:
    """The letter may stand for the answer, or for any value on the way to it."""
    if len(letters := tree.letters(line)) > 1 or not isinstance(line, tree.Relation | tree.Chain):
        return Check(Verdict.UNREADABLE, said("needs_numbers"))
    values = (measure.exact, *(stop for stop in route.stops if isinstance(stop, Fraction)))
    if any(holds(line, dict.fromkeys(letters, value)) for value in values):
        return route.progress(show(line), said("solve_it", letter=min(letters)), said("true_equation"))
    return Check(Verdict.WRONG, span=line.span, observation=said("false_equation"))


def _judge_value(route: Route, measure: Measure, result: Node, meaning: Meaning, working: str, shown: bool) -> Check:
    """`shown` says that the learner showed where the value came from, and so may not mean it as the answer."""
    value, line = evaluate(result), " = ".join(filter(None, (working, show(result))))
    if measure.wanted.unit == "%" and isinstance(result, tree.Percent):
        result, value = result.operand, value * 100
    # A minus sign can stand for a direction, but does not say which.
    size = abs(value) if measure.direction else value
    direction = meaning.direction if size == value or meaning.direction == measure.direction else ""
    if meaning.unit and measure.is_same_amount(size, meaning.unit):
        return route.progress(with_unit(line, meaning.unit), said("convert", unit=measure.unit["spoken"]), said("same"))
    if size in (measure.size, measure.exact):
        if unfinished := _unfinished(result, measure.wanted.form):
            return route.progress(line, said(unfinished), said("right_so_far"))
        if size == measure.size:
            return measure.judge(True, meaning.unit, direction, working)
    known = route.mistake(value) or route.mistake(size)
    if not known and (
        size == measure.exact or _is_rounded(tree.unsigned(result)[1], abs(measure.exact), size * measure.exact)
    ):
        places = measure.wanted.places
        ask = said("exactly") if places is None else said(f"round_{min(places, 2)}", places=places)
        return Check(Verdict.CLOSE, said("note_rounded"), ask=ask)
    if not known and measure.wanted.unit == "%" and value * 100 == measure.exact:
        return route.progress(line, said("as_percent"), said("right_so_far"))
    if value in route.stops and (shown or not known or _was_set_out(route, value)):
        return route.progress(line, "" if is_a_number(result) else said("work_it_out"))
    if working and not meaning.direction:
        return Check(Verdict.ASIDE, ask=known.ask if known else said("what_for"))
    return mistaken(known, result.span)


def _was_set_out(route: Route, value: Fraction) -> bool:
    """The line above is a calculation that has this value and was left unworked."""
    return value in route.reached and "=" not in route.lines[-1]


def is_a_number(node: Node) -> bool:
    body = tree.unsigned(node.operand if isinstance(node, tree.Percent) else node)[1]
    if isinstance(body, tree.Quotient) and not body.signed:
        return all(
            isinstance(part := tree.unsigned(side)[1], tree.Number) and not part.places for side in tree.children(body)
        )
    return isinstance(body, tree.Number | tree.Mixed)


def _unfinished(node: Node, form: str) -> str:
    """The key of what to ask for, if the right value is not yet written the way that is wanted."""
    body, value = tree.unsigned(node)[1], evaluate(node)
    if not is_a_number(node):
        return "work_it_out"
    if isinstance(body, tree.Quotient | tree.Mixed):
        top, bottom = (
            (int(evaluate(part)) for part in tree.children(body))
            if isinstance(body, tree.Quotient)
            else (body.top, body.bottom)
        )
        if math.gcd(top, bottom) > 1 or value.denominator == 1 or (isinstance(body, tree.Mixed) and top > bottom):
            return "as_decimal" if form == "decimal" else "simplify_it" if form else "work_it_out"
    if isinstance(body, tree.Percent):
        return f"as_{form or 'decimal'}"
    allowed = {
        "decimal": tree.Number,
        "fraction": tree.Quotient | tree.Mixed,
        "mixed": tree.Mixed if abs(value) > 1 else tree.Quotient,
    }
    return f"as_{form}" if form and value.denominator > 1 and not isinstance(body, allowed[form]) else ""


def _is_rounded(given: Node, exact: Fraction, same_sign: Fraction | int = 1) -> bool:
    """Rounded or cut short, to at least one decimal place."""
    sign, body = tree.unsigned(given)
    if not isinstance(body, tree.Number) or not body.places or same_sign <= 0:
        return False
    unit, gap = Fraction(1, 10**body.places), exact * sign - body.value
    return exact * sign > 0 and -unit / 2 <= gap < unit
