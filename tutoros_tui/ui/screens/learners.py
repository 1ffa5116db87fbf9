"""Who is learning? For a machine that several people share."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.errors import TutorError
from tutoros_tui.school.voice import command_for, said
from tutoros_tui.storage.learners import Learner
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.steering import SteeringInput


class LearnersScreen(Page):
    AUTO_FOCUS = "SteeringInput"
    BINDINGS = [("escape", "back", "Home")]  # noqa: RUF012

    def __init__(self, chosen: Callable[[Learner], None]) -> None:
        super().__init__()
        self._chosen = chosen

    def compose(self) -> ComposeResult:
        self._everyone = self.tutoros.learners.all()
        self._names = OptionList(classes="card picker")
        with Vertical(classes="sheet"):
            yield Static(text(said("home.who"), "heading"), classes="spaced")
            with Vertical(classes="card"):
                yield SteeringInput(said("home.new_name"), self._names)
            yield self._names
        yield Footer()

    def on_mount(self) -> None:
        self._list("")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self.tutoros.learner is not None

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option.id)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        command, option = command_for(event.value), self._names.highlighted_option
        if command == "quit" or (command == "home" and self.tutoros.learner):
            self.tutoros.go(command)
        else:
            self._choose(option.id if option else None)

    def action_back(self) -> None:
        self.tutoros.go_home()

    def _choose(self, identity: str | None) -> None:
        try:
            known = next((learner for learner in self._everyone if learner.id == identity), None)
            self._chosen(known or self.tutoros.learners.named(self.query_one(Input).value))
        except TutorError as error:
            self.tutoros.warn(str(error))

    def _list(self, typed: str) -> None:
        """A name typed in full comes first, so that Sam is never taken for Samira."""
        name, exact = " ".join(typed.split()), self.tutoros.learners.find(typed)
        others = [who for who in self._everyone if name.casefold() in who.name.casefold() and who != exact]
        options = [Option(text(f" {who.name}"), who.id) for who in (exact, *others) if who]
        new = [Option(text(" " + said("home.add_name", name=name), "accent"))] if name and not exact else []
        self._names.set_options([*new, *options])
        self._names.highlighted = 0
