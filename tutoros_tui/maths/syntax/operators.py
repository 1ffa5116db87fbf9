"""Every sign: how it is typed, how it is printed and what it does. A topic adds its own in its `operators.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, partial
from typing import Any

from tutoros_tui import plugins
from tutoros_tui.maths.values.whole_numbers import rational_root


class Role(StrEnum):
    """The part that a token plays."""

    RELATION = "RELATION"
    COLON = "COLON"
    SIGN = "SIGN"
    SCALE = "SCALE"
    SLASH = "SLASH"
    CARET = "CARET"
    PERCENT = "PERCENT"
    OPEN = "OPEN"
    CLOSE = "CLOSE"
    PREFIX = "PREFIX"
    """A function of what follows it: √9, sin(30)."""
    FENCE = "FENCE"
    """A function of what stands between two of it: |−3|."""
    END_FENCE = "END_FENCE"
    NUMBER = "NUMBER"
    RECURRING = "RECURRING"
    MIXED = "MIXED"
    VULGAR = "VULGAR"
    SUPERSCRIPT = "SUPERSCRIPT"
    LETTER = "LETTER"
    UNIT = "UNIT"
    CURRENCY = "CURRENCY"
    COMMA = "COMMA"
    WORD = "WORD"
    STOP = "STOP"
    BLANK = "BLANK"
    UNKNOWN = "UNKNOWN"


@dataclass(frozen=True)
class Operator:
    name: str
    role: Role
    sign: str
    """As it is printed."""
    typed: str = ""
    """Its other spellings, parted by spaces. A topic's are single characters or words."""
    value: Callable[[Any], Any] | None = None
    """For a function: its value, as a SymPy expression, given its operand's."""
    rational: Callable[[Fraction], Fraction | None] | None = None
    """The same without SymPy, for a fraction. It gives None where the value is no fraction."""


CORE = (
    Operator("plus", Role.SIGN, "+"),
    Operator("minus", Role.SIGN, "−", "- – — ‒ ‐ ‑ ﹣"),
    # It makes two lines of one, so cases.py deals with it before the grammar does.
    Operator("plus_or_minus", Role.UNKNOWN, "±", "+/- +/−"),
    Operator("times", Role.SCALE, "×", "* · ⋅ ∙ • ✕ ∗"),
    Operator("divided_by", Role.SCALE, "÷"),
    Operator("over", Role.SLASH, "/", "\\ ⁄ ∕"),
    Operator("power", Role.CARET, "^", "** ˆ"),
    Operator("percent", Role.PERCENT, "%"),
    Operator("ratio", Role.COLON, ":", "∶"),
    Operator("open", Role.OPEN, "(", "[ {"),
    Operator("close", Role.CLOSE, ")", "] }"),
    Operator("equals", Role.RELATION, "=", "== ≈ ≡"),
    Operator("less", Role.RELATION, "<", "‹ ˂"),
    Operator("greater", Role.RELATION, ">", "› ˃"),
    Operator("at_most", Role.RELATION, "≤", "<= =< </= ⩽ ≦"),
    Operator("at_least", Role.RELATION, "≥", ">= => >/= ⩾ ≧"),
    Operator(
        "square_root",
        Role.PREFIX,
        "√",
        "sqrt",
        lambda square: square ** Fraction(1, 2),
        partial(rational_root, index=2),
    ),
)


def spellings(operators: tuple[Operator, ...]) -> dict[str, Operator]:
    return {typed: operator for operator in operators for typed in (operator.sign, *operator.typed.split())}


_CORE_BY_SPELLING = spellings(CORE)
_CORE_BY_NAME = {operator.name: operator for operator in CORE}


@cache
def every_operator() -> tuple[Operator, ...]:
    return (*CORE, *(operator for _, module in plugins.topic_modules("operators") for operator in module.OPERATORS))


def spelt(typed: str) -> Operator | None:
    """The topics are asked only about a sign or word that is not one of the usual ones."""
    return _CORE_BY_SPELLING.get(typed) or _every_spelling().get(typed.lower())


def named(name: str) -> Operator:
    return _CORE_BY_NAME.get(name) or next(operator for operator in every_operator() if operator.name == name)


@cache
def _every_spelling() -> dict[str, Operator]:
    return spellings(every_operator())
