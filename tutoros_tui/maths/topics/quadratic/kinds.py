"""Solve an equation that can have two solutions, or find the sum or product of those."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.quadratic.goal import RootsGoal
from tutoros_tui.maths.topics.quadratic.planner import ZERO, factorised, squared_in
from tutoros_tui.maths.values.roots import bars_in, coefficients, gap, over_one_line, polynomial, roots_of
from tutoros_tui.maths.verdict import Refusal


def _is_in_one_letter(line: Node) -> bool:
    is_an_equation = isinstance(line, tree.Relation) and is_equality(line) and slots.is_plain(line)
    return is_an_equation and len(tree.letters(line)) == 1 and tree.PI not in tree.letters(line)


def is_quadratic(line: Node) -> bool:
    with suppress(Refusal):
        return _is_in_one_letter(line) and len(coefficients(gap(line))) == 3
    return False


def _is_absolute(line: Node) -> bool:
    """One pair of bars round all that varies, or a pair round each side."""
    if not _is_in_one_letter(line) or not (bars := bars_in(line)):
        return False
    with suppress(Refusal):
        rest = tree.substituted(line, {bars[0]: ZERO})
        is_once = (
            not tree.letters(rest) and len(coefficients(gap(tree.substituted(line, {bars[0]: tree.Letter("x")})))) == 2
        )
        return all(len(coefficients(each.operand)) == 2 for each in bars) and (
            is_once or tuple(bars) == tree.children(line)
        )
    return False


class Equation(Kind):
    obeys: ClassVar[tuple[str, ...]] = ("rounding",)
    manner = "solve"

    @property
    def line(self) -> str:
        return self.facts["line"]

    @property
    def letter(self) -> str:
        return min(tree.letters(self.node("line")))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return self._solving(lines)

    def known_mistakes(self) -> Iterator[KnownMistake]:
        return self._mistakes_on(self.line)

    def _mistakes_on(self, line: str) -> Iterator[KnownMistake]:
        """Their words name the letter, which a question as it is read need not."""
        return Kind.known_mistakes(type(self)(self.name, {"line": line, "letter": self.letter}))

    def _solving(self, lines: tuple[str, ...]) -> RootsGoal:
        form = self.facts.get("form")
        if self.facts.get("unknown", self.letter) != self.letter or form not in (None, "factored", "fraction"):
            raise Declined
        method = self.facts.get("method", "factorise" if form == "factored" else "")
        return RootsGoal(
            self.node("line"),
            lines,
            method,
            self.rounding,
            lambda line: self._mistakes_on(show(line)),
        )


class Quadratic(Equation):
    slots: ClassVar = {"line": slots.maths(is_quadratic), "unknown": slots.LETTER}
    obeys: ClassVar[tuple[str, ...]] = ("rounding", "form")

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        first, second = chance.sample((-9, -8, -7, -5, -3, 2, 4, 6), 2)
        return {"line": f"{show(polynomial('x', 1, -first - second, first * second))} = 0"}

    def twin(self, chance: Random) -> Kind:
        line, size, other = self.node("line"), chance.randint(2, 9), chance.randint(2, 9)
        roots, square = roots_of(line) or frozenset(), squared_in(line)
        if square:
            base = "x" if isinstance(square.base, tree.Letter) else f"(x + {other})"
            fresh = f"{base}² = {size * size + bool(self.rounding)}"
        elif not all(isinstance(root, Fraction) for root in roots) or not roots:
            fresh = f"x² + {2 * size}x {'−' if roots else '+'} {other + (0 if roots else size * size)} = 0"
        elif 0 in roots or coefficients(gap(line))[0] != 1 or isinstance(tree.children(line)[0], tree.Product):
            product = factorised("x", (Fraction(0) if 0 in roots else Fraction(2 * size + 1, 2), Fraction(-other)))
            is_open = not isinstance(tree.children(line)[0], tree.Product)
            fresh = f"{show(polynomial('x', *coefficients(product)) if is_open else product)} = 0"
        else:
            fresh = Quadratic.sample(chance)["line"]
        return type(self)(
            self.name, {key: fact for key, fact in self.facts.items() if key != "unknown"} | {"line": fresh}
        )


def _of_the_solutions(solving: RootsGoal, wanted: str) -> Goal:
    if wanted == "number":
        return FollowOnGoal(solving, step_to(str(len(solving.roots)), "quadratic.count"))
    signed = [root for root in solving.roots if (root > 0 if wanted == "positive" else root < 0)]
    # A repeated solution is counted once in some books and twice in others.
    if len(solving.roots) != 2 or (wanted in ("positive", "negative") and len(signed) != 1):
        raise Declined
    smaller, greater = sorted(solving.roots)
    values = {"sum": smaller + greater, "product": smaller * greater, "greater": greater, "smaller": smaller}
    value = values[wanted] if wanted in values else signed[0]
    last = step_to(over_one_line(value), f"quadratic.{wanted if wanted in ('sum', 'product') else 'pick'}")
    return FollowOnGoal(solving, last, None if wanted in ("sum", "product") else solving.letter)


class OfTheSolutions(Quadratic):
    """Their number, sum or product, or the greater or the smaller of them."""

    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | {"wanted": chance.choice(("sum", "product", "greater", "smaller"))}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return _of_the_solutions(self._solving(lines), self.facts["wanted"])


class Absolute(Equation):
    slots: ClassVar = {"line": slots.maths(_is_absolute), "unknown": slots.LETTER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"|x − {chance.randint(2, 6)}| = {chance.randint(7, 15)}"}


class OfTheAbsoluteSolutions(Absolute):
    obeys = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | {"wanted": chance.choice(("sum", "greater", "smaller"))}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return _of_the_solutions(self._solving(lines), self.facts["wanted"])


KINDS: dict[str, type[Kind]] = {
    "solve": Quadratic,
    "of_the_solutions": OfTheSolutions,
    "absolute": Absolute,
    "of_the_absolute_solutions": OfTheAbsoluteSolutions,
}
