"""The sign that goes between two numbers, the greatest or least of several, and putting them in order."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.ordering.alike import written_alike
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words

Size = Callable[[Node], Real]
_MOST_NUMBERS = 10
_SAMPLES = {
    "decimals": "0.4 0.35 0.08 0.409 0.62 0.7 0.125",
    "fractions": "2/3 3/4 5/8 7/12 1/2 5/6",
    "negatives": "−9 −7 −4 −2 −12 3 5",
    "mixture": "3/5 0.58 65% 7/10 0.8 3/4 9%",
}


def _is_comparable(node: Node) -> bool:
    """A number in any form, or a short calculation. A sum is left out, since `5 −8` may be two numbers."""
    if isinstance(body := tree.unsigned(node)[1], tree.Measured):
        return is_a_number(body.operand)
    is_numeric = slots.is_expression(node) and not tree.letters(node) - {tree.PI}
    return is_numeric and not isinstance(node, tree.Sum | tree.Ratio)


@per_language()
def _signs() -> dict[str, re.Pattern[str]]:
    return {sign: re.compile(said, re.IGNORECASE) for sign, said in words("topics/ordering/steps")["signs"].items()}


@per_language()
def _naming(way: str) -> re.Pattern[str]:
    """The words round the number in `0.4 is the greatest`."""
    return re.compile(words("topics/ordering/steps")["says"][f"is_{way}"], re.IGNORECASE)


def without_unit(node: Node) -> Node:
    if isinstance(node, tree.Negative):
        return tree.Negative(without_unit(node.operand))
    return node.operand if isinstance(node, tree.Measured) else node


class Comparing(Stated):
    count: ClassVar = 2
    slots: ClassVar = {"numbers": slots.many(slots.maths(_is_comparable))} | dict.fromkeys(
        ("first", "second"), slots.maths(_is_comparable)
    )

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        pool = chance.choice(list(_SAMPLES.values())).split()
        return {"numbers": BETWEEN_ITEMS.join(chance.sample(pool, cls.count))}

    def twin(self, chance: Random) -> Kind:
        pool = _SAMPLES[self.sort].split()
        numbers = BETWEEN_ITEMS.join(chance.sample(pool, min(len(self.numbers), 5)))
        kept = {name: fact for name, fact in self.facts.items() if name not in self.slots}
        return type(self)(self.name, kept | {"numbers": numbers})

    @cached_property
    def given(self) -> list[Node]:
        return self.nodes("numbers") if "numbers" in self.facts else [self.node("first"), self.node("second")]

    @cached_property
    def unit(self) -> str:
        found = {body.unit if isinstance(body := tree.unsigned(n)[1], tree.Measured) else "" for n in self.given}
        if len(found) > 1 or len(self.given) > _MOST_NUMBERS:
            raise Declined
        return found.pop()

    @cached_property
    def numbers(self) -> list[Node]:
        return list(map(without_unit, self.given)) if self.unit else self.given

    @cached_property
    def values(self) -> list[Real]:
        return list(map(exact, self.numbers))

    @property
    def sort(self) -> str:
        if all(map(plain_fraction, self.numbers)):
            return "fractions"
        if not all(isinstance(tree.unsigned(number)[1], tree.Number) for number in self.numbers):
            return "mixture"
        return "negatives" if min(self.values) < 0 else "decimals"

    @property
    def answer_unit(self) -> str | None:
        return None

    @abstractmethod
    def chosen(self, size: Size) -> str:
        """The answer, if each number had this size."""

    def route(self) -> list[Step]:
        way, lines = written_alike(self.numbers)
        steps = [self.stage(way, line, number=re.split(" [=≈] ", line)[0]) for line in lines]
        is_below_zero = min(self.values) < 0
        key = "compare_negatives" if is_below_zero else "compare_tops" if way == "common_bottom" else "compare_digits"
        ask = self.say(f"{self.key}_{self.facts.get('way', 'up')}")
        return [*steps, self.stage(key, self.chosen(exact), question=ask)]

    @property
    def picture(self) -> Figure | None:
        """Any picture of them all would be the answer, but the line itself helps with negatives."""
        return {"kind": "number-line", "from": -10, "to": 10, "step": 5} if self.sort == "negatives" else None

    def bare(self, text: str) -> str:
        """Without the question's unit."""
        return text.replace(units.with_unit("1", self.unit).replace("1", "").strip(), "") if self.unit else text

    def value_of(self, node: Node) -> Real:
        """0.667 stands for the 2/3 that it was worked out from."""
        body, own = tree.unsigned(node)[1], exact(node)
        if not isinstance(body, tree.Number) or body.places < 2 or own in self.values:
            return own
        return next((value for value in self.values if is_rounded(node, value)), own)

    def sign_in(self, text: str) -> str | None:
        """A sign by itself or in words, or in a statement about the first two numbers."""
        for sign, pattern in _signs().items():
            if pattern.fullmatch(text):
                return sign
        line, values = read(self.bare(text)), self.values
        if not isinstance(line, tree.Relation) or tree.letters(line) - {tree.PI} or line.sign not in "<=>":
            return None
        sides = [self.value_of(line.left), self.value_of(line.right)]
        if line.sign == "=" and {line.left, line.right} != set(self.numbers):
            return None
        return line.sign if sides == values else tree.TURNED[line.sign] if sides == values[::-1] else None


