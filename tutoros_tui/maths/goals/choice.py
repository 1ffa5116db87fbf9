"""One option out of several. The lesson supplies the answer, the step and a question for each wrong option."""

from tutoros_tui.maths.answers.stepping import as_step, mistaken, said
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Choice, Stepping
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written


class ChoiceGoal(Goal):
    def __init__(self, wanted: Choice) -> None:
        self.wanted, self.options = wanted, wanted.options

    def judge(self, offer: Offer) -> Check:
        spelt = {option.lower(): option for option in self.options}.get(offer.maths.strip(" .").lower())
        spelt = spelt or self._typed(offer.maths)
        if not (picked := spelt if offer.option is None else self.options[offer.option]):
            return Check(Verdict.UNREADABLE, said("pick_one"))
        if picked == self.wanted.answer:
            return Check(Verdict.SOLVED, accepted=(Written(picked),))
        return mistaken(next((known for known in self.wanted.mistakes if known.gives == picked), None))

    def is_answer(self, offer: Offer) -> bool:
        return offer.option is not None or self.reads(offer.maths)

    def reads(self, text: str) -> bool:
        return bool(self._typed(text))

    def _typed(self, text: str) -> str:
        """The option that this spells with a keyboard's signs: `sqrt 56` for `√56`. Equal value is not enough."""
        maths = _in_print(text)
        same = [option for option in self.options if maths and not option.isascii() and _in_print(option) == maths]
        return same[0] if len(same) == 1 else ""

    def plan(self) -> list[Step]:
        written = self.wanted.steps[0] if self.wanted.steps else Stepping(said("rule_out"))
        return [as_step(written, self.wanted.answer, True)]


def _in_print(text: str) -> str:
    try:
        return show(read(text))
    except Refusal:
        return ""
