"""Waits for the model off the screen's thread, and says where messages go."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from textual.message import Message

from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.fixed_size import Steady
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.kernel.turn import Turn
    from tutoros_tui.llm.assistant import Advice
    from tutoros_tui.tutor import Tutor


@dataclass(frozen=True)
class _Pending:
    tutor: "Tutor"
    message: str
    stop: Event
    advice: "Future[Advice]"

    def take_turn(self) -> "Turn":
        self.stop.set()
        return self.tutor.say(self.message, self.advice.result())


class ModelWait(Steady):
    """A line above the input, there only while a model is set."""

    DEFAULT_CSS = "ModelWait { display: none; height: auto; padding: 0 2; }"

    class Advised(Message):
        pass

    def __init__(self, on_turn: Callable[["Turn"], object]) -> None:
        super().__init__()
        self._on_turn = on_turn
        self._pending: _Pending | None = None

    @property
    def waiting(self) -> bool:
        return self._pending is not None

    def ask(self, tutor: "Tutor", message: str) -> None:
        if not (tutor.assistant and tutor.assistant.is_on):
            self._on_turn(tutor.say(message))
            return
        stop, thread = Event(), ThreadPoolExecutor(1)
        self._pending = _Pending(tutor, message, stop, thread.submit(tutor.consult, message, stop))
        self._pending.advice.add_done_callback(lambda _: self.post_message(self.Advised()))
        thread.shutdown(wait=False)
        self.follow(tutor)

    def settle(self) -> None:
        """Ends the wait now. If the model is not ready, the tutor replies in its own words."""
        pending, self._pending = self._pending, None
        if pending:
            self._on_turn(pending.take_turn())

    def follow(self, tutor: "Tutor") -> None:
        thinking = words("interface")["lesson"]["thinking"] + "  " if self.waiting else ""
        self.show(text(thinking, "accent") + text(tutor.model_status, "faint"))
        self.display = bool(tutor.model_status)
        if self.display:
            self.refresh_bindings()

    def on_model_wait_advised(self) -> None:
        if self._pending and self._pending.advice.done():
            self.settle()

    def on_unmount(self) -> None:
        # There is nowhere left to show the reply, but the line must still be marked and saved.
        if self._pending:
            self._pending.take_turn()
