"""The few kinds of question that every task of the teacher's is made of. Escape answers None."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, ProgressBar, Static, TextArea
from textual.widgets.option_list import Option

from tutoros_tui.storage.people import plain_words
from tutoros_tui.ui.screens.base import BaseScreen
from tutoros_tui.ui.teacher.wording import command_for, shown
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput

T = TypeVar("T")


class Dialog(BaseScreen[T | None]):
    AUTO_FOCUS = "Input, TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "back")]
    DEFAULT_CSS = """
    Dialog { align-horizontal: center; }
    Dialog TextArea, Dialog TextArea:focus { background: $background; height: 1fr; }
    """

    def __init__(self, title: str, about: Iterable[str | Content] = ()) -> None:
        super().__init__()
        self._heading, self._about = title, [text(line) if isinstance(line, str) else line for line in about]

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Static(text(self._heading, "heading"), classes="spaced")
            yield from (Static(line, classes="spaced") for line in self._about if line)
            yield from self.body()
        yield Keys()

    def body(self) -> ComposeResult:
        yield from ()


class Ask(Dialog[str]):
    def __init__(self, title: str, *about: str | Content, value: str = "", secret: bool = False) -> None:
        super().__init__(title, about)
        self._value, self._secret = value, secret

    def body(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield LineInput(shown("type_then_enter"))

    def on_mount(self) -> None:
        line = self.query_one(LineInput)
        line.password = self._secret
        line.offer(self._value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self.dismiss(event.value.strip())


class AskLines(Dialog[str]):
    """Enter on an empty line ends it."""

    def __init__(self, title: str, *about: str | Content, value: str = "") -> None:
        super().__init__(title, about)
        self._length, self._value = len(value), value

    def body(self) -> ComposeResult:
        area = TextArea(self._value, compact=True, highlight_cursor_line=False)
        area.cursor_blink = False
        area.move_cursor(area.document.end)
        with Vertical(classes="card tall"):
            yield area

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        typed, before = event.text_area.text.replace("\r\n", "\n").replace("\r", "\n"), self._length
        self._length = len(typed)
        if typed.strip() and typed.endswith("\n\n") and len(typed) > before:
            self.dismiss(typed.strip("\n"))


class Pick(Dialog[int | str]):
    """Answers with an option's place. If it is `open_ended`, whatever is typed is the answer instead."""

    def __init__(
        self, title: str, options: Sequence[Content], *about: str | Content, open_ended: str = "", start: int = 0
    ) -> None:
        super().__init__(title, about)
        self._options, self._open_ended, self._start = options, open_ended, start

    def body(self) -> ComposeResult:
        self._list = Picker(classes="card picker")
        yield self._list
        with Vertical(classes="card"):
            yield SteeringInput(self._open_ended or shown("pick_hint"), self._list)

    def on_mount(self) -> None:
        self._show("", self._start)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._show(event.value, 0 if event.value else self._start)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        option = self._list.highlighted_option
        if command_for(event.value) == "back":
            self.dismiss(None)
        elif self._open_ended and event.value.strip():
            self.dismiss(event.value.strip())
        elif option and option.id:
            self.chosen(int(option.id))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen(int(event.option.id or 0))

    def chosen(self, place: int) -> None:
        self.dismiss(place)

    def _show(self, typed: str, highlighted: int) -> None:
        wanted = plain_words(typed)
        labels = ((place, label, " ".join(plain_words(label.plain))) for place, label in enumerate(self._options))
        found = (Option(text(" ") + label, str(place)) for place, label, has in labels if all(w in has for w in wanted))
        self._list.set_options(found)
        self._list.highlighted = highlighted


class Busy(Dialog[None]):
    def body(self) -> ComposeResult:
        yield Static(id="doing")
        yield ProgressBar(show_eta=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "dismiss"

    def show(self, doing: str, done: int, total: int) -> None:
        self.query_one("#doing", Static).update(text(doing))
        self.query_one(ProgressBar).update(total=total, progress=done)
