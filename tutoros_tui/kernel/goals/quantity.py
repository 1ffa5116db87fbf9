"""A size with its unit and direction. The lesson supplies the answer, the steps and the known mistakes."""

from fractions import Fraction

from tutoros_tui.curriculum.problem import Quantity, Stepping
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.stepping import as_step, value_of, worked
from tutoros_tui.language.meaning import Hearing, Meaning
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate, holds
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written, note
from tutoros_tui.words import words


class QuantityGoal(Goal):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...]) -> None:
        self.wanted, self.lines = wanted, lines
        self.answer = " ".join(filter(None, (value_of(wanted.answer), wanted.unit, wanted.direction)))

    def judge(self, meaning: Meaning) -> Check:
        try:
            line = read(meaning.maths)
            if isinstance(line, tree.Relation | tree.Chain) and not holds(line):
                return Check(Verdict.WRONG, note("does_not_follow"), line.span)
            size = _size(meaning.maths)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)
        if size == _size(self.wanted.answer):
            return Check(Verdict.SOLVED, accepted=(Written(self.answer),))
        bare = not isinstance(line, tree.Relation | tree.Chain)
        if bare and (known := next((known for known in self.wanted.mistakes if _size(known.gives) == size), None)):
            return Check(Verdict.WRONG, span=line.span, mistake=known.id, ask=known.ask)
        if any(step.answer and _size(step.answer) == size for step in self.wanted.steps):
            return Check(Verdict.PROGRESS, accepted=(Written(show(line)),))
        return Check(Verdict.WRONG, span=line.span) if bare else Check(Verdict.ASIDE)

    def plan(self) -> list[Step]:
        reached, answer = {_size(line) for line in self.lines}, _size(self.wanted.answer)
        on_the_way = [step for step in self.wanted.steps if step.answer and _size(step.answer) != answer]
        done = max((index + 1 for index, step in enumerate(on_the_way) if _size(step.answer) in reached), default=0)
        last = next((step for step in reversed(self.wanted.steps) if step not in on_the_way), None)
        last = last or Stepping(words("kernel/goals/words")["finish"], answer=self.wanted.answer)
        return [
            *(as_step(step, worked(step.answer), False) for step in on_the_way[done:]),
            as_step(last, self.answer, True),
        ]

    @property
    def hearing(self) -> Hearing:
        return Hearing(wants_quantity=True)


def _size(text: str) -> Fraction:
    line = read(text)
    return evaluate(tree.children(line)[-1] if isinstance(line, tree.Relation | tree.Chain) else line)
