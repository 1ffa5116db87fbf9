"""Put given numbers into an expression or a formula, or test whether they fit an equation."""

import re
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lead_in import LeadInGoal
from tutoros_tui.maths.goals.yes_or_no import YesOrNoGoal, working_in, yes_or_no
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import INSTRUCTIONS, Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.substitution.discriminant import Discriminant
from tutoros_tui.maths.topics.substitution.putting_in import Givens, working_from
from tutoros_tui.maths.topics.substitution.testing import TestingGoal


def _gives_a_value(node: Node) -> bool:
    match node:
        case tree.Relation(tree.Letter(), "=", value):
            return slots.is_plain(node) and not tree.letters(value)
    return False


def _has_letters(node: Node) -> bool:
    return bool(tree.letters(node) - {tree.PI})


GIVEN = slots.maths(_gives_a_value)


def _formula_in(item: Item) -> str:
    """The f(x) of a function is no product."""
    node = item.node
    if not isinstance(node, tree.Relation) or re.match(r"[a-zA-Z]\([a-z]\) *=", item.typed):
        return ""
    return show(node) if slots.is_plain(node) and _has_letters(node) and not _gives_a_value(node) else ""


FORMULA = slots.Slot(_formula_in)


class Substituting(Kind):
    """`Find 3x + 2 when x = 4`."""

    slots: ClassVar = {
        "line": slots.IN_LETTERS,
        "givens": slots.many(GIVEN, 1),
        **dict.fromkeys(("letter", "letter2", "letter3"), slots.LETTER),
        **dict.fromkeys(("size", "size2", "size3"), slots.NUMBER),
    }
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, facts)
        if ends := [end for end in ("", "2", "3") if f"size{end}" in self.facts]:
            givens = (f"{self.facts.pop(f'letter{end}')} = {self.facts.pop(f'size{end}')}" for end in ends)
            self.facts["givens"] = BETWEEN_ITEMS.join(givens)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"{chance.randint(2, 9)}x + {chance.randint(2, 9)}", "givens": f"x = {chance.randint(2, 9)}"}

    def twin(self, chance: Random) -> Kind:
        """The same letters on other numbers, with the same signs."""
        signs = {show(letter): "−" * (tree.unsigned(value)[0] < 0) for letter, value in self.values.items()}
        givens = BETWEEN_ITEMS.join(f"{letter} = {sign}{chance.randint(2, 9)}" for letter, sign in signs.items())
        kept = {key: fact for key, fact in self.facts.items() if key in ("line", "unknown", *INSTRUCTIONS)}
        return type(self)(self.name, kept | {"givens": givens})

    @cached_property
    def values(self) -> dict[Node, Node]:
        givens = [(given.left, given.right) for given in self.nodes("givens") if isinstance(given, tree.Relation)]
        if len(values := dict(givens)) < len(givens):
            raise Declined
        return values

    @property
    def expression(self) -> Node:
        """What the numbers go into."""
        return self.node("line")

    @property
    def names(self) -> tuple[Node, ...]:
        return ()

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        start = tree.substituted(self.expression, self.values)
        is_solving, form = isinstance(start, tree.Relation), self.facts.get("form")
        if len(tree.letters(start) - {tree.PI}) != is_solving or form in ("factored", "expanded"):
            raise Declined
        givens = Givens(self.values, (self.node("line"), self.expression), self.names)
        letter = next((each for each in tree.pieces(self.expression) if each in self.values), None)
        if not letter:
            raise Declined
        first = step_to(
            start, "substitution.put_in", letter=letter, value=self.values[letter], expression=self.expression
        )
        return LeadInGoal(
            first, working_from(start, lines, self.rounding, form), lines, givens.plain, self.known_mistakes
        )


class InAFormula(Substituting):
    """`v = u + at. Find v when u = 2, a = 3 and t = 4`, or any other of its letters."""

    slots: ClassVar = Substituting.slots | {
        "line": FORMULA,
        "unknown": slots.LETTER,
        "named": slots.LETTER,
        "time": slots.maths(lambda node: isinstance(node, tree.Measured) and isinstance(node.operand, tree.Letter)),
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        u, a, t = chance.sample(range(2, 12), 3)
        return {"line": "v = u + at", "givens": f"u = {u}; a = {a}; t = {t}", "unknown": "v"}

    @property
    def names(self) -> tuple[Node, ...]:
        left, right = tree.children(self.node("line"))
        return (left,) if left == self._unknown and not tree.letters(left) & tree.letters(right) else ()

    @property
    def expression(self) -> Node:
        return tree.children(self.node("line"))[1] if self.names else self.node("line")

    @property
    def _unknown(self) -> Node:
        line = self.node("line")
        left = {tree.Letter(name) for name in tree.letters(line) - {tree.PI}} - self.values.keys()
        if (
            len(left) != 1
            or "=" not in show(line)
            or self.facts.get("unknown", show(min(left, key=show))) != show(*left)
        ):
            raise Declined
        return left.pop()


class Testing(Substituting):
    """`Is x = 3 a solution of 2x + 1 = 7?`, or a point and a line."""

    slots: ClassVar = Substituting.slots | {"line": FORMULA, "point": slots.POINT, "number": slots.NUMBER}
    obeys = ()

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, facts)
        letters = sorted(tree.letters(self.node("line")))
        if "number" in self.facts:
            self.facts["givens"] = f"{letters[0]} = {self.facts.pop('number')}"
        elif "point" in self.facts:
            parts = map(show, tree.children(self.node("point")))
            self.facts["givens"] = BETWEEN_ITEMS.join(f"{a} = {b}" for a, b in zip("xy", parts, strict=False))

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        x, m, c = chance.sample(range(2, 9), 3)
        return {"line": f"y = {m}x + {c}", "point": f"({x}, {m * x + c + chance.choice((0, 2))})"}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        line = self.node("line")
        if not isinstance(line, tree.Relation) or tree.letters(tree.substituted(line, self.values)):
            raise Declined
        if "point" in self.facts and len(tree.children(self.node("point"))) != 2:
            raise Declined
        testing = TestingGoal(line, self.values, working_in(lines))
        last = step_to(
            yes_or_no(testing.holds),
            f"substitution.{'on_the_line' if 'place' in self.facts else 'fits'}",
            left=tree.number(testing.sides[0], decimal=True),
        )
        return YesOrNoGoal(testing, last)


KINDS: dict[str, type[Kind]] = {
    "expression": Substituting,
    "formula": InAFormula,
    "test": Testing,
    "discriminant": Discriminant,
}
