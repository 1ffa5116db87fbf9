"""A question that the tutor has not worked out. It checks the learner's own lines, and calls none the answer."""

from dataclasses import replace

from tutoros_tui.maths.answers.numerals import false_link, last_link, sides_of
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

_said = Phrasebook("maths/goals")


class CoachedGoal(Goal):
    knows_answer = False
    unit = ""

    def __init__(self, lines: tuple[str, ...]) -> None:
        equations = [line for line in lines if tree.letters(read(line)) - {tree.PI}]
        self._theirs = LineGoal(Solve(equations[0]), tuple(equations[1:])) if equations else None
        self.letters = self._theirs.letters if self._theirs else frozenset()

    def judge(self, offer: Offer) -> Check:
        try:
            line = read(offer.maths)
            if not isinstance(line, tree.Relation | tree.Chain):
                return Check(Verdict.UNSUPPORTED, _said("coached.cannot_tell"))
            return self._equation(offer, line) if tree.letters(line) - {tree.PI} else _arithmetic(line)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)

    def plan(self) -> list[Step]:
        hints = (_said(f"coached.{key}") for key in ("notice", "idea", "move"))
        return [Step("coached", "", "", next(hints), next(hints), next(hints), why=_said("coached.why"), final=True)]

    @property
    def secrets(self) -> None:
        return None

    def is_answer(self, offer: Offer) -> bool:
        return False

    def _equation(self, offer: Offer, line: tree.Node) -> Check:
        if self._theirs:
            check = self._theirs.judge(offer)
            is_done = check.verdict is Verdict.SOLVED
            return replace(check, verdict=Verdict.PROGRESS, ask=_said("coached.follows")) if is_done else check
        if not LineGoal(Solve(show(line))).steps:
            return Check(Verdict.UNSUPPORTED, _said("coached.cannot_tell"))
        written = Written(show(line), _said("coached.their_set_up"))
        return Check(Verdict.PROGRESS, accepted=(written,), observation=_said("coached.set_up"))


def _arithmetic(line: tree.Relation | tree.Chain) -> Check:
    if "=" not in show(line) or any(sign in show(line) for sign in "<>≤≥"):
        return Check(Verdict.UNSUPPORTED, _said("coached.cannot_tell"))
    sides = last_link(sides_of(line))
    written = Written(" = ".join(map(show, sides)))
    return false_link(sides) or Check(Verdict.PROGRESS, accepted=(written,), observation=_said("coached.holds"))
