"""One problem on a written page, with the marks of the lines under it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.opening import goal_for
from tutoros_tui.maths.goals.specs import Coached, Spec
from tutoros_tui.maths.lines.remarks import without_notes
from tutoros_tui.maths.lines.splitting import answer_in_words
from tutoros_tui.maths.pages.page import Line, is_prose
from tutoros_tui.maths.verdict import NOT_FOLLOWED, Check, Refusal, Verdict
from tutoros_tui.words import words

Hear = Callable[[str, Goal], Offer | None]
"""What a sentence offers towards a goal, if anything."""
_NOT_READ = (Verdict.UNREADABLE, Verdict.UNSUPPORTED)


@dataclass
class Working:
    """One problem on the page. Marking stops at the first line that is wrong or cannot be read."""

    problem: Line
    spec: Spec | None
    """None if the problem cannot be read."""
    asked: str = ""
    """The problem with the instruction of its heading."""
    doubt: Check | None = None
    """Why the problem's own line could not be checked."""
    marks: list[tuple[Line, Check]] = field(default_factory=list)
    unmarked: list[Line] = field(default_factory=list)
    """Maths below where marking stopped, and notes that hold a number."""

    @property
    def knows_answer(self) -> bool:
        return self.spec is not None and not isinstance(self.spec, Coached)

    @property
    def opening(self) -> Goal:
        """The goal before any step."""
        return self._goal_after(())

    @property
    def stop(self) -> tuple[Line, Check] | None:
        return self.marks[-1] if self.marks and self.marks[-1][1].verdict in NOT_FOLLOWED else None

    @property
    def fault(self) -> tuple[Line, Check] | None:
        return (self.problem, self.doubt) if self.doubt else self.stop

    @property
    def stopped(self) -> bool:
        return bool(self.stop or not self.spec)

    @property
    def solved(self) -> bool:
        return not self.stop and any(check.verdict is Verdict.SOLVED for _, check in self.marks)

    @property
    def steps(self) -> list[Line]:
        """The lines of maths under the problem's own, marked or not."""
        lines = (*(line for line, _ in self.marks), *(line for line in self.unmarked if not is_prose(line.text)))
        return [line for line in lines if line.number != self.problem.number]

    def judged(self, text: str) -> Check:
        return self._judged(Offer(text))

    def add(self, line: Line, hear: Hear) -> None:
        if self.stopped:
            self.unmarked.append(line)
            return
        step = replace(line, text=without_notes(line.text))
        check = self.judged(step.text)
        if check.verdict not in _NOT_READ or not self.add_sentence(line, hear):
            self.marks.append((step, check))

    def add_sentence(self, line: Line, hear: Hear) -> bool:
        """False if it offers nothing to mark."""
        if self.stopped or not re.search(r"[^\W\d]{2}|[£$€°]", line.text):
            return False
        # Under a finished problem, "Well done, 10/10" is no second answer.
        if self.solved and not re.search(words("maths/marking")["answering"], line.text, re.IGNORECASE):
            return False
        if (check := self.judged(line.text)).verdict in _NOT_READ:
            if not (offer := hear(line.text, self._goal_now())):
                return False
            check = replace(self._judged(offer), span=None)
        self.marks.append((line, check))
        return True

    def _judged(self, offer: Offer) -> Check:
        try:
            check = self._goal_now().judge(offer)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal))
        is_a_result = check.verdict is Verdict.UNREADABLE and offer.maths.lstrip().startswith("=")
        is_out_of_reach = not self.knows_answer and (check.verdict is Verdict.UNSUPPORTED or is_a_result)
        return replace(check, note=words("maths/marking")["not_worked_out"]) if is_out_of_reach else check

    def _goal_now(self) -> Goal:
        reached = (written.line for _, check in self.marks for written in check.accepted)
        return self._goal_after(tuple(line for line in reached if not answer_in_words(line)))

    def _goal_after(self, lines: tuple[str, ...]) -> Goal:
        assert self.spec
        return goal_for(self.spec, (*self._set_up, *lines), self.asked)

    @cached_property
    def _set_up(self) -> tuple[str, ...]:
        """An equation under a heading that is not understood can still have its steps checked."""
        if not isinstance(self.spec, Coached):
            return ()
        return tuple(written.line for written in goal_for(self.spec).judge(Offer(self.problem.text)).accepted)

    def query_last_sentence(self) -> None:
        """Unfinished work that ends in a sentence with a number in it has an answer that nobody has checked."""
        said = words("maths/marking")
        if self.stopped or self.solved or not self.unmarked:
            return
        last = self.unmarked[-1]
        if all(line.number < last.number for line in self.steps) and not re.search(
            said["move"], last.text, re.IGNORECASE
        ):
            self.marks.append((self.unmarked.pop(), Check(Verdict.UNREADABLE, said["unread_answer"])))
