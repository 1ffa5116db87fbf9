"""An answer that the lesson supplies, with its steps and known mistakes.

Most are a size with a unit and a direction. The rest are a ratio, shares, an expression or an equation.
"""

import re
from dataclasses import replace

from tutoros_tui.curriculum.answers import shape_of
from tutoros_tui.curriculum.problem import Quantity
from tutoros_tui.kernel.goals import composite
from tutoros_tui.kernel.goals.givens import givens_in, with_givens
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.measure import Measure, style_of
from tutoros_tui.kernel.goals.route import Route
from tutoros_tui.kernel.goals.sizes import judge_size
from tutoros_tui.kernel.goals.stepping import as_step
from tutoros_tui.language.meaning import Hearing, Meaning
from tutoros_tui.maths import tree
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written

_LINE = re.compile(r"(?:(?![\n;→⇒]|->|,\s|\b(?:so|then|and)\b).)+")


class QuantityGoal(Goal):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...], prompt: str) -> None:
        self.wanted, self.lines, self.shape = wanted, lines, shape_of(wanted.answer)
        self.givens = givens_in(prompt)

    def judge(self, meaning: Meaning) -> Check:
        """Judges a message of one or more lines, up to the first that is wrong or finishes the problem."""
        spans = [found.span() for found in _LINE.finditer(meaning.maths) if "=" in found[0]]
        if len(spans) < 2 or self.shape == "shares":
            spans = [(0, len(meaning.maths))]
        accepted: tuple[Written, ...] = ()
        for start, end in spans:
            # A unit or direction belongs to the last line.
            said = meaning if end == spans[-1][1] else Meaning(meaning.intent)
            lines = (*self.lines, *(written.line for written in accepted))
            check = self._judge_line(lines, replace(said, maths=" " * start + meaning.maths[start:end]))
            accepted += check.accepted
            if check.verdict in (Verdict.WRONG, Verdict.SOLVED):
                break
        verdict = (
            Verdict.PROGRESS if accepted and check.verdict in (Verdict.ASIDE, Verdict.UNCHANGED) else check.verdict
        )
        return replace(check, verdict=verdict, accepted=accepted, faulty=(start, end) if len(spans) > 1 else None)

    def is_answer(self, meaning: Meaning) -> bool:
        verdict = self.judge(meaning).verdict
        return verdict in (Verdict.SOLVED, Verdict.WRONG, Verdict.CLOSE)

    def plan(self) -> list[Step]:
        route, style = Route(self.wanted, self.lines), style_of(self.wanted)
        if self.shape != "size":
            return route.steps(composite.written(route), style)
        measure = Measure(self.wanted, self.lines)
        left = measure.step_left()
        return [as_step(left, measure.answer, True)] if left else route.steps(measure.answer, style)

    @property
    def hearing(self) -> Hearing:
        if self.shape in ("expression", "equation"):
            return Hearing(tree.letters(read(self.wanted.answer)))
        return Hearing(wants_quantity=True, unit=self.wanted.unit)

    def _judge_line(self, lines: tuple[str, ...], meaning: Meaning) -> Check:
        route = Route(self.wanted, lines)
        try:
            if self.shape == "size":
                maths = with_givens(meaning.maths, self.givens)
                check = judge_size(route, Measure(self.wanted, lines), replace(meaning, maths=maths))
                return check if maths == meaning.maths else replace(check, span=None)
            judges = {"ratio": composite.judge_ratio, "shares": composite.judge_shares}
            return judges.get(self.shape, composite.judge_symbols)(route, meaning.maths)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)
