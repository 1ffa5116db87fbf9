"""Tutor: the one place where the kernel and storage meet."""

from collections import deque
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.labels import Mastery, Stage
from tutoros_tui.kernel.preview import preview
from tutoros_tui.kernel.state import Context, State
from tutoros_tui.kernel.turn import Trace, Turn, commit, propose
from tutoros_tui.kernel.view import View, view_of
from tutoros_tui.learner.records import OWN_PROBLEMS
from tutoros_tui.school import School
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings
from tutoros_tui.storage.sittings import Sitting

_TRACES_KEPT = 50


class Tutor:
    """One sitting. Nothing is saved unless `data_dir` is given; then the same call carries on where it stopped."""

    def __init__(self, school: School, saved: Sitting) -> None:
        self._school, self.sitting = school.for_one_tutor(), saved
        self._context = self._context_now()
        self.traces: deque[Trace] = deque(maxlen=_TRACES_KEPT)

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
        """Of the lesson. In a review, of the skill last worked on. A quiz gives no marks before it ends."""
        state = self.state
        if state.lesson:
            return self._context.mastery
        if not state.finished or not state.finished[-1].lesson or (state.work and state.work.stage is Stage.QUIZ):
            return Mastery.NOT_STARTED
        return self._school.context(state.finished[-1].lesson).mastery

    def preview(self, text: str) -> str:
        """How a half-typed message is being read. It never says whether it is right."""
        return preview(self.state, text)

    def say(self, message: str) -> Turn:
        before = self.state
        state, turn = self._reply(before, message)
        if before.work and not state.work and (more := self._school.opener.follow_up(self.sitting, state.finished)):
            # The kernel is pure, so the turn can be taken again now that the next question is known.
            state, turn = self._reply(replace(before, waiting=more), message)
        self.sitting = replace(self.sitting, state=state)
        self.traces.append(turn.trace)
        if finished := len(state.finished) > len(before.finished):
            self._school.opener.record(self.sitting, len(before.finished))
        self.sitting = self._school.notebook.save(self.sitting)
        if finished:
            self._context = self._context_now()
        return replace(turn, mastery=self.mastery)

    def notices(self) -> list[str]:
        """What the learner should be told about their saved work. News of a damaged file is given once."""
        return self._school.notebook.news()

    def restarted(self) -> "Tutor":
        """The same lesson or problem from the top. Finished problems stay on record."""
        return Tutor(self._school, self._school.notebook.save(self._school.opener.restart(self.sitting)))

    def _reply(self, state: State, message: str) -> tuple[State, Turn]:
        return commit(propose(state, message, self._context))

    def _context_now(self) -> Context:
        work = self.state.work
        return self._school.context(self.state.lesson or (work.problem.lesson if work else "") or OWN_PROBLEMS)


def _school(tone: str, data_dir: str | Path | None, learner: str | None) -> School:
    if data_dir is None:
        return School(Settings(tone=tone), _built_in_library())
    return School.for_learner(Settings(data_dir=Path(data_dir), tone=tone), learner)


@cache
def _built_in_library() -> Library:
    return Library([BUILT_IN_LESSONS])
