"""An answer that the lesson supplies, with its steps and known mistakes.

Most are a size with a unit and a direction. The rest are a ratio, shares, an expression or an equation.
"""

import re
from dataclasses import replace

from tutoros_tui.curriculum.answers import shape_of
from tutoros_tui.curriculum.problem import Quantity
from tutoros_tui.kernel.goals import composite
from tutoros_tui.kernel.goals.givens import POINT, givens_in, with_givens
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.measure import Measure, style_of
from tutoros_tui.kernel.goals.route import Route
from tutoros_tui.kernel.goals.sizes import judge_size
from tutoros_tui.kernel.goals.stepping import as_step, said
from tutoros_tui.language.meaning import Hearing, Meaning
from tutoros_tui.maths import tree
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written

_BETWEEN_LINES = re.compile(r"[\n;→⇒]|->|,\s|\b(?:so|then|and)\b")


class QuantityGoal(Goal):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...], prompt: str) -> None:
        self.wanted, self.lines, self.shape = wanted, lines, shape_of(wanted.answer)
        self.prompt, self.givens = prompt, givens_in(prompt)

    def judge(self, meaning: Meaning) -> Check:
        """Judges a message of one or more lines, up to the first that is wrong or finishes the problem."""
        maths = meaning.maths
        edges = [0, *(edge for found in _BETWEEN_LINES.finditer(maths) for edge in found.span()), len(maths)]
        spans = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if maths[start:end].strip()]
        if len(spans) < 2 or self.shape == "shares" or POINT.fullmatch(maths):
            return self._judge_lines(meaning, [(0, len(maths))])
        if "=" in maths:
            return self._judge_lines(meaning, spans)
        # "Rise 6, run 3" is working. Among several guesses, a right one is no answer and a wrong one no slip.
        listed = replace(meaning, named=True)
        if all(self._judge_lines(listed, [span]).verdict is not Verdict.WRONG for span in spans):
            return self._judge_lines(listed, spans)
        return Check(Verdict.UNREADABLE, said("one_at_a_time"))

    def _judge_lines(self, meaning: Meaning, spans: list[tuple[int, int]]) -> Check:
        accepted: tuple[Written, ...] = ()
        for start, end in spans:
            # A unit or direction belongs to the last line of working, but a list shares its unit.
            unit = "" if "=" in meaning.maths or meaning.unit == "%" else meaning.unit
            heard = meaning if end == spans[-1][1] else replace(meaning, unit=unit, direction="")
            lines = (*self.lines, *(written.line for written in accepted))
            check = self._judge_line(lines, replace(heard, maths=" " * start + meaning.maths[start:end]))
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
            return Hearing(tree.letters(read(self.wanted.answer)).union(dict(self.wanted.letters)))
        return Hearing(wants_quantity=True, unit=self.wanted.unit)

    def _judge_line(self, lines: tuple[str, ...], meaning: Meaning) -> Check:
        route = Route(self.wanted, lines, self.prompt)
        try:
            if self.shape == "size":
                maths = with_givens(meaning.maths, self.givens)
                check = judge_size(route, Measure(self.wanted, lines), replace(meaning, maths=maths))
                return check if maths == meaning.maths else replace(check, span=None)
            judges = {"ratio": composite.judge_ratio, "shares": composite.judge_shares}
            return judges.get(self.shape, composite.judge_symbols)(route, meaning.maths)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)
