"""Whether two sides with units in them are equal."""

from fractions import Fraction

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, scale
from tutoros_tui.maths.topics.measures.systems import Rate, crosses_systems
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.rounding import is_rounded

_COHERENT = ("m", "kg", "s", "m²", "m³", "m/s", "m/s²", "kg/m³", "N", "Pa", "£", "$")
# A rule of thumb such as 1 inch = 2.5 cm is this close.
_ROUGHLY = Fraction(1, 50)


def units_in(node: Node) -> set[str]:
    return {piece.unit for piece in tree.pieces(node) if isinstance(piece, tree.Measured)}


def in_units(node: Node, targets: tuple[str, ...]) -> Node:
    """Its plain numbers, with each amount counted in the first of these units that can measure it."""
    parts = tuple(in_units(part, targets) for part in tree.children(node))
    if not isinstance(node, tree.Measured):
        return tree.with_children(node, parts)
    factor = next(filter(None, (scale(node.unit, target) for target in targets)), Fraction(1))
    return parts[0] if factor == 1 else tree.number(evaluate(parts[0]) * factor, decimal=True)


def holds(left: Node, right: Node, wanted: str, rates: tuple[Rate, ...]) -> bool | None:
    """None where the sides measure different things, and the sign can only mean "goes with"."""
    first, second = amount_in(left), amount_in(right)
    if first and second and first.unit and second.unit:
        return _are_equal(first, second, right, rates)
    if (
        first
        and second
        and any(not amount.unit for rate in rates for amount in rate)
        and _are_equal(first, second, right, rates)
    ):
        return True
    readings: list[tuple[str, ...]] = [(unit,) for unit in units_in(right) or {*units_in(left), wanted}]
    if not units_in(left) or any(isinstance(piece, tree.Product | tree.Quotient) for piece in tree.pieces(left)):
        readings += [(), _COHERENT]
    if any(_is_worth(in_units(right, targets), evaluate(in_units(left, targets))) for targets in readings):
        return True
    # `3 km = 3 × 1000` names no unit for its right side, and `20% = £8` speaks of a whole.
    is_a_share = any(isinstance(term, tree.Percent) for side in (left, right) for term in map(_body, tree.terms(side)))
    return None if first or is_a_share else False


def _body(term: Node) -> Node:
    return tree.unsigned(term)[1]


def _is_worth(written: Node, value: Fraction) -> bool:
    return evaluate(written) == value or is_rounded(written, value)


def _are_equal(first: Amount, second: Amount, written: Node, rates: tuple[Rate, ...]) -> bool | None:
    ways = [*rates, *(rate[::-1] for rate in rates)]
    fitting = [(one, other) for one, other in ways if scale(first.unit, one.unit) and scale(other.unit, second.unit)]
    values = [first.to(one.unit).size / one.size * other.to(second.unit).size for one, other in fitting]
    values += [first.to(second.unit).size] if scale(first.unit, second.unit) else []
    if crosses_systems(first.unit, second.unit) and abs(values[-1] - second.size) <= _ROUGHLY * abs(values[-1]):
        return True
    return any(_is_worth(in_units(written, (second.unit,)), value) for value in values) if values else None
