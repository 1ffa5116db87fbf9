"""Syncs by itself while an app is open. This is the app's end, and no call here waits on a folder.

The work is done by `process.py` in a child process. A thread would not do: one that is waiting on a share that has died
can keep its whole process from ending.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any

from tutoros_tui.classroom.seat import Seat, seat_at
from tutoros_tui.kernel.state import State
from tutoros_tui.settings import Settings
from tutoros_tui.terminal import warn

if TYPE_CHECKING:
    from tutoros_tui.classroom.keys import Key

_LONGEST_GOODBYE = 60
"""Seconds. The child lets the app go far sooner, unless it is writing to a stick."""


@dataclass(frozen=True)
class News:
    kind: str
    """Of a folder: `writing`, `done`, `failed`, `gone` or `back`. Or else `notice`, `arrived` or `seats`."""
    text: str = ""
    seats: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """By the id of each class that has a shared folder within reach."""


class Courier:
    """`on_news` runs on a thread. With the teacher's keys it takes in everyone's work, and watches the seats."""

    def __init__(self, settings: Settings, on_news: Callable[[News], object], keys: Sequence["Key"] = ()) -> None:
        self.on_news, self._orders, self._done = on_news, SimpleQueue[dict[str, Any] | None](), 0
        self._thread = Thread(target=self._run, args=[settings], name="courier", daemon=True)
        secrets = [[key.salt.hex(), key.secret.hex()] for key in keys]
        self._orders.put({"data": str(settings.data_dir), "lessons": str(settings.lesson_folders[-1]), "keys": secrets})
        if settings.auto_sync:
            self._thread.start()

    def seat(self, pupil: str | None, state: State | None = None) -> None:
        """Who is signed in, and the sitting on their screen. Finishing a problem calls for a sync."""
        seat = None if not pupil else seat_at(pupil, state) if state else Seat(pupil)
        done, self._done = self._done, seat.done if seat else 0
        self._orders.put({"seat": seat and asdict(seat), "now": done != self._done})

    def hurry(self) -> None:
        """The teacher has decided something."""
        self._orders.put({"now": True})

    def dismiss(self) -> None:
        self._orders.put(None)

    def close_aloud(self) -> None:
        """For when there is no screen to show the news on."""
        self.on_news = lambda news: warn(*filter(None, [news.text]))
        self.close()

    def close(self) -> None:
        """Waits for a last sync with each folder that is answering."""
        self.dismiss()
        if self._thread.ident:
            self._thread.join(_LONGEST_GOODBYE)

    def _run(self, settings: Settings) -> None:
        with suppress(OSError):
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", "tutoros_tui.classroom.auto_sync.process"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"TUTOROS_LANGUAGE": settings.language, "TUTOROS_PASSPHRASE": ""},
                # Closing the window or pressing Ctrl+C ends the app, and the child then makes its last sync.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            assert child.stdout
            Thread(target=self._pass_on_orders, args=[child], daemon=True).start()
            with child.stdout as lines:
                for line in iter(lines.readline, b""):
                    if not line.strip():
                        break
                    self.on_news(News(**json.loads(line)))

    def _pass_on_orders(self, child: "subprocess.Popen[bytes]") -> None:
        assert child.stdin
        with suppress(OSError), child.stdin as pipe:
            for order in iter(self._orders.get, None):
                pipe.write(json.dumps(order).encode() + b"\n")
                pipe.flush()
        child.wait()
