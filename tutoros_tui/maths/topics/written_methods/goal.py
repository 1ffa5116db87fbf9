"""A calculation whose hints follow a written method. Any other valid line is accepted as it always is."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Figure, Simplify
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.written_methods.methods import Method
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("topics/written_methods/steps")


def with_remainder(text: str) -> tuple[int, int] | None:
    """`24 r 1`, perhaps after the division and an equals sign."""
    pattern = words("topics/written_methods/steps")["says"]["with_remainder"]
    found = re.fullmatch(pattern, text.rpartition("=")[2].strip(" ."), re.IGNORECASE)
    return (int(found[1]), int(found[2])) if found else None


class WrittenGoal(LineGoal):
    def __init__(self, spec: Simplify, method: Method, route: list[Step], lines: tuple[str, ...]) -> None:
        """`route` has a step for each of the method's stages."""
        self._start, self._method, self._route, self._lines = read(spec.expression), method, route, lines
        self._own = tuple(line for line in lines if self._is_the_whole(line))
        super().__init__(spec, self._own)

    def judge(self, offer: Offer) -> Check:
        if self.reads(offer.maths):
            return self._judge_remainder(offer.maths)
        check = super().judge(offer)
        with suppress(Refusal):
            part = None if check.verdict in ACCEPTED else self._part(offer.maths, check)
            if part:
                is_repeated = part in self._lines and part not in (step.line for step in self._left[:1])
                seen = "" if "=" in offer.maths else said("on_the_way")
                return Check(Verdict.UNCHANGED) if is_repeated else progress(part, _said("says.carry_on"), seen)
        return check

    def reads(self, text: str) -> bool:
        is_a_division = isinstance(self._start, tree.Quotient) and not tree.has_decimals(self._start)
        return is_a_division and with_remainder(text) is not None

    def plan(self) -> list[Step]:
        return super().plan() if self._own else self._left

    @property
    def drawing(self) -> Figure:
        is_solved = self._route[-1].line in self._lines
        done = len(self._route) if is_solved else self._route.index(self._left[0])
        return self._method.layout(done)

    @property
    def _left(self) -> list[Step]:
        """Two columns can hold the same sum, so each line does for one step."""
        left = self._route[:-1]
        for line in self._lines:
            if done := next((step for step in left if step.line == line), None):
                left.remove(done)
        return [*left, self._route[-1]]

    def _is_the_whole(self, line: str) -> bool:
        with suppress(Refusal):
            return "=" not in line and evaluate(read(line)) == evaluate(self._start)
        return False

    def _part(self, text: str, check: Check) -> str:
        """The line to write, if this is one of the small sums or its result."""
        sides = sides_of(read(text))
        if any(map(tree.letters, sides)) or set(text) & set("<>≤≥") or false_link(sides):
            return ""
        value, is_shown = evaluate(sides[-1]), len(sides) > 1
        if not is_shown and (check.mistake == "decimal_point_slipped" or not isinstance(sides[0], tree.Number)):
            return ""
        left = [stage for stage in self._method.stages[:-1] if any(stage.line == step.line for step in self._left)]
        for stage in left if is_shown or not check.mistake else left[:1]:
            is_its_digit = stage is left[0] and stage.digit == show(sides[-1])
            if is_its_digit or value == evaluate(read(stage.result)):
                return stage.line
        last = self._method.stages[-1]
        is_a_part = value in self._method.other_parts or (is_shown and value == Fraction(last.result))
        return " = ".join(map(show, sides)) if is_a_part and (is_shown or not check.mistake) else ""

    def _judge_remainder(self, text: str) -> Check:
        dividend, divisor = (int(evaluate(part)) for part in tree.children(self._start))
        wholes, rest = with_remainder(text) or (0, 0)
        if (wholes, rest) == divmod(dividend, divisor):
            return solved(_said("says.remainder", wholes=wholes, rest=rest) if rest else str(wholes))
        is_too_big = wholes * divisor + rest == dividend
        return replace(mistaken(None), ask=_said(f"says.{'too_much_left' if is_too_big else 'check_back'}"))
