"""An equation whose unknown is an index: `2ⁿ = 32`, `3⁴ × 3ᵏ = 3¹¹`."""

from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import Stated, number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.indices.methods import logarithm, powers_in, smallest_base
from tutoros_tui.maths.topics.linear.missing import only_solution
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.verdict import Check

_ANY_BASE = Fraction(7)


def _unknown_powers(node: Node) -> list[tree.Power]:
    return [power for power in powers_in(node) if tree.letters(power.exponent)]


class MissingIndex(Stated):
    slots: ClassVar = {
        "line": slots.maths(lambda node: is_equality(node) and len(sides_of(node)) == 2 and _unknown_powers(node)),
        "letter": slots.LETTER,
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        base, known, index = chance.choice((2, 3, 5)), chance.randint(6, 9), chance.randint(3, 4)
        return {
            "line": chance.choice((f"{base}^n = {base**index}", f"{base}^{known} × {base}^n = {base}^{known + index}"))
        }

    @cached_property
    def power(self) -> tree.Power:
        return _unknown_powers(self.node("line"))[0]

    @cached_property
    def base(self) -> Node:
        """The unknown's own, unless the rest are not whole powers of it."""
        base, others = self.power.base, tree.pieces(self.node("line"))
        if isinstance(base, tree.Letter):
            return base
        if not isinstance(base, tree.Number) or base.value in (0, 1):
            raise Declined
        indices = (logarithm(piece.value, base) for piece in others if isinstance(piece, tree.Number))
        return smallest_base(base.value) if any(index and index % 1 for index in indices) else base

    def index_of(self, node: Node) -> Node:
        """What it is as a power of the base, with no law worked out."""
        match node:
            case tree.Power(base, exponent):
                return exponent if base == self.base else tree.Product((self.index_of(base), exponent), signed=True)
            case tree.Product(factors):
                return tree.add(map(self.index_of, factors))
            case tree.Quotient(top, bottom):
                return tree.Sum((self.index_of(top), tree.Minus(self.index_of(bottom))))
            case tree.Number(size) if size == 1:
                return tree.number(0)
            case tree.Number(size) if not tree.letters(self.base) and (index := logarithm(size, self.base)) is not None:
                return tree.number(index)
        if node != self.base:
            raise Declined
        return tree.number(1)

    @cached_property
    def indices(self) -> Node:
        left, right = map(self.index_of, sides_of(self.node("line")))
        return read(show(tree.Relation(left, "=", right)))

    @cached_property
    def index(self) -> Fraction:
        letters = tree.letters(self.indices)
        if letters & tree.letters(self.base) or self.facts.get("letter") not in (None, *letters):
            raise Declined
        return near(only_solution(self.indices))

    def route(self) -> list[Step]:
        answer, letter = show(tree.number(self.index)), min(tree.letters(self.indices))
        said = {"base": show(self.base), "letter": letter}
        if tree.Letter(letter) in sides_of(self.indices) and all(map(self._is_plain, sides_of(self.indices))):
            return [self.stage("count_the_factors", f"{letter} = {answer}", **said)]
        return [
            self.stage("equal_indices", show(self.indices), **said),
            self.stage("solve_for_index", f"{letter} = {answer}", **said),
        ]

    @staticmethod
    def _is_plain(side: Node) -> bool:
        return isinstance(side, tree.Letter) or slots.is_plain_number(side)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """Any equation that the answer makes true is working."""
        line, values = read(text), dict.fromkeys(tree.letters(self.base), _ANY_BASE)
        values[min(tree.letters(self.indices))] = self.index
        if number_in(text) or not is_equality(line) or not set() < tree.letters(line) <= values.keys():
            return super().judge(text, lines)
        return progress(show(line)) if len({exact(side, values) for side in sides_of(line)}) == 1 else mistaken(None)
