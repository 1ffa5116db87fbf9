"""The hint ladder: the rungs used, the next one, and those above the ceiling."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.message import Message
from textual.widgets import Button

from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.steady import Steady, Unscrolled
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.kernel.view import Rung

_MOST_BUTTONS = 3
_LOOKS = {"used": ("✓", "good"), "next": ("▸", "heading"), "open": (" ", ""), "closed": ("✗", "faint")}


class _Help(Button, Unscrolled):
    pass


class _Buttons(Container, Unscrolled):
    pass


class Ladder(Container):
    DEFAULT_CSS = """
    Ladder {
        #rungs { height: 1fr; padding: 1 1 0 1; }
        #folded { display: none; }
        #buttons { height: auto; padding: 0 1; }
        Button { display: none; width: 100%; margin-bottom: 1; }
    }
    """

    @dataclass
    class Asked(Message):
        """A help button, as the words that a learner could have typed."""

        words: str

    _buttons: tuple[str, ...] = ()

    def compose(self) -> ComposeResult:
        yield Steady(id="rungs")
        yield Steady(id="folded")
        with _Buttons(id="buttons"):
            yield from (_Help(name=str(index), compact=True) for index in range(_MOST_BUTTONS))

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["hints"])

    def show(self, rungs: tuple["Rung", ...], buttons: tuple[str, ...]) -> None:
        self._buttons = buttons
        self.query_one("#rungs", Steady).show(lines(map(_in_full, rungs)))
        self.query_one("#folded", Steady).show(Content(" ").join(_named(rung, rung.name) for rung in rungs))
        for index, button in enumerate(self.query(Button)):
            button.display = index < len(buttons)
            if button.display and str(button.label) != text(buttons[index]).plain:
                button.label = text(buttons[index])

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.post_message(self.Asked(self._buttons[int(event.button.name or 0)]))


def _named(rung: "Rung", name: str) -> Content:
    mark, role = _LOOKS[rung.status]
    return text(f"{mark}{name}", role)


def _in_full(rung: "Rung") -> Content:
    closed = f" ({words('interface')['lesson']['closed']})" if rung.status == "closed" else ""
    hint = [text(rung.hint, "faint")] if rung.hint else []
    return lines([_named(rung, f" {rung.number} {rung.name}{closed}"), *hint, text("")])
