"""Decimals that go on for ever."""

from fractions import Fraction

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unsupported

_MAX_PLACES = 24


def recurring_tail(decimals: str) -> Fraction | None:
    """What the dots after these decimal places are worth, if a pattern is seen twice."""
    for length in range(1, len(decimals)):
        for cycle in range(1, length + 1):
            repeating = decimals[length - cycle :]
            if len(repeating) >= 2 * cycle and repeating[cycle:] == repeating[:-cycle]:
                return Fraction(int(decimals[-cycle:]), (10**cycle - 1) * 10 ** len(decimals))
    return None


def as_decimal(size: Fraction) -> Node:
    """A size that is not negative, with as many places as it takes to show its pattern."""
    if isinstance(exact := tree.number(size, decimal=True), tree.Number):
        return exact
    for places in range(3, _MAX_PLACES + 1):
        whole, rest = divmod(int(size * 10**places), 10**places)
        decimals = f"{rest:0{places}}"
        if (tail := recurring_tail(decimals)) and whole + Fraction(rest, 10**places) + tail == size:
            return tree.Recurring(size, f"{whole}.{decimals}")
    raise Unsupported("form_out_of_reach")
