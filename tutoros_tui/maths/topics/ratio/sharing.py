"""Sharing in a ratio, from the total, one share or the difference, and the fraction that a share is."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.derivations.sizes import capitals
from tutoros_tui.maths.goals.specs import Figure, Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.vocabulary import lemma
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import is_short, numeral, value_of
from tutoros_tui.maths.topics.measures.measuring import WORD, Measuring, measure
from tutoros_tui.maths.topics.ratio.writing import amounts_of
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("topics/ratio/replies")


_NAME = slots.Slot(lambda item: WORD.takes(item) or capitals(1).takes(item))


def _is_in_parts(node: Node) -> bool:
    parts = amounts_of(node)
    return 1 < len(parts) <= 4 and all(not part.unit and part.size.denominator == 1 for part in parts)


class InParts(Measuring):
    """Its facts `has` and `wants` each name a share, two whose difference is meant, or else the `total`."""

    slots: ClassVar = {
        "ratio": slots.maths(_is_in_parts),
        "amount": measure(bare=True),
        **dict.fromkeys(("goods", "whole", "wanted_whole"), slots.NOUN),
        "two": slots.maths(lambda node: tree.whole(node) == 2),
        "three": slots.maths(lambda node: tree.whole(node) == 3),
        **dict.fromkeys(("part1", "part2"), slots.WHOLE),
        **dict.fromkeys(("name1", "name2", "name3", "has", "has_over", "wants", "wants_over"), _NAME),
    }

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "part1" in facts:
            self.facts["ratio"] = f"{self.facts.pop('part1')}:{self.facts.pop('part2')}"

    @cached_property
    def parts(self) -> list[int]:
        if not _is_in_parts(self.node("ratio")):
            raise Declined
        return [int(part.size) for part in amounts_of(self.node("ratio"))]

    @cached_property
    def names(self) -> list[str]:
        names = [self.facts[key] for key in ("name1", "name2", "name3") if key in self.facts]
        if names and not len(self.parts) == len(names) == len(set(map(lemma, names))):
            raise Declined
        # "There are 12 boys altogether" gives a share, and not the total.
        if {self.facts.get(key) for key in ("goods", "whole", "wanted_whole")} & set(map(lemma, names)):
            raise Declined
        if int(self.facts.get("people", len(self.parts))) != len(self.parts):
            raise Declined
        return names or list(words("topics/ratio/replies")["rows"][: len(self.parts)])

    def place(self, role: str) -> int:
        """The row that a fact names."""
        named, known = self.facts[role], list(map(lemma, self.names))
        if named in (">", "<"):
            return self.parts.index((max if named == ">" else min)(self.parts))
        if "name1" not in self.facts or lemma(named) not in known:
            raise Declined
        return known.index(lemma(named))

    def boxes(self, role: str) -> str:
        """The calculation for how many parts it is."""
        if role not in self.facts:
            # The parts of "boys to pupils" overlap, so they have no total.
            if set(map(lemma, self.names)) & set(map(lemma, words("topics/ratio/replies")["wholes"].split())):
                raise Declined
            return " + ".join(map(str, self.parts))
        if f"{role}_over" not in self.facts:
            return str(self.parts[self.place(role)])
        more, fewer = (self.parts[self.place(each)] for each in (role, f"{role}_over"))
        if more <= fewer:
            raise Declined
        return f"{more} − {fewer}"

    def count(self, role: str) -> int:
        return int(value_of(self.boxes(role)))

    @property
    def cast(self) -> list[str]:
        """Names that read back, for the tutor's own wording."""
        return self.names if "name1" in self.facts else list(words("topics/ratio/replies")["cast"][: len(self.parts)])

    def worded(self, role: str) -> str:
        named = {
            key: self.cast[self.place(each)]
            for key, each in (("one", role), ("other", f"{role}_over"))
            if each in self.facts
        }
        return _said(f"{role}_{len(named)}", **named, amount=self.facts.get("amount"))


class Sharing(InParts):
    obeys = ("unit",)
    models = (
        {"ratio": "2:3", "amount": "£120", "every": "yes"},
        {"ratio": "3:5", "amount": "120", "name1": "Ana", "name2": "Ben", "has": "Ana", "wants": "Ben"},
        {"ratio": "5:3", "amount": "$24", "name1": "Ana", "name2": "Ben", "has": "Ana", "has_over": "Ben"},
    )
    varied = ("ratio", "amount")

    @property
    def asked(self) -> str:
        if "name1" not in self.facts and not self.facts.keys() & {"has", "wants"}:
            return _said("share", **self.facts)
        opening = _said("ratio_of", names=_said("to").join(self.cast), ratio=self.facts["ratio"])
        question = _said("wants_every") if "every" in self.facts else self.worded("wants")
        return " ".join((opening, self.worded("has"), question, *self._instructions()))

    @property
    def figure(self) -> Figure:
        labels, total = ["?" if "every" in self.facts else ""] * len(self.parts), ""
        for role, label in (("wants", "?"), ("has", self.facts["amount"])):
            if role not in self.facts:
                total = total if role == "wants" and "every" in self.facts else label
            elif f"{role}_over" not in self.facts:
                labels[self.place(role)] = label
        return {"kind": "ratio-bars", "parts": self.parts, "names": self.names, "labels": labels, "total": total}

    def solution(self) -> Quantity:
        amount, known = self.amount("amount"), self.count("has")
        one = amount.size / known
        is_every = "every" in self.facts
        if not (self.names and is_short(one)) or (not is_every and self.boxes("has") == self.boxes("wants")):
            raise Declined
        given = "gap" if "has_over" in self.facts else "share" if "has" in self.facts else "total"
        steps = [self.step(f"count_{given}", self.boxes("has"))] if given != "share" else []
        steps += [self.step("one_part", f"{amount.number} ÷ {known}", amount.unit, known=known)] if known != 1 else []
        shares = [f"{numeral(one)} × {part}" for part in self.parts]
        if is_every:
            if "unit" in self.facts:
                raise Declined
            return Quantity(", ".join(shares), amount.unit, steps=(*steps, self.step("every_share")), type="shares")
        wanted = self.count("wants")
        steps.append(self.step("wanted_parts", wanted=wanted))
        met = (*shares, str(wanted), f"{numeral(one)} × {sum(self.parts)}", f"{wanted} ÷ {known}")
        return self.quantity(f"{numeral(one)} × {wanted}", amount.unit, steps, on_the_way=met, unit_named=True)


class ShareAsFraction(InParts):
    """Its fact `as` is fraction or percent."""

    obeys = ()
    models = ({"ratio": "2:3", "name1": "Ana", "name2": "Ben", "wants": "Ben", "as": "fraction"},)
    varied = ("ratio",)

    @property
    def asked(self) -> str:
        opening = _said("ratio_of", names=_said("to").join(self.cast), ratio=self.facts["ratio"])
        return f"{opening} {_said(self.facts['as'], one=self.cast[self.place('wants')])}"

    @property
    def figure(self) -> Figure:
        return {"kind": "ratio-bars", "parts": self.parts, "names": self.names}

    def solution(self) -> Quantity:
        part, name = self.count("wants"), self.names[self.place("wants")]
        steps = [self.step("count_all", self.boxes("has")), self.step(f"as_{self.facts['as']}", name=name, part=part)]
        if self.facts["as"] == "percent":
            return self.quantity(f"{part} ÷ {sum(self.parts)} × 100", "%", steps)
        return self.quantity(f"{part}/{sum(self.parts)}", "", steps, form="fraction")
