"""Simplify or round an expression with roots."""

from fractions import Fraction
from itertools import count
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.rewriting import RewritingGoal
from tutoros_tui.maths.goals.rounded import RoundedGoal
from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.rewriting import Rewriting
from tutoros_tui.maths.topics.surds.methods import Measured, Surds
from tutoros_tui.maths.values.arithmetic import Inexact, evaluate
from tutoros_tui.maths.values.radicals import is_root
from tutoros_tui.words import words


class Simplifying(Rewriting):
    slots: ClassVar = Rewriting.slots | {"shape": slots.maths(tree.letters), "letters": slots.many(slots.LETTER, 1)}
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        (a, b), root = chance.sample(range(2, 7), 2), chance.choice((2, 3, 5))
        shapes = (f"√{a * a * root}", f"√{a * a * root} + {b}√{root}", f"{a}/√{root}", f"√{root} × √{root * 7}")
        return {"line": chance.choice(shapes)}

    def is_ours(self) -> bool:
        start = self.start
        is_rooted = any(map(is_root, tree.pieces(start)))
        if tree.letters(start) - {tree.PI}:
            return is_rooted
        is_cubic = any(
            isinstance(piece, tree.Applied) and piece.operator == "cube_root" for piece in tree.pieces(start)
        )
        return is_cubic or ((is_rooted or bool(self.rounding)) and _is_inexact(start))

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        if not self.is_ours():
            raise Declined
        if self.rounding and form in (None, "decimal"):
            return Measured(start)
        if self.rounding or form not in (None, "expanded"):
            raise Declined
        method = Surds(start, expanded=bool(form) or "shape" in self.facts)
        if "shape" in self.facts and not _fits(self.node("shape"), RewritingGoal(method).steps[-1].line):
            raise Declined
        return method

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        goal = super().goal(lines)
        return RoundedGoal(goal, self.start, self.rounding) if self.rounding else goal


class TakingARoot(Simplifying):
    """`The cube root of 27`."""

    slots: ClassVar = Simplifying.slots | {"of": Simplifying.slots["line"]}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        degree, power = chance.choice((("square", 2), ("cube", 3)))
        return {"degree": degree, "of": str(chance.randint(3, 9) ** power)}

    @property
    def asked(self) -> str:
        wording = words("topics/surds/questions")[self.key]["asked"][self.facts["degree"]]
        return " ".join((wording.format(**self.facts), *self._instructions()))

    @property
    def start(self) -> Node:
        inside = self.node("of")
        # In words, nothing says whether the root of 9 + 16 takes in the 16.
        if isinstance(inside, tree.Sum) or getattr(inside, "signed", False) or any(map(is_root, tree.pieces(inside))):
            raise Declined
        return tree.Applied(inside, f"{self.facts['degree']}_root")

    def is_ours(self) -> bool:
        return True

    def twin(self, chance: Random) -> Kind:
        twins = (Kind.twin(self, chance) for _ in count())
        return next(twin for twin in twins if twin.facts["degree"] == self.facts["degree"])


def _fits(shape: Node, answer: str) -> bool:
    """Whether the simplest form is the one that is asked for: `a√b`, `k√2`, `a + b√3`."""
    line = read(answer)
    wanted, found = ([piece for piece in tree.pieces(each) if is_root(piece)] for each in (shape, line))
    is_alike = len(tree.terms(shape)) == len(tree.terms(line)) and len(wanted) == len(found) and not is_root(shape)
    has_room = isinstance(shape, tree.Quotient) == isinstance(tree.unsigned(line)[1], tree.Quotient)
    return is_alike and has_room and all(root in found for root in wanted if not tree.letters(root))


def _is_inexact(start: Node) -> bool:
    """Roots that all come out exactly are everyday arithmetic."""
    try:
        evaluate(start, {tree.PI: Fraction(1)})
    except Inexact:
        return all(is_root(piece) for piece in tree.pieces(start) if isinstance(piece, tree.Applied))
    return False


KINDS: dict[str, type[Kind]] = {"simplify": Simplifying, "root": TakingARoot}
