"""The rule behind some terms. A list that two rules fit differently has none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import polynomial

N = tree.Letter("n")
FARTHEST = 60
"""The last place to which a sequence is followed a term at a time."""
Terms = Sequence[Fraction | None]


@dataclass(frozen=True)
class Pattern:
    shape: str
    """linear, geometric, quadratic, fibonacci, or given for any other nth term."""
    rule: Node | None = None
    start: tuple[Fraction, ...] = ()
    """The first two terms, where there is no nth term."""

    def __call__(self, place: int) -> Fraction:
        if self.rule:
            return evaluate(self.rule, {N.name: Fraction(place)})
        if place > FARTHEST:
            raise Declined
        this, following = self.start
        for _ in range(place - 1):
            this, following = following, this + following
        return this

    def first(self, count: int) -> list[Fraction]:
        return [self(place) for place in range(1, count + 1)]

    @property
    def change(self) -> Fraction:
        """What is added each time, or multiplied by."""
        return self(2) / self(1) if self.shape == "geometric" else self(2) - self(1)


def linear(first: Fraction, difference: Fraction, decimal: bool) -> Pattern:
    return Pattern("linear", polynomial(N.name, difference, first - difference, decimal=decimal))


def geometric(first: Fraction, ratio: Fraction) -> Pattern:
    power = tree.Power(tree.number(ratio), tree.Sum((N, tree.Minus(tree.number(1)))))
    return Pattern("geometric", power if first == 1 else tree.Product((tree.number(first), power), signed=True))


def differences(terms: Sequence[Fraction]) -> list[Fraction]:
    return [after - before for before, after in pairwise(terms)]


def pattern_in(terms: Terms, shape: str = "", decimal: bool = False) -> Pattern:
    """A shape that the question names needs no spare term to confirm it."""
    known = {place: term for place, term in enumerate(terms, 1) if term is not None}
    fitting = [
        pattern
        for pattern, needed in _candidates(known, decimal)
        if shape in ("", pattern.shape) and len(known) >= needed - bool(shape) - (bool(shape) and needed == 4)
        if all(pattern(place) == term for place, term in known.items())
    ]
    if len(fitting) != 1 or len(set(known.values())) < 2:
        raise Declined
    return fitting[0]


def _candidates(known: dict[int, Fraction], decimal: bool) -> Iterator[tuple[Pattern, int]]:
    """Each with the number of terms that it takes to be sure of it."""
    if len(known) < 2:
        return
    (here, this), (there, that) = list(known.items())[:2]
    difference = (that - this) / (there - here)
    yield linear(this - (here - 1) * difference, difference, decimal), 3
    place = next((place for place in known if known.get(place + 1) and known[place]), None)
    if place and (ratio := known[place + 1] / known[place]) != 1:
        # 1, 2, 4 could as well go on to 7.
        yield geometric(known[place] / ratio ** (place - 1), ratio), 4 if known[place] == 1 and ratio == 2 else 3
    if {1, 2, 3} <= known.keys():
        a = (known[3] - 2 * known[2] + known[1]) / 2
        b = known[2] - known[1] - 3 * a
        if a and len(known) > 2:
            yield Pattern("quadratic", polynomial(N.name, a, b, known[1] - a - b, decimal=decimal)), 4
        if len(known) > 3:
            yield Pattern("fibonacci", start=(known[1], known[2])), 4
