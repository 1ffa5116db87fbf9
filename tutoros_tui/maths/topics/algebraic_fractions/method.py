"""Bringing fractions with letters in them to one fraction in lowest terms."""

import math
from fractions import Fraction
from functools import reduce

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction, signed
from tutoros_tui.maths.lines.simplest import ONE, Style
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy, is_tidy_product
from tutoros_tui.maths.mistakes.parts import times
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import polynomial
from tutoros_tui.maths.values.algebra import Value, is_ratio, polynomial_of
from tutoros_tui.maths.values.factors import highest_factor, prime_factors
from tutoros_tui.maths.values.polynomial import Polynomial


class OneFraction(Method):
    name = "algebraic_fractions.single"

    def __init__(self, start: Node, single: bool) -> None:
        super().__init__(start)
        self.task, self.algebra = Task(start), Task(start).algebra
        self.is_shared_out = not single and _is_over_one_term(tree.unsigned(start)[1])
        """A polynomial divided by one term may be left as several terms."""

    def worth(self, line: Node) -> object:
        return self.algebra.value(line)

    def is_finished(self, line: Node) -> bool:
        if isinstance(line, tree.Sum) and _has_fraction(line):
            return self.is_shared_out and Style().is_finished(line)
        if getattr(tree.unsigned(line)[1], "signed", False) or (self.is_shared_out and line == self.start):
            return False
        return is_tidy(line) or is_tidy_product(line)

    def next(self, line: Node) -> Rewrite:
        laws = (self._shared_out, self._flipped, self._multiplied, self._added, self._top_tidied, self._cancelled)
        return first_use(line, *laws) or Rewrite("expressions.numbers", line, self._written(line))

    def still_needed(self, line: Node) -> str:
        if not (parts := _parts(line)) or not isinstance(tree.unsigned(line)[1], tree.Quotient):
            return ""
        return self.said("lowest") if self._shared(*parts) != 1 else ""

    def _shared_out(self, piece: Node) -> Rewrite | None:
        if not self.is_shared_out:
            return None
        if isinstance(piece, tree.Sum) and _has_fraction(piece):
            result = tree.add(map(self._written, piece.terms))
            first = tree.unsigned(piece.terms[0])[1]
            return Rewrite(
                "algebraic_fractions.each_term", piece, result, facts={"first": first, "answer": self._written(first)}
            )
        if isinstance(piece, tree.Quotient) and isinstance(piece.top, tree.Sum) and self._shares_out(piece):
            result = tree.add(fraction(term, piece.bottom) for term in piece.top.terms)
            return Rewrite("algebraic_fractions.share_out", piece, result, facts={"bottom": piece.bottom})
        return None

    def _flipped(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Quotient) or not any(map(_has_fraction, tree.children(piece))):
            return None
        if not (_parts(piece.top) and (divisor := _parts(piece.bottom))):
            return None
        flipped = fraction(divisor[1], divisor[0]) if divisor[0] != ONE else divisor[1]
        facts: Facts = {"divisor": piece.bottom, "answer": flipped}
        return Rewrite("flip", piece, times(piece.top, flipped), times(piece.top, BLANK), facts)

    def _multiplied(self, piece: Node) -> Rewrite | None:
        if (
            not isinstance(piece, tree.Product)
            or not _has_fraction(piece)
            or None in (found := [_parts(part) for part in piece.factors])
        ):
            return None
        top, bottom = (self._side_by_side([parts[side] for parts in found if parts]) for side in (0, 1))
        return Rewrite("algebraic_fractions.multiply", piece, fraction(top, bottom), fraction(BLANK, bottom))

    def _added(self, piece: Node) -> Rewrite | None:
        found = [parts for term in tree.terms(piece) if (parts := _parts(term))]
        if not isinstance(piece, tree.Sum) or not _has_fraction(piece) or len(found) < len(piece.terms):
            return None
        bottoms = [polynomial_of(bottom) for _, bottom in found]
        if len(set(bottoms)) == 1:
            top = tree.add(term for top, _ in found for term in tree.terms(top))
            return Rewrite(
                "algebraic_fractions.join", piece, tree.Quotient(top, found[0][1]), fraction(BLANK, found[0][1])
            )
        lowest = reduce(lambda one, other: one * other // _highest_factor(one, other), bottoms)
        bottom = self._factored(lowest)
        tops = [
            self._side_by_side([top, self._factored(lowest // each)])
            for (top, _), each in zip(found, bottoms, strict=True)
        ]
        result, frame = (
            tree.add(fraction(new, bottom) for new in each)
            for each in (tops, [signed(tree.unsigned(top)[0], BLANK) for top in tops])
        )
        return Rewrite("algebraic_fractions.common_bottom", piece, result, frame, {"answer": bottom})

    def _top_tidied(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Quotient) or not isinstance(piece.top, tree.Sum) or is_tidy(piece.top):
            return None
        result = fraction(self._written(piece.top), piece.bottom)
        return Rewrite("algebraic_fractions.tidy_top", piece.top, result, fraction(BLANK, piece.bottom))

    def _cancelled(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Quotient) or not (parts := _parts(piece)):
            return None
        top, bottom = map(polynomial_of, parts)
        if not top or (shared := _highest_factor(top, bottom)) == 1:
            return Rewrite("as_fraction", piece, fraction(*parts)) if piece.signed else None
        factored = [self._factored(value) for value in (top, bottom)]
        if any(self._sums_in(old) != self._sums_in(new) for old, new in zip(parts, factored, strict=True)):
            return Rewrite("algebraic_fractions.factorise", piece, fraction(*factored), fraction(BLANK, factored[1]))
        shared = shared if (bottom // shared).leading > 0 else -shared
        above, below = (self._factored(value // shared) for value in (top, bottom))
        result = self._written(piece) if below == ONE else fraction(above, below)
        return Rewrite("algebraic_fractions.cancel", piece, result, facts={"answer": self._factored(shared)})

    def _shares_out(self, quotient: tree.Quotient) -> bool:
        """If something cancels but a letter stays below, cancelling is the better way."""
        is_exact = not is_ratio(self.algebra.value(quotient))
        return is_exact or self._shared(quotient.top, quotient.bottom) == 1

    def _shared(self, top: Node, bottom: Node) -> Value:
        return _highest_factor(polynomial_of(top), polynomial_of(bottom))

    def _sums_in(self, node: Node) -> set[Value]:
        return {self.algebra.value(piece) for piece in tree.pieces(node) if isinstance(piece, tree.Sum)}

    def _written(self, node: Node) -> Node:
        return self.algebra.written(self.algebra.value(node))

    def _factored(self, value: Polynomial) -> Node:
        found = [(part, count) for part, count in prime_factors(value) if len(part) > 1]
        brackets = [(self.algebra.written(part), count) for part, count in found]
        front = value // math.prod((part**count for part, count in found), start=polynomial.ONE)
        raised = (part if count == 1 else tree.Power(part, tree.number(count)) for part, count in brackets)
        return self._side_by_side([self.algebra.written(front), *raised])

    def _side_by_side(self, parts: list[Node]) -> Node:
        """One term in front, and each bracket kept as it is."""
        unsigned = [tree.unsigned(part) for part in parts]
        factors = [factor for _, body in unsigned for factor in tree.factors(body)]
        brackets = [factor for factor in factors if tree.brackets(tree.Negative(factor))]
        others = [
            *(tree.number(sign) for sign, _ in unsigned),
            *(factor for factor in factors if factor not in brackets),
        ]
        sign, front = tree.unsigned(self._written(times(*others)))
        return signed(sign, tree.multiply([*(tree.factors(front) if front != ONE else ()), *brackets]))


def _is_over_one_term(node: Node) -> bool:
    parts = _parts(node)
    return bool(parts and isinstance(parts[0], tree.Sum) and tree.Sum not in map(type, tree.pieces(parts[1])))


def _has_fraction(node: Node) -> bool:
    return tree.Quotient in map(type, tree.pieces(node))


def _parts(node: Node) -> tuple[Node, Node] | None:
    """The top, with the sign, and the bottom of a fraction with no other inside it."""
    sign, body = tree.unsigned(node)
    top, bottom = tree.children(body) if isinstance(body, tree.Quotient) else (body, ONE)
    return None if _has_fraction(top) or _has_fraction(bottom) else (signed(sign, top), bottom)


def _highest_factor(first: Polynomial, second: Polynomial) -> Polynomial:
    """With the number that the two have in common."""
    size = math.gcd(first.content.numerator, second.content.numerator)
    return highest_factor(first, second) * Fraction(size, math.lcm(first.bottom, second.bottom))
