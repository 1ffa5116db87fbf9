"""How a number was written, and whether a calculation that was stated is true."""

import math
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.kernel.goals.stepping import said
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Check, Verdict


def sides_of(line: Node) -> list[Node]:
    return list(tree.children(line)) if isinstance(line, tree.Relation | tree.Chain) else [line]


def false_link(sides: list[Node]) -> Check | None:
    for left, right in pairwise(sides):
        if evaluate(left) != evaluate(right) and not is_rounded(right, evaluate(left)):
            seen = said("false_sum", left=show(left), right=show(right))
            return Check(Verdict.WRONG, said("note_sum"), right.span, observation=seen, ask=said("recheck"))
    return None


def last_link(sides: list[Node]) -> list[Node]:
    """`12 × 7 = 84 ÷ 2 = 42` is two true calculations run together. Only the second can be written down."""
    for index, (left, right) in enumerate(pairwise(sides[:-1]), 1):
        if evaluate(left) != evaluate(right) and _starts_from(right, evaluate(left)) and not false_link(sides[:index]):
            return last_link(sides[index:])
    return sides


def _starts_from(node: Node, value: Fraction) -> bool:
    first = next(iter(tree.children(node)), None)
    return first is not None and (evaluate(first) == value or _starts_from(first, value))


def is_a_number(node: Node) -> bool:
    """As against a calculation that is still to be done."""
    body = tree.unsigned(node.operand if isinstance(node, tree.Percent) else node)[1]
    return isinstance(body, tree.Number | tree.Recurring) or _fraction_in(body) is not None


def still_wanted(node: Node, form: str) -> str:
    """The key of what to ask for, if the right value is not yet written the way that is wanted."""
    body, value = tree.unsigned(node)[1], evaluate(node)
    if not is_a_number(node):
        return "work_it_out"
    if not (fraction := _fraction_in(body)):
        fits = not isinstance(body, tree.Percent) and (form in ("", "decimal") or value.denominator == 1)
        return "" if fits else f"as_{form or 'decimal'}"
    (top, bottom), mixed = fraction, isinstance(body, tree.Mixed)
    if form == "decimal":
        return "as_decimal"
    if math.gcd(top, bottom) > 1 or bottom == 1 or (mixed and top > bottom):
        return "simplify_it" if form else "work_it_out"
    return "as_mixed" if form == "mixed" and top > bottom else ""


def is_rounded(given: Node, exact: Fraction) -> bool:
    """Rounded or cut short, to at least one decimal place."""
    sign, body = tree.unsigned(given)
    if not isinstance(body, tree.Number) or not body.places:
        return False
    unit = Fraction(1, 10**body.places)
    return exact * sign > 0 and -unit / 2 <= exact * sign - body.value < unit


def _fraction_in(body: Node) -> tuple[int, int] | None:
    if isinstance(body, tree.Mixed):
        return body.top, body.bottom
    if not isinstance(body, tree.Quotient) or body.signed:
        return None
    top, bottom = (tree.whole(tree.unsigned(part)[1]) for part in (body.top, body.bottom))
    return (top, bottom) if top is not None and bottom else None
