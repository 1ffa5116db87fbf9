"""Questions about the parts of a polynomial, whose answer is one number or one term."""

import math
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.lines.simplest import Style
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation, Declined
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.polynomials.methods import TWO, coefficients, degree_of
from tutoros_tui.maths.values.algebra import algebra_of, common_denominator, polynomial_of
from tutoros_tui.maths.values.factors import common_factor
from tutoros_tui.maths.values.radicals import PLAIN, Terms, radical


def polynomial(node: Node) -> Terms:
    terms = radical(node).terms
    if not terms or any(index < 0 or index % 1 or base == tree.PI for powers in terms for base, index in powers):
        raise Declined
    return terms


def _is_a_completed_shape(node: Node) -> bool:
    """`(x + a)² + b` or `a(x − h)² + k`, with letters for its numbers."""
    squares = [piece for piece in tree.pieces(node) if isinstance(piece, tree.Power) and piece.exponent == TWO]
    return (
        len(tree.terms(node)) == 2
        and len(tree.letters(node)) > 2
        and [type(each.base) for each in squares] == [tree.Sum]
    )


def fits_the_shape(shape: Node, quadratic: Node, front: Fraction) -> bool:
    """`(ax + b)² + c` is another form, and `(x + a)² + b` has no room for a number in front."""
    squared = next(piece for piece in tree.pieces(shape) if isinstance(piece, tree.Power))
    has_room = front == 1 or squared not in tree.terms(shape)
    return has_room and tree.Letter(min(tree.letters(quadratic))) in tree.terms(squared.base)


def _with_no_blank(node: Node) -> Node:
    """`x² + 6x + c` and `x² + 6x + □` as `x² + 6x`. A one-letter word that follows may be stuck to the blank."""
    *kept, last = tree.terms(node)
    is_missing = set(map(type, tree.factors(last))) == {tree.Letter} and not tree.letters(last) & tree.letters(
        tree.add(kept)
    )
    return tree.add(kept) if is_missing else node


COMPLETED_SHAPE = slots.maths(_is_a_completed_shape)


class _OfAPolynomial(Calculation):
    slots: ClassVar = {"line": slots.EXPRESSION}
    obeys: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, c = chance.sample(range(6, 13), 3)
        return {"line": f"{a}x^{chance.randint(4, 5)} - {b}x^2 + {c}"}

    @property
    def terms(self) -> Terms:
        return polynomial(self.node("line"))

    def shown(self, size: Fraction | int) -> str:
        return show(tree.number(size, tree.has_decimals(self.node("line"))))


class Degree(_OfAPolynomial):
    def solution(self) -> Quantity:
        answer = self.shown(max(map(degree_of, self.terms)))
        key = ("degree_of_a_number", "degree", "degree_of_several")[min(len(tree.letters(self.node("line"))), 2)]
        return Quantity(answer, steps=(self.step(key, answer),), type="quantity")


class CountingTerms(_OfAPolynomial):
    def solution(self) -> Quantity:
        if not tree.letters(self.node("line")) or not Style().is_finished(self.node("line")):
            raise Declined
        answer = str(len(self.terms))
        return Quantity(answer, steps=(self.step("count_terms", answer),), type="quantity")


class Coefficient(_OfAPolynomial):
    """Of a named letter part, of the highest power, of the only term, or the constant."""

    slots: ClassVar = {"line": slots.EXPRESSION, "of": slots.EXPRESSION}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | {"of": "x²"}

    @property
    def size(self) -> Fraction:
        terms = self.terms
        if "constant" in self.facts:
            wanted = [PLAIN]
        elif "of" in self.facts:
            wanted = [powers for powers, size in polynomial(self.node("of")).items() if size == 1 and powers]
        elif "leading" in self.facts:
            wanted = [powers for powers in terms if degree_of(powers) == max(map(degree_of, terms))]
        else:
            wanted = [powers for powers in terms if powers]
        # In 3xy, the coefficient of x may be 3y.
        is_part_of_a_term = any(wanted[0] < powers for powers in terms) if wanted and wanted[0] else False
        if len(wanted) != 1 or not tree.letters(self.node("line")) or is_part_of_a_term or wanted[0] not in terms:
            raise Declined
        return terms[wanted[0]]

    def solution(self) -> Quantity:
        answer = self.shown(self.size)
        key = next((key for key in ("constant", "leading", "of") if key in self.facts), "only")
        key = key if Style().is_finished(self.node("line")) else "untidy"
        return Quantity(answer, steps=(self.step(f"coefficient_{key}", answer),), type="quantity", signed=True)


class MissingConstant(Calculation):
    """The number that makes `x² + 6x` a perfect square."""

    slots: ClassVar = {
        "line": slots.Slot(lambda item: show(_with_no_blank(item.node)) if isinstance(item.node, tree.Sum) else ""),
        "letter": slots.LETTER,
    }
    obeys: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"x² + {2 * chance.randint(3, 9)}x"}

    @property
    def middle(self) -> Fraction:
        line = self.node("line")
        a, b, c = coefficients(line) or (0, Fraction(0), 0)
        if a != 1 or not b or c or {BLANK, self.facts.get("letter")} & tree.letters(line):
            raise Declined
        return b

    def solution(self) -> Quantity:
        middle = show(tree.number(abs(self.middle)))
        half = f"({middle}) ÷ 2"
        steps = self.step("missing_half", half, middle=middle), self.step("missing_square", f"({half})²")
        return Quantity(f"({half})²", steps=steps, type="quantity", on_the_way=(f"−{half}",))


class HighestCommonFactor(Calculation):
    slots: ClassVar = {
        "terms": slots.many(slots.maths(lambda node: slots.is_expression(node) and not isinstance(node, tree.Sum)))
    }
    obeys: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        factor, (a, b) = chance.randint(2, 7), chance.sample((2, 3, 5), 2)
        return {"terms": f"{factor * a}x^{chance.randint(3, 5)}; {factor * b}x^2"}

    def solution(self) -> Quantity:
        nodes = self.nodes("terms")
        algebra = algebra_of(letters := tree.letters(tree.Sum(tuple(nodes))))
        if not letters or any(len(polynomial(node)) > 1 for node in nodes):
            raise Declined
        values = list(map(polynomial_of, nodes))
        if common_denominator(values) > 1:
            raise Declined
        sizes, answer = (
            [abs(int(value.leading)) for value in values],
            show(algebra.written(shared := common_factor(*values))),
        )
        numbers = self.step("highest_number", str(math.gcd(*sizes)), numbers=", ".join(map(str, sizes)))
        if shared.is_a_number:
            return Quantity(answer, steps=(self.step("highest_number_only", answer),), type="quantity")
        return Quantity(
            answer, steps=(*[numbers] * (shared.leading > 1), self.step("highest_letters", answer)), type="expression"
        )
