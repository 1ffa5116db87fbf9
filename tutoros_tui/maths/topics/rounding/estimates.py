"""Estimating a calculation from rounded numbers, and a root from the whole numbers on each side."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import product
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import false_link, is_a_number, sides_of
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.values.rounding import Rounding, is_rounded, rounded
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check, Refusal, Verdict

ONE_FIGURE = Rounding.of("figures:1")
_USUAL_WAYS = (ONE_FIGURE, *map(Rounding.of, ("figures:2", "nearest:1", "nearest:10", "nearest:100")))
_MOST_NUMBERS = 5
_NEAR_ENOUGH = Fraction(1, 4)


def numerals_in(node: Node) -> list[Node]:
    """Those that are rounded, which an exponent is not."""
    if isinstance(node, tree.Number):
        return [node]
    parts = tree.children(node)[:1] if isinstance(node, tree.Power) else tree.children(node)
    return [numeral for part in parts for numeral in numerals_in(part)]


def _is_a_calculation(node: Node) -> bool:
    is_numeric = slots.is_expression(node) and not tree.letters(node) and not isinstance(node, tree.Ratio)
    return is_numeric and len(tree.pieces(node)) - 1 >= 2 and len(numerals_in(node)) <= _MOST_NUMBERS


class Estimate(Stated):
    """A rounding in the question is for each number. Without one, any sensible rounding gives a right estimate."""

    slots: ClassVar = {"line": slots.maths(_is_a_calculation), "first": slots.NUMBER, "second": slots.NUMBER}
    obeys = ("rounding",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        first, second = (10 * chance.randint(2, 8) + chance.choice((-2, -1, 1, 2)) for _ in range(2))
        return {"line": f"{first}.{chance.randint(1, 9)} × {second}"}

    @cached_property
    def start(self) -> Node:
        if "line" in self.facts:
            return self.node("line")
        # A difference that is named smaller number first could be wanted either way round.
        if self.facts["sign"] == "−" and self.value("first") < self.value("second"):
            raise Declined
        return read(f"({self.facts['first']}) {self.facts['sign']} ({self.facts['second']})")

    def with_sizes(self, sizes: list[Fraction] | tuple[Fraction, ...]) -> Node:
        new = {id(old): tree.number(size, True) for old, size in zip(numerals_in(self.start), sizes, strict=True)}

        def rewritten(node: Node) -> Node:
            return new.get(id(node)) or tree.with_children(node, tuple(map(rewritten, tree.children(node))))

        return rewritten(self.start)

    @property
    def sizes(self) -> list[Fraction]:
        return list(map(evaluate, numerals_in(self.start)))

    def route(self) -> list[Step]:
        way = self.rounding or ONE_FIGURE
        easier = self.with_sizes(list(map(way, self.sizes)))
        if list(map(way, self.sizes)) == self.sizes or not evaluate(easier):
            raise Declined
        first = next(size for size in self.sizes if way(size) != size)
        return [
            self.stage("round_each", show(easier), way=way, first=written(first), rounded=written(way(first))),
            self.stage("work_out_estimate", written(evaluate(easier)), show(easier)),
        ]

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        sides = sides_of(read(text))
        if any(map(tree.letters, sides)) or set(text) & set("<>≤≥"):
            return None
        if len(sides) == 2 and sides[0] in numerals_in(self.start) and is_a_number(sides[1]):
            is_fair = self._is_fair(evaluate(sides[0]), evaluate(sides[1]))
            return progress(" ≈ ".join(map(show, sides))) if is_fair else self._unfair(sides[0])
        *working, result = sides[1:] if len(sides) > 1 and sides[0] == self.start else sides
        own = next((side for side in (*working, result) if self._has_the_same_shape(side)), None)
        if own and (unfair := next(self._unfairly_rounded(own), None)):
            return self._unfair(unfair)
        if false := false_link([*working, result]):
            return false
        if not is_a_number(result):
            return progress(show(result)) if own and own != self.start else None
        if near(exact(result)) in self._estimates((*lines, *map(show, filter(None, [own])))) or (
            is_rounded(result, exact(read(self.answer)))
        ):
            return solved(show(result))
        return None if working else self._other_number(result, lines)

    def _other_number(self, number: Node, lines: tuple[str, ...]) -> Check | None:
        value, true = near(exact(number)), near(exact(self.start))
        if value == true or is_rounded(number, true):
            return Check(Verdict.CLOSE, ask=self.say("not_an_estimate"))
        if value in map(self.rounding or ONE_FIGURE, self.sizes):
            return progress(show(number), self.say("round_the_rest"))
        if not self.rounding and abs(value - true) <= abs(true) * _NEAR_ENOUGH:
            return Check(Verdict.CLOSE, ask=self.say("show_rounding"))
        return super().judge(show(number), lines)

    def _estimates(self, lines: tuple[str, ...]) -> Iterator[Fraction]:
        """By each usual way to round, and from the learner's own rounded numbers."""
        ways = (self.rounding,) if self.rounding else _USUAL_WAYS
        choices = ({way(size) for way in ways if self._is_fair(size, way(size))} for size in self.sizes)
        own = (read(line) for line in lines)
        for node in (*map(self.with_sizes, product(*choices)), *filter(self._has_the_same_shape, own)):
            with suppress(Refusal):
                if list(map(evaluate, numerals_in(node))) != self.sizes:
                    yield evaluate(node)

    def _has_the_same_shape(self, node: Node) -> bool:
        sizes = list(map(evaluate, numerals_in(node)))
        return len(sizes) == len(self.sizes) and self.with_sizes(sizes) == node

    def _unfairly_rounded(self, own: Node) -> Iterator[Node]:
        pairs = zip(numerals_in(self.start), numerals_in(own), strict=True)
        return (old for old, new in pairs if not self._is_fair(evaluate(old), evaluate(new)))

    def _is_fair(self, size: Fraction, new: Fraction) -> bool:
        if self.rounding:
            return new in (size, self.rounding(size))
        return new == ONE_FIGURE(size) or abs(new - size) <= size * _NEAR_ENOUGH

    def _unfair(self, numeral: Node) -> Check:
        facts = {"numeral": show(numeral), "way": self.rounding or ONE_FIGURE}
        return Check(Verdict.WRONG, observation=self.say("badly_rounded", **facts), ask=self.say("again", **facts))


