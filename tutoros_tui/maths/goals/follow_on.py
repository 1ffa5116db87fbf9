"""A number that is wanted once something has been solved: `If 2x + 3 = 11, find 3x`."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from tutoros_tui.maths.answers.numerals import false_link, sides_of, still_wanted
from tutoros_tui.maths.answers.stepping import with_lesson_mistake
from tutoros_tui.maths.goals.cases import ending_in, said
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Figure, KnownMistake
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality, lines_of
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict, Written


@dataclass
class FollowOnGoal(Goal):
    solving: Goal
    last: Step
    """Its line is the number that is wanted."""
    wanted: Node | None = None
    """What the number is the value of, if that can be written."""
    mistakes: Callable[[], Iterable[KnownMistake]] = tuple

    def __post_init__(self) -> None:
        self.letters = self.solving.letters

    def judge(self, offer: Offer) -> Check:
        *earlier, (start, _) = lines_of(offer.maths) or [(0, 0)]
        if ending := self._as_the_number(offer.maths[start:]):
            before = self.solving.judge(replace(offer, maths=offer.maths[:start])) if earlier else Check(Verdict.ASIDE)
            return (
                before
                if before.verdict is Verdict.WRONG
                else replace(ending, accepted=before.accepted + ending.accepted)
            )
        if self.wanted and not tree.letters(self.wanted) <= self.letters:
            offer = replace(offer, maths=re.sub(rf"^ *{re.escape(show(self.wanted))} *=", "", offer.maths))
        check = self.solving.judge(offer)
        is_bare = not any(sign in offer.maths for sign in "=<>≤≥,±") and not self.solving.reads(offer.maths)
        if is_bare and check.verdict not in (*ACCEPTED, Verdict.UNCHANGED) and _is_a_number(offer.maths):
            wrong = Check(Verdict.WRONG, said("not_wanted_note"), ask=said("how_got"))
            return with_lesson_mistake(wrong, offer.maths, tuple(self.mistakes()))
        is_done = check.verdict is Verdict.SOLVED or (check.verdict is Verdict.UNCHANGED and not self.solving.steps)
        return (
            replace(check, verdict=Verdict.PROGRESS if check.accepted else check.verdict, ask=said("follow_on"))
            if is_done
            else check
        )

    def plan(self) -> list[Step]:
        return ending_in((*self.solving.steps, self.last))

    def reads(self, text: str) -> bool:
        return self.solving.reads(text) or ("=" in text and bool(self._as_the_number(text)))

    def is_answer(self, offer: Offer) -> bool:
        return _is_a_number(offer.maths)

    @property
    def picture(self) -> Figure | str | None:
        return self.solving.picture

    def _as_the_number(self, text: str) -> Check | None:
        with suppress(Refusal):
            line = read(text.lstrip("= "))
            sides = [side for side in sides_of(line) if side != self.wanted]
            if (len(sides_of(line)) > 1 and not is_equality(line)) or not sides or any(map(tree.letters, sides)):
                return None
            if exact(sides[-1]) == exact(read(self.last.line)) and not false_link(sides):
                if still_wanted(sides[-1], ""):
                    return Check(Verdict.ASIDE, ask=said("work_it_out"))
                return Check(Verdict.SOLVED, accepted=(Written(show(line)),))
        return None


def _is_a_number(text: str) -> bool:
    try:
        line = read(text)
        return len(sides_of(line)) == 1 and not tree.letters(line) and not still_wanted(line, "")
    except Refusal:
        return False
