"""Opens sittings: carries on a saved one, or starts one from a lesson or a learner's own problem."""

import hashlib
import uuid
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel import sitting
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.learner.mastery import mastery
from tutoros_tui.settings import Settings
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.progress import OWN_PROBLEMS, Progress, Sitting

Clock = Callable[[], datetime]


class School:
    """What every sitting on a machine shares: settings, lessons, the clock, and one learner's saved progress."""

    def __init__(
        self, settings: Settings, library: Library, progress: Progress | None = None, clock: Clock | None = None
    ) -> None:
        self.settings, self.library, self.progress = settings, library, progress
        self.clock = clock or (lambda: datetime.now(UTC))
        self.lesson_named = cache(self._lesson_named)

    @classmethod
    def for_learner(cls, settings: Settings, name: str | None, clock: Clock | None = None) -> "School":
        return cls(settings, Library(settings.lesson_folders), Progress(Learners(settings.data_dir).named(name)), clock)

    def lesson(self, lesson_id: str, seed: int = 0, policy: str | None = None) -> Sitting:
        lesson = self.library.lesson(lesson_id)
        return self.open(lesson.id, lambda context: sitting.start_lesson(lesson, context, seed), policy)

    def problem(self, text: str, seed: int = 0, policy: str | None = None) -> Sitting:
        problem = own_problem(text)
        key = f"{OWN_PROBLEMS}-{hashlib.sha256(repr(problem.parts[0].goal).encode()).hexdigest()[:12]}"
        return self.open(key, lambda context: sitting.start_problem(problem, context, seed), policy)

    def carry_on(self, key: str) -> Sitting:
        def gone(context: Context) -> State:
            raise TutorError("That work is no longer saved; start it again from the list.")

        return self.open(key, gone)

    def restart(self, old: Sitting) -> Sitting:
        state, context = old.state, self.context(old.key)
        if state.lesson:
            fresh = sitting.start_lesson(self.library.lesson(state.lesson), context, state.seed + 1, state.policies)
        else:
            works = [Work(work.problem, work.stage, fresh=False) for work in (state.work, *state.waiting) if work]
            fresh = sitting.start(state.title, works, context, seed=state.seed, policies=state.policies)
        return Sitting(uuid.uuid4().hex[:16], old.key, fresh)

    def open(self, key: str, start: Callable[[Context], State], policy: str | None = None) -> Sitting:
        """Carries on the sitting saved under `key`, or starts one."""
        saved = self.progress.sitting(key) if self.progress else None
        if saved:
            # A kill can fall between saving the sitting and recording what it finished.
            self.record(saved, 0)
        if not saved or not saved.state.work:
            saved = Sitting(uuid.uuid4().hex[:16], key, start(self.context(key)))
        if policy and policy not in saved.state.policies:
            saved = replace(saved, state=replace(saved.state, policies=(*saved.state.policies, policy)))
        return saved

    def context(self, lesson_id: str) -> Context:
        attempts = self.progress.attempts(lesson_id) if self.progress else []
        seen = frozenset(attempt.problem for attempt in attempts)
        return Context(self.lesson_named, mastery(attempts), seen, self.settings.tone, self.settings.contact)

    def record(self, saved: Sitting, start: int) -> None:
        if self.progress:
            attempts = list(enumerate(saved.state.finished))[start:]
            self.progress.record(((f"{saved.id}-{index}", attempt) for index, attempt in attempts), self.clock())

    def _lesson_named(self, lesson_id: str) -> Lesson | None:
        try:
            return self.library.lesson(lesson_id) if lesson_id else None
        except TutorError:
            return None
