"""Who is learning? For a machine that several people share."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.errors import TutorError
from tutoros_tui.sittings.wording import command_for, said
from tutoros_tui.storage.people import People, Person, plain_words
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput


class LearnersScreen(Page):
    AUTO_FOCUS = "SteeringInput"
    BINDINGS = [("escape", "back", "back")]  # noqa: RUF012

    def __init__(self, chosen: Callable[[Person], None], named: Person | None = None) -> None:
        """With someone `named`, it opens by asking for their PIN."""
        super().__init__()
        self._chosen, self._asked = chosen, named

    def compose(self) -> ComposeResult:
        self._people = People(self.tutoros.settings.data_dir)
        self._everyone = self._people.all()
        self._names = Picker(classes="card picker")
        with Vertical(classes="sheet"):
            yield Static(id="question", classes="spaced")
            with Vertical(classes="card"):
                yield SteeringInput("", self._names)
            yield self._names
        yield Keys()

    def on_mount(self) -> None:
        self._ask(self._asked)

    def hear_from_class(self) -> None:
        self._people = People(self.tutoros.settings.data_dir)
        if (everyone := self._people.all()) != self._everyone:
            self._everyone = everyone
            if self._asked:
                self._asked = next((person for person in everyone.values() if person.id == self._asked.id), self._asked)
            else:
                self._list(self.query_one(Input).value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or bool(self.tutoros.learner or self._asked)

    def on_input_changed(self, event: Input.Changed) -> None:
        if not self._asked:
            self._list(event.value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option.id)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        command, option = command_for(event.value), self._names.highlighted_option
        if command == "quit":
            self.tutoros.go(command)
        elif command == "home" and self.check_action("back", ()):
            self.action_back()
        elif option or self._asked or event.value.strip():
            self._choose(option.id if option else None)
        else:
            self.tell(said("class.pick_first"))

    def action_back(self) -> None:
        if self._asked:
            self._ask(None)
        else:
            self.tutoros.go_home()

    def _choose(self, label: str | None) -> None:
        line = self.query_one(Input)
        try:
            person = self._asked or self._everyone.get(label or "") or self._people.named(line.value)
            if person.has_pin and not self._asked:
                self._ask(person)
                return
            if person.has_pin:
                from tutoros_tui.sittings.pins import sign_in

                sign_in(self.tutoros.settings.data_dir, person, line.value)
            self._chosen(person)
        except TutorError as error:
            line.value = "" if self._asked else line.value
            self.tutoros.warn(str(error))

    def _ask(self, person: Person | None) -> None:
        """Asks for that person's PIN, or for a name if no person is given."""
        self._asked, line = person, self.query_one(Input)
        hint = "class.type_pin" if person else "class.pick_name" if self._people.registers else "home.new_name"
        line.value, line.password, line.placeholder, self._names.display = "", bool(person), said(hint), not person
        question = said("class.pin", name=person.name) if person else said("home.who")
        self.query_one("#question", Static).update(text(question, "heading"))
        self._list("")
        self.refresh_bindings()

    def _list(self, typed: str) -> None:
        """A name typed in full comes first, so that Sam is never taken for Samira."""
        name, wanted = " ".join(typed.split()), plain_words(typed)
        found = [label for label in self._everyone if all(word in self._searched(label) for word in wanted)]
        found.sort(key=lambda label: (label.casefold() != name.casefold(), plain_words(label) != wanted))
        is_new = name and not self._people.registers and name.casefold() not in map(str.casefold, found)
        new = [Option(text(" " + said("home.add_name", name=name), "accent"))] if is_new else []
        self._names.set_options([*new, *map(self._option, found)])
        # In a class, a hasty Enter must not sign everyone in as the first on the list.
        self._names.highlighted = 0 if name or not self._people.registers else None

    def _searched(self, label: str) -> str:
        return "".join(plain_words(label)) + " " + "".join(plain_words(self._group(label)))

    def _group(self, label: str) -> str:
        return self._everyone[label].group if len(self._people.registers) > 1 else ""

    def _option(self, label: str) -> Option:
        return Option(text(f" {label}") + text(f"  {self._group(label)}", "faint"), label)
