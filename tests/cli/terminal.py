"""Runs a command in a real pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

TUTOROS = os.environ.get("TUTOROS_TEST_COMMAND") or str(Path(sys.executable).with_name("tutoros"))
_ESCAPES = re.compile(r"\x1b\[[0-9;?<>=$]*[ ]?[a-zA-Z]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")


class Terminal:
    def __init__(self, *command, size=(80, 24), **environment):
        import pty
        import termios

        self._end, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, size[::-1])
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)
        os.close(theirs)
        self._seen = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._end)

    def send(self, keys):
        os.write(self._end, keys.encode(errors="surrogateescape"))

    def expect(self, wanted, patience=60):
        """Waits for text to be drawn, and returns all that was drawn since the last call."""
        deadline = time.monotonic() + patience
        while wanted not in (drawn := _ESCAPES.sub("", self._seen.decode(errors="replace"))):
            assert select.select([self._end], [], [], max(0, deadline - time.monotonic()))[0], drawn
            try:
                self._seen += os.read(self._end, 65536)
            except OSError:
                raise AssertionError(f"it ended without drawing {wanted!r}: {drawn}") from None
        self._seen = b""
        return drawn
