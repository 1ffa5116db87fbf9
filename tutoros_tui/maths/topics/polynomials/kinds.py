"""Factorise a polynomial, complete its square, put it in order, or name its parts."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Simplify
from tutoros_tui.maths.lines.forms import further_factors
from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.lines.simplest import Style
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.rewriting import OnAnExpression, Rewriting
from tutoros_tui.maths.topics.polynomials import parts, turning
from tutoros_tui.maths.topics.polynomials.goals import FactorisingGoal, PerfectSquareGoal
from tutoros_tui.maths.topics.polynomials.methods import (
    CompletingTheSquare,
    HighestPowerFirst,
    TakingOutACommonFactor,
    coefficients,
)
from tutoros_tui.maths.values.algebra import algebra_of, common_denominator, is_ratio
from tutoros_tui.maths.values.factors import common_factor


class Factorising(OnAnExpression):
    """A polynomial that breaks into two brackets or more."""

    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        p, q = chance.sample((1, 3, 5, 7), 2)
        shapes = (f"(x + {p})(x + {q + 1})", f"(x + {p})(x - {q})", f"(2x + {p})(x + {q})", f"(x + {p})(x - {p})")
        return {"line": _expanded(read(chance.choice(shapes))), "form": "factored"}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        value = algebra_of(tree.letters(self.start)).value(self.start)
        if self.facts.get("form") != "factored" or is_ratio(value):
            raise Declined
        if sum(len(factor) > 1 for factor in further_factors(value)) < 2:
            raise Declined
        return FactorisingGoal(Simplify(self.line, "factored"), lines)

    def varied(self, chance: Random) -> Node:
        return read(_expanded(self.renumbered(read(self.goal().steps[-1].line), chance, keep_indices=True)))

    def _instructions(self) -> Iterator[str]:
        return iter(())


class TakingOutTheCommonFactor(Rewriting):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        factor, (a, b) = chance.randint(2, 6), chance.sample((2, 3, 5, 7), 2)
        return {"line": f"{factor * a}x^2 + {factor * b}x", "form": "common"}

    def method(self) -> Method:
        value = algebra_of(tree.letters(self.start)).value(self.start)
        if self.facts.get("form") != "common" or is_ratio(value) or len(value) < 2 or common_denominator([value]) > 1:
            raise Declined
        if common_factor(value) == 1 and not tree.brackets(self.start):
            raise Declined
        return TakingOutACommonFactor(self.start)

    def _instructions(self) -> Iterator[str]:
        return iter(())


class Completing(Rewriting):
    slots: ClassVar = Rewriting.slots | {
        "line": turning.CURVE,
        "shape": parts.COMPLETED_SHAPE,
        "letters": slots.many(slots.LETTER, 1),
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {
            "line": f"x^2 {chance.choice('+-')} {2 * chance.randint(2, 7)}x + {chance.choice((2, 3, 5, 7, 11))}",
            "same_value": "yes",
        }

    def method(self) -> Method:
        if not (found := coefficients(self.start)) or not found[1]:
            raise Declined
        # With nothing at the end, an American book wants the missing number added, and a British one does not.
        if not self.facts.keys() & {"shape", "same_value", *["complete"] * bool(found[2])}:
            raise Declined
        if "shape" in self.facts and not parts.fits_the_shape(self.node("shape"), self.start, found[0]):
            raise Declined
        return CompletingTheSquare(self.start)

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        super().goal(lines)  # declines a line that is finished already
        return turning.CurveGoal(self.method(), lines)


class MakingAPerfectSquare(OnAnExpression):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"x^2 {chance.choice('+-')} {2 * chance.randint(3, 9)}x"}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        a, b, c = coefficients(self.start) or (0, Fraction(0), 0)
        if a != 1 or not b or c or not Style().is_finished(self.start):
            raise Declined
        return PerfectSquareGoal(self.start, tree.number(b * b / 4, tree.has_decimals(self.start)), lines)


class Ordering(Rewriting):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, c = chance.sample(range(2, 10), 3)
        return {"line": f"{a}x - {b} + {c}x^3"}

    def method(self) -> Method:
        if len(tree.letters(self.start)) != 1 or len(parts.polynomial(self.start)) < 2:
            raise Declined
        return HighestPowerFirst(self.start)


def _expanded(node: Node) -> str:
    algebra = algebra_of(tree.letters(node))
    return show(algebra.written(algebra.value(node)))


KINDS: dict[str, type[Kind]] = {
    "factorise": Factorising,
    "common_factor": TakingOutTheCommonFactor,
    "complete_square": Completing,
    "turning_point": turning.TurningPoint,
    "perfect_square": MakingAPerfectSquare,
    "descending": Ordering,
    "degree": parts.Degree,
    "coefficient": parts.Coefficient,
    "terms": parts.CountingTerms,
    "missing_constant": parts.MissingConstant,
    "highest_factor": parts.HighestCommonFactor,
}
