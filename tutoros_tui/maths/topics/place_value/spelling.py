"""Writing a number in words, and writing one that is in words with digits."""

from collections.abc import Hashable
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.stated import Stated, number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import spelt_out, tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import tokens_in
from tutoros_tui.maths.topics.place_value.digits import chart_of
from tutoros_tui.maths.topics.place_value.names import groups_of, in_words, named_number
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words

_TOO_BIG = 10**12


def _in_digits(item: Item) -> str:
    is_a_numeral = item.node and isinstance(tree.unsigned(item.node)[1], tree.Number)
    return show(item.node) if item.node and is_a_numeral and not any(map(str.isalpha, item.typed)) else ""


def _spelt(item: Item) -> str:
    """A fraction counts if it is so many tenths, hundredths or thousandths."""
    if not (item.node and any(map(str.isalpha, item.typed)) and slots.is_plain_number(item.node)):
        return ""
    body = tree.unsigned(item.node)[1]
    is_decimal = isinstance(body, tree.Quotient) and tree.whole(body.bottom) in (10, 100, 1000)
    return written(evaluate(item.node)) if is_decimal or isinstance(body, tree.Number) else ""


def _sample(chance: Random) -> dict[str, str]:
    return {"number": str(1000 * chance.randint(12, 480) + chance.choice((7, 10, 100)) * chance.randint(1, 9))}


class InWords(Stated):
    slots: ClassVar = {"number": slots.Slot(_in_digits)}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return _sample(chance)

    @property
    def answer_unit(self) -> None:
        return None

    @property
    def picture(self) -> Figure:
        return chart_of(self.facts["number"].removeprefix("−"))

    def route(self) -> list[Step]:
        if (size := abs(evaluate(self.node("number")))) >= _TOO_BIG:
            raise Declined
        key = "say_decimal" if size.denominator > 1 else "say_groups" if size >= 1000 else "say_small"
        groups = ", ".join(f"{group:03}" for group in groups_of(int(size))[::-1]).lstrip("0")
        return [self.stage(key, in_words(self.facts["number"]), groups=groups)]

    def meant(self, text: str) -> Hashable | None:
        return named_number(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if (check := super().judge(text, lines)) or not any(map(str.isdigit, text)) or set(text) & set("=+"):
            return check
        # The 12 of "im 12 btw" is no try at the answer.
        others = [token for token in spelt_out.with_numbers(tokens_in(text)) if token.role is Role.WORD]
        is_only_a_number = all(token.text.lower() == words("maths/numbers")["joiner"] for token in others)
        return Check(Verdict.UNREADABLE, self.say("words_only")) if is_only_a_number else None


class InFigures(Stated):
    """`two and five hundredths` has `parts`, and `two point five` has `decimals`."""

    slots: ClassVar = {
        "number": slots.Slot(_spelt),
        "rest": slots.many(slots.Slot(_spelt), 1),
        "decimals": slots.many(slots.Slot(lambda item: digit if len(digit := _spelt(item)) == 1 else ""), 1),
    }
    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return _sample(chance)

    @property
    def asked(self) -> str:
        return self.say("in_figures", words=in_words(written(self.size)))

    @property
    def size(self) -> Fraction:
        first = evaluate(self.node("number"))
        parts = [abs(first), *(map(evaluate, self.nodes("rest")) if "rest" in self.facts else ())]
        if digits := self.facts.get("decimals", "").replace(BETWEEN_ITEMS, ""):
            parts.append(Fraction(f"0.{digits}"))
        # Each group must fit in the zeros of the one before, or these are several numbers.
        for one, following in pairwise(parts):
            room = 1 if following < 1 else 1000 ** len(groups_of(int(following)))
            if one % room or following < 0:
                raise Declined
        return sum(parts, Fraction()) * (-1 if self.facts["number"].startswith("−") else 1)

    def route(self) -> list[Step]:
        if abs(self.size) >= _TOO_BIG or self.facts.get("form", "decimal") != "decimal":
            raise Declined
        key = "write_decimal" if self.size.denominator > 1 else "write_groups" if self.size >= 1000 else "write_small"
        return [self.stage(key, written(self.size))]

    def lacks(self, text: str) -> str:
        number = number_in(text)
        return "" if number and isinstance(tree.unsigned(number)[1], tree.Number) else self.say("as_decimal")

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        is_partly_so = any(map(str.isdigit, text)) and named_number(text.split()[-1])
        is_in_words = any(map(str.isalpha, text)) and (named_number(text) or is_partly_so)
        return Check(Verdict.UNREADABLE, self.say("digits_only")) if is_in_words else super().judge(text, lines)
