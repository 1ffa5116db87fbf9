"""One card for what is next, a box for your own problem, and the lessons."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.curriculum.library import Card
from tutoros_tui.errors import TutorError
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.words import command_in, words


class HomeScreen(Page):
    AUTO_FOCUS = "LineInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f4", "learner", "Change learner"),
        Binding("ctrl+c", "app.quit", "Quit", priority=True),
    ]

    _next: str | None = None

    def compose(self) -> ComposeResult:
        said = words("interface")["home"]
        with Vertical(classes="sheet"):
            with Horizontal(id="masthead"):
                yield Static(text("TutorOS  ", "heading") + text(said["tagline"], "faint"))
                yield Static(text(self.tutoros.learner.name if self.tutoros.learner else ""), id="who")
            yield Static(id="next", classes="card")
            with Vertical(id="own", classes="card"):
                yield LineInput(said["own_placeholder"])
            yield OptionList(id="lessons", classes="card")
        yield Footer()

    def on_mount(self) -> None:
        said = words("interface")["home"]
        for name, title in (("next", "next_up"), ("own", "own"), ("lessons", "lessons")):
            self.query_one(f"#{name}").border_title = text(said[title])
        self.call_after_refresh(self._fill)

    def _fill(self) -> None:
        said, school = words("interface")["home"], self.tutoros.school
        cards = school.library.cards
        assert school.progress
        self._next = next(iter(school.progress.unfinished()), None)
        if self._next and (saved := school.progress.sitting(self._next)) and saved.state.work:
            title, detail, action = saved.state.title, saved.state.work.part.text, said["carry_on"]
        else:
            self._next, card = None, next(iter(cards.values()))
            title, detail, action = card.title, card.intro, said["start"]
        self.query_one("#next", Static).update(
            lines([text(title, "strong"), text(detail), text(f"Enter ▸ {action}", "heading")])
        )
        self._list(list(cards.values()))

    def _list(self, cards: list[Card]) -> None:
        states = words("interface")["mastery"]
        options = (
            Option(
                text(card.title) + text("  " + states[self.tutoros.school.context(card.id).mastery], "faint"), card.id
            )
            for card in cards
        )
        self.query_one(OptionList).set_options(options)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        key = self._next
        if command_in(event.value) == "quit":
            self.app.exit()
        elif event.value.strip():
            self._own_problem(event.value)
        elif key:
            self.tutoros.open(lambda school, seed: school.carry_on(key))
        else:
            self._open(next(iter(self.tutoros.library.cards)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(event.option.id or "")

    def action_learner(self) -> None:
        self.tutoros.choose_learner()

    def _open(self, lesson: str) -> None:
        self.tutoros.open(lambda school, seed: school.lesson(lesson, seed))

    def _own_problem(self, typed: str) -> None:
        try:
            sitting = self.tutoros.school.problem(typed, self.tutoros.seed)
        except TutorError as error:
            self.notify(str(error), severity="warning", markup=False)
        else:
            self.tutoros.open(lambda school, seed: sitting)
