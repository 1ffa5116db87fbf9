"""Setting up a quiz."""

from collections.abc import Sequence

from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.offers import Offer
from tutoros_tui.sittings.wording import said

_TICKET, _EXAM, _LONGEST_EXAM = 3, 10, 20


def suggested(home: Home) -> list[str]:
    """The lessons worked on last, or else the one that is next."""
    lessons = home.map
    taught = sorted((name for name in lessons.cards if lessons[name].taught), key=lambda name: -lessons[name].worked)
    return taught[:_TICKET] or list(filter(None, [home.advised.lesson]))


def lengths(lessons: Sequence[str]) -> tuple[Offer, ...]:
    def of(kind: str, count: int) -> Offer:
        label, word = said(f"quiz.{kind}", count=count), said(f"quiz.typed.{kind}")
        return Offer(label, word, lambda school, seed: school.quiz(lessons, count, seed))

    return of("ticket", _TICKET), of("exam", min(max(_EXAM, len(lessons)), _LONGEST_EXAM))
