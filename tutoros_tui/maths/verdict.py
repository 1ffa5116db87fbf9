"""What can be said of a line."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.words import Phrasebook

note = Phrasebook("maths/notes")
_NO_REPLIES = Expects()


class Verdict(StrEnum):
    SOLVED = "solved"
    PROGRESS = "progress"
    DETOUR = "detour"
    UNCHANGED = "unchanged"
    ASIDE = "aside"
    CLOSE = "close"
    UNREADABLE = "unreadable"
    UNSUPPORTED = "unsupported"
    WRONG = "wrong"


ACCEPTED = frozenset({Verdict.SOLVED, Verdict.PROGRESS, Verdict.DETOUR})
NOT_FOLLOWED = frozenset({Verdict.WRONG, Verdict.UNREADABLE, Verdict.UNSUPPORTED})


@dataclass(frozen=True)
class Written:
    """A true line as the tutor prints it, with what was done to reach it."""

    line: str
    note: str = ""


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    note: str = ""
    """What was observed."""
    span: Span | None = None
    """The characters of the new line that are at fault."""
    mistake: str | None = None
    """The one known mistake that reproduces the line."""
    observation: str = ""
    """What was observed, as a sentence for the learner. It never holds the right line."""
    ask: str = ""
    """A question about the fault, or what an unfinished or rounded answer still needs."""
    teach: str = ""
    """The mistake taught head on, on none of the problem's numbers."""
    accepted: tuple[Written, ...] = ()
    """The true lines in the message. A wrong line can follow some."""
    faulty: Span | None = None
    """The wrong line within a message that holds several."""
    expects: Expects = _NO_REPLIES
    """For the question in `ask`."""

    def after(self, accepted: tuple[Written, ...]) -> "Check":
        """For a whole message, in which these lines were true."""
        return self if accepted == self.accepted else replace(self, accepted=accepted)


class Refusal(TutorError):
    """A line that gets no judgement, and so costs the learner nothing."""

    verdict = Verdict.UNREADABLE

    def __init__(self, key: str, span: Span | None = None, **facts: object) -> None:
        super().__init__(note(key, **facts))
        self.span = span


class Unreadable(Refusal):
    """Cannot be read, is ambiguous, or is past a limit."""


class Unsupported(Refusal):
    """Readable, but outside what can be checked exactly."""

    verdict = Verdict.UNSUPPORTED
