"""Simplifying terms with powers, writing numbers as powers, and working powers out."""

import math
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction
from tutoros_tui.maths.lines.simplest import ONE, Style, is_plain_index, raised
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.planner import next_tidy
from tutoros_tui.maths.topics.expressions.radical_sums import collected, opened
from tutoros_tui.maths.topics.indices.laws import ByIndexLaws, index_of, indices_in
from tutoros_tui.maths.values.radicals import is_root, prime_powers, radical


class WithLetters(ByIndexLaws):
    name = "indices.letters"

    def __init__(self, start: Node, positive: bool, as_power: bool = False) -> None:
        super().__init__(start)
        self.as_power = as_power and not positive
        either = Style(negative_indices=True, decimal=tree.has_decimals(start))
        # Set by itself, x⁻² can only be asking for the other way to write it.
        self.wanted = replace(either, negative_indices=self.as_power or not (positive or either.is_finished(start)))
        has_negatives = any(index_of(power) < 0 for power in powers_in(start))
        self.working = replace(either, negative_indices=self.as_power or has_negatives)

    def written(self, piece: Node) -> Node:
        return self.working.written(piece)

    def is_base(self, piece: Node) -> bool:
        return isinstance(piece, tree.Letter)

    def is_finished(self, line: Node) -> bool:
        return self.wanted.is_finished(line) and not (self.as_power and _hides_an_index(line))

    def next(self, line: Node) -> Rewrite:
        if self.wanted.is_finished(line):
            return Rewrite("indices.as_power", line, self.wanted.written(line))
        if self._lacks_only_positive_indices(line):
            power = next(power for power in powers_in(line) if index_of(power) < 0)
            return Rewrite("indices.positive", power, self.wanted.written(line), facts={"base": power.base})
        rewrite = first_use(line, _zero_index, _power_of_a_number) or self.by_a_law(line)
        return rewrite or first_use(line, lambda piece: opened(piece, self.working)) or collected(line, self.wanted)

    def still_needed(self, line: Node) -> str:
        if self.wanted.is_finished(line):
            return self.said("as_power")
        return self.said("positive") if self._lacks_only_positive_indices(line) else ""

    def _lacks_only_positive_indices(self, line: Node) -> bool:
        return replace(self.wanted, negative_indices=True).is_finished(line)


class AsPowers(ByIndexLaws):
    """Numbers left in index form. With a `base`, every number becomes a power of it."""

    name = "indices.powers"

    def __init__(self, start: Node, base: Node | None, any_base: bool, positive: bool, or_value: bool) -> None:
        super().__init__(start)
        self.base, self.any_base, self.positive, self.or_value = base, any_base, positive, or_value

    def written(self, piece: Node) -> Node:
        indices = {base: index for base, index in indices_in(piece).items() if index}
        if not indices and self.base:
            return tree.Power(self.base, tree.number(0))
        return tree.multiply((raised(base, index) for base, index in indices.items()), signed=True)

    def is_base(self, piece: Node) -> bool:
        return isinstance(tree.unsigned(piece)[1], tree.Number) and piece != ONE

    def is_finished(self, line: Node) -> bool:
        if self.or_value and Style().is_finished(line):
            return True
        is_below = isinstance(line, tree.Quotient) and line.top == ONE and (self.or_value or self.positive)
        factors = tree.factors(tree.children(line)[1] if is_below else line)
        powers = [factor if isinstance(factor, tree.Power) else tree.Power(factor, ONE) for factor in factors]
        if not all(self.is_base(power.base) and is_plain_index(power.exponent) for power in powers):
            return False
        if (self.positive or is_below) and any(index_of(power) < 0 for power in powers):
            return False
        bases = [power.base for power in powers]
        if self.base:
            return bases == [self.base] or (self.any_base and len(bases) == 1 and abs(index_of(powers[0])) > 1)
        return len(set(bases)) == len(bases) and set(bases) <= indices_in(self.start).keys()

    def next(self, line: Node) -> Rewrite:
        if self.base and line == ONE:
            return Rewrite("indices.rebase", line, self.written(line), facts={"base": self.base})
        if rewrite := first_use(line, self._rebased) or self.by_a_law(line):
            return rewrite
        indices = indices_in(line)
        if self.positive and max(indices.values(), default=0) < 0:
            result = fraction(1, self.written(fraction(1, line)))
            return Rewrite("indices.positive", line, result, fraction(1, BLANK), {"base": next(iter(indices))})
        return Rewrite("indices.as_power", line, self.written(line))

    def still_needed(self, line: Node) -> str:
        if Style().is_finished(line) or (isinstance(line, tree.Power) and is_plain_index(line.exponent)):
            is_negative = self.positive and isinstance(line, tree.Power) and index_of(line) < 0
            return self.said("positive" if is_negative else "of_base" if self.base else "index_form", base=self._shown)
        return ""

    @property
    def _shown(self) -> object:
        return radical(self.base).number if self.base else ""

    def _rebased(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Number) or not self.base or piece in (ONE, tree.unsigned(self.base)[1]):
            return None
        if (index := logarithm(piece.value, self.base)) is None:
            return None
        facts: Facts = {"base": self.base, "answer": tree.number(index)}
        return Rewrite("indices.rebase", piece, raised(self.base, index), tree.Power(self.base, BLANK), facts)


