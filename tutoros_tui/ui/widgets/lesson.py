"""A whole lesson in one widget, for any Textual app: board, chat, hints, input and summary."""

from dataclasses import dataclass
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from tutoros_tui.kernel import state
from tutoros_tui.kernel.turn import Turn
from tutoros_tui.kernel.view import Seen, View
from tutoros_tui.kernel.voice import label
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.tutor import Tutor
from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.chat import Chat
from tutoros_tui.ui.widgets.ladder import Ladder
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.ui.widgets.model_wait import ModelWait
from tutoros_tui.ui.widgets.seen import card
from tutoros_tui.ui.widgets.title_bar import TitleBar
from tutoros_tui.ui.widgets.whiteboard import Whiteboard
from tutoros_tui.words import words

_NARROW = 100


class Lesson(Vertical):
    """The chat and the input stay once the sitting is over, so that a worry is still answered."""

    DEFAULT_CSS = """
    Lesson {
        #panes { layout: grid; grid-size: 3 1; grid-columns: 1fr 1fr 26; height: 1fr; }
        Whiteboard, Chat, Ladder, #summary {
            height: 100%; border: round $panel-lighten-2; border-title-color: $primary;
        }
        #summary { display: none; padding: 0 1; scrollbar-size-vertical: 1; }
        #told { display: none; padding: 0 1; background: $panel; border-left: solid $warning; }
        #entry { height: 3; padding: 0 1; border: round $primary; }
    }
    Lesson.-folded {
        #panes { grid-size: 2 2; grid-columns: 1fr 1fr; grid-rows: 1fr 1; }
        Ladder { column-span: 2; layout: horizontal; border: none; padding: 0 1; }
        Ladder #rungs { display: none; }
        Ladder #folded { display: block; width: 1fr; }
        Ladder #buttons { layout: horizontal; width: auto; padding: 0; }
        Ladder HelpButton { width: auto; margin: 0 0 0 1; }
    }
    Lesson.-over {
        #panes { grid-size: 2 1; grid-columns: 1fr 1fr; grid-rows: 1fr; }
        Whiteboard, Ladder { display: none; }
        #summary { display: block; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "settle", show=False),
        Binding("pageup", "scroll(-1)", show=False, priority=True),
        Binding("pagedown", "scroll(1)", show=False, priority=True),
    ]

    @dataclass
    class Replied(Message):
        turn: Turn

    @dataclass
    class Finished(Message):
        """Sent once, when the sitting ends."""

        summary: tuple[Seen, ...]

    def __init__(self, tutor: Tutor, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.tutor = tutor

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="told")
        with Container(id="panes"):
            yield Whiteboard()
            yield VerticalScroll(Static(id="seen"), id="summary", can_focus=False)
            yield Chat()
            yield Ladder()
        yield ModelWait(self._replied)
        yield Container(LineInput(words("interface")["lesson"]["placeholder"], self._submitted), id="entry")

    def on_mount(self) -> None:
        self.query_one("#summary").border_title = text(label("summary")["title"])
        self.query_one(Chat).show(self.tutor.view.chat)
        self._show(self.tutor.view)

    def on_resize(self) -> None:
        self.set_class(self.size.width < _NARROW, "-folded")

    def say(self, message: str) -> None:
        """Sends a message as if the learner had typed it."""
        self.action_settle()
        if message.strip():
            self.query_one(Chat).add(state.Message(message[:MAX_CHARACTERS], from_tutor=False))
        self.query_one(ModelWait).ask(self.tutor, message)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Escape is left to the app unless a model is being waited for."""
        return action != "settle" or self.query_one(ModelWait).waiting

    def action_settle(self) -> None:
        self.query_one(ModelWait).settle()

    def action_scroll(self, pages: int) -> None:
        for pane in self.query("Pane, #sheet, #summary"):
            pane.scroll_relative(y=pages * (pane.size.height - 2), animate=False)

    async def _submitted(self) -> None:
        self.say(self.query_one(LineInput).take())

    @on(Whiteboard.Picked)
    @on(Ladder.Asked)
    def _picked(self, event: Whiteboard.Picked | Ladder.Asked) -> None:
        event.stop()
        self.say(event.words)

    def _replied(self, turn: Turn) -> None:
        # The reply to a worry is not stored, so it is in the turn and never in the view.
        self.query_one(Chat).add(state.Message(turn.text, from_tutor=True))
        self.post_message(self.Replied(turn))
        self._show(self.tutor.view)

    def _show(self, view: View) -> None:
        notices = [text(notice) for notice in self.tutor.notices() if notice != self.tutor.model_status]
        told = self.query_one("#told", Static)
        told.update(lines(notices))
        told.display = bool(notices)
        self.query_one(TitleBar).show(view.title, view.stages)
        self.query_one(ModelWait).follow(self.tutor)
        if view.summary is None:
            self.query_one(Whiteboard).show(view.board)
            self.query_one(Ladder).show(view.ladder, view.buttons)
        elif not self.has_class("-over"):
            self._finish(view.summary)
        self.query_one(LineInput).focus()

    def _finish(self, summary: tuple[Seen, ...]) -> None:
        caution = [text(label("summary")["caution"], "faint")] if self.tutor.state.lesson else []
        self.query_one("#seen", Static).update(Content("\n\n").join([*(lines(card(s)) for s in summary), *caution]))
        self.add_class("-over")
        self.post_message(self.Finished(summary))
