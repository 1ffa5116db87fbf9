"""A thin router between screens."""

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage.learners import Learner, Learners
from tutoros_tui.ui.looks import THEMES, AsciiFilter, theme_name
from tutoros_tui.ui.screens.page import Page

if TYPE_CHECKING:
    from tutoros_tui.school import School
    from tutoros_tui.storage.progress import Sitting

Opening = Callable[["School", int], "Sitting"]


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
        self.library = Library(settings.lesson_folders)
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
    def school(self) -> "School":
        """Built on first use: it brings SymPy with it, which must not hold up the first frame."""
        from tutoros_tui.school import School
        from tutoros_tui.storage.progress import Progress

        assert self.learner
        if not self._school:
            self._school = School(self.settings, self.library, Progress(self.learner), self.clock)
        return self._school

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.ascii_only else [])]

    def on_mount(self) -> None:
        if self.learner:
            self._begin(self.learner)
        else:
            self.choose_learner()

    def choose_learner(self) -> None:
        from tutoros_tui.ui.screens.learners import LearnersScreen

        self.show(LearnersScreen(self._begin))

    def go_home(self) -> None:
        from tutoros_tui.ui.screens.home import HomeScreen

        self.show(HomeScreen())

    def open(self, opening: Opening, on_error: Callable[[TutorError], object] | None = None) -> None:
        from tutoros_tui.ui.screens.lesson import LessonScreen

        self.show(LessonScreen(opening, on_error or self._refused))

    def _begin(self, learner: Learner) -> None:
        self.learner, self._school = learner, None
        opening, self._opening = self._opening, None
        if opening:
            self.open(opening, self.exit)
        else:
            self.go_home()

    def _refused(self, error: TutorError) -> None:
        self.go_home()
        self.notify(str(error), severity="warning", markup=False)

    def show(self, screen: Page) -> None:
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
