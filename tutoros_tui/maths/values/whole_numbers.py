"""Roots and primes. SymPy is loaded only for a number too big for trial division."""

import math
from collections import Counter
from fractions import Fraction

_LARGEST_TRIED = 10**8


def whole_root(number: int, index: int) -> int:
    """Rounded down, of a number that is not negative."""
    if index == 2 or not number:
        return math.isqrt(number)
    root = 1 << math.ceil(number.bit_length() / index)
    while (nearer := ((index - 1) * root + number // root ** (index - 1)) // index) < root:
        root = nearer
    return root


def rational_root(size: Fraction, index: int) -> Fraction | None:
    """The real root, if it is a fraction."""
    top, bottom = size.as_integer_ratio()
    above, below = whole_root(abs(top), index) * (-1 if top < 0 else 1), whole_root(bottom, index)
    return Fraction(above, below) if above**index == top and below**index == bottom else None


def primes_in(number: int, largest: int | None = None) -> dict[int, int]:
    """Each prime factor with its power, the smallest first. A factor above `largest` may be left unsplit."""
    if number > _LARGEST_TRIED:
        from sympy import factorint

        powers = factorint(number, limit=largest, use_rho=not largest, use_pm1=not largest)
        return {int(prime): int(times) for prime, times in sorted(powers.items())}
    found, prime = list[int](), 2
    while prime * prime <= number:
        if number % prime:
            prime += 1 + prime % 2
        else:
            found.append(prime)
            number //= prime
    return dict(Counter(found + [number] * (number > 1)))


def is_prime(number: int) -> bool:
    if number > _LARGEST_TRIED:
        from sympy import isprime

        return bool(isprime(number))
    return primes_in(number) == {number: 1}
