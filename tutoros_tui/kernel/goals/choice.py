"""One option out of several. The lesson supplies the answer, the steps and a question for each wrong option."""

from tutoros_tui.curriculum.problem import Choice, Stepping
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.stepping import as_step
from tutoros_tui.language.meaning import Hearing, Meaning
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Verdict, Written
from tutoros_tui.words import words


class ChoiceGoal(Goal):
    def __init__(self, wanted: Choice, lines: tuple[str, ...]) -> None:
        self.wanted = wanted

    def judge(self, meaning: Meaning) -> Check:
        if meaning.option is None:
            return Check(Verdict.UNREADABLE, words("kernel/goals/words")["pick_one"])
        picked = self.wanted.options[meaning.option]
        if picked == self.wanted.answer:
            return Check(Verdict.SOLVED, accepted=(Written(picked),))
        known = next((known for known in self.wanted.mistakes if known.gives == picked), None)
        return Check(Verdict.WRONG, mistake=known.id if known else None, ask=known.ask if known else "")

    def plan(self) -> list[Step]:
        written = self.wanted.steps[0] if self.wanted.steps else Stepping(words("kernel/goals/words")["rule_out"])
        return [as_step(written, self.wanted.answer, True)]

    @property
    def hearing(self) -> Hearing:
        return Hearing(options=self.wanted.options)
