"""Every pupil's result on every assignment, and what they add up to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from statistics import fmean, median_low

from tutoros_tui.classroom.history import History, Piece
from tutoros_tui.classroom.machines import Heard, Machines
from tutoros_tui.classroom.results import Marker, Plan, Question, Result, verdict_on
from tutoros_tui.classroom.room import Room
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.learner.calendar import FIRST_REAL_DATE
from tutoros_tui.maths.mistakes.rules import mistake_name
from tutoros_tui.regional import in_local_notation
from tutoros_tui.sittings.classwork import title_of

_OUT_OF_USE = timedelta(days=28)
"""A machine that has been silent this long is no longer waited for."""
_HARDEST, _COMMONEST = 5, 3


@dataclass(frozen=True)
class Hard:
    """One question or, where pupils had their own numbers, one kind of question."""

    work: Assignment
    example: str
    is_one_question: bool
    right: int
    tried: int
    wrong_answers: list[tuple[str, int]]
    """With how many pupils gave each. Over different numbers, they are named mistakes."""


class Markbook:
    def __init__(self, room: Room, pupils: list[History], assignments: list[Assignment]) -> None:
        self._room, self.pupils, self.assignments = room, pupils, assignments
        self.name, self.now, self.cards = room.register.name, room.clock(), room.library.cards
        self.class_id = room.register.id
        self._results: dict[str, dict[str, Result]] = {}
        self._plans: dict[str, Plan] = {}

    def results(self, work: Assignment) -> dict[str, Result]:
        """By the id of each pupil that it was set for, or who did it all the same."""
        if work.code not in self._results:
            plans = [self._plan(work, lesson) for lesson in work.tasks.values()]
            marker = Marker(work, plans, self.now.date(), work.has_closed(self.now), not self.awaited(work))
            named, tasks = {self._room.register.current(pupil) for pupil in work.pupils}, work.tasks.keys()
            pupils = (p for p in self.pupils if not named or p.id in named or any(t in p.by_task for t in tasks))
            self._results[work.code] = {pupil.id: marker.result(pupil) for pupil in pupils}
        return self._results[work.code]

    def results_of(self, pupil: History) -> list[Result]:
        return [result for work in self.assignments if (result := self.results(work).get(pupil.id))]

    def title(self, work: Assignment) -> str:
        return title_of(work, self.cards)

    @cached_property
    def machines(self) -> list[Heard]:
        return Machines(self._room).others()

    def awaited(self, work: Assignment | None = None) -> list[Heard]:
        """Machines that have not synced since the class did the work. Any pupil may have sat at any of them."""
        tasks = list(work.tasks) if work else []
        theirs = ([x for t in tasks for x in p.by_task.get(t, ())] if work else p.pieces for p in self.pupils)
        times = (pieces[-1].record.at for pieces in theirs if pieces)
        dated = [at for at in times if at.toordinal() >= FIRST_REAL_DATE and at <= self.now]
        worked = median_low(dated) if dated else None

        def is_behind(machine: Heard) -> bool:
            # Until someone's work shows when the lesson was, a sync on the day that it was set may have come before.
            unsure = bool(work and max(work.set_on, work.opens) >= machine.at.toordinal() < self.now.toordinal())
            return bool(work and work.code not in machine.codes) or (machine.at < worked if worked else unsure)

        return [m for m in self.machines if is_behind(m) and (worked or self.now) - m.at < _OUT_OF_USE]

    def questions(self, work: Assignment) -> list[Question]:
        return sorted({question for result in self.results(work).values() for question in result.answers})

    def hardest(self, works: Iterable[Assignment]) -> list[Hard]:
        """Ranked by how many pupils missed them, less how many did not, so that one pupil's miss does not lead."""
        found = [_hard(work, pieces) for work in works for pieces in self._alike(work)]
        missed = (hard for hard in found if hard.right < hard.tried)
        return sorted(missed, key=lambda hard: (2 * hard.right - hard.tried, hard.right, hard.example))[:_HARDEST]

    @cached_property
    def standards(self) -> dict[str, list[str]]:
        """Each with all of its lessons, if anyone has worked on or been set one of them."""
        met = {lesson for pupil in self.pupils for lesson in pupil.lessons}
        met |= {lesson for work in self.assignments for lesson in work.lessons}
        lessons = defaultdict(list)
        for card in self.cards.values():
            for standard in card.standards:
                lessons[standard].append(card.id)
        return {standard: lessons[standard] for standard in sorted(lessons) if met.intersection(lessons[standard])}

    def _alike(self, work: Assignment) -> Iterable[list[tuple[str, Piece]]]:
        groups = defaultdict(list)
        for pupil, result in self.results(work).items():
            for piece in result.answers.values():
                attempt = piece.attempt
                question = () if work.different else _in_any_language(attempt.problem)
                groups[attempt.lesson, attempt.form, question].append((pupil, piece))
        return groups.values()

    def _plan(self, work: Assignment, lesson: str) -> Plan:
        """A list's questions go by their forms, with the marks that its sheet gave them. A lesson's go by stage."""
        if not lesson:
            return [("", 1)] * work.questions
        if lesson not in self._plans:
            try:
                found = self._room.library.lesson(lesson)
                listed = [(form.name, form.marks or 1) for form in found.forms] if found.listed else []
            except TutorError:
                listed = []
            self._plans[lesson] = listed or [(stage, 1) for stage in (Stage.TOGETHER, Stage.ALONE, Stage.CHALLENGE)]
        return self._plans[lesson]


def average(results: Iterable[Result]) -> float | None:
    shares = [result.share for result in results if result.share is not None]
    return fmean(shares) if shares else None


def _hard(work: Assignment, goes: list[tuple[str, Piece]]) -> Hard:
    is_one = len({_in_any_language(piece.attempt.problem) for _, piece in goes}) == 1
    missed = [(pupil, piece.attempt) for pupil, piece in goes if verdict_on(piece) != "right"]
    wrong = ((pupil, line) for pupil, attempt in missed for line in attempt.lines if not line.right)
    given = {
        (pupil, _spaced(line.text) if is_one else mistake_name(line.mistake or ""))
        for pupil, line in wrong
        if is_one or line.mistake
    }
    commonest = Counter(sorted(answer for _, answer in given)).most_common(_COMMONEST)
    example = in_local_notation((missed[0][1] if missed else goes[0][1].attempt).problem)
    return Hard(work, example, is_one, len(goes) - len(missed), len(goes), commonest)


def _in_any_language(problem: str) -> tuple[str, ...]:
    """Its numbers and signs, so that one question is counted once in a class that mixes languages."""
    return tuple(sorted(re.findall(r"[0-9]+(?:[./][0-9]+)?|[−+×÷<>≤≥]", problem))) or (problem,)


def _spaced(line: str) -> str:
    return in_local_notation(" ".join(line.replace("=", " = ").split()))
