"""What a class's work shows: what to reteach, who needs the teacher, and where each pupil stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from tutoros_tui.classroom.history import History, Piece, Written, nameless
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import told
from tutoros_tui.kernel.labels import Mastery, Outcome
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.learner.history import LATELY
from tutoros_tui.maths.mistakes.rules import catalogue, mistake_name
from tutoros_tui.sittings.classwork import title_of

_RETEACH, _EXAMPLES = 3, 3
_RECOVERED = 2
"""Problems done alone in that lesson since a mistake, after which it is taken to be behind the pupil."""
_STUCK = 3
"""Problems in a row with none done alone, or wrong lines on one that is still unfinished."""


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
    """Flagged or stuck."""
    lesson: str
    why: str


class ClassReport:
    """`lesson` narrows it to one lesson."""

    def __init__(self, room: Room, pupils: list[History], hide_names: bool = False, lesson: str | None = None) -> None:
        self._room, self._lesson = room, lesson and room.library.card(lesson).id
        self.name, self.title, self.date = room.register.name, room.title, room.clock().date()
        if self._lesson:
            pupils = [replace(p, pieces=tuple(x for x in p.pieces if x.record.lesson == self._lesson)) for p in pupils]
        self.pupils = nameless(pupils) if hide_names else pupils

    @property
    def totals(self) -> str:
        done = [piece.attempt for pupil in self.pupils for piece in pupil.pieces if piece.finished]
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

    def needs_of(self, pupil: History) -> Iterator[Need]:
        left_open = {piece.record.lesson: piece for piece in pupil.left_open}
        for lesson in sorted(pupil.lessons):
            standing, piece = pupil[lesson], left_open.get(lesson)
            if standing.flagged or (piece and piece.attempt.flagged):
                yield Need(pupil, "flagged", lesson, self.title(lesson))
            elif piece and _is_stuck_on(piece):
                why = told("report.stopped_at", lesson=self.title(lesson), problem=piece.attempt.problem)
                yield Need(pupil, "stuck", lesson, why)
            elif standing.without_success >= _STUCK:
                why = told("report.none_alone", lesson=self.title(lesson), count=standing.without_success)
                yield Need(pupil, "stuck", lesson, why)

    @cached_property
    def not_started(self) -> list[History]:
        """With no work at all, or none on the latest open assignment that was set for them."""

        def has_started(pupil: History) -> bool:
            latest = next((work for work in self._open_now if self.is_set_for(work, pupil)), None)
            return bool(_work_on(latest, pupil) if latest else pupil.pieces)

        return [pupil for pupil in self.pupils if not has_started(pupil)]

    @property
    def not_started_label(self) -> str:
        return told("report.not_started_latest" if self._open_now else "report.not_started")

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

    def is_set_for(self, work: Assignment, pupil: History) -> bool:
        return not work.pupils or pupil.id in map(self._room.register.current, work.pupils)

    def title_of(self, work: Assignment) -> str:
        return title_of(work, self._room.library.cards)

    def summary_of(self, work: Assignment) -> str:
        pupils = [pupil for pupil in self.pupils if self.is_set_for(work, pupil)]
        done = told("assign.handed_in", done=sum(_handed_in(work, pupil) for pupil in pupils), count=len(pupils))
        opens = told("assign.opens", day=date.fromordinal(work.opens)) if work.opens > self.date.toordinal() else ""
        numbers = told("assign.different" if work.different else "assign.same")
        return ", ".join(filter(None, (done, opens, "" if work.questions else work.policy, numbers)))

    def result_of(self, work: Assignment, pupil: History) -> str:
        if not (pieces := _work_on(work, pupil)):
            return told("mastery.not_started") if self.is_set_for(work, pupil) else ""
        if not _handed_in(work, pupil):
            return told("assign.begun")
        done = [piece for piece in pieces if piece.finished]
        if not work.questions:
            return told("assign.alone", alone=sum(piece.attempt.alone for piece in done), count=len(done))
        # A question met again, at another seat or by starting over, counts as it went the first time.
        firsts = {piece.record.place: piece.attempt.outcome for piece in reversed(done)}
        return told("assign.score", right=list(firsts.values()).count(Outcome.SOLVED), count=work.questions)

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


def _is_stuck_on(piece: Piece) -> bool:
    wrong = sum(line.times for line in piece.attempt.lines if not line.right)
    return wrong + piece.attempt.slips >= _STUCK or piece.attempt.help_level >= Level.FRAME


def _work_on(work: Assignment, pupil: History) -> list[Piece]:
    tasks = work.tasks
    return [piece for piece in pupil.pieces if piece.record.task in tasks]


def _handed_in(work: Assignment, pupil: History) -> bool:
    return all(pupil[task].handed_in for task in work.tasks)
