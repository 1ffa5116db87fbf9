"""Words that put a letter between two numbers, written as one inequality."""

from collections.abc import Hashable
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.rounding.bounds import interval_in
from tutoros_tui.maths.verdict import Check
from tutoros_tui.words import words


class BetweenInWords(Stated):
    """`above` and `below` are the signs on each side of the letter."""

    slots: ClassVar = {"letter": slots.LETTER, "low": slots.NUMBER, "high": slots.NUMBER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        ends = {"low": str(chance.randint(2, 5)), "high": str(chance.randint(7, 12))}
        return {"letter": "x", "above": chance.choice("<≤"), "below": chance.choice("<≤"), **ends}

    @property
    def answer_unit(self) -> None:
        return None

    @property
    def asked(self) -> str:
        said = words("topics/inequalities/questions")[self.key]
        signs = {side: said[side][self.facts[side]] for side in ("above", "below")}
        return str(said["asked"].format(**self.facts | signs))

    @property
    def halves(self) -> list[str]:
        return [half.format(**self.facts) for half in ("{low} {above} {letter}", "{letter} {below} {high}")]

    def route(self) -> list[Step]:
        if self.value("low") >= self.value("high"):
            raise Declined
        whole = "{low} {above} {letter} {below} {high}".format(**self.facts)
        return [self.stage("lower_end_in_symbols", self.halves[0]), self.stage("both_ends_in_symbols", whole)]

    def meant(self, text: str) -> Hashable | None:
        return interval_in(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if isinstance(line := read(text), tree.Relation):
            turned = tree.Relation(line.right, tree.TURNED[line.sign], line.left)
            return progress(text) if {line, turned} & set(map(read, self.halves)) else None
        return super().judge(text, lines)
