"""How a number was written, and whether a calculation that was stated is true."""

import math
from itertools import pairwise

from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.lines.shorthand import cut_short
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Irrational, Real, exact
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.values.styles import exact_form
from tutoros_tui.maths.verdict import Check, Verdict


def sides_of(line: Node) -> list[Node]:
    return list(tree.children(line)) if isinstance(line, tree.Relation | tree.Chain) else [line]


def false_link(sides: list[Node]) -> Check | None:
    for left, right in pairwise(sides):
        if exact(left) != exact(right) and not is_rounded(right, exact(left)):
            if rough := cut_short(tree.Relation(left, "=", right), _balances):
                return rough
            seen = said("false_sum", left=show(left), right=show(right))
            return Check(Verdict.WRONG, said("note_sum"), right.span, observation=seen, ask=said("recheck"))
    return None


def _balances(link: Node) -> bool:
    return len(set(map(exact, sides_of(link)))) == 1


def last_link(sides: list[Node]) -> list[Node]:
    """`12 × 7 = 84 ÷ 2 = 42` is two true calculations run together. Only the second can be written down."""
    for index, (left, right) in enumerate(pairwise(sides[:-1]), 1):
        if exact(left) != exact(right) and _starts_from(right, exact(left)) and not false_link(sides[:index]):
            return last_link(sides[index:])
    return sides


def _starts_from(node: Node, value: Real) -> bool:
    first = next(iter(tree.children(node)), None)
    return first is not None and (exact(first) == value or _starts_from(first, value))


def is_a_number(node: Node) -> bool:
    """As against a calculation that is still to be done."""
    if isinstance(node, tree.Number):
        return True
    body = tree.unsigned(node.operand if isinstance(node, tree.Percent) else node)[1]
    return isinstance(body, tree.Number | tree.Recurring) or _fraction_in(body) is not None or _is_exact_form(node)


def _is_exact_form(node: Node) -> bool:
    """`3√2` or `25π`, with its terms in any order."""
    if tree.letters(node) - {tree.PI} or not any(
        isinstance(piece, tree.Applied | tree.Letter) for piece in tree.pieces(node)
    ):
        return False
    finished = exact_form(value) if isinstance(value := exact(node), Irrational) else None
    return (
        finished is not None
        and len(tree.pieces(node)) <= len(tree.pieces(finished)) + 1
        and _roots(node) == _roots(finished)
    )


def _roots(node: Node) -> set[Node]:
    return {piece for piece in tree.pieces(node) if isinstance(piece, tree.Applied)}


def still_wanted(node: Node, form: str) -> str:
    """The key of what to ask for, if the right value is not yet written the way that is wanted."""
    body, value = tree.unsigned(node)[1], exact(node)
    if not is_a_number(node):
        return "work_it_out"
    if not (fraction := _fraction_in(body)):
        fits = not isinstance(body, tree.Percent) and (
            form in ("", "decimal") or isinstance(value, Irrational) or value.denominator == 1
        )
        return "" if fits else f"as_{form or 'decimal'}"
    (top, bottom), mixed = fraction, isinstance(body, tree.Mixed)
    if form == "decimal":
        return "as_decimal"
    if math.gcd(top, bottom) > 1 or bottom == 1 or (mixed and top > bottom):
        return "simplify_it" if form else "work_it_out"
    return "as_mixed" if form == "mixed" and top > bottom else ""


@tree.remembered
def _fraction_in(body: Node) -> tuple[int, int] | None:
    if isinstance(body, tree.Mixed):
        return body.top, body.bottom
    if not isinstance(body, tree.Quotient) or body.signed:
        return None
    top, bottom = (tree.whole(tree.unsigned(part)[1]) for part in (body.top, body.bottom))
    return (top, bottom) if top is not None and bottom else None
