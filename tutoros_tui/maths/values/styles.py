"""The ways to write a value out."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Irrational, Real, real
from tutoros_tui.maths.values.rounding import Rounding, rounded

_SHOWN = Rounding("figures", Fraction(5))


def written(value: Real, style: str = "decimal") -> str:
    """A value with no exact form at this level, such as sin 35°, is cut short and trails off."""
    if isinstance(value, Fraction):
        return STYLES[style](value)
    node = exact_form(value)
    return show(node) if node else show(_SHOWN.written(_SHOWN.cut_short(value))) + "…"


def exact_form(value: Real) -> Node | None:
    """In whole numbers, square roots and π: `3 + 2√5`, `9π/2`."""
    if not isinstance(value, Irrational):
        return tree.number(value)
    terms, parts = [], value.expression.args if value.expression.is_Add else [value.expression]
    for term in sorted(parts, key=lambda term: (term.is_negative, not term.is_Rational)):
        front, rest = term.as_coeff_Mul()
        factors = [_factor(factor) for factor in rest.as_ordered_factors() if factor != 1]
        if None in factors:
            return None
        size = [tree.number(abs(int(front.p)))] if abs(front.p) != 1 else []
        body = tree.multiply([*size, *sorted(filter(None, factors), key=lambda factor: not tree.letters(factor))])
        body = tree.Quotient(body, tree.number(int(front.q))) if front.q != 1 else body
        terms.append(tree.Negative(body) if front < 0 else body)
    return tree.add(terms)


def _factor(factor: Any) -> Node | None:
    from sympy import pi

    if factor == pi:
        return tree.Letter(tree.PI)
    inside = exact_form(real(factor.base)) if factor.is_Pow and factor.exp * 2 == 1 else None
    return inside and tree.Applied(inside, "square_root")


def _mixed(value: Fraction) -> str:
    whole, top = divmod(abs(value.numerator), value.denominator)
    if not (whole and top):
        return show(tree.number(value))
    return f"{'−' if value < 0 else ''}{whole} {top}/{value.denominator}"


def _money(value: Fraction) -> str:
    size = rounded(abs(value), 2)
    return ("−" if value < 0 else "") + show(tree.Number(size, 0 if size.denominator == 1 else 2))


def _index(value: Fraction) -> str:
    """As it follows a base on the board."""
    return show(tree.Power(tree.Letter("x"), tree.number(value))).removeprefix("x")


STYLES: dict[str, Callable[[Fraction], str]] = {
    "decimal": lambda value: show(tree.number(value, decimal=True)),
    "fraction": lambda value: show(tree.number(value)),
    "index": _index,
    "mixed": _mixed,
    "money": _money,
    "signed": lambda value: f"{'−' if value < 0 else '+'} {show(tree.number(abs(value), decimal=True))}",
}
