"""What a teacher sets, and the short code that carries all of it to a machine that has not been synced.

A code is three letters of settings, two for each lesson and three that check the whole. One more letter, before the
check, holds a quiz's answers back or says how many must be right. It has no vowels, so that it spells nothing and is
never taken for a word or a sum.
"""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product

from tutoros_tui.learner.calendar import FIRST_REAL_DATE
from tutoros_tui.learner.records import ASSIGNED

POLICIES = ("guided", "practice", "locked", "free", "teacher_override")
MOST_QUESTIONS, MOST_LESSONS, MOST_RIGHT, ROUNDS = 30, 12, 15, 25
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_THREE_LETTERS = len(_LETTERS) ** 3


@dataclass(frozen=True)
class Assignment:
    lessons: tuple[str, ...]
    questions: int = 0
    """How long a quiz is. With none, the lessons themselves are set."""
    policy: str = POLICIES[0]
    different: bool = False
    """Each pupil gets numbers of their own."""
    round: int = 0
    """Tells apart the times that the same thing is set, each with new numbers."""
    code: str = ""
    opens: int = 0
    """A day's ordinal. The code works before it."""
    pupils: tuple[str, ...] = ()
    """Empty for the whole class."""
    group: str = ""
    until: int = 0
    """Each lesson goes on until this many are right."""
    held: bool = False
    """A quiz shows no marks or answers until it is released."""
    set_on: int = 0
    due: int = 0
    released: int = 0
    """Days' ordinals, or 0 for none."""
    closes: str = ""
    """A date and time on the classroom's clocks, in ISO form. No answer counts after it."""

    @property
    def is_held(self) -> bool:
        return self.held and not self.released

    @property
    def closing(self) -> datetime | None:
        return datetime.fromisoformat(self.closes) if self.closes else None

    def is_believable(self, now: datetime) -> bool:
        """A clock that says that this has not been set yet is wrong. A day is allowed for time zones."""
        return now.toordinal() >= max(FIRST_REAL_DATE, self.set_on - 1)

    def has_opened(self, now: datetime) -> bool:
        """A wrong clock never keeps work hidden."""
        return self.opens <= now.toordinal() or not self.is_believable(now)

    def has_closed(self, now: datetime) -> bool:
        return bool(self.closing and now.replace(tzinfo=None) > self.closing)

    @property
    def tasks(self) -> dict[str, str]:
        """The key of each sitting, with its lesson. A quiz is one sitting with no lesson."""
        stem = ASSIGNED + self.code.lower()
        return {f"{stem}-{n}": lesson for n, lesson in enumerate(("",) if self.questions else self.lessons)}

    def coded(self) -> "Assignment":
        settings = (self.round * (MOST_QUESTIONS + 1) + self.questions) * 2 + self.different
        settings = settings * len(POLICIES) + POLICIES.index(self.policy)
        extra = _spelled(more, 1) if (more := self.held if self.questions else self.until) else ""
        check = zlib.crc32(f"{settings}{extra} {' '.join(self.lessons)}".encode())
        letters = _spelled(settings + check % _THREE_LETTERS, 3) + "".join(map(_tag, self.lessons)) + extra
        return replace(self, code="-".join(re.findall(".{1,4}(?:.$)?", letters + _spelled(check, 3))))


def looks_like_code(typed: str) -> bool:
    return bool(re.fullmatch(f"[{_LETTERS}]{{7,{7 + 2 * MOST_LESSONS}}}", _letters(typed)))


def from_code(typed: str, lessons: Iterable[str]) -> Assignment | None:
    """None if it is mistyped, or names a lesson that is not among these."""
    if not looks_like_code(typed):
        return None
    letters, tags = _letters(typed), {lesson: _tag(lesson) for lesson in lessons}
    rest, policy = divmod((_number(letters[:3]) - _number(letters[-3:])) % _THREE_LETTERS, len(POLICIES))
    rest, different = divmod(rest, 2)
    time, questions = divmod(rest, MOST_QUESTIONS + 1)
    more = _number(letters[-4]) if len(letters) % 2 else 0
    until, held = (0, bool(more)) if questions else (more, False)
    choices = ([lesson for lesson in tags if tags[lesson] == tag] for tag in re.findall("..", letters[3:-3]))
    meant = (
        Assignment(named, questions, POLICIES[policy], bool(different), time, until=until, held=held).coded()
        for named in product(*choices)
        if named and len(set(named)) == len(named)
    )
    return next((assignment for assignment in meant if _letters(assignment.code) == letters), None)


def _letters(typed: str) -> str:
    return re.sub(r"^CODE|[\s.:–—-]", "", typed.strip().upper())


def _tag(lesson: str) -> str:
    return _spelled(zlib.crc32(lesson.encode()), 2)


def _spelled(number: int, length: int) -> str:
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(length))


def _number(letters: str) -> int:
    return sum(_LETTERS.index(letter) * int(len(_LETTERS) ** place) for place, letter in enumerate(letters))
