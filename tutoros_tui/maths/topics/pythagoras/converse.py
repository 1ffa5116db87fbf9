"""Whether three sides make a right-angled triangle."""

import re
from typing import ClassVar

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.stepping import as_step, worked
from tutoros_tui.maths.derivations.formulas import filled
from tutoros_tui.maths.derivations.sizes import LENGTH, Size, size_of
from tutoros_tui.maths.derivations.twins import FromExamples
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words


class Converse(FromExamples, Stated):
    slots: ClassVar = dict.fromkeys(("first", "second", "third"), size_of(LENGTH))

    @property
    def sides(self) -> dict[str, str]:
        """From the shortest, a, to the longest, c."""
        sizes = sorted((Size.of(self.facts[name]) for name in self.slots), key=lambda size: exact(read(size.number)))
        if len({size.unit for size in sizes} - {""}) > 1:
            raise Declined
        return dict(zip("abc", (size.number for size in sizes), strict=True))

    @property
    def answer_unit(self) -> None:
        return None

    @property
    def _verdict(self) -> str:
        return "no" if exact(read(filled("a² + b² − c²", self.sides))) else "yes"

    def route(self) -> list[Step]:
        sums = {"short_squares": filled("a² + b²", self.sides), "long_square": filled("c²", self.sides)}
        steps = [
            as_step(self.step(key, each, longest=self.sides["c"]), worked(each), False) for key, each in sums.items()
        ]
        return [*steps, as_step(self.step("compare"), self._said[self._verdict], True)]

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """A reason may follow the yes or no, after a comma."""
        reply = re.split("[,.!]", text.lower().replace("’", "'"))[0].strip()
        meant = next(
            (key for key in ("no", "yes") if re.fullmatch(f"(?:(?:{self._said['means_' + key]}) ?){{1,3}}", reply)),
            None,
        )
        if not meant:
            return None
        return solved(self._said[meant]) if meant == self._verdict else Check(Verdict.WRONG, ask=self._said["compare"])

    @property
    def _said(self) -> dict[str, str]:
        said: dict[str, str] = words("topics/pythagoras/questions")["converse"]
        return said
