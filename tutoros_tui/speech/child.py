"""A child process that takes orders and sends news, each a line of JSON."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from tutoros_tui import locales

Note = dict[str, Any]

_LEAN_AND_OFFLINE = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1", "HF_HUB_OFFLINE": "1"}


def start(module: str) -> "subprocess.Popen[bytes]":
    # -P: a numpy.py in the learner's folder is not ours to run.
    command = [sys.executable, "-P", "-m", f"tutoros_tui.speech.{module}"]
    lean = os.environ | _LEAN_AND_OFFLINE | {"TUTOROS_LANGUAGE": locales.language()}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=lean)


def encoded(note: Note) -> bytes:
    return json.dumps(note, default=str).encode() + b"\n"


class Child:
    """The parent's end. No call waits for the child. `on_news` runs in a thread, and gets None when the child ends."""

    def __init__(self, on_news: Callable[["Child", Note | None], None]) -> None:
        self.process, self._on_news = start("worker"), on_news
        self._orders: SimpleQueue[Note | None] = SimpleQueue()
        for pump in (self._write, self._read):
            Thread(target=copy_context().run, args=(pump,), daemon=True).start()

    def order(self, note: Note) -> None:
        self._orders.put(note)

    def close(self) -> None:
        """The child ends when its orders do, as it would if the app were killed."""
        self._orders.put(None)

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            for note in iter(self._orders.get, None):
                pipe.write(encoded(note))
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            for line in pipe:
                with suppress(json.JSONDecodeError):
                    self._on_news(self, json.loads(line))
        self.process.wait()
        self.close()
        self._on_news(self, None)


def connect() -> tuple[Iterator[Note], Callable[[Note], None]]:
    """The child's end: its orders, and the way to send news. Libraries are left no way to reach either pipe.

    On Windows, numpy and others hang as they load while another thread is waiting on standard input.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    orders, pipe, one_at_a_time = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0), Lock()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def tell(note: Note) -> None:
        with one_at_a_time:
            pipe.write(encoded(note))

    return map(json.loads, orders), tell
