"""Whiteboard, chat and hint ladder around one Tutor."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.widgets import Input, Static

from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.message import Message
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.sittings.school import Opening
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.chat import Chat
from tutoros_tui.ui.widgets.fixed_size import Steady
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.ladder import Ladder
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.ui.widgets.model_wait import ModelWait
from tutoros_tui.ui.widgets.title_bar import TitleBar
from tutoros_tui.ui.widgets.voice_bar import VOICE_KEYS, VoiceBar
from tutoros_tui.ui.widgets.whiteboard import Whiteboard
from tutoros_tui.words import command_in, words

if TYPE_CHECKING:
    from tutoros_tui.kernel.turn import Turn
    from tutoros_tui.kernel.view import View
    from tutoros_tui.tutor import Tutor

_SHOWN_OF_A_PASTE = 80
_A_MOMENT = 0.1


class LessonScreen(Page):
    AUTO_FOCUS = "LineInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+g", "hint", "hint"),
        Binding("f1", "press('example')", "example"),
        Binding("f3", "trace", "trace"),
        Binding("f4", "press('key_idea')", "key_idea"),
        Binding("f5", "explore", "explore"),
        *VOICE_KEYS,
        Binding("escape", "settle", "dont_wait"),
        Binding("escape", "menu", "menu"),
        Binding("pageup", "scroll(-1)", show=False, priority=True),
        Binding("pagedown", "scroll(1)", show=False, priority=True),
    ]

    tutor: "Tutor"

    def __init__(self, opening: Opening, on_error: Callable[[TutorError], object], subject: str = "") -> None:
        super().__init__()
        self._opening, self._refuse, self._subject = opening, on_error, subject

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="panes"):
            yield Whiteboard()
            yield Chat()
            yield Ladder()
        line = LineInput(words("interface")["lesson"]["placeholder"], self._submitted)
        entry = Horizontal(id="entry")
        yield ModelWait(self._replied)
        yield VoiceBar(line, entry)
        with entry:
            yield Static(text(">", "heading"), id="prompt")
            yield line
            yield Steady(id="reading")
        yield Keys()

    def on_mount(self) -> None:
        if self.tutoros.engine.done:
            self._ready()
            return
        self.tutoros.engine.also(lambda: self.is_current and self._opened)
        # What is known without the engine: the lesson's title and opening words, or the problem as it was typed.
        card = self.tutoros.library.cards.get(self._subject)
        self.query_one(TitleBar).show(card.title if card else self._subject)
        if card and card.intro:
            self.query_one(Chat).add(Message(card.intro, from_tutor=True))

    def catch_up(self) -> None:
        if self._ready():
            self.tutoros.seat(self.tutor.state)

    def hear_from_class(self) -> None:
        if hasattr(self, "tutor") and self.tutor.heed_teacher():
            self.query_one(Chat).add(self.tutor.view.chat[-1])
            self._show(self.tutor.view)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "voice":
            return all(bar.offers(parameters[0]) for bar in self.query(VoiceBar))
        if action == "settle":
            return any(wait.waiting for wait in self.query(ModelWait))
        is_quiz = hasattr(self, "tutor") and self.tutor.is_quiz
        if action == "press" and parameters == ("key_idea",):
            return hasattr(self, "tutor") and bool(self.tutor.state.lesson) and not is_quiz
        if action in ("press", "hint"):
            return not is_quiz
        if action == "explore":
            return not is_quiz and any(board.can_explore for board in self.query(Whiteboard))
        return action != "trace" or self.tutoros.settings.trace

    @on(Input.Changed)
    def _edited(self, event: Input.Changed) -> None:
        self._preview_if_latest(event.value)

    def _preview_if_latest(self, typed: str) -> None:
        """A machine that is behind reads only the latest of the lines that it has queued."""
        if typed == self.query_one(LineInput).value:
            self._preview()

    def _preview(self) -> None:
        typed = self.query_one(LineInput).value
        if typed and not self.tutoros.engine.reads_words:
            self.set_timer(_A_MOMENT, lambda: self._preview_if_latest(typed))
            return
        reading = self.tutor.preview(typed) if typed and self._ready() else ""
        label = text(words("interface")["reads_as"] + "  ", "faint")
        self.query_one("#reading", Steady).show(label + text(reading, "accent") if reading else text(""))

    async def _submitted(self) -> None:
        if self._ready() and self.query_one(VoiceBar).takes_enter():
            return
        message = self.query_one(LineInput).take()
        self._preview()
        command = command_in(message)
        if command == "explore" and not self.check_action(command, ()):
            self.tell(words("interface")["lesson"]["nothing_to_explore"])
        elif command:
            await self.run_action("app.quit" if command == "quit" else command)
        else:
            self.action_say(message)

    @on(Whiteboard.Picked)
    @on(Ladder.Asked)
    def _picked(self, event: Whiteboard.Picked | Ladder.Asked) -> None:
        self.action_say(event.words)

    @on(VoiceBar.Saying)
    def _point(self, event: VoiceBar.Saying) -> None:
        from tutoros_tui.speech.pointing import pointed

        if self.tutor.state.work:
            self.query_one(Whiteboard).show(pointed(self.tutor.view.board, event.sentence))

    def action_say(self, message: str) -> None:
        if not self._ready():
            return
        self.clear_notices()
        self.action_settle()
        if message.strip():
            shown = message if len(message) <= MAX_CHARACTERS else message[:_SHOWN_OF_A_PASTE] + "…"
            self.query_one(Chat).add(Message(shown, from_tutor=False))
        if self.tutor.state.work:
            self.query_one(ModelWait).ask(self.tutor, message)

    def action_press(self, button: str) -> None:
        self.action_say(words("kernel/buttons")[button])

    def action_hint(self) -> None:
        """In Show Me it is help with the page, and not with the problem that waits behind it."""
        if self._ready():
            self.action_press("clue" if self.tutor.state.page else "hint")

    def action_settle(self) -> None:
        self.query_one(ModelWait).settle()

    def action_explore(self) -> None:
        self.query_one(Whiteboard).explore()

    def action_voice(self, action: str) -> None:
        if self._ready():
            self.query_one(VoiceBar).do(action)

    def action_menu(self) -> None:
        self.action_settle()
        self.tutoros.go_home()

    def action_restart(self) -> None:
        if self._ready():
            self.action_settle()
            self._teach(self.tutor.restarted())

    def action_board(self) -> None:
        self.query_one(Whiteboard).query_one("VerticalScroll").scroll_home(animate=False)

    def action_trace(self) -> None:
        from tutoros_tui.ui.screens.trace import TraceScreen

        if self._ready():
            self.app.push_screen(TraceScreen(list(self.tutor.traces)))

    def action_scroll(self, pages: int) -> None:
        for pane in self.query("Pane, #sheet"):
            pane.scroll_relative(y=pages * (pane.size.height - 2), animate=False)

    @cached_property
    def _opened(self) -> "Tutor":
        """It touches no widget, so the engine's thread may ask for it."""
        from tutoros_tui.tutor import Tutor

        school = self.tutoros.school
        return Tutor(school, self._opening(school, self.tutoros.seed))

    def _ready(self) -> bool:
        """Opens the sitting behind the first frame, or sooner if the learner is quicker."""
        if not hasattr(self, "tutor"):
            self.tutoros.engine.wait()
            try:
                self._teach(self._opened)
            except TutorError as error:
                self.app.call_later(self._refuse, error)
        return hasattr(self, "tutor")

    def _teach(self, tutor: "Tutor") -> None:
        self.tutor = tutor
        self.query_one(Chat).show(tutor.view.chat)
        self.query_one(VoiceBar).follow(tutor)
        self._show(tutor.view)
        self.refresh_bindings()

    def _replied(self, turn: "Turn") -> None:
        self.query_one(Chat).add(Message(turn.text, from_tutor=True))
        self.query_one(VoiceBar).follow(self.tutor, turn)
        self._show(self.tutor.view)

    def _show(self, view: "View") -> None:
        self.tutoros.seat(self.tutor.state)
        notices = [notice for notice in self.tutor.notices() if notice != self.tutor.model_status]
        if view.summary is not None:
            from tutoros_tui.ui.screens.summary import SummaryScreen

            self.tutoros.show(summary := SummaryScreen(view, self.tutor.state.lesson))
            summary.tell(*notices)
            return
        self.tell(*notices)
        self.query_one(TitleBar).show(view.title, view.stages)
        could_explore = self.query_one(Whiteboard).can_explore
        self.query_one(Whiteboard).show(view.board)
        if self.query_one(Whiteboard).can_explore != could_explore:
            self.refresh_bindings()
        self.query_one(ModelWait).follow(self.tutor)
        self.query_one(Ladder).show(view.ladder, view.buttons)
        self.query_one(LineInput).focus()
