"""A number with its unit, as a question gives it."""

from fractions import Fraction
from typing import NamedTuple

from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.worth import sizes_in
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import styles, units
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.reals import near

SMALL_CHANGE = {"£": "pence", "$": "cents", "€": "cents"}


class Amount(NamedTuple):
    size: Fraction
    unit: str = ""

    def __str__(self) -> str:
        is_a_price = units.is_money(self.unit) and is_short(self.size)
        size = styles.written(self.size, "money" if is_a_price else "decimal")
        return units.with_unit(size, self.unit) if self.unit else size

    @property
    def number(self) -> str:
        return numeral(self.size)

    @property
    def dimension(self) -> str:
        return units.dimension(self.unit)

    def to(self, unit: str) -> "Amount":
        if not (factor := scale(self.unit, unit)):
            raise Declined
        return Amount(self.size * factor, unit)


def amount_in(node: Node) -> Amount | None:
    """`2 h 30 min` is counted in its smallest unit. None for a calculation."""
    if isinstance(node, tree.Sum):
        parts = [part for term in node.terms if isinstance(term, tree.Measured) and (part := amount_in(term))]
        factors = [scale(part.unit, parts[-1].unit) or Fraction(0) for part in parts]
        if len(parts) < len(node.terms) or factors != sorted(set(factors) - {Fraction(0)}, reverse=True):
            return None
        return Amount(sum((part.to(parts[-1].unit).size for part in parts), Fraction()), parts[-1].unit)
    sign, body = tree.unsigned(node)
    unit = body.unit if isinstance(body, tree.Measured) else "%" if isinstance(body, tree.Percent) else ""
    size = tree.children(body)[0] if unit else body
    is_plain = not any(isinstance(piece, tree.Letter | tree.Applied | tree.Measured) for piece in tree.pieces(size))
    return Amount(sign * evaluate(size), unit) if is_plain and is_a_number(size) else None


def scale(old: str, new: str) -> Fraction | None:
    """How many of the new unit make one of the old. One currency has no fixed size in another."""
    if old != new and units.dimension(old) == "money" and SMALL_CHANGE.get(old) != new and SMALL_CHANGE.get(new) != old:
        return None
    return units.factor(old, new)


def common_unit(amounts: list[Amount]) -> str:
    """The one to work in: the currency of some money, or else the smallest."""
    names = [amount.unit for amount in amounts]
    smallest = min(names, key=lambda name: Amount(Fraction(1), name).to(names[0]).size)
    return next(filter(units.is_money, names), smallest)


def numeral(size: Fraction | int) -> str:
    """Fit to stand in a calculation."""
    text = styles.written(Fraction(size))
    return f"({text})" if "/" in text or size < 0 else text


def value_of(calculation: str) -> Fraction:
    return near(sizes_in(calculation)[0])


def is_short(size: Fraction, places: int = 2) -> bool:
    return bool((size * 10**places).denominator == 1)


def spoken(unit: str) -> str:
    return units.unit_named(unit)["spoken"]
