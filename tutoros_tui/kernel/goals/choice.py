"""One option out of several. The lesson supplies the answer, the step and a question for each wrong option."""

from tutoros_tui.curriculum.problem import Choice, Stepping
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.stepping import as_step, mistaken, said
from tutoros_tui.language.meaning import Hearing, Meaning
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Verdict, Written


class ChoiceGoal(Goal):
    def __init__(self, wanted: Choice, lines: tuple[str, ...]) -> None:
        self.wanted = wanted

    def judge(self, meaning: Meaning) -> Check:
        if meaning.option is None:
            return Check(Verdict.UNREADABLE, said("pick_one"))
        picked = self.wanted.options[meaning.option]
        if picked == self.wanted.answer:
            return Check(Verdict.SOLVED, accepted=(Written(picked),))
        return mistaken(next((known for known in self.wanted.mistakes if known.gives == picked), None))

    def is_answer(self, meaning: Meaning) -> bool:
        return meaning.option is not None

    def plan(self) -> list[Step]:
        written = self.wanted.steps[0] if self.wanted.steps else Stepping(said("rule_out"))
        return [as_step(written, self.wanted.answer, True)]

    @property
    def hearing(self) -> Hearing:
        return Hearing(options=self.wanted.options)