def _is_a_root(node: Node) -> bool:
    return isinstance(node, tree.Applied) and node.operator == "square_root" and isinstance(node.operand, tree.Number)


class RootBetween(Stated):
    """The whole numbers on each side of a square root, or with `nearer`, the nearer of them."""

    slots: ClassVar = {
        "square": slots.Slot(
            lambda item: show(tree.children(item.node)[0]) if item.node and _is_a_root(item.node) else ""
        ),
        "number": slots.NUMBER,
        "count": slots.maths(lambda node: tree.whole(node) == 2),
    }
    obeys = ("rounding",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        root = chance.randint(3, 11)
        return {"square": str(root * root + chance.randint(1, 2 * root))}

    @property
    def square(self) -> Fraction:
        return near(self.value("square" if "square" in self.facts else "number"))

    @property
    def low(self) -> int:
        return math.isqrt(int(self.square))

    def route(self) -> list[Step]:
        is_rounded_whole = self.rounding and self.rounding.way != "figures" and self.rounding.step(self.square) == 1
        if self.square <= 1 or self.low**2 == self.square or (self.rounding and not is_rounded_whole):
            raise Declined
        low, square = self.low, written(self.square)
        first = self.stage("squares_each_side", f"{low**2} < {square} < {(low + 1) ** 2}", str(low**2), size=square)
        if self.rounding or "nearer" in self.facts:
            return [first, self.stage("nearer_root", written(rounded(exact(read(f"√{square}")))), size=square)]
        return [first, self.stage("roots_each_side", f"{low}, {low + 1}", size=square)]

    def meant(self, text: str) -> frozenset[Fraction] | None:
        items = items_in(text)
        if isinstance(chain := items[0], tree.Chain) and len(chain.sides) == 3 and _is_a_root(chain.sides[1]):
            items = chain.sides[::2]
        return frozenset(map(evaluate, items)) if all(isinstance(item, tree.Number) for item in items) else None

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        meant, low = self.meant(text), self.low
        if meant == frozenset(Fraction(root**2) for root in (low, low + 1)):
            return progress(self.route()[0].line)
        if meant and meant != self.answer_meant and meant <= {Fraction(low), Fraction(low + 1)}:
            if len(meant) == 2:
                return progress(f"{low} < √{written(self.square)} < {low + 1}")
            if "," in self.answer:
                return Check(Verdict.UNREADABLE, self.say("both_numbers"))
        return super().judge(text, lines)
