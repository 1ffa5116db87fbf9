"""A command in a pseudo-terminal, with a stopwatch and the kernel's own accounts of it."""

import os
import re
import select
import sys
from pathlib import Path
from time import perf_counter

from tests.cli.terminal import Terminal

_QUICKLY_TYPED = 30
BARE = (sys.executable, str(Path(__file__).with_name("bare.py")))


class Watched(Terminal):
    def __init__(self, *command, **options):
        self._start = perf_counter()
        super().__init__(*command, **options)

    def until(self, wanted):
        """Seconds from launch until some text is drawn."""
        self.expect(wanted)
        return perf_counter() - self._start

    def enter(self, line, wanted):
        """Types a line, then gives the seconds from Enter until the reply is painted."""
        self.send(line)
        self.rest() if len(line) > _QUICKLY_TYPED else self.settle(0.06)
        start = perf_counter()
        self.send("\r")
        self.expect(wanted)
        seconds = perf_counter() - start
        self.settle(0.06)
        return seconds

    def settle(self, quiet):
        """Reads until nothing has been drawn for a while."""
        while select.select([self._end], [], [], quiet)[0]:
            os.read(self._end, 65536)

    def rest(self):
        """Waits until the app has nothing left to do."""
        used = -1
        while (now := self.processor_seconds()) - used > 0.005:
            used = now
            self.settle(0.2)

    def processor_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def peak_mebibytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024
