"""Speaking and listening for a front end that reads and writes whole lines."""

from collections.abc import Callable
from threading import Event

from tutoros_tui.settings import Settings
from tutoros_tui.speech.voice import News, Voice
from tutoros_tui.speech.wording import voice_command, wording
from tutoros_tui.words import words


class VoiceByLine(Voice):
    """Call `follow` as for any Voice, and `read` in place of the front end's own."""

    _how_to_confirm = "confirm_by_line"

    def __init__(self, settings: Settings, read: Callable[[], str | None], write: Callable[[str], object]) -> None:
        super().__init__(settings, self._told)
        self._read, self._write = read, write
        self._transcript = ""
        self._open, self._closed = Event(), Event()

    def read(self) -> str | None:
        """The next message, typed or spoken and confirmed. None at the end of the input."""
        line = self._read()
        while line is not None and self.offers(command := voice_command(line)):
            line = self._dictated() if command == "talk" else self._after(str(command))
        return line

    def _after(self, command: str) -> str | None:
        if command.startswith("sound"):
            will_sound = not self.sound if command == "sound" else command == "sound_on"
            self._write(wording("status", "sound_on" if will_sound else "sound_off"))
        self.do(command)
        if command.startswith("hear_stop"):
            self._write(wording("aloud", "hears_stop" if command == "hear_stop_on" else "no_longer_hears_stop"))
        return self._read()

    def _dictated(self) -> str | None:
        self._transcript = ""
        self._open.clear()
        self.do("talk")
        self._open.wait()
        if self.listening:
            self._write(wording("plain", "listening"))
            # A line typed in place of Enter is what the learner wants to send.
            if (typed := self._read()) is None or typed.strip():
                self.stop()
                return typed
            if self.listening:
                self.do("talk")
            self._closed.wait()
        return self._confirmed(self._transcript) if self._transcript else self._read()

    def _confirmed(self, heard: str) -> str | None:
        self._write(wording("plain", "check", heard=heard))
        if (typed := self._read()) is None:
            return None
        answer, said = typed.strip(" .!").lower(), words("speech")["plain"]
        self.stop()
        return self._read() if answer in said["discard"] else heard if answer in said["confirm"] else typed

    def _told(self, news: News) -> None:
        self._transcript = news.transcript or self._transcript
        if news.problem:
            self._write(news.problem)
        (self._closed.clear if self.listening else self._closed.set)()
        if self.activity != "opening":
            self._open.set()
