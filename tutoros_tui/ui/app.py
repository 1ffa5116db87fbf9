"""A thin router between screens."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.school import Opening, School
from tutoros_tui.school.home import Home
from tutoros_tui.school.offers import Sheet, home_offer
from tutoros_tui.school.voice import Concern, said
from tutoros_tui.settings import Settings
from tutoros_tui.storage.learners import Learner, Learners
from tutoros_tui.ui.looks import THEMES, AsciiFilter, theme_name
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.words import printable

__all__ = ["Opening", "TutorApp"]


class TutorApp(App[TutorError]):
    """Exits with the error, if what it was asked to open cannot be opened."""

    TITLE = "TutorOS"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012

    def __init__(
        self,
        settings: Settings,
        opening: Opening | None = None,
        learner: str | None = None,
        seed: int = 0,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=True if colourless else None)
        self.settings, self.seed, self.clock = settings, seed, clock
        self.ascii_only = settings.ascii
        self.library = Library.of(settings)
        self.learners = Learners(settings.data_dir)
        self._opening = opening
        self._school: School | None = None
        everyone = self.learners.all()
        self.learner = self.learners.named(learner) if learner or len(everyone) < 2 else None
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = theme_name(settings.theme, colourless)

    @property
    def school(self) -> School:
        assert self.learner
        if not self._school:
            self._school = School(self.settings, self.library, self.learner, self.clock)
        return self._school

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.ascii_only else [])]

    def on_mount(self) -> None:
        for notice in self.learners.notices:
            self.warn(notice)
        if self.learner:
            self._begin(self.learner)
        else:
            self.choose_learner()

    def go(self, place: Opening | Sheet | str) -> None:
        """To a sitting, a choice, or the place that a command names. Screens are imported as they are needed."""
        try:
            if isinstance(place, Sheet):
                from tutoros_tui.ui.screens.choice import ChoiceScreen

                self.show(ChoiceScreen(place))
            elif isinstance(place, str):
                self._obey(place)
            else:
                self.open(place)
        except TutorError as error:
            self.refuse(error)

    def action_go(self, command: str) -> None:
        self.go(command)

    def choose_learner(self) -> None:
        from tutoros_tui.ui.screens.learners import LearnersScreen

        self.show(LearnersScreen(self._begin))

    def go_home(self) -> None:
        from tutoros_tui.ui.screens.home import HomeScreen

        try:
            self.show(HomeScreen(Home(self.school)))
        except TutorError as error:
            self.exit(error)

    def open(self, opening: Opening, on_error: Callable[[TutorError], object] | None = None) -> None:
        from tutoros_tui.ui.screens.lesson import LessonScreen

        self.show(LessonScreen(opening, on_error or self._not_opened))

    def show(self, screen: Page) -> None:
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def warn(self, message: str) -> None:
        self.notify(printable(message, self.ascii_only), severity="warning", timeout=10, markup=False)

    def refuse(self, error: TutorError) -> None:
        """The reply to a worrying message gets a page to itself, where it stays until it has been read."""
        if isinstance(error, Concern):
            self.go(Sheet(said("door.concern"), (str(error),), (home_offer(),)))
        else:
            self.warn(str(error))

    def puzzle(self, typed: str, hint: str) -> None:
        """For typed words that lead nowhere."""
        try:
            self.school.heed(typed)
            self.warn(hint)
        except Concern as concern:
            self.refuse(concern)

    def _obey(self, command: str) -> None:
        match command:
            case "quit":
                self.exit()
            case "help":
                self.notify(said("home.help"), timeout=15, markup=False)
            case "learner":
                self.choose_learner()
            case "next":
                self.go(Home(self.school).next_up.offer.leads_to)
            case "placement":
                self.go(Home(self.school).placement_door())
            case "review":
                review = self.school.review(self.seed)
                self.open(lambda school, seed: review)
            case "quiz":
                from tutoros_tui.ui.screens.quiz import QuizScreen

                self.show(QuizScreen())
            case "progress":
                from tutoros_tui.school.report import Report
                from tutoros_tui.ui.screens.progress import ProgressScreen

                self.show(ProgressScreen(Report(self.school)))
            case _:
                self.go_home()

    def _begin(self, learner: Learner) -> None:
        self.learner, self._school = learner, None
        opening, self._opening = self._opening, None
        if opening:
            self.open(opening, lambda error: self.refuse(error) if isinstance(error, Concern) else self.exit(error))
        else:
            self.go_home()

    def _not_opened(self, error: TutorError) -> None:
        self.go_home()
        self.refuse(error)
