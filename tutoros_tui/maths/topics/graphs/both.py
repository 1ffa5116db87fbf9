"""The gradient and the y-intercept of a line, asked for together."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.cases import CasesGoal, carried_on, ending_in, step_to
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.topics.graphs.lines import OfALine
from tutoros_tui.maths.topics.graphs.points import plain
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("topics/graphs/steps")


class GradientAndIntercept(OfALine):
    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return _BothGoal(self, lines)


class _BothGoal(CasesGoal):
    letters = frozenset("xy")

    def __init__(self, question: GradientAndIntercept, lines: tuple[str, ...]) -> None:
        self._question, self.lines = question, lines
        self._wanted = dict(zip("mc", question.sizes, strict=True))

    def reads(self, text: str) -> bool:
        return bool(self._claims(text))

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        if not (claims := self._claims(text)):
            check = self._rearranging(lines).judge(Offer(text))
            is_done = check.verdict is Verdict.SOLVED
            return replace(check, verdict=Verdict.PROGRESS, ask=_said("says.read_both")) if is_done else check
        if not claims.items() <= self._wanted.items():
            known = (
                each for each in self._question.known_mistakes() if claims.items() <= self._claims(each.gives).items()
            )
            return mistaken(next(known, None))
        found = {name for line in lines for name in self._claims(line)} | claims.keys()
        if missing := self._wanted.keys() - found:
            return carried_on(_written(claims), lines, _said(f"says.and_{missing.pop()}"))
        return solved(_written(self._wanted))

    def plan(self) -> list[Step]:
        return ending_in((*self._rearranging(self.lines).steps, step_to(_written(self._wanted), "graphs.read_both")))

    def _rearranging(self, lines: Iterable[str]) -> Goal:
        return LineGoal(Solve(self._question.line, "y"), tuple(line for line in lines if not self._claims(line)))

    def _claims(self, text: str) -> dict[str, Fraction]:
        """Numbers with no names are the gradient and then the intercept, and one alone is whichever it equals."""
        for name, pattern in words("topics/graphs/steps")["names"].items():
            text = re.sub(pattern, f", {name} = ", text, flags=re.IGNORECASE)
        claims: dict[str, Fraction] = {}
        with suppress(Refusal):
            items = items_in(re.sub(r"\( *0 *,([^()]+)\)", r"\1", text), Commas.LIST)
            for place, item in zip("mc", items, strict=False):
                label, size = tree.children(item) if isinstance(item, tree.Relation) else (None, item)
                if len(items) > 2 or not is_a_number(size) or label not in (None, *map(tree.Letter, "mc")):
                    return {}
                is_the_intercept = len(items) == 1 and evaluate(size) == self._wanted["c"]
                claims[min(tree.letters(label)) if label else "c" if is_the_intercept else place] = evaluate(size)
        return claims


def _written(values: dict[str, Fraction]) -> str:
    return ", ".join(f"{name} = {plain(value)}" for name, value in values.items())