class Sign(Comparing):
    def chosen(self, size: Size) -> str:
        if len(self.numbers) != 2:
            raise Declined
        first, second = map(size, self.numbers)
        return f" {'<' if first < second else '>' if first > second else '='} ".join(map(show, self.numbers))

    def meant(self, text: str) -> Hashable | None:
        return self.sign_in(text)


class Pick(Comparing):
    """`way` is greatest or least."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        way = chance.choice(("greatest", "least"))
        return super().sample(chance) | {"way": way, way: ""}

    @property
    def answer_unit(self) -> str:
        return self.unit

    def chosen(self, size: Size) -> str:
        best = (max if self.facts["way"] == "greatest" else min)(self.numbers, key=size)
        ties = sum(size(number) == size(best) for number in self.numbers)
        if ties > 1 and len(self.numbers) > 2 and size is exact:
            raise Declined
        return self.say("same") if ties > 1 else units.with_unit(show(best), self.unit)

    def meant(self, text: str) -> Hashable | None:
        if _signs()["="].fullmatch(text):
            return "="
        text = _naming(self.facts["way"]).sub("", text)
        if len(sides := sides_of(read(self.bare(text)))) == 1:
            is_one = not tree.letters(sides[0]) - {tree.PI} and (sides[0] in self.numbers or is_a_number(sides[0]))
            return self.value_of(sides[0]) if is_one else None
        if len(self.numbers) > 2 or not (sign := self.sign_in(text)):
            return None
        return sign if sign == "=" else exact(self.numbers[(sign == ">") != (self.facts["way"] == "greatest")])

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if (meant := self.meant(text)) is not None and meant not in self.values and meant != "=":
            return Check(Verdict.UNREADABLE, self.say("one_of_them"))
        return self.compared(meant, text)


class Order(Comparing):
    """`way` is up or down."""

    count = 4

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        way = chance.choice(("up", "down"))
        return super().sample(chance) | {"way": way, way: ""}

    def chosen(self, size: Size) -> str:
        return ", ".join(map(show, sorted(self.numbers, key=size, reverse=self.facts.get("way") == "down")))

    def meant(self, text: str) -> tuple[Real, ...] | None:
        items = self._items(self.bare(text))
        if isinstance(chain := items[0], tree.Chain) and len(items) == 1 and set(chain.signs) in ({"<"}, {">"}):
            is_turned = (chain.signs[0] == ">") != (self.facts.get("way") == "down")
            items = chain.sides[:: -1 if is_turned else 1] if len(chain.sides) == len(self.numbers) else items
        return tuple(map(self.value_of, items)) if all(map(_is_comparable, items)) else None

    def _items(self, text: str) -> tuple[Node, ...]:
        """In a list with no commas, a spaced minus sign starts a number."""
        return items_in(
            re.sub(r"(?<=[0-9%]) +(?=[-−][0-9])", ", ", text), Commas.THOUSANDS if " " in text else Commas.LIST
        )

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        given, wanted = self.meant(text), self.meant(self.answer) or ()
        if not given:
            return None
        line = ", ".join(map(show, self._items(self.bare(text))))
        if given != wanted and given == wanted[: len(given)]:
            return progress(line, self.say("whole_list"))
        if Counter(given) != Counter(wanted):
            return Check(Verdict.UNREADABLE, said("other_numbers"))
        check = self.compared(given, text)
        if check and check.verdict is Verdict.WRONG:
            return replace(check, observation=said("out_of_order"), ask=check.ask or said("check_neighbours"))
        return check
