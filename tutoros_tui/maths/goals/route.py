"""An answer with a route of calculations that leads to it. A lesson supplies them, or a topic does."""

import re
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.answer import Answer, type_of
from tutoros_tui.maths.answers.givens import POINT
from tutoros_tui.maths.answers.measure import style_of
from tutoros_tui.maths.answers.stepping import as_step, other_list, said
from tutoros_tui.maths.answers.worth import worth
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.span import Span, spans_between
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import words


class RouteGoal(Goal):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...] = (), prompt: str = "") -> None:
        self.wanted, self.lines, self.prompt = wanted, lines, prompt
        self.answer = self._answer_after(lines)
        self.letters = self.answer.letters
        self.unit = None if self.letters else wanted.unit

    def judge(self, offer: Offer) -> Check:
        """Judges a message of one or more lines, up to the first that is wrong or finishes the problem."""
        maths = offer.maths
        if step := self._list_on_the_way(maths):
            return self.answer.route.progress(step)
        if unmatched := self._other_list(maths):
            return unmatched
        spans = spans_between(_between_lines(), maths)
        if len(spans) < 2 or self.answer.is_a_list or POINT.fullmatch(maths) or self.reads(maths):
            return _judged(self.answer, offer)
        if "=" in maths:
            return self._judge_lines(offer, spans)
        # "Rise 6, run 3" is working. Among several guesses, a right one is no answer and a wrong one no slip.
        listed = replace(offer, named=True)
        if all(self._judge_lines(listed, [span]).verdict is not Verdict.WRONG for span in spans):
            return self._judge_lines(listed, spans)
        return Check(Verdict.UNREADABLE, said("one_at_a_time"))

    def plan(self) -> list[Step]:
        if left := self.answer.step_left():
            return [as_step(left, self.answer.written, True)]
        return self.answer.route.steps(self.answer.written, style_of(self.wanted))

    def reads(self, text: str) -> bool:
        with suppress(Refusal):
            return bool(self._list_on_the_way(text) or self._other_list(text)) or self.answer.reads(text)
        return False

    def is_answer(self, offer: Offer) -> bool:
        return self.judge(offer).verdict in (Verdict.SOLVED, Verdict.WRONG, Verdict.CLOSE)

    def _list_on_the_way(self, text: str) -> str:
        """A step may be a list or a point where the answer is not, as the values in order are for a median."""
        if "," not in text:
            return ""
        with suppress(Refusal):
            if isinstance(value := worth(text), tuple) and value in self.answer.route.usual_stops:
                return ", ".join(map(show, items_in(text)))
        return ""

    def _other_list(self, text: str) -> Check | None:
        return None if self.answer.is_a_list else other_list(text, (step.answer for step in self.wanted.steps[:-1]))

    def _judge_lines(self, offer: Offer, spans: list[Span]) -> Check:
        accepted: tuple[Written, ...] = ()
        for start, end in spans:
            # A unit or direction belongs to the last line of working, but a list shares its unit.
            unit = "" if "=" in offer.maths or offer.unit == "%" else offer.unit
            heard = offer if end == spans[-1][1] else replace(offer, unit=unit, direction="")
            answer = (
                self._answer_after((*self.lines, *(written.line for written in accepted))) if accepted else self.answer
            )
            check = _judged(answer, replace(heard, maths=" " * start + offer.maths[start:end]))
            accepted += check.accepted
            if check.verdict in (Verdict.WRONG, Verdict.SOLVED):
                break
        moved_on = accepted and check.verdict in (Verdict.ASIDE, Verdict.UNCHANGED)
        verdict = Verdict.PROGRESS if moved_on else check.verdict
        return replace(check, verdict=verdict, accepted=accepted, faulty=(start, end) if len(spans) > 1 else None)

    def _answer_after(self, lines: tuple[str, ...]) -> Answer:
        return type_of(self.wanted)(self.wanted, lines, self.prompt)


def _judged(answer: Answer, offer: Offer) -> Check:
    try:
        return answer.judge(offer)
    except Refusal as refusal:
        return Check(refusal.verdict, str(refusal), refusal.span)


@per_language()
def _between_lines() -> re.Pattern[str]:
    return re.compile(rf"[\n;→⇒]|->|,\s|\b(?:{words('maths/numbers')['links']})\b")
