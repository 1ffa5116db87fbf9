"""A ratio that has to be built: from two that share a part, or from a whole and one of its parts."""

import math
import re
from abc import abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import ByItsTable
from tutoros_tui.maths.derivations.twins import FromExamples
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.verdict import Check
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/ratio/replies")
_COUNT = "[1-9][0-9]*"
Parts = tuple[int, ...]


def simplest(parts: Sequence[Fraction | int]) -> Parts:
    wholes = [int(part * math.lcm(*(each.denominator for each in parts))) for part in parts]
    return tuple(part // (math.gcd(*wholes) or 1) for part in wholes)


def ratio_of(parts: Sequence[object]) -> str:
    return ":".join(map(str, parts))


def _spelt(pattern: str) -> slots.Slot:
    return slots.Slot(lambda item: text if item.node and re.fullmatch(pattern, text := show(item.node)) else "")


class BuiltRatio(FromExamples, Stated):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @property
    @abstractmethod
    def on_the_way(self) -> list[Parts]:
        """The other ratios that are true here."""

    @property
    def answer_unit(self) -> None:
        return None

    def meant(self, text: str) -> Parts | None:
        line = read(text.rpartition("=")[2].replace(_said("to"), ":"))
        if not isinstance(line, tree.Ratio) or tree.letters(line) or len(re.findall("[a-zA-Z].*?=", text)) > 1:
            return None
        return simplest([near(exact(part)) for part in line.parts])

    def lacks(self, text: str) -> str:
        is_simplest = text.rpartition("=")[2].replace(_said("to"), ":").replace(" ", "") == self.answer
        return "" if is_simplest else _said("simplest")

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        meant = self.meant(text)
        is_working = meant != self.answer_meant and meant in list(map(simplest, self.on_the_way))
        return progress(text) if is_working else super().judge(text, lines)


def _name(item: Item) -> str:
    return slots.NOUN.takes(item) or (item.typed if slots.LETTER.takes(item) else "")


class Joined(BuiltRatio):
    """`a:b = 2:3 and b:c = 4:5`. In words, each ratio comes with the names of its two parts."""

    slots: ClassVar = {
        **dict.fromkeys(("first", "second"), _spelt(f"[a-zA-Z]:[a-zA-Z] = {_COUNT}:{_COUNT}")),
        **dict.fromkeys(("first_parts", "second_parts"), _spelt(f"{_COUNT}:{_COUNT}")),
        **dict.fromkeys(("a", "b", "c", "d", "wants1", "wants2", "wants3"), slots.Slot(_name)),
        "wants": _spelt("[a-zA-Z](:[a-zA-Z]){1,2}"),
        "goods": slots.NOUN,
    }

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        if "first_parts" in facts:
            letters = dict(zip(dict.fromkeys(facts[key] for key in "abcd"), "abcd", strict=False))
            a, b, c, d = (letters[facts[key]] for key in "abcd")
            wants = (letters.get(facts[key], "z") for key in ("wants1", "wants2", "wants3") if key in facts)
            first, second = f"{a}:{b} = {facts['first_parts']}", f"{c}:{d} = {facts['second_parts']}"
            facts = {"first": first, "second": second, "wants": ratio_of(list(wants))}
        super().__init__(name, facts)

    @cached_property
    def given(self) -> list[dict[str, int]]:
        sides = (self.facts[key].split(" = ") for key in ("first", "second"))
        return [dict(zip(names.split(":"), map(int, parts.split(":")), strict=True)) for names, parts in sides]

    @cached_property
    def shared(self) -> str:
        first, second = self.given
        wants = self.facts["wants"].split(":")
        if len(first.keys() & second) != 1 or not first.keys() ^ second <= set(wants) <= first.keys() | second:
            raise Declined
        if len(first | second) != 3 or len(set(wants)) < len(wants) or self.facts.get("form", "ratio") != "ratio":
            raise Declined
        return min(first.keys() & second)

    @cached_property
    def scaled(self) -> dict[str, int]:
        common = math.lcm(*(each[self.shared] for each in self.given))
        return {name: part * common // each[self.shared] for each in self.given for name, part in each.items()}

    @property
    def on_the_way(self) -> list[Parts]:
        given = [tuple(each.values()) for each in self.given]
        first, last = (self.scaled[name] for name in self.scaled if name != self.shared)
        return [*given, *(each[::-1] for each in given), (first, self.scaled[self.shared], last)]

    def picked(self, parts: dict[str, int]) -> str:
        return ratio_of(simplest([parts[name] for name in self.facts["wants"].split(":")]))

    def route(self) -> list[Step]:
        said = {"shared": self.shared, "common": self.scaled[self.shared]}
        lines = [f"{ratio_of(list(each))} = {ratio_of([self.scaled[name] for name in each])}" for each in self.given]
        steps = [
            self.stage("match_the_shared_part", line, **said, names=line[:3])
            for line in lines
            if line not in self.facts.values()
        ]
        return [*steps, self.stage("join_up", self.picked(self.scaled), **said)]


def _is_a_part(node: tree.Node) -> bool:
    return slots.is_plain_number(node) and isinstance(node, tree.Quotient) and 0 < exact(node) < 1


class PartToRest(BuiltRatio):
    """A `part` of a `whole`, or a `fraction` of it. The `order` is 1 if the part comes before the rest."""

    slots: ClassVar = {
        **dict.fromkeys(("part", "whole"), slots.WHOLE),
        **dict.fromkeys(("kind", "rest", "goods"), slots.NOUN),
        "fraction": slots.maths(_is_a_part),
    }
    kept = ("order",)

    @cached_property
    def counts(self) -> Parts:
        """The part, and the whole."""
        if "fraction" in self.facts:
            return near(self.value("fraction")).as_integer_ratio()
        if "whole" not in self.facts:
            raise Declined
        return int(self.facts["part"]), int(self.facts["whole"])

    def in_order(self, part: int, rest: int) -> Parts:
        return (part, rest) if self.facts["order"] == "1" else (rest, part)

    @property
    def on_the_way(self) -> list[Parts]:
        return []

    @property
    def asked(self) -> str:
        return _said(f"part_to_rest_{self.facts['order']}", part=self.counts[0], whole=self.counts[1])

    def route(self) -> list[Step]:
        part, whole = self.counts
        if not 0 < part < whole or self.facts.get("form", "ratio") != "ratio":
            raise Declined
        rest = self.stage("count_the_rest", f"{whole} − {part} = {whole - part}", f"{whole} − {part}", whole=whole)
        return [rest, self.stage("part_against_rest", ratio_of(simplest(self.in_order(part, whole - part))))]


class EquivalentRatio(ByItsTable):
    """`3:7 = 12:□`. The gap's `mate` is in its own ratio, and `old` and `old_mate` stand where they do in the other."""

    slots: ClassVar = {"line": _spelt(f"(?=[^□]*□[^□]*$)(?:{_COUNT}|□):(?:{_COUNT}|□) = (?:{_COUNT}|□):(?:{_COUNT}|□)")}
    table = (
        Formula("times", "mate ÷ old_mate", "how_it_was_scaled", ["old_mate ÷ mate", "old ÷ old_mate", "mate × old"]),
        Formula("gap", "old × times", "scale_the_other_part", same_amount_added="old + mate − old_mate"),
    )

    @property
    def givens(self) -> dict[str, str]:
        parts = re.split(":| = ", self.facts["line"])
        place = parts.index(BLANK)
        return {"mate": parts[place ^ 1], "old": parts[place ^ 2], "old_mate": parts[place ^ 3]}
