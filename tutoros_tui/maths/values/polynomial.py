"""Exact polynomials with rational coefficients. They are several times faster than SymPy's, and need no import."""

import math
from fractions import Fraction
from functools import lru_cache

from tutoros_tui.maths.syntax.tree import PI, as_fraction

Letters = str
"""The letters of a term, each as often as it is a factor: `xxy` for x²y. A number has none."""


class Polynomial:
    """Whole coefficients over one positive bottom, in lowest terms, because sums with Fractions are slow."""

    __slots__ = ("bottom", "tops")

    def __init__(self, tops: dict[Letters, int], bottom: int = 1) -> None:
        if 0 in tops.values():
            tops = {letters: top for letters, top in tops.items() if top}
        if bottom != 1 and (shared := math.gcd(bottom, *tops.values()) * (1 if bottom > 0 else -1)) != 1:
            tops, bottom = {letters: top // shared for letters, top in tops.items()}, bottom // shared
        self.tops: dict[Letters, int] = tops
        self.bottom: int = bottom

    def __repr__(self) -> str:
        return f"Polynomial({self.tops}, {self.bottom})"

    def __len__(self) -> int:
        return len(self.tops)

    def __eq__(self, other: object) -> bool:
        if type(other) is not Polynomial:
            return isinstance(other, int | Fraction) and self.is_a_number and self.size_of("") == other
        return self.tops == other.tops and self.bottom == other.bottom

    def __hash__(self) -> int:
        return hash((frozenset(self.tops.items()), self.bottom))

    def __neg__(self) -> "Polynomial":
        return self.scaled(-1)

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return self._joined(other, 1) if type(other) is Polynomial else NotImplemented

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self._joined(other, -1) if type(other) is Polynomial else NotImplemented

    def __mul__(self, other: "Polynomial | Fraction | int") -> "Polynomial":
        if type(other) is not Polynomial:
            return self.scaled(*other.as_integer_ratio()) if isinstance(other, int | Fraction) else NotImplemented
        if len(self.tops) == 1 and "" in self.tops:
            return other.scaled(self.tops[""], self.bottom)
        tops: dict[Letters, int] = {}
        for first, one in self.tops.items():
            for second, another in other.tops.items():
                letters = _in_order(first + second) if first and second else first + second
                tops[letters] = tops.get(letters, 0) + one * another
        return Polynomial(tops, self.bottom * other.bottom)

    def __pow__(self, times: int) -> "Polynomial":
        return math.prod([self] * times, start=ONE)

    def __divmod__(self, divisor: "Polynomial") -> tuple["Polynomial", "Polynomial"]:
        """Long division, for as long as the first term of the divisor goes into the first term of what is left."""
        quotient, rest = ZERO, self
        while rest and (letters := without(rest.first_letters, divisor.first_letters)) is not None:
            part = term(rest.leading / divisor.leading, letters)
            quotient, rest = quotient + part, rest - part * divisor
        return quotient, rest

    def __floordiv__(self, divisor: "Polynomial") -> "Polynomial":
        return divmod(self, divisor)[0]

    def _joined(self, other: "Polynomial", sign: int) -> "Polynomial":
        if self.bottom == other.bottom:
            tops, bottom = self.tops.copy(), self.bottom
        else:
            tops = {letters: top * other.bottom for letters, top in self.tops.items()}
            sign, bottom = sign * self.bottom, self.bottom * other.bottom
        for letters, top in other.tops.items():
            tops[letters] = tops.get(letters, 0) + sign * top
        return Polynomial(tops, bottom)

    def scaled(self, above: int, below: int = 1) -> "Polynomial":
        tops = self.tops.copy()
        for letters in tops:
            tops[letters] *= above
        return Polynomial(tops, self.bottom * below)

    @property
    def is_a_number(self) -> bool:
        return not any(self.tops)

    @property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.tops))

    @property
    def first_letters(self) -> Letters:
        return min(self.tops, key=_place) if len(self.tops) > 1 else "".join(self.tops)

    @property
    def leading(self) -> Fraction:
        """The number in front of the first term."""
        return self.size_of(self.first_letters)

    @property
    def content(self) -> Fraction:
        """The largest number that goes into every coefficient a whole number of times."""
        return Fraction(math.gcd(*self.tops.values()), self.bottom)

    def size_of(self, letters: Letters) -> Fraction:
        return as_fraction(self.tops.get(letters, 0), self.bottom)

    def terms(self) -> list[tuple[Letters, Fraction]]:
        """By falling powers of the first letter, then of the next."""
        return [(letters, self.size_of(letters)) for letters in sorted(self.tops, key=_place)]

    def degree(self, letter: str = "") -> int:
        """In one letter, or in all together."""
        return max([letters.count(letter) if letter else len(letters) for letters in self.tops], default=0)

    def coefficients(self) -> tuple[Fraction, ...]:
        """Of a polynomial in one letter, from its highest power down, zeros included."""
        highest = self.first_letters
        return tuple(self.size_of(highest[cut:]) for cut in range(len(highest) + 1)) if self else ()

    def slope(self, letter: str) -> "Polynomial":
        """The derivative. In a linear polynomial it is what the letter is multiplied by."""
        tops = {key.replace(letter, "", 1): top * key.count(letter) for key, top in self.tops.items() if letter in key}
        return Polynomial(tops, self.bottom)

    def monic(self) -> "Polynomial":
        return Polynomial(self.tops, self.tops[self.first_letters])

    def primitive(self) -> "Polynomial":
        """Scaled to whole coefficients with no common factor, the first of them positive."""
        return Polynomial(self.monic().tops)


ZERO, ONE = Polynomial({}), Polynomial({"": 1})


def term(size: Fraction | int, letters: Letters = "") -> Polynomial:
    top, bottom = size.as_integer_ratio()
    return Polynomial({_in_order(letters) if letters else "": top}, bottom)


def without(letters: Letters, taken: Letters) -> Letters | None:
    """The letters of one term divided by those of another, if they go in."""
    for letter in taken:
        if letter not in letters:
            return None
        letters = letters.replace(letter, "", 1)
    return letters


@lru_cache(maxsize=512)
def _in_order(letters: Letters) -> Letters:
    return "".join(sorted(letters, key=_place))


@lru_cache(maxsize=512)
def _place(letters: Letters) -> str:
    """π is written before the letters, as in πr², and x² before x."""
    return letters.replace(PI, " ") + "\U0010ffff"
