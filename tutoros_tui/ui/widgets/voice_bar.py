"""The voice controls: a line above the input that is there only while it has something to say."""

from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from tutoros_tui.speech.wording import voice_command, wording
from tutoros_tui.ui.router import router_of
from tutoros_tui.ui.text import is_ascii, text
from tutoros_tui.ui.widgets.fixed_size import Steady
from tutoros_tui.ui.widgets.line_input import LineInput

if TYPE_CHECKING:
    from tutoros_tui.kernel.turn import Turn
    from tutoros_tui.speech.voice import News, Voice
    from tutoros_tui.tutor import Tutor

VOICE_KEYS = [
    Binding("ctrl+t", "voice('talk')", "talk"),
    Binding("f2", "voice('sound')", "sound"),
    Binding("f6", "voice('replay')", "replay"),
    Binding("escape", "voice('stop')", "stop"),
    Binding("escape", "voice('discard')", "throw_away"),
]
_METER_CELLS = 10
# A voice outlives its screen: the last reply is spoken over the summary, and sound stays on for the next lesson.
_VOICES: "WeakKeyDictionary[object, Voice]" = WeakKeyDictionary()


class VoiceBar(Steady):
    DEFAULT_CSS = "VoiceBar { display: none; height: auto; padding: 0 2; }"

    class Told(Message):
        def __init__(self, news: "News") -> None:
            super().__init__()
            self.news = news

    @dataclass
    class Saying(Message):
        """The sentence that is being spoken, or nothing once the voice has stopped."""

        sentence: str

    def __init__(self, line: LineInput, box: Widget) -> None:
        super().__init__()
        self._line, self._box = line, box
        self.voice: Voice | None = None
        self._unconfirmed, self._sound, self._finished = "", "", False
        self._problem, self._sentence = "", ""
        self._keys: list[bool] = []

    def follow(self, tutor: "Tutor", turn: "Turn | None" = None) -> None:
        self.voice = self.voice or self._learners_voice()
        self._unconfirmed, self._problem, self._finished = "", "", tutor.problem is None
        self.voice.follow(tutor, turn)
        self._keep_pace(self.voice.rate)

    def offers(self, action: object) -> bool:
        """Whether a key does anything just now."""
        if action in ("talk", "sound") or not self.voice:
            return action in ("talk", "sound")
        if action == "discard":
            return self.voice.listening or bool(self._unconfirmed)
        # While a transcript is read back, one press of Escape both stops the voice and throws the line away.
        return self.voice.sound if action == "replay" else self.voice.activity == "speaking" and not self._unconfirmed

    def do(self, action: str) -> None:
        assert self.voice
        self._problem = ""
        if action == "discard" and not self.voice.listening:
            typed_before, found, _ = self._line.value.rpartition(self._unconfirmed)
            self._unconfirmed = ""
            self._line.offer(typed_before.rstrip() if found else "")
        self.voice.do("stop" if action == "discard" else action)
        self._keep_pace(self.voice.rate)

    def takes_enter(self) -> bool:
        """Enter closes an open microphone and sends nothing. It also runs a typed voice command."""
        if self.voice and self.voice.listening:
            self.do("talk")
        elif self.voice and self.voice.offers(command := voice_command(self._line.value)):
            self._line.take()
            self.do(str(command))
        else:
            return False
        return True

    def on_mount(self) -> None:
        self.watch(self._line, "value", self._edited, init=False)
        self._label_sound("sound_off")

    def on_unmount(self) -> None:
        if self.voice and not self._finished:
            self.voice.leave()

    def on_voice_bar_told(self, told: Told) -> None:
        assert self.voice
        if heard := told.news.transcript:
            # Talking again replaces an untouched transcript, and never what was typed.
            kept = "" if self._line.value == self._unconfirmed else self._line.value
            self._unconfirmed = heard
            self._line.offer(f"{kept} {heard}".strip())
        self._problem = told.news.problem or self._problem
        if told.news.sentence != self._sentence:
            self._sentence = told.news.sentence
            self.post_message(self.Saying(self._sentence))
        speaking = self.voice.activity == "speaking"
        state = "speaking" if speaking else "sound_on" if self.voice.sound else "sound_off"
        self._label_sound(f"{state}_hearing_stop" if self.voice.hears_stop else state)
        self._show(self._status(self.voice, told.news))

    def _learners_voice(self) -> "Voice":
        from tutoros_tui.speech.voice import Voice

        app = router_of(self)
        voice = _VOICES.setdefault(app.school, Voice(app.settings, self._tell))
        voice.on_news, voice.rate = self._tell, app.school.settings.speech_rate
        return voice

    def _keep_pace(self, rate: int) -> None:
        if rate != (school := router_of(self).school).settings.speech_rate:
            school.prefer(speech_rate=rate)
            school.personalised()

    def _tell(self, news: "News") -> None:
        self.post_message(self.Told(news))

    def _edited(self, value: str) -> None:
        if self.voice and not self.voice.listening and self._unconfirmed and not value:
            self._unconfirmed = ""
            self._show(Content())

    def _status(self, voice: "Voice", news: "News") -> Content:
        if self._problem:
            return text(self._problem, "bad")
        if voice.activity == "listening":
            heard = text(news.words) if news.words else text(wording("status", "invitation"), "faint")
            return Content("  ").join(
                [text(f"● {wording('status', 'listening')}", "heading"), _meter(news.level), heard]
            )
        if voice.listening:
            return text(wording("status", voice.activity), "faint")
        return text(wording("status", "check"), "accent") if self._unconfirmed else Content()

    def _show(self, status: Content) -> None:
        self.show(status)
        self.display = bool(status)
        if (keys := [self.offers(action) for action in ("replay", "stop", "discard")]) != self._keys:
            self._keys = keys
            self.refresh_bindings()

    def _label_sound(self, state: str) -> None:
        if state != self._sound:
            self._sound = state
            self._box.border_subtitle = text(wording("status", state), "faint" if state == "sound_off" else "accent")


def _meter(level: float) -> Content:
    lit = round(level * _METER_CELLS)
    full, empty = "#." if is_ascii() else "█·"
    return text(full * lit, "good") + text(empty * (_METER_CELLS - lit), "faint")
