"""What a class's work shows: what to reteach, who needs the teacher, and where each pupil stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tutoros_tui.classroom import wishes
from tutoros_tui.classroom.grids import LOW, summary_of
from tutoros_tui.classroom.history import History, Written, nameless
from tutoros_tui.classroom.markbook import Markbook
from tutoros_tui.classroom.results import Status
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.seat import STUCK, is_stuck
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.learner.history import LATELY
from tutoros_tui.maths.mistakes.rules import catalogue, mistake_name
from tutoros_tui.sittings.classwork import title_of

_RETEACH, _EXAMPLES = 3, 3
_RECOVERED = 2
"""Problems done alone in that lesson since a mistake, after which it is taken to be behind the pupil."""
_LATEST_WORK = 3
"""Assignments in which a poor result is still news."""
_PRACTICE = 3


@dataclass(frozen=True)
class Reteach:
    mistake: str
    """Empty for the wrong lines of one lesson that no known mistake explains."""
    name: str
    lessons: str
    lines: tuple[Written, ...]
    """Each pupil's latest, starting with those who have not put it behind them."""
    still: int

    @property
    def unmended(self) -> tuple[Written, ...]:
        return self.lines[: self.still]

    def practice(self) -> Assignment:
        """For those who have not put it behind them, on the lesson in which most of them made it."""
        lessons = Counter(written.piece.attempt.lesson for written in self.unmended if written.piece.attempt.lesson)
        if not lessons:
            raise TutorError(told("assign.no_lesson" if self.still else "assign.nobody_needs"))
        pupils = tuple(written.pupil.id for written in self.unmended)
        return Assignment((lessons.most_common(1)[0][0],), different=True, until=_PRACTICE, pupils=pupils)

    @property
    def examples(self) -> tuple[Written, ...]:
        return self.lines[:_EXAMPLES]

    @property
    def idea(self) -> str:
        idea = str(catalogue().get(self.mistake, {}).get("teach", ""))
        return "" if "{" in idea else idea

    @property
    def counts(self) -> str:
        since = len(self.lines) - self.still
        return told("report.pupils", count=len(self.lines)) + told("report.since", count=since) * bool(since)


@dataclass(frozen=True)
class Need:
    pupil: History
    kind: str
    """Flagged, stuck, low, skipped or looked_up."""
    lesson: str
    why: str