class WorkedOut(Method):
    """Numbers with fractional powers."""

    name = "indices.value"

    def is_finished(self, line: Node) -> bool:
        return Style().is_finished(line) and not any(map(is_root, tree.pieces(line)))

    def next(self, line: Node) -> Rewrite | None:
        rewrite = first_use(line, _fractional_power)
        if not rewrite and any(index_of(power) % 1 for power in powers_in(line)):
            return collected(line, Style())
        return rewrite or next_tidy(Task(line), line) or collected(line, Style())


def powers_in(node: Node) -> list[tree.Power]:
    return [piece for piece in tree.pieces(node) if isinstance(piece, tree.Power)]


def logarithm(size: Fraction | int, base: Node) -> Fraction | None:
    """The index that turns the base into this number, if there is a rational one."""
    if size <= 0 or (value := radical(base).number or Fraction(0)) <= 0:
        return None
    ours, theirs = prime_powers(Fraction(size)), prime_powers(value)
    indices = {Fraction(ours.get(prime, 0), times) for prime, times in theirs.items()}
    return indices.pop() if len(indices) == 1 and ours.keys() <= theirs.keys() else None


def smallest_base(size: Fraction) -> Node:
    primes = prime_powers(size if size > 1 else 1 / size)
    shared = math.gcd(*primes.values())
    return tree.number(math.prod((Fraction(prime) ** (n // shared) for prime, n in primes.items()), start=Fraction(1)))


def _hides_an_index(line: Node) -> bool:
    return any(
        is_root(piece) or (isinstance(piece, tree.Quotient) and tree.letters(piece.bottom))
        for piece in tree.pieces(line)
    )


def _zero_index(piece: Node) -> Rewrite | None:
    if isinstance(piece, tree.Power) and piece.exponent == tree.number(0):
        return Rewrite("indices.zero", piece, ONE, facts={"base": piece.base})
    return None


def _power_of_a_number(piece: Node) -> Rewrite | None:
    if isinstance(piece, tree.Power) and not tree.letters(piece) and (value := radical(piece).number) is not None:
        return Rewrite("indices.number", piece, tree.number(value, tree.has_decimals(piece)))
    return None


def _fractional_power(piece: Node) -> Rewrite | None:
    """One over, then the root, then the power."""
    if not isinstance(piece, tree.Power) or (index := index_of(piece)).denominator == 1:
        return None
    facts: Facts = {"base": piece.base, "times": piece.exponent, "degree": index.denominator}
    if index < 0:
        return Rewrite("negative_power", piece, fraction(1, raised(piece.base, -index)), fraction(1, BLANK), facts)
    if (size := radical(raised(piece.base, Fraction(1, index.denominator))).number) is None:
        return None
    root, top = tree.number(size, tree.has_decimals(piece.base)), Fraction(index.numerator)
    return Rewrite("indices.root", piece, raised(root, top), raised(BLANK, top), facts | {"answer": root})
