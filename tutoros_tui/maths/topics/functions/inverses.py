"""The inverse of a linear function, and the input for which a fraction has no value."""

import re
from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.answers.worth import last_side, worth_of
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Calculation, Declined
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.functions.notation import definition_in
from tutoros_tui.maths.topics.linear.missing import only_solution
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check

_X, _Y = tree.Letter("x"), tree.Letter("y")
_INVERSE = re.compile(r"([a-z]) ?(?:⁻¹|\^ ?[({]?[-−]1[)}]?)(?: ?\((x|[-−]?[0-9.]*[0-9])\))?")
_PROBES = tuple(map(Fraction, (3, 7, 20)))


def _rule_in(item: Item) -> str:
    """`y = 2x + 1` is a function too, with no name."""
    if isinstance(item.node, tree.Relation) and (item.node.left, item.node.sign) == (_Y, "="):
        return f"f(x) = {show(item.node.right)}"
    return definition_in(item)


def _inverse_in(item: Item) -> str:
    found = _INVERSE.fullmatch(item.typed)
    return f"{found[1]}⁻¹({show(read(found[2] or 'x'))})" if found else ""


class Inverse(Stated):
    """`f⁻¹(x)`, or its value for one number."""

    slots: ClassVar = {"rule": slots.Slot(_rule_in), "inverse": slots.Slot(_inverse_in), "name": slots.LETTER}

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, {"inverse": f"{facts['rule'][0]}⁻¹(x)", "name": facts["rule"][0], **facts})

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        times, added = chance.sample(range(2, 10), 2)
        return {"rule": f"f(x) = {times}x {chance.choice('+−')} {added}"}

    @cached_property
    def rule(self) -> Node:
        return last_side(self.node("rule"))

    @cached_property
    def sizes(self) -> tuple[Fraction, Fraction]:
        """What it multiplies by, and what it then adds."""
        if tree.letters(self.rule) != {"x"} or len({self.facts[key][0] for key in self.slots}) > 1:
            raise Declined
        only_solution(tree.Relation(self.rule, "=", tree.number(0)))
        start, after_one = (near(exact(self.rule, {"x": Fraction(size)})) for size in (0, 1))
        return after_one - start, start

    @cached_property
    def output(self) -> Node:
        return read(self.facts["inverse"][4:-1])

    @property
    def answer_unit(self) -> str | None:
        return None if self.output == _X else ""

    def undone(self, output: Node, times: Fraction, added: Fraction) -> Node:
        rest = tree.add((output, tree.number(-added, decimal=True))) if added else output
        if times < 0:
            rest, times = tree.add((tree.number(added, decimal=True), tree.negate(output))[not added :]), -times
        top = rest if times.denominator == 1 else tree.Product((tree.number(times.denominator), rest))
        return top if times.numerator == 1 else tree.Quotient(top, tree.number(times.numerator))

    def route(self) -> list[Step]:
        if self.output != _X:
            found = self.undone(self.output, *self.sizes)
            return [
                self.stage("output_is_known", f"{show(self.rule)} = {show(self.output)}"),
                self.stage("undo_to_input", written(exact(found), "fraction")),
            ]
        return [
            self.stage("name_the_output", f"y = {show(self.rule)}"),
            self.stage("undo_the_rule", f"x = {show(self.undone(_Y, *self.sizes))}"),
            self.stage("rename_the_input", show(self.undone(_X, *self.sizes))),
        ]

    def meant(self, text: str) -> Hashable | None:
        line = self._unnamed(text)
        if self.output != _X:
            return None if tree.letters(last_side(line)) else super().meant(show(line))
        return worth_of(line) if slots.is_expression(line) and tree.letters(line) == {"x"} else None

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """The letters may be swapped first or last, so an equation may hold either way round."""
        line = self._unnamed(text)
        if slots.is_expression(line) and tree.letters(line) and self.meant(text) is None:
            line = tree.Relation(_X if "y" in tree.letters(line) else _Y, "=", line)
        if self.meant(text) is not None or not is_equality(line) or not set() < tree.letters(line) <= {"x", "y"}:
            return super().judge(text, lines)
        if self.output == _X and sides_of(line)[0] == _Y and self.meant(show(last_side(line))) == self.answer_meant:
            return super().judge(show(last_side(line)), lines)
        if self._holds(line, "xy") or self._holds(line, "yx"):
            return progress(show(line))
        return mistaken(next(self.mistakes_giving(worth_of(tree.renamed(last_side(line), {"y": "x"}))), None))

    def _holds(self, line: Node, letters: str) -> bool:
        inputs = _PROBES if len(tree.letters(line)) == 2 or self.output == _X else (exact(read(self.answer)),)
        pairs = (dict(zip(letters, (size, exact(self.rule, {"x": size})), strict=True)) for size in inputs)
        return all(len({exact(side, pair) for side in sides_of(line)}) == 1 for pair in pairs)

    def _unnamed(self, text: str) -> Node:
        """f⁻¹(x) in front only names the answer, and f(x) is the y of the working."""
        name, _, rest = text.partition("=")
        return read(rest if _INVERSE.fullmatch(name.strip()) else text.replace(f"{self.facts['name']}(x)", "y"))


def _fraction_in(item: Item) -> str:
    node = last_side(item.node) if item.node and _rule_in(item) else item.node
    is_one = isinstance(node, tree.Quotient) and len(tree.letters(node)) == 1 and tree.letters(node.bottom)
    return (
        show(node) if node and is_one and sum(tree.letters(each) != frozenset() for each in _bottoms(node)) == 1 else ""
    )


def _bottoms(node: Node) -> list[Node]:
    return [piece.bottom for piece in tree.pieces(node) if isinstance(piece, tree.Quotient)]


class Undefined(Calculation):
    slots: ClassVar = {"fraction": slots.Slot(_fraction_in), "letter": slots.LETTER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        top, bottom = chance.sample(range(2, 10), 2)
        return {"fraction": f"(x + {top})/(x − {bottom})"}

    def zero_of(self, part: int) -> str:
        side = tree.children(self.node("fraction"))[part]
        return written(only_solution(tree.Relation(side, "=", tree.number(0))), "fraction")

    def solution(self) -> Quantity:
        if self.facts.get("letter") not in (None, *tree.letters(self.node("fraction"))):
            raise Declined
        return Quantity(self.zero_of(1), steps=(self.step("bottom_is_zero"),), type="quantity", signed=True)
