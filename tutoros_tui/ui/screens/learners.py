"""Who is learning? For a machine that several people share."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Footer, Input, OptionList, Static

from tutoros_tui.errors import TutorError
from tutoros_tui.storage.learners import Learner
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.words import words


class LearnersScreen(Page):
    def __init__(self, chosen: Callable[[Learner], None]) -> None:
        super().__init__()
        self._chosen = chosen

    def compose(self) -> ComposeResult:
        said = words("interface")["home"]
        self._everyone = self.tutoros.learners.all()
        with Vertical(classes="sheet"):
            yield Static(text(said["who"], "heading"), classes="spaced")
            yield OptionList(*(text(learner.name) for learner in self._everyone), classes="card")
            with Vertical(classes="card"):
                yield LineInput(said["new_name"])
        yield Footer()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen(self._everyone[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._chosen(self.tutoros.learners.named(event.value or " "))
        except TutorError as error:
            self.notify(str(error), severity="warning", markup=False)
