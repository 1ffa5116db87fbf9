"""A thin router between screens."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any

from textual.message import Message
from textual.screen import Screen

from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.locales import speaking, switch_to
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.home.offers import Place, Preference, Sheet, home_offer
from tutoros_tui.sittings.school import Opening, School
from tutoros_tui.sittings.wording import Concern, said
from tutoros_tui.storage.people import People, Person
from tutoros_tui.ui.looks import theme_name
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.shell import Shell
from tutoros_tui.ui.warm_up import WarmUp

if TYPE_CHECKING:
    from textual.pilot import Pilot

    from tutoros_tui.kernel.state import State
    from tutoros_tui.ui.syncing import Syncing

__all__ = ["Opening", "TutorApp"]


class TutorApp(Shell):
    """The screens' `Router`. It exits with the error, if what it was asked to open cannot be opened."""

    class Warm(Message):
        pass

    def __init__(
        self,
        settings: Settings,
        opening: Opening | None = None,
        learner: str | None = None,
        seed: int = 0,
        clock: Callable[[], datetime] | None = None,
        subject: str = "",
    ) -> None:
        """`subject` is the lesson or problem that `opening` opens, to show while it does."""
        super().__init__(settings)
        self._colourless = "NO_COLOR" in os.environ
        self.engine, self._subject = WarmUp(), subject
        self.seed, self.clock = seed, clock
        self.library = Library.of(settings)
        self.people = people = People(settings.data_dir)
        self._opening = opening
        self._school: School | None = None
        self._syncing: Syncing | None = None
        self._named = people.named(learner) if learner or not people.must_choose() else None
        self.learner = people.learner(self._named) if self._named and not self._named.has_pin else None

    @property
    def school(self) -> School:
        assert self.learner
        if not self._school:
            self._school = School(self.settings, self.library, self.learner, self.clock).personalised()
        return self._school

    def launch(self) -> None:
        with speaking(self.settings.language):
            self.engine.expect(lambda: self.post_message(self.Warm()))
        try:
            super().launch()
        finally:
            if syncing := self._start_syncing():
                syncing.close_aloud()

    async def run_async(self, **options: Any) -> TutorError | None:
        """Every task that the app starts takes the language from here."""
        with speaking(self.settings.language):
            return await super().run_async(**options)

    @asynccontextmanager
    async def run_test(self, **options: Any) -> AsyncIterator["Pilot[TutorError]"]:
        with speaking(self.settings.language):
            async with super().run_test(**options) as pilot:
                yield pilot

    def _start_syncing(self) -> "Syncing | None":
        if self.people.registers and not self._syncing:
            from tutoros_tui.ui.syncing import Syncing

            self._syncing = Syncing(self, self._hear_from_class)
        return self._syncing

    def _hear_from_class(self, page: Page) -> None:
        was_in_a_class = self.learner and self.school.register
        if self.learner:
            self.school.hear_from_class()
        if was_in_a_class and not self.school.register:
            # They have been removed, or merged into another name.
            self.learner = None
            self.choose_learner()
        else:
            page.hear_from_class()

    def seat(self, state: "State | None" = None) -> None:
        """Tells the sync who is here, and what is on their board."""
        if self._syncing:
            self._syncing.seat(self.learner.id if self.learner else None, state)

    def on_tutor_app_warm(self) -> None:
        self._start_syncing()
        self.seat()
        if isinstance(self.screen, Page):
            self.screen.call_later(self.screen.catch_up)

    def on_mount(self) -> None:
        # A screen that is pushed now is drawn twice, the first time unseen. A test wants it at once all the same.
        if self.is_headless:
            self._first_screen()
        else:
            self.call_later(self._first_screen)

    def _first_screen(self) -> None:
        if self._named and self.learner:
            self._begin(self._named)
        else:
            self.choose_learner(self._named)
        for notice in self.people.notices:
            self.warn(notice)

    def warn(self, message: str) -> None:
        """A notice belongs to the page that is showing, and goes with it."""
        if isinstance(self.screen, Page):
            self.screen.tell(message)

    def go(self, place: Place) -> None:
        """To a sitting, a choice, or the place that a command names. Screens are imported as they are needed."""
        if place not in ("quit", "home", "help", "learner", "map"):
            self.engine.wait()
        try:
            if isinstance(place, Sheet):
                from tutoros_tui.ui.screens.choice import ChoiceScreen

                self.show(ChoiceScreen(place))
            elif isinstance(place, Preference):
                from tutoros_tui.sittings.home.preferences import keep

                sheet = keep(self.school, place)
                self._wear_theme()
                self.go(sheet)
            elif isinstance(place, str):
                self._obey(place)
            else:
                self.open(place)
        except TutorError as error:
            self.refuse(error)

    def action_go(self, command: str) -> None:
        self.go(command)

    def choose_learner(self, named: Person | None = None) -> None:
        from tutoros_tui.ui.screens.learners import LearnersScreen

        if self._syncing:
            self._syncing.seat(None)
        # Whoever sits down next, or comes back, takes up their own language again.
        self._school = None
        switch_to(self.settings.language)
        self.show(LearnersScreen(self._begin, named))

    def go_home(self) -> None:
        from tutoros_tui.sittings.home.model import Home
        from tutoros_tui.ui.screens.home import HomeScreen

        self.seat()
        try:
            self.show(HomeScreen(Home(self.school)))
        except TutorError as error:
            self.exit(error)

    def open(self, opening: Opening, on_error: Callable[[TutorError], object] | None = None) -> None:
        from tutoros_tui.ui.screens.lesson import LessonScreen

        self.show(LessonScreen(opening, on_error or self._not_opened, self._subject))
        self._subject = ""

    def show(self, screen: Screen[Any]) -> None:
        screen.add_class(*self.size_classes(), update=False)
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def refuse(self, error: TutorError) -> None:
        """The reply to a worrying message gets a page to itself, where it stays until it has been read."""
        if isinstance(error, Concern):
            from tutoros_tui.sittings.telling_the_teacher import after_a_worry

            self.go(after_a_worry(self.school if self.learner else None, str(error)))
        else:
            self.warn(str(error))

    def puzzle(self, typed: str, hint: str) -> None:
        """For typed words that lead nowhere."""
        self.engine.wait()
        try:
            self.school.heed(typed)
            self.warn(hint)
        except Concern as concern:
            self.refuse(concern)

    def _obey(self, command: str) -> None:
        from tutoros_tui.sittings.home.model import Home

        match command:
            case "quit":
                self.exit()
            case "help":
                self.warn(said("home.help"))
            case "learner":
                self.choose_learner()
            case "tell":
                from tutoros_tui.sittings.telling_the_teacher import tell_teacher

                self.go(Sheet(said("door.concern"), (tell_teacher(self.school),), (home_offer(),)))
            case "next":
                self.go(Home(self.school).next_up.offer.leads_to)
            case "placement" | "settings" | "language":
                from tutoros_tui.sittings.home.preferences import SHEETS

                self.go(SHEETS[command](self.school))
            case "map":
                from tutoros_tui.ui.screens.course_map import MapScreen

                self.show(MapScreen(Home(self.school)))
            case "review":
                review = self.school.review(self.seed)
                self.open(lambda school, seed: review)
            case "quiz":
                from tutoros_tui.ui.screens.quiz import QuizScreen

                self.show(QuizScreen())
            case "progress":
                from tutoros_tui.sittings.home.report import Report
                from tutoros_tui.ui.screens.progress import ProgressScreen

                self.show(ProgressScreen(Report(self.school)))
            case _:
                self.go_home()

    def _begin(self, person: Person) -> None:
        self.learner, self._school = self.people.learner(person), None
        # A sync may have brought a teacher's own lessons since the app opened.
        self.library = Library.of(self.settings) if self._syncing else self.library
        opening, self._opening = self._opening, None
        self._wear_theme()
        if opening:
            self.open(opening, lambda error: self.refuse(error) if isinstance(error, Concern) else self.exit(error))
        else:
            self.go_home()

    def _wear_theme(self) -> None:
        self.theme = theme_name(self.school.settings.theme, self._colourless)

    def _not_opened(self, error: TutorError) -> None:
        self.go_home()
        self.refuse(error)
