"""Tutor: the one place where the kernel and storage meet."""

from collections import deque
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.kernel.preview import preview
from tutoros_tui.kernel.state import State
from tutoros_tui.kernel.turn import Trace, Turn, commit, propose
from tutoros_tui.kernel.view import View, view_of
from tutoros_tui.learner.mastery import mastery
from tutoros_tui.school import School
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings
from tutoros_tui.storage.progress import OWN_PROBLEMS, Sitting

_TRACES_KEPT = 50


class Tutor:
    """One sitting. Nothing is saved unless `data_dir` is given; then the same call carries on where it stopped."""

    def __init__(self, school: School, saved: Sitting) -> None:
        self._school, self.sitting = school, saved
        self._context = school.context(saved.state.lesson or OWN_PROBLEMS)
        self._recorded = len(saved.state.finished)
        self.traces: deque[Trace] = deque(maxlen=_TRACES_KEPT)
        self._unsaved = ""

    @classmethod
    def for_problem(
        cls,
        problem: str,
        *,
        policy: str | None = None,
        seed: int = 0,
        tone: str = "curious",
        data_dir: str | Path | None = None,
        learner: str | None = None,
    ) -> "Tutor":
        school = _school(tone, data_dir, learner)
        return cls(school, school.problem(problem, seed, policy))

    @classmethod
    def for_lesson(
        cls,
        lesson: str,
        *,
        policy: str | None = None,
        seed: int = 0,
        tone: str = "curious",
        data_dir: str | Path | None = None,
        learner: str | None = None,
    ) -> "Tutor":
        school = _school(tone, data_dir, learner)
        return cls(school, school.lesson(lesson, seed, policy))

    @property
    def state(self) -> State:
        return self.sitting.state

    @property
    def view(self) -> View:
        return view_of(self.state)

    @property
    def problem(self) -> str | None:
        return self.state.work.part.text if self.state.work else None

    @property
    def mastery(self) -> Mastery:
        if self._school.progress or not self.state.lesson:
            return self._context.mastery if self.state.lesson else Mastery.NOT_STARTED
        return mastery([attempt for attempt in self.state.finished if attempt.lesson == self.state.lesson])

    def preview(self, text: str) -> str:
        """How a half-typed message is being read. It never says whether it is right."""
        return preview(self.state, text)

    def say(self, message: str) -> Turn:
        state, turn = commit(propose(self.state, message, self._context))
        self.sitting = replace(self.sitting, state=state)
        self.traces.append(turn.trace)
        self._save()
        return replace(turn, mastery=self.mastery)

    def notices(self) -> list[str]:
        """What the learner should be told about their saved work. News of a damaged file is given once."""
        news = self._school.progress.notices if self._school.progress else []
        told, news[:] = [*news, *filter(None, [self._unsaved])], []
        return told

    def restarted(self) -> "Tutor":
        """The same lesson or problem from the top. Finished problems stay on record."""
        tutor = Tutor(self._school, self._school.restart(self.sitting))
        tutor._save()
        return tutor

    def _save(self) -> None:
        if not (progress := self._school.progress):
            return
        try:
            progress.save_sitting(self.sitting)
            if len(self.state.finished) > self._recorded:
                self._school.record(self.sitting, self._recorded)
                self._recorded = len(self.state.finished)
                self._context = self._school.context(self.state.lesson or OWN_PROBLEMS)
            if not self.state.work:
                progress.end_sitting(self.sitting.key)
            self._unsaved = ""
        except OSError as error:
            self._unsaved = f"Your work is not being saved ({error.strerror}). Keep going: I'll try again on each line."


def _school(tone: str, data_dir: str | Path | None, learner: str | None) -> School:
    if data_dir is None:
        return School(Settings(tone=tone), _built_in_library())
    return School.for_learner(Settings(data_dir=Path(data_dir), tone=tone), learner)


@cache
def _built_in_library() -> Library:
    return Library([BUILT_IN_LESSONS])
