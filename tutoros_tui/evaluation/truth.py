"""What is true, decided by putting exact numbers in, and by SymPy's general solver where a line is not linear."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from tutoros_tui.evaluation.formula import Formula, NotMaths, Side, formula

_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
_TURNED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}

Solutions = tuple[str, tuple[Fraction, ...]]
"""A sign and the numbers that the unknown stands in that relation to; or `all` or `none`, and no numbers."""


class _AnyNumbers(dict[str, Any]):
    """Gives each letter a number so awkward that unequal expressions do not agree on it by chance."""

    def __missing__(self, letter: str) -> Fraction:
        return Fraction(pow(ord(letter), 5, 1_000_003), 10_007)


def worth(side: Side, **letters: Fraction) -> Fraction | None:
    try:
        return Fraction(side.worth(_AnyNumbers(letters)))
    except (NotMaths, ZeroDivisionError):
        return None


def value(text: str) -> Fraction | None:
    """What a calculation comes to: its last side, if it has several."""
    return worth(line.sides[-1]) if (line := formula(text)) else None


def number(text: str) -> Fraction | None:
    """The same, but None for a ratio or for anything with a letter in it."""
    return None if ":" in text or any(map(str.isalpha, text)) else value(text)


def holds(line: Formula) -> bool | None:
    """Whether a statement is true whatever its letters are. None if a side has no exact value."""
    sides = [worth(side) for side in line.sides]
    if None in sides:
        return None
    return all(_COMPARE[sign](*pair) for sign, pair in zip(line.signs, pairwise(sides), strict=True))


@lru_cache(maxsize=8192)
def solutions(line: Formula, unknown: str) -> Solutions | None:
    if len(line.signs) != 1:
        return None
    sign, sides = line.signs[0], [[worth(side, **{unknown: Fraction(at)}) for side in line.sides] for at in range(4)]
    gaps = [left - right for left, right in sides if left is not None and right is not None]
    if len(gaps) < 4 or len({after - before for before, after in pairwise(gaps)}) > 1:
        return _by_sympy(line, unknown) if sign == "=" else None
    if not (slope := gaps[1] - gaps[0]):
        return "all" if _COMPARE[sign](gaps[0], 0) else "none", ()
    return _TURNED.get(sign, sign) if slope < 0 else sign, (-gaps[0] / slope,)


def follows(start: str, line: Formula, unknown: str | None) -> bool | None:
    """Whether a line keeps the solutions of an equation, or the value of an expression. None if it cannot be told."""
    if not (first := formula(start)):
        return None
    if not first.signs:
        values = {worth(side) for side in (*first.sides, *line.sides)}
        return None if None in values else len(values) == 1
    # Where no letter is the unknown, keeping the solutions for one of them is enough.
    kept = [_keeps_solutions(first, line, letter) for letter in ([unknown] if unknown else first.letters or "x")]
    return any(kept) or (None if None in kept else False)


def _keeps_solutions(first: Formula, line: Formula, unknown: str) -> bool | None:
    ours, theirs = solutions(first, unknown), solutions(line, unknown)
    return ours == theirs if ours and theirs else None


def _by_sympy(line: Formula, unknown: str) -> Solutions | None:
    import sympy

    letters = _AnyNumbers({unknown: (symbol := sympy.Symbol(unknown))})
    try:
        roots = sympy.solve(line.sides[0].worth(letters) - line.sides[1].worth(letters), symbol)
    except (NotMaths, ZeroDivisionError, NotImplementedError):
        return None
    if not all(root.is_Rational for root in roots):
        return None
    return "=" if roots else "none", tuple(sorted(Fraction(root.p, root.q) for root in roots))
