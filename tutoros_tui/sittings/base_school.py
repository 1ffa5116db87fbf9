"""What every sitting on a machine shares: settings, lessons, the clock and one learner's progress. It opens nothing.

Importing this loads none of the engine, so that the first frame does not wait for it.
"""

from dataclasses import replace
from datetime import datetime
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

from tutoros_tui import locales
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.map import Map
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.unsaved_records import Notebook
from tutoros_tui.sittings.wording import Concern
from tutoros_tui.storage import files, preferences
from tutoros_tui.storage.learners import Learner
from tutoros_tui.storage.people import People
from tutoros_tui.storage.preferences import Preferences
from tutoros_tui.storage.progress import Clock, Progress, system_clock
from tutoros_tui.storage.sittings import Sitting

if TYPE_CHECKING:
    from tutoros_tui.curriculum.schema import Lesson
    from tutoros_tui.kernel.state import Context
    from tutoros_tui.storage.register import Register


class BaseSchool:
    """With no learner nothing is saved, and nothing carries over from one Tutor to the next."""

    def __init__(
        self, settings: Settings, library: Library, learner: Learner | None = None, clock: Clock | None = None
    ) -> None:
        self.settings, self.library, self.clock = settings, library, clock
        self.machine_settings = settings
        # Only saved work can bear a former id, and finding them reads every lesson's card.
        renamed = renames_in(library) if learner else {}
        self.progress = Progress(learner, clock, renamed) if learner else None
        self.notebook = Notebook(self.progress, clock, renamed)
        self.lesson_named = cache(self._lesson_named)
        self.last_ended: Sitting | None = None
        self._shared = not learner

    @classmethod
    def for_learner(cls, settings: Settings, name: str | None, clock: Clock | None = None) -> Self:
        people = People(settings.data_dir)
        school = cls(settings, Library.of(settings), people.learner(people.named(name)), clock)
        school.notebook.notices += people.notices
        return school

    def for_one_tutor(self) -> Self:
        if not self._shared:
            return self
        private = type(self)(self.settings, self.library, clock=self.clock)
        private.lesson_named, private._shared = self.lesson_named, False
        return private

    @cached_property
    def preferences(self) -> Preferences:
        try:
            if self.progress:
                return preferences.load(self.progress.learner.folder, self.notebook.notices)
        except TutorError as error:
            self.notebook.notices.append(str(error))
        return Preferences()

    def personalised(self) -> Self:
        """Takes up the learner's own theme, tone, pace and language. A program that names a tone does without them."""
        before, self.settings = self.settings, self.preferences.over(self.machine_settings)
        if self.settings.language != before.language:
            locales.switch_to(self.settings.language)
            self.library = Library.of(self.settings)
            self.lesson_named.cache_clear()
        return self

    def prefer(self, **changes: Any) -> None:
        """A choice that cannot be saved still holds until the app closes."""
        self.preferences = replace(self.preferences, **changes)
        try:
            if self.progress:
                preferences.save(self.progress.learner.folder, self.preferences)
        except OSError as error:
            self.notebook.notices.append(files.told("unsaved", reason=error.strerror or error))

    def now(self) -> datetime:
        return (self.clock or system_clock)()

    def map(self) -> Map:
        lifted = self.register.lifted_for(self.progress.learner.id) if self.register and self.progress else frozenset()
        return Map(self.library.cards, self.notebook.standings(), self.notebook.today(), lifted)

    @cached_property
    def register(self) -> "Register | None":
        """The learner's class."""
        if not (progress := self.progress):
            return None
        return next((r for r in People(self.settings.data_dir).registers if progress.learner.id in r.pupils), None)

    @property
    def may_have_set_work(self) -> bool:
        return bool(self.register or (self.last_ended and self.last_ended.task))

    def hear_from_class(self) -> None:
        """After a sync, which may have brought decisions and a teacher's own lessons."""
        vars(self).pop("register", None)
        if self.register and self.register.lesson_files:
            self.library = Library.of(self.settings)
            self.lesson_named.cache_clear()

    def context(self, lesson_id: str) -> "Context":
        from tutoros_tui.kernel.state import Context

        standing, recent = self.notebook.lately(lesson_id)
        seen = frozenset(record.attempt.problem for record in recent if record.attempt)
        tone, contact = self.settings.tone, self.settings.contact
        return Context(
            self.lesson_named,
            standing.mastery,
            seen,
            tone,
            contact,
            in_a_class=bool(self.register),
            without_success=standing.without_success,
            nearest_lesson=self._nearest,
        )

    def heed(self, typed: str) -> None:
        """Raises Concern for a worrying message. Wherever a child can type, they may type one."""
        from tutoros_tui.kernel.state import Context, State
        from tutoros_tui.kernel.turn import commit, propose
        from tutoros_tui.language.concern import is_worrying
        from tutoros_tui.language.meaning import Intent, Meaning

        if is_worrying(typed[: 4 * MAX_CHARACTERS]):
            heard = propose(State("", None), "", Context(contact=self.settings.contact), Meaning(Intent.CONCERN))
            raise Concern(commit(heard)[1].text)

    def _nearest(self, text: str) -> str:
        from tutoros_tui.sittings.home.search import nearest

        card = nearest(self.library.cards.values(), text)
        return card.id if card else ""

    def _lesson_named(self, lesson_id: str) -> "Lesson | None":
        try:
            return self.library.lesson(lesson_id) if lesson_id else None
        except TutorError:
            return None


def renames_in(library: Library) -> dict[str, str]:
    """Each former id of a lesson, with its present one."""
    cards = library.cards
    return {old: card.id for card in cards.values() for old in card.once_called if old not in cards}
