"""The hint ladder: the rungs used, the next one, and those above the ceiling."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.message import Message

from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.fixed_size import Steady, Unscrolled
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.kernel.view import Rung

_MOST_BUTTONS = 3
_LOOKS = {"used": ("✓", "good"), "next": ("▸", "heading"), "open": (" ", ""), "closed": ("·", "faint")}


class HelpButton(Steady, can_focus=True):
    """Textual's Button brings a stylesheet that takes longer to parse than this screen takes to draw."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "press", show=False)]
    DEFAULT_CSS = """
    HelpButton {
        display: none; width: 100%; height: 1; margin-bottom: 1; padding: 0 1;
        background: $panel; text-align: center; pointer: pointer;
        &:hover { background: $primary 30%; }
        &:focus { background: $primary; color: $background; text-style: bold; }
        &:ansi { text-style: underline; }
        &:ansi:hover, &:ansi:focus { background: ansi_default; color: $primary; text-style: bold reverse; }
    }
    """

    words = ""

    def offer(self, words: str) -> None:
        self.words, self.display = words, bool(words)
        self.show(text(words))

    def on_click(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        self.post_message(Ladder.Asked(self.words))


class _Buttons(Container, Unscrolled):
    pass


class Ladder(Container):
    DEFAULT_CSS = """
    Ladder {
        #rungs { height: 1fr; padding: 1 1 0 1; }
        #folded { display: none; }
        #buttons { height: auto; padding: 0 1; }
    }
    """

    @dataclass
    class Asked(Message):
        """A help button, as the words that a learner could have typed."""

        words: str

    def compose(self) -> ComposeResult:
        yield Steady(id="rungs")
        yield Steady(id="folded")
        with _Buttons(id="buttons"):
            yield from (HelpButton() for _ in range(_MOST_BUTTONS))

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["hints"])

    def show(self, rungs: tuple["Rung", ...], buttons: tuple[str, ...]) -> None:
        in_full, folded = lines(map(_in_full, rungs)), Content(" ").join(_named(rung, rung.name) for rung in rungs)
        if all(rung.status == "closed" for rung in rungs):
            in_full = folded = text(words("interface")["lesson"]["no_hints"], "faint")
        self.query_one("#rungs", Steady).show(in_full)
        self.query_one("#folded", Steady).show(folded)
        for place, button in enumerate(self.query(HelpButton)):
            button.offer(buttons[place] if place < len(buttons) else "")


def _named(rung: "Rung", name: str) -> Content:
    mark, role = _LOOKS[rung.status]
    return text(f"{mark}{name}", role)


def _in_full(rung: "Rung") -> Content:
    closed = f" ({words('interface')['lesson']['closed']})" if rung.status == "closed" else ""
    hint = [text(rung.hint, "faint")] if rung.hint else []
    return lines([_named(rung, f" {rung.number} {rung.name}{closed}"), *hint, text("")])
