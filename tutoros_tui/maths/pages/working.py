"""One problem on a written page, with the marks of the lines under it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.splitting import answer_in_words
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.pages.page import Line, is_prose, without_lead_in
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import NOT_FOLLOWED, Check, Verdict
from tutoros_tui.words import words

Hear = Callable[[str, frozenset[str]], str]
"""The maths that a sentence offers, given the problem's letters. Empty if it offers none."""


@dataclass
class Working:
    """One problem on the page. Marking stops at the first line that is wrong or cannot be read."""

    problem: Line
    task: Task | None
    """None if the problem cannot be read."""
    doubt: Check | None = None
    """Why the problem's own line could not be checked."""
    marks: list[tuple[Line, Check]] = field(default_factory=list)
    unmarked: list[Line] = field(default_factory=list)
    """Maths below where marking stopped, and notes that hold a number."""

    @property
    def stop(self) -> tuple[Line, Check] | None:
        return self.marks[-1] if self.marks and self.marks[-1][1].verdict in NOT_FOLLOWED else None

    @property
    def fault(self) -> tuple[Line, Check] | None:
        return (self.problem, self.doubt) if self.doubt else self.stop

    @property
    def stopped(self) -> bool:
        return bool(self.stop or not self.task)

    @property
    def solved(self) -> bool:
        return not self.stop and any(check.verdict is Verdict.SOLVED for _, check in self.marks)

    @property
    def steps(self) -> list[Line]:
        """The lines of maths under the problem's own, marked or not."""
        lines = (*(line for line, _ in self.marks), *(line for line in self.unmarked if not is_prose(line.text)))
        return [line for line in lines if line.number != self.problem.number]

    def judged(self, text: str) -> Check:
        assert self.task
        reached = [written.line for _, check in self.marks for written in check.accepted]
        maths = [line for line in reached if not answer_in_words(line)]
        return judge(self.task, read(maths[-1]) if maths else self.task.start, text)

    def add(self, line: Line, hear: Hear) -> None:
        if self.stopped:
            self.unmarked.append(line)
            return
        step = without_lead_in(line)
        check = self.judged(step.text)
        if check.verdict is not Verdict.UNREADABLE or not self.add_sentence(line, hear):
            self.marks.append((step, check))

    def add_sentence(self, line: Line, hear: Hear) -> bool:
        """False if it offers nothing to mark."""
        if self.stop or not self.task or not re.search("[a-zA-Z]{2}", line.text):
            return False
        # Under a finished problem, "Well done, 10/10" is no second answer.
        if self.solved and not re.search(words("maths/marking")["answering"], line.text, re.IGNORECASE):
            return False
        if maths := hear(line.text, self.task.letters):
            self.marks.append((line, replace(self.judged(maths), span=None)))
        return bool(maths)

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
