"""A question whose first step is to write the line that the rest is worked from, as when substituting."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from tutoros_tui.maths.answers.stepping import with_lesson_mistake
from tutoros_tui.maths.goals.cases import ending_in
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Figure, KnownMistake
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.splitting import lines_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written


@dataclass
class LeadInGoal(Goal):
    first: Step
    rest: Goal
    """It starts from the first step's line, and has the lines accepted so far."""
    lines: tuple[str, ...]
    plain: Callable[[str], str]
    """A learner's line in the terms of the rest. Empty if it only repeats the question. It may raise a Refusal."""
    mistakes: Callable[[], Iterable[KnownMistake]] = tuple
    unexplained: str = ""
    """Asked of a wrong first line, where talk of the line that it should have been would give that away."""

    def __post_init__(self) -> None:
        self.letters = self.rest.letters

    def judge(self, offer: Offer) -> Check:
        if not (text := self._in_plain_terms(offer.maths)).strip():
            return Check(Verdict.ASIDE)
        check = self.rest.judge(replace(offer, maths=text))
        if not self.lines and check.verdict is Verdict.UNCHANGED:
            verdict = Verdict.PROGRESS if self.rest.steps else Verdict.SOLVED
            return Check(verdict, accepted=(Written(self.first.line, self.first.reason),))
        if not self.lines and check.accepted:
            # What was done to reach it would name a line that the learner never wrote.
            accepted = (Written(check.accepted[0].line), *check.accepted[1:])
            verdict = Verdict.PROGRESS if check.verdict is Verdict.DETOUR else check.verdict
            check = replace(check, verdict=verdict, accepted=accepted, note="")
        elif not self.lines and check.verdict is Verdict.WRONG:
            unseen = Check(Verdict.WRONG, ask=self.unexplained)
            check = unseen if self.unexplained else replace(check, note="", observation="")
        named = with_lesson_mistake(check, text, self._known) if check.verdict is Verdict.WRONG else check
        named = check if self.lines and check.mistake else named
        return named if text == offer.maths else replace(named, span=None, faulty=None)

    def plan(self) -> list[Step]:
        return self.rest.steps if self.lines else ending_in((self.first, *self.rest.steps))

    def reads(self, text: str) -> bool:
        with suppress(Refusal):
            plain = self.plain(text)
            return (plain != text and (not plain or bool(show(read(plain))))) or self.rest.reads(text)
        return self.rest.reads(text)

    def is_answer(self, offer: Offer) -> bool:
        return self.rest.is_answer(replace(offer, maths=self._in_plain_terms(offer.maths)))

    def try_out(self, wrong_line: str) -> str:
        return self.rest.try_out(self._in_plain_terms(wrong_line)) if self.lines else ""

    @property
    def proof(self) -> str:
        return self.rest.proof

    @property
    def picture(self) -> Figure | str | None:
        return self.rest.picture if self.lines else None

    @cached_property
    def _known(self) -> tuple[KnownMistake, ...]:
        with suppress(Refusal, ZeroDivisionError):
            return tuple(self.mistakes())
        return ()

    def _in_plain_terms(self, text: str) -> str:
        if len(text) > MAX_CHARACTERS:
            return text
        typed = [text[start:end] for start, end in lines_in(text)]
        plain = list(typed)
        for place, line in enumerate(typed):
            with suppress(Refusal):
                plain[place] = self.plain(line)
        return text if plain == typed else "\n".join(filter(None, plain))
