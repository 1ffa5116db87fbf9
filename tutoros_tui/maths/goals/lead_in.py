"""A question whose first step is to write the line that the rest is worked from, as when substituting."""

import re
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
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written


def as_they_named_it(line: Node, lines: tuple[str, ...]) -> Node:
    """A line in one letter, in the letter that the learner chose."""
    theirs = tree.letters(read(lines[0])) if lines else ()
    return tree.renamed(line, dict.fromkeys(tree.letters(line), min(theirs))) if theirs else line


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
    on_the_way: Callable[[str], Check | None] = lambda _: None
    """Judges working that comes before the first step. It may raise a Refusal."""

    def __post_init__(self) -> None:
        self.letters = self.rest.letters

    def judge(self, offer: Offer) -> Check:
        if early := self._early(offer.maths):
            return early
        if not (text := self._in_plain_terms(offer.maths)).strip():
            return Check(Verdict.UNCHANGED)
        check = self._in_their_letter(self.rest.judge(replace(offer, maths=text)), offer.maths)
        if not self.lines and check.verdict is Verdict.UNCHANGED:
            verdict = Verdict.PROGRESS if self.rest.steps else Verdict.SOLVED
            return self._in_their_letter(Check(verdict, accepted=(Written(self.first.line),)), offer.maths)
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
        is_ours = any(known.id == named.mistake for known in self._known) if named.verdict is Verdict.WRONG else True
        if not is_ours and not self.lines and self._is_met_in_the_working(text):
            return Check(Verdict.ASIDE)
        return named if text == offer.maths else replace(named, span=None, faulty=None)

    def plan(self) -> list[Step]:
        return self.rest.steps if self.lines else ending_in((self.first, *self.rest.steps))

    def reads(self, text: str) -> bool:
        if self._early(text):
            return True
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

    def _early(self, text: str) -> Check | None:
        with suppress(Refusal):
            return self.on_the_way(text)
        return None

    def _is_met_in_the_working(self, text: str) -> bool:
        """A number by itself, such as the 12 of 3 × 4 + 2, or the 28 of 4n = 28."""
        with suppress(Refusal):
            given, offered = tree.pieces(read(self.first.line)), read(text)
            later = (piece for step in self.rest.steps[:-1] for piece in tree.children(read(step.line)))
            return offered not in given and offered in later
        return False

    def _in_their_letter(self, check: Check, typed: str) -> Check:
        """Where the first line may use any letter, it stays as the learner wrote it."""
        theirs = set(re.findall("(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z])", typed))
        if self.lines or not self.unexplained or len(theirs) != 1 or len(self.letters) != 1:
            return check
        ours, chosen = min(self.letters), theirs.pop()
        return replace(
            check, accepted=tuple(Written(each.line.replace(ours, chosen), each.note) for each in check.accepted)
        )

    def _in_plain_terms(self, text: str) -> str:
        if len(text) > MAX_CHARACTERS:
            return text
        typed = [text[start:end] for start, end in lines_in(text)]
        plain = list(typed)
        for place, line in enumerate(typed):
            with suppress(Refusal):
                plain[place] = self.plain(line)
        return text if plain == typed else "\n".join(filter(None, plain))