class ClassReport:
    """`lesson` narrows it to one lesson."""

    def __init__(self, room: Room, pupils: list[History], hide_names: bool = False, lesson: str | None = None) -> None:
        self._room, self._lesson = room, lesson and room.library.card(lesson).id
        self.name, self.title, self.date = room.register.name, room.title, room.clock().date()
        self.pupils, self.hides_names = nameless(pupils) if hide_names else pupils, hide_names
        self.marks = Markbook(room, self.pupils, self.assignments)
        if self._lesson:
            only = ((p, tuple(x for x in p.pieces if x.record.lesson == self._lesson)) for p in self.pupils)
            self.pupils = [replace(pupil, pieces=pieces) for pupil, pieces in only]

    @cached_property
    def wishes(self) -> list[wishes.Wish]:
        """For the teacher's eyes: they are in no export, and are not shown while names are hidden."""
        return [] if self.hides_names else wishes.waiting(self._room)

    def name_of(self, pupil: str) -> str:
        return self._room.register.pupils[pupil].name

    @property
    def totals(self) -> str:
        done = [attempt for pupil in self.pupils for attempt in pupil.done]
        working = told("report.working", working=sum(bool(p.pieces) for p in self.pupils), pupils=len(self.pupils))
        alone = sum(attempt.alone for attempt in done)
        return told("report.totals", working=working, problems=len(done), alone=alone) if done else working

    @cached_property
    def reteach(self) -> list[Reteach]:
        """Ranked by pupils and not by lines, so that one pupil's bad day does not set the class's lesson."""
        latest: dict[tuple[str, str], dict[str, Written]] = defaultdict(dict)
        for pupil in self.pupils:
            for written in pupil.wrong_lines(pupil.pieces[-LATELY:]):
                mistake = written.line.mistake or ""
                latest[mistake, "" if mistake else written.piece.record.lesson][pupil.id] = written
        found = (self._topic(mistake, list(lines.values())) for (mistake, _), lines in latest.items())
        return sorted(found, key=lambda it: (not it.mistake, -it.still, -len(it.lines), it.name, it.lessons))[:_RETEACH]

    @cached_property
    def needs(self) -> list[Need]:
        return sorted((need for pupil in self.pupils for need in self.needs_of(pupil)), key=lambda need: need.kind)

    def needs_of(self, pupil: History) -> list[Need]:
        """A poor result says more than that the pupil is stuck in the same lesson."""
        poor = list(self._poor_results(pupil))
        explained = {need.lesson for need in poor if need.kind != "low"}
        struggles = [need for need in self._struggles(pupil) if need.kind != "stuck" or need.lesson not in explained]
        return [*struggles, *poor]

    def _struggles(self, pupil: History) -> Iterator[Need]:
        left_open = {piece.record.lesson: piece for piece in pupil.left_open}
        for lesson in sorted(pupil.lessons):
            standing, piece = pupil[lesson], left_open.get(lesson)
            if standing.flagged or (piece and piece.attempt.flagged):
                yield Need(pupil, "flagged", lesson, self.title(lesson))
            elif piece and is_stuck(piece.attempt.lines, piece.attempt.slips, piece.attempt.help_level):
                why = told("report.stopped_at", lesson=self.title(lesson), problem=piece.attempt.problem)
                yield Need(pupil, "stuck", lesson, why)
            elif standing.without_success >= STUCK:
                why = told("report.none_alone", lesson=self.title(lesson), count=standing.without_success)
                yield Need(pupil, "stuck", lesson, why)

    def _poor_results(self, pupil: History) -> Iterator[Need]:
        for work in self.latest_work:
            if not (result := self.marks.results(work).get(pupil.id)):
                continue
            is_low = result.share is not None and result.share < LOW
            kind = "looked_up" if result.looked_up else "skipped" if result.status is Status.SKIPPED else "low" * is_low
            if kind and (result.looked_up or not all(pupil[lesson].memory for lesson in work.lessons)):
                lesson = "" if work.lessons[1:] else work.lessons[0]
                yield Need(pupil, kind, lesson, f"{self.title_of(work)}, {result.score}")

    @cached_property
    def not_started(self) -> list[History]:
        return [pupil for pupil in self.pupils if self._status(pupil) is Status.NOT_STARTED]

    @cached_property
    def idle(self) -> dict[str, list[History]]:
        """Those with no work to show, under a label that says whether that is known or a machine has still to sync."""
        unheard = [pupil for pupil in self.pupils if self._status(pupil) is Status.NO_NEWS]
        label = told("report.not_started_latest" if self._open_now else "report.not_started")
        return {
            name: pupils for name, pupils in ((label, self.not_started), (told("report.no_news"), unheard)) if pupils
        }

    def _status(self, pupil: History) -> Status:
        """On the latest open assignment that was set for them or, with none, on any work at all."""
        results = (self.marks.results(work).get(pupil.id) for work in self._open_now)
        if latest := next(filter(None, results), None):
            return latest.status
        return Status.STARTED if pupil.pieces else Status.NO_NEWS if self._is_waiting else Status.NOT_STARTED

    @cached_property
    def _is_waiting(self) -> bool:
        return bool(self.marks.awaited())

    @cached_property
    def disputes(self) -> list[Written]:
        return [line for pupil in self.pupils for line in pupil.wrong_lines(pupil.pieces) if line.line.disputed]

    @cached_property
    def skills(self) -> list[str]:
        """The lessons that anyone has worked on or been set, in teaching order."""
        met = {lesson for pupil in self.pupils for lesson in pupil.lessons if not lesson.startswith("_")}
        met |= {lesson for work in self.assignments for lesson in work.lessons if self._lesson in (None, lesson)}
        cards = self._room.library.cards
        return [*(lesson for lesson in cards if lesson in met), *sorted(met - cards.keys())]

    def mastery(self, pupil: History, lesson: str) -> Mastery:
        begun = lesson in pupil.lessons and not pupil[lesson].attempts
        return Mastery.INSUFFICIENT_EVIDENCE if begun else pupil[lesson].mastery

    def tally(self, lesson: str) -> str:
        counts = Counter(self.mastery(pupil, lesson) for pupil in self.pupils)
        return ", ".join(f"{counts[level]} {told(f'mastery.{level}')}" for level in reversed(Mastery) if counts[level])

    @cached_property
    def assignments(self) -> list[Assignment]:
        return [work for work in self._room.register.assignments.values() if self._lesson in (None, *work.lessons)]

    def title_of(self, work: Assignment) -> str:
        return title_of(work, self._room.library.cards)

    def summary_of(self, work: Assignment) -> str:
        return summary_of(self.marks, work)

    def result_of(self, work: Assignment, pupil: History) -> str:
        return str(self.marks.results(work).get(pupil.id, ""))

    @property
    def latest_work(self) -> list[Assignment]:
        return self._open_now[:_LATEST_WORK]

    @cached_property
    def _open_now(self) -> list[Assignment]:
        return [work for work in reversed(self.assignments) if work.opens <= self.date.toordinal()]

    def _topic(self, mistake: str, lines: list[Written]) -> Reteach:
        lines.sort(key=_is_behind_them)
        lessons = ", ".join(dict.fromkeys(self.title(written.piece.record.lesson) for written in lines))
        name = mistake_name(mistake) if mistake else told("report.other_lines")
        return Reteach(mistake, name, lessons, tuple(lines), len(lines) - sum(map(_is_behind_them, lines)))


def _is_behind_them(written: Written) -> bool:
    then = written.piece.record
    since = (piece for piece in written.pupil.pieces if piece.record.order > then.order)
    return sum(piece.attempt.alone for piece in since if piece.record.lesson == then.lesson) >= _RECOVERED
