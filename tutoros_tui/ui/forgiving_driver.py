"""Textual decodes keys strictly and has no setting for it, so one byte from a Latin-1 terminal would end the app."""

from textual import events
from textual.drivers.linux_driver import LinuxDriver

_KEYS = {"\r": "enter", "\x7f": "backspace", "\x03": "ctrl+c"}
"""Those that may arrive in one piece with a bad byte."""


class ForgivingDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        """Shows what could not be decoded as U+FFFD, and goes on reading."""
        while True:
            try:
                return super().run_input_thread()
            except UnicodeDecodeError as error:
                for character in error.object.decode(errors="replace"):
                    self.process_message(events.Key(_KEYS.get(character, character), character))
