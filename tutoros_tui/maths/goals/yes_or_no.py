"""A question that is answered yes or no, after a test: is this a solution, is this point on the line."""

import re
from dataclasses import dataclass, replace

from tutoros_tui.maths.goals.cases import ending_in, said
from tutoros_tui.maths.goals.goal import Goal, Offer, Secrets
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Verdict, Written
from tutoros_tui.words import words


def yes_or_no(is_so: bool) -> str:
    return said("yes" if is_so else "no")


def working_in(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Without the closing "it is" or "it is not", which is no maths."""
    return tuple(line for line in lines if line not in (said("so.yes"), said("so.no")))


@dataclass
class YesOrNoGoal(Goal):
    testing: Goal
    last: Step
    """Its line is the answer, and its move asks for it."""

    def __post_init__(self) -> None:
        self.letters = self.testing.letters

    def judge(self, offer: Offer) -> Check:
        if reply := _reply_in(offer.maths):
            if reply == self.last.line:
                return Check(
                    Verdict.SOLVED, accepted=(Written(said("so.yes" if reply == yes_or_no(True) else "so.no")),)
                )
            return Check(Verdict.WRONG, ask=said("test_it"))
        check = self.testing.judge(offer)
        return (
            replace(check, verdict=Verdict.PROGRESS, ask=self.last.move) if check.verdict is Verdict.SOLVED else check
        )

    def plan(self) -> list[Step]:
        return ending_in((*self.testing.steps, self.last))

    @property
    def secrets(self) -> Secrets:
        return Secrets(self.last.line, tuple(step.line for step in self.steps[:-1]))

    def reads(self, text: str) -> bool:
        return bool(_reply_in(text)) or self.testing.reads(text)

    def is_answer(self, offer: Offer) -> bool:
        return bool(_reply_in(offer.maths))


def _reply_in(text: str) -> str:
    replies = words("maths/solving")["replies"]
    plain = " ".join(text.lower().replace("’", "'").strip(" .!?").split())
    return next((said(key) for key, pattern in replies.items() if re.fullmatch(pattern, plain)), "")
