"""Factors of polynomials. Those that school work needs are found here, and SymPy is loaded for the rest."""

import math
from collections import Counter
from fractions import Fraction
from functools import reduce
from operator import and_
from typing import Any

from tutoros_tui.maths.values.polynomial import ONE, Polynomial, term
from tutoros_tui.maths.values.whole_numbers import rational_root


def common_factor(*values: Polynomial) -> Polynomial:
    """The largest term that goes into every term of some polynomials. Fractions are left in."""
    is_whole = all(value.bottom == 1 for value in values)
    size = math.gcd(*(top for value in values for top in value.tops.values())) if is_whole else 1
    return _common_letters(*values) * size if size else ONE


def highest_factor(first: Polynomial, second: Polynomial) -> Polynomial:
    """Numbers aside: it is primitive. At least one of the two is not zero."""
    if not first or not second:
        return (first or second).primitive()
    shared = _common_letters(first, second)
    if len(first) == 1 or len(second) == 1:
        return shared
    first, second = sorted((_without_letters_in_common(value) for value in (first, second)), key=Polynomial.degree)
    if len(first.letters | second.letters) == 1:
        while rest := divmod(second, first)[1]:
            first, second = rest.primitive(), first
    elif not _goes_into(first, second):
        is_prime = first.degree() == 1 or first.letters.isdisjoint(second.letters)
        first = ONE if is_prime else _from_sympy(reduce(lambda one, other: one.gcd(other), _for_sympy(first, second)))
    return shared * first.primitive()


def lowest_multiple(first: Polynomial, second: Polynomial) -> Polynomial:
    """Numbers aside: it is primitive."""
    return (first // highest_factor(first, second) * second).primitive()


def prime_factors(value: Polynomial) -> list[tuple[Polynomial, int]]:
    """Each primitive factor that cannot be split, with its power, in the order that they are written."""
    letters = Counter(term(1, letter) for letter in _common_letters(value).first_letters)
    found = letters + Counter(_brackets(_without_letters_in_common(value).primitive())) if value else letters
    first = value.first_letters[:1]
    return sorted(found.items(), key=lambda each: (each[0].degree(first), each[1], _sizes(each[0])))


def has_real_root(factor: Polynomial) -> bool:
    """Of a prime factor. One in several letters is taken to have one."""
    if len(factor.letters) > 1 or factor.degree() % 2:
        return True
    return _discriminant(factor) >= 0 if factor.degree() == 2 else bool(_for_sympy(factor)[0].count_roots())


def _goes_into(divisor: Polynomial, value: Polynomial) -> bool:
    """Numbers are tried first, since a long division that fails can take thousands of terms to do so."""
    below, above = (
        sum(top * math.prod(ord(letter) ** 7 + 1009 for letter in letters) for letters, top in each.tops.items())
        for each in (divisor.primitive(), value)
    )
    return not (above % below if below else above) and not divmod(value, divisor)[1]


def _sizes(factor: Polynomial) -> list[Fraction]:
    return list(factor.coefficients()) if len(factor.letters) == 1 else [size for _, size in factor.terms()]


def _common_letters(*values: Polynomial) -> Polynomial:
    each = [letters for value in values for letters in value.tops]
    return term(1, "".join(reduce(and_, map(Counter, each)).elements())) if each and all(each) else ONE


def _without_letters_in_common(value: Polynomial) -> Polynomial:
    return value if "" in value.tops else value // _common_letters(value)


def _brackets(value: Polynomial) -> list[Polynomial]:
    if value.degree() < 2:
        return [value] * value.degree()
    if value.degree() > 2 or len(value.letters) > 1:
        found = _for_sympy(value)[0].factor_list()[1]
        return [_from_sympy(factor).primitive() for factor, times in found for _ in range(times)]
    if (gap := rational_root(_discriminant(value), 2)) is None:
        return [value]
    (a, b, _), (letter,) = value.coefficients(), value.letters
    return [(term(2 * a, letter) + term(b + each)).primitive() for each in (gap, -gap)]


def _discriminant(quadratic: Polynomial) -> Fraction:
    a, b, c = quadratic.coefficients()
    return b * b - 4 * a * c


def _for_sympy(*values: Polynomial) -> list[Any]:
    """Their tops, which have the same factors."""
    from sympy import Poly, Symbol

    names = sorted({letter for value in values for letter in value.letters})
    tops = ({tuple(map(letters.count, names)): top for letters, top in value.tops.items()} for value in values)
    return [Poly.from_dict(each, *map(Symbol, names)) for each in tops]


def _from_sympy(poly: Any) -> Polynomial:
    def letters(powers: tuple[int, ...]) -> str:
        return "".join(symbol.name * power for symbol, power in zip(poly.gens, powers, strict=True))

    return reduce(Polynomial.__add__, (term(int(size), letters(powers)) for powers, size in poly.terms()))
