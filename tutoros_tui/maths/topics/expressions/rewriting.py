"""What the kinds that rewrite one expression share, whichever topic they belong to."""

from abc import abstractmethod
from contextlib import suppress
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.rewriting import RewritingGoal
from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.verdict import Refusal

_SHAPES = {
    "+": tree.Sum,
    "−": tree.Sum,
    "+−": tree.Sum,
    "×": tree.Product | tree.Power,
    "÷": tree.Quotient,
    "^": tree.Power,
}
_NUMBERS = {"percent": tree.Percent, "decimal": tree.Number}
_TRIES_AT_A_TWIN = 30


class OnAnExpression(Kind):
    """The expression is given in signs, or as a calculation in words: `Subtract 2/5 from 3/4`."""

    slots: ClassVar = dict.fromkeys(("line", "first", "second"), slots.EXPRESSION)
    manner = "simplify"

    @property
    def start(self) -> Node:
        if "line" not in self.facts:
            return self._calculation()
        start = self.node("line")
        if not self._fits_its_heading(start) or _divides_by_half_a_number(start):
            raise Declined
        # A number that is not whole would have to be rounded, and the question does not say how.
        if "whole" in self.facts and near(exact(start)).denominator > 1:
            raise Declined
        return start

    @property
    def line(self) -> str:
        return show(self.start)

    @property
    def asked(self) -> str:
        return (
            self._with_line(self.line).asked if "first" in self.facts and isinstance(self, Rewriting) else super().asked
        )

    def twin(self, chance: Random) -> Kind:
        """The same shape with other numbers, if some can be found that take the same steps."""
        steps = self.goal().steps
        for _ in range(_TRIES_AT_A_TWIN):
            other = self._with_line(show(self.varied(chance)))
            with suppress(Refusal):
                theirs = other.goal().steps
                is_alike = [step.kind for step in theirs] == [step.kind for step in steps]
                if is_alike and theirs[-1].line != steps[-1].line and len(theirs[-1].line) <= len(steps[-1].line) + 2:
                    return other
        return type(self)(self.name, self.sample(chance))

    def varied(self, chance: Random) -> Node:
        return self.renumbered(
            self.start, chance, keep_indices=bool(tree.brackets(self.start)) or isinstance(self.start, tree.Sum)
        )

    @staticmethod
    def renumbered(node: Node, chance: Random, keep_indices: bool) -> Node:
        """Numbers that were equal stay equal."""
        numbers = dict.fromkeys(piece for piece in tree.pieces(node) if isinstance(piece, tree.Number))
        return _renumbered(node, {old: _nearby(old, chance) for old in numbers}, keep_indices)

    def _with_line(self, line: str) -> "OnAnExpression":
        kept = {
            name: fact
            for name, fact in self.facts.items()
            if name not in ("first", "second", "sign", "gap", "called", "whole")
        }
        return type(self)(self.name, kept | {"line": line})

    def _fits_its_heading(self, start: Node) -> bool:
        """ "Multiply" must name what the line does, and "the square root" what it holds, or the question is another."""
        facts, body = self.facts, tree.unsigned(start)[1]
        if not isinstance(body, _SHAPES.get(facts.get("sign", ""), Node)):
            return False
        if facts.get("sign") == "^" and tree.children(body)[1] != tree.number(2):
            return False
        if (called := facts.get("called", "")) in _NUMBERS:
            return isinstance(body, _NUMBERS[called]) and "form" in facts
        is_a_command = facts.keys() & {"told", "sign"} or facts.get("form") in ("factored", "common", "expanded")
        if called == "equation" and not tree.letters(start):
            return True
        return not called or bool(
            is_a_command and (called != "function" or tree.Applied in map(type, tree.pieces(start)))
        )

    def _calculation(self) -> Node:
        first, second, sign = self.node("first"), self.node("second"), self.facts["sign"]
        if any(isinstance(piece, tree.Percent | tree.Ratio) for piece in (first, second)):
            raise Declined
        if self.facts.get("gap") == "perhaps" and _may_mean_the_gap(first, second):
            raise Declined
        if self.facts.get("gap") == "yes":
            first, second = sorted((first, second), key=exact, reverse=True)
        if sign in "+−":
            return tree.Sum((first, second if sign == "+" else tree.Minus(second)))
        return tree.Product((first, second), signed=True) if sign == "×" else tree.Quotient(first, second, signed=True)


class Rewriting(OnAnExpression):
    @abstractmethod
    def method(self) -> Method:
        """Raises Declined for an expression that is not this kind's."""

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        method = self.method()
        if any(isinstance(piece, tree.Ratio | tree.Percent) for piece in tree.pieces(method.start)):
            raise Declined
        method.worth(method.start)
        if method.is_finished(method.start) and not self.facts.keys() & {"told", "sign"}:
            raise Declined
        return RewritingGoal(method, lines)


def _may_mean_the_gap(first: Node, second: Node) -> bool:
    """The difference of 4 and 9 is −5 in an American textbook, and 5 to most other people."""
    return not (tree.letters(first) or tree.letters(second)) and 0 <= near(exact(first)) < near(exact(second))


def _divides_by_half_a_number(start: Node) -> bool:
    """`8 × 10⁶ ÷ 2 × 10²` is meant to divide by all of 2 × 10², though it does not say so."""
    for piece in tree.pieces(start):
        match piece:
            case tree.Product((*_, tree.Quotient(_, tree.Number()), tree.Power(base))) if tree.whole(base) == 10:
                return True
    return False


def _nearby(old: tree.Number, chance: Random) -> Node:
    if old.value in (0, 1, 10):
        return old
    scale = 10**old.places
    digits = int(old.value * scale)
    return tree.number(chance.randint(max(2, digits // 2), digits + max(4, digits // 2)) * (old.value / digits), True)


def _renumbered(node: Node, new: dict[tree.Number, Node], keep_indices: bool) -> Node:
    if isinstance(node, tree.Power) and keep_indices:
        return tree.Power(_renumbered(node.base, new, keep_indices), node.exponent)
    if isinstance(node, tree.Number):
        return new[node]
    return tree.with_children(node, tuple(_renumbered(child, new, keep_indices) for child in tree.children(node)))
