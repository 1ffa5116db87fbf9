"""Where the learner types. Up brings back what they sent."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Input

from tutoros_tui.ui.screens.page import Page
from tutoros_tui.words import printable

_RECALLED = 20
# More than a page of questions may hold, so that a longer paste is refused and never cut short unseen
_LONGEST = 21_000


class LineInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
    ]

    line_break = "; "

    def __init__(self, placeholder: str = "", on_enter: Callable[[], Awaitable[None]] | None = None) -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False, compact=True)
        # A blinking cursor is most of an idle app's CPU.
        self.cursor_blink = False
        self._sent: list[str] = []
        self._place = 0
        self._send = on_enter or self.action_submit

    def take(self) -> str:
        message, self.value = self.value, ""
        if message.strip():
            self._sent = [*self._sent, message][-_RECALLED:]
        self._place = len(self._sent)
        return message

    def offer(self, line: str) -> None:
        """Puts a line here for the learner to send or change."""
        self.value = line
        self.cursor_position = len(line)
        self.focus()

    def action_recall(self, step: int) -> None:
        if 0 <= self._place + step <= len(self._sent):
            self._place += step
            self.offer((*self._sent, "")[self._place])

    async def on_key(self, event: events.Key) -> None:
        # As bindings these would run only after any letters typed behind them, which a busy machine has queued.
        if event.key in ("enter", "backspace"):
            event.prevent_default()
            event.stop()
            if event.key == "enter" and isinstance(self.screen, Page):
                self.screen.clear_notices()
            await (self._send() if event.key == "enter" else self.run_action("delete_left"))

    def on_paste(self, event: events.Paste) -> None:
        # Input keeps only the first line of a paste, which would silently drop the rest of the working.
        event.prevent_default()
        event.stop()
        pasted = self.line_break.join(filter(str.strip, event.text[:_LONGEST].splitlines()))
        self.replace(printable(pasted), *self.selection)
