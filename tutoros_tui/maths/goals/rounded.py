"""Any goal that goes a line at a time, with its answer wanted rounded."""

from dataclasses import replace
from typing import Any

from tutoros_tui.maths.answers.worth import last_side
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.step import Expects, Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("maths/goals")


class RoundedGoal(Goal):
    def __init__(self, inner: Goal, answer: tree.Node, rounding: Rounding) -> None:
        """`answer` is the exact one: a number, or a letter and what it equals."""
        self._inner, self._rounding, self.letters = inner, rounding, inner.letters
        self._exact = exact(last_side(answer))
        self._subject = answer.left if isinstance(answer, tree.Relation) else None
        size = rounding.written(self._exact)
        self._answer = show(tree.Relation(self._subject, "=", size) if self._subject else size)

    def judge(self, offer: Offer) -> Check:
        check = self._inner.judge(offer)
        is_sound = check.verdict is not Verdict.WRONG or offer.maths.count("=") <= bool(self._subject)
        if is_sound and self._decimal_in(offer.maths) == self._rounding(self._exact):
            written = Written(self._answer, _said("rounded", rounding=self._rounding))
            return Check(Verdict.SOLVED, accepted=(written,))
        if check.verdict is Verdict.SOLVED:
            return replace(check, verdict=Verdict.PROGRESS, ask=_said("round_it", rounding=self._rounding))
        return replace(check, ask=_said("close", rounding=self._rounding)) if check.verdict is Verdict.CLOSE else check

    def plan(self) -> list[Step]:
        keys = ("reason", "notice", "idea", "move", "why")
        said: dict[str, Any] = {key: _said(f"rounding_step.{key}", rounding=self._rounding) for key in keys}
        table = words("maths/goals")["rounding_step"]
        said |= {key: Expects.of(table[key], {}) for key in ("expects", "idea_expects")}
        exactly = [replace(step, final=False) for step in self._inner.steps if step.line != self._answer]
        return [*exactly, Step("round", self._answer, final=True, **said)]

    def is_answer(self, offer: Offer) -> bool:
        return self._decimal_in(offer.maths) is not None

    def try_out(self, wrong_line: str) -> str:
        return "" if self.is_answer(Offer(wrong_line)) else self._inner.try_out(wrong_line)

    @property
    def picture(self) -> Figure | str | None:
        return self._inner.picture

    def _decimal_in(self, text: str) -> Real | None:
        try:
            line = read(text.lstrip("= "))
        except Refusal:
            return None
        sides = tree.children(line) if isinstance(line, tree.Relation | tree.Chain) else (line,)
        sides = sides[::-1] if sides[-1] == self._subject else sides
        is_about_it = len(sides) == 1 or not self._subject or show(sides[0]).lower() == show(self._subject).lower()
        is_a_decimal = isinstance(tree.unsigned(sides[-1])[1], tree.Number) and not set("<>≤≥") & set(show(line))
        return exact(sides[-1]) if is_about_it and is_a_decimal else None
