"""Recurring decimals as fractions, and fractions as recurring decimals."""

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import count
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of, still_wanted
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.fractions.inverses import OfANumber
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.decimals import as_decimal
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import words

_LONGEST_CYCLE = 6


def pattern_of(size: Fraction) -> tuple[int, int]:
    """How many decimal places come before the repeating ones, and how many repeat."""
    before = next(places for places in count() if all((size * 10**places).denominator % prime for prime in (2, 5)))
    bottom = (size * 10**before).denominator
    cycle = next((length for length in range(1, _LONGEST_CYCLE + 1) if (10**length - 1) % bottom == 0), 0)
    if bottom == 1 or not cycle or size < 0:
        raise Declined
    return before, cycle


def _in_dots(text: str) -> str:
    for pattern, new in words("topics/fractions/questions")["respellings"]:
        text = re.sub(pattern, new, text)
    return text


class FromRecurring(OfANumber):
    slots: ClassVar = {"number": slots.maths(lambda node: isinstance(node, tree.Recurring))}
    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {
            "number": show(as_decimal(Fraction(chance.choice(("4/9", "7/9", "3/11", "6/11", "7/30", "5/33"))))),
            "form": "fraction",
        }

    def route(self) -> list[Step]:
        (before, cycle), form = pattern_of(self.size), self.facts.get("form", "")
        if form not in ("fraction", "improper", "mixed"):
            raise Declined
        high, low = 10 ** (before + cycle), 10**before
        scaled = (f"{times}x = {show(as_decimal(self.size * times))}" for times in (high, low))
        steps = [self.stage("shift_a_cycle", next(scaled), times=high, cycle=cycle)]
        steps += [self.stage("shift_to_the_cycle", next(scaled), times=low)] * bool(before)
        gap, whole = high - low, self.size * (high - low)
        steps.append(
            self.stage("take_the_tail_away", f"{gap}x = {whole}", high=f"{high}x", low=f"{low}x" if before else "x")
        )
        return [*steps, self.stage("divide_for_x", written(self.size, form.replace("improper", "fraction")), gap=gap)]

    def lacks(self, text: str) -> str:
        number = number_in(text)
        form = "mixed" if self.facts.get("form") == "mixed" else "fraction"
        return said(key) if number and (key := still_wanted(number, form)) else ""

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        line = read(text := _in_dots(text))
        if (
            len(letters := tree.letters(line)) != 1
            or number_in(text)
            or not isinstance(line, tree.Relation | tree.Chain)
        ):
            return super().judge(text, lines)
        *others, last = (evaluate(side, dict.fromkeys(letters, self.size)) for side in sides_of(line))
        # 10x = 4.44 is the right idea, with the dots left off.
        is_true = all(other == last or is_rounded(sides_of(line)[-1], other) for other in others)
        return progress(show(line)) if is_true else mistaken(None, line.span)


class ToRecurring(OfANumber):
    slots: ClassVar = {"number": slots.maths(plain_fraction)}
    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": chance.choice(("2/9", "5/6", "3/11", "7/11", "4/15", "5/12"))}

    def route(self) -> list[Step]:
        pattern_of(self.size)
        if self.facts.get("form", "decimal") != "decimal":
            raise Declined
        top, bottom = plain_fraction(self.node("number")) or (0, 1)
        return [self.stage("divide_until_it_repeats", show(as_decimal(self.size)), top=top, bottom=bottom)]

    def meant(self, text: str) -> Hashable | None:
        readings = list(self._readings(text))
        return self.size if self.size in readings else next(iter(readings), None)

    def _readings(self, text: str) -> Iterator[Fraction]:
        """`0.16 recurring` does not say where the repeat begins."""
        said_so = words("topics/fractions/steps")["says"]["recurring"]
        if found := re.fullmatch(rf"(?:.*= *)?([0-9]*)\.([0-9]{{1,12}}) ?(?:{said_so})", text, re.IGNORECASE):
            wholes, digits = found.groups()
            texts = [f"{wholes}.{digits}{digits[start:] * 2}..." for start in range(len(digits))]
        else:
            texts = [_in_dots(text)]
        for each in texts:
            with suppress(Refusal):
                first, *rest = sides_of(read(each))
                last = rest[0] if len(rest) == 1 and evaluate(first) == self.size else first
                if isinstance(last, tree.Number | tree.Recurring) and (last is not first or not rest):
                    yield last.value

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        meant = self.meant(text)
        if isinstance(meant, Fraction) and is_rounded(tree.number(meant, decimal=True), self.size):
            return Check(Verdict.CLOSE, ask=self.say("show_the_repeat"))
        return super().judge(text, lines)
