"""A second reader of maths. It shares nothing with the tutor's, so that one fault cannot hide in both."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

Worth = Callable[[Mapping[str, Any]], Any]
"""What a side is worth, given what each letter is: fractions, or SymPy symbols."""

_PLAIN = str.maketrans({"−": "-", "–": "-", "×": "*", "·": "*", "[": "(", "]": ")"})
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_TOKEN = re.compile(r"\d+ \d+/\d+|\d*\.?\d+|\S")
_NUMERAL = re.compile(r"-?\(?-?(\d+ \d+/\d+|\d*\.?\d+(/\d+)?%?)\)?")
_ROOTS = {"√": 2, "∛": 3}
_MAX_POWER = 64


class NotMaths(ValueError):
    """The text is not maths that this reader knows, or it has no exact value."""


@dataclass(frozen=True)
class Side:
    tokens: tuple[str, ...]
    worth: Worth

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(token for token in self.tokens if token.isalpha() or token == "□")

    @property
    def is_numeral(self) -> bool:
        """One number in any notation, with nothing left to work out."""
        return bool(_NUMERAL.fullmatch("".join(self.tokens)))


@dataclass(frozen=True)
class Formula:
    text: str
    sides: tuple[Side, ...]
    signs: tuple[str, ...]

    @property
    def letters(self) -> frozenset[str]:
        return frozenset().union(*(side.letters for side in self.sides))

    @property
    def size(self) -> int:
        return sum(map(len, self.shape))

    @property
    def shape(self) -> tuple[tuple[str, ...], ...]:
        """Equal for lines that differ only in spacing, or in the order of their terms or sides."""
        return tuple(sorted(tuple(sorted(t for t in side.tokens if t not in "+*")) for side in self.sides))


@lru_cache(maxsize=8192)
def formula(text: str) -> Formula | None:
    plain = re.sub("[⁰¹²³⁴-⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), text).translate(_PLAIN)
    pieces = re.split("([=<>≤≥≠])", plain.replace("<=", "≤").replace(">=", "≥"))
    try:
        return Formula(text, tuple(map(_side, pieces[::2])), tuple(pieces[1::2]))
    except NotMaths:
        return None


def _side(text: str) -> Side:
    if re.search(r"[A-Za-z]{4}|[A-Za-z\d] +[A-Za-z]", text):
        raise NotMaths(text)
    tokens = _TOKEN.findall(text)
    parser = _Parser(tokens)
    worth = parser.ratio()
    if parser.rest:
        raise NotMaths(text)
    return Side(tuple(tokens), worth)


def _power(base: Any, exponent: Any) -> Any:
    if not isinstance(exponent, Fraction) or exponent.denominator != 1 or abs(exponent) > _MAX_POWER:
        raise NotMaths("power")
    return base ** int(exponent)


def _root(power: Any, degree: int) -> Fraction:
    from sympy import integer_nthroot

    if isinstance(power, Fraction) and (power >= 0 or degree % 2):
        top, bottom = (int(integer_nthroot(abs(part), degree)[0]) for part in power.as_integer_ratio())
        if (root := Fraction(top if power >= 0 else -top, bottom)) ** degree == power:
            return root
    raise NotMaths("root")


_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "^": _power,
    **dict.fromkeys("/÷:", lambda a, b: a / b),
}


def _joined(sign: str, left: Worth, right: Worth) -> Worth:
    return lambda letters: _OPERATIONS[sign](left(letters), right(letters))


def _constant(number: Fraction) -> Worth:
    return lambda _: number


class _Parser:
    """Recursive descent, loosest first. A fraction line binds tighter than ÷, as it does on paper."""

    def __init__(self, tokens: list[str]) -> None:
        self.rest = tokens[::-1]

    def take(self, signs: str) -> str:
        return self.rest.pop() if self.rest and self.rest[-1] in signs else ""

    def chain(self, signs: str, operand: Callable[[], Worth]) -> Worth:
        worth = operand()
        while sign := self.take(signs):
            worth = _joined(sign, worth, operand())
        return worth

    def ratio(self) -> Worth:
        first = self.sum()
        return _joined(":", first, self.sum()) if self.take(":") else first

    def sum(self) -> Worth:
        return self.chain("+-", lambda: self.chain("*÷", lambda: self.chain("/", self.product)))

    def product(self) -> Worth:
        if self.take("-"):
            return _joined("-", _constant(Fraction(0)), self.product())
        worth = self.power()
        while self.rest and (self.rest[-1].isalpha() or self.rest[-1] in "(√∛□"):
            worth = _joined("*", worth, self.power())
        return worth

    def power(self) -> Worth:
        worth = self.atom()
        if self.take("^"):
            worth = _joined("^", worth, self.power())
        return _joined("/", worth, _constant(Fraction(100))) if self.take("%") else worth

    def atom(self) -> Worth:
        token = self.rest.pop() if self.rest else ""
        if token == "(":
            inside = self.sum()
            if self.take(")"):
                return inside
        elif token in _ROOTS:
            power = self.atom()
            return lambda letters: _root(power(letters), _ROOTS[token])
        elif token.isalpha() or token == "□":
            return lambda letters: letters[token]
        elif re.fullmatch(r"[0-9. /]*[0-9]", token) and not re.search("/0+$", token):
            return _constant(sum(map(Fraction, token.split()), Fraction(0)))
        raise NotMaths(token)
