"""Setting up a quiz: which lessons, and how long."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.sittings.home import quiz
from tutoros_tui.sittings.home.model import Home, Row
from tutoros_tui.sittings.home.offers import chosen
from tutoros_tui.sittings.wording import said
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.lesson_rows import by_strand, lesson_line, title_width
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput

_LENGTH = "_length-"


class QuizScreen(Page):
    """One list: the two lengths, which start the quiz, and under them the lessons, which are ticked."""

    AUTO_FOCUS = "SteeringInput"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.go('home')", "home")]

    def compose(self) -> ComposeResult:
        self._home = Home(self.tutoros.school)
        self._width = title_width(self._home.rows())
        self._picked = quiz.suggested(self._home)
        self._options = Picker(classes="card picker")
        with Vertical(classes="sheet"):
            yield Static(text(said("quiz.title") + "  ", "heading") + text(said("quiz.about"), "faint"))
            yield Static(id="picked", classes="one-line spaced")
            yield self._options
            with Vertical(classes="card"):
                yield SteeringInput(said("quiz.placeholder"), self._options)
        yield Keys()

    def on_mount(self) -> None:
        self._list("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        word, option = event.value.strip().lower(), self._options.highlighted_option
        if word in (said("quiz.typed.all"), said("quiz.typed.none")):
            self._picked = list(self._home.map.cards) if word == said("quiz.typed.all") else []
        elif word and (place := chosen(quiz.lengths(self._picked), word)):
            self._start(word) if callable(place) else self.tutoros.go(place)
        elif option and option.id:
            self._choose(option.id)
        else:
            self.tutoros.puzzle(event.value, said("quiz.no_match", text=word[:40]))
        event.input.clear()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option.id or "")

    def _choose(self, name: str) -> None:
        if name.startswith(_LENGTH):
            self._start(name.removeprefix(_LENGTH))
            return
        self._picked = [other for other in self._picked if other != name] + [name] * (name not in self._picked)
        place, scrolled = self._options.highlighted, self._options.scroll_y
        self._list(self.query_one(Input).value)
        self._options.highlighted, self._options.scroll_y = place, scrolled

    def _start(self, word: str) -> None:
        if self._picked and (place := chosen(quiz.lengths(self._picked), word)):
            self.tutoros.go(place)
        else:
            self.tutoros.warn(said("quiz_needs_lessons"))

    def _list(self, query: str) -> None:
        rows = self._home.rows(query)
        if query.strip():
            self._options.set_options(Option(self._line(row), row.lesson) for row in rows)
        else:
            starts = (Option(text(f" ▸ {o.label}", "strong"), _LENGTH + o.word) for o in quiz.lengths(self._picked))
            self._options.set_options([*starts, Option(text(" "), disabled=True), *by_strand(rows, self._line)])
        self._options.highlighted = 0
        count = text(said("quiz.picked", count=len(self._picked)) + "  ", "strong")
        self.query_one("#picked", Static).update(count + text(self._home.titles(self._picked)))

    def _line(self, row: Row) -> Content:
        tick = text(" [✓]", "heading") if row.lesson in self._picked else text(" [ ]", "faint")
        return tick + lesson_line(row, self._width)
