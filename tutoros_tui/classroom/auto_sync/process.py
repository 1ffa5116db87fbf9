"""The child process that syncs by itself. It finds the class's folders, and gives each one threads of its own.

Orders come as lines of JSON, and their end means that the app has closed. News goes back the same way, and an empty
line lets the app go.
"""

import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any

from tutoros_tui import locales
from tutoros_tui.classroom.auto_sync.courier import News
from tutoros_tui.classroom.auto_sync.errands import Errand, Orders
from tutoros_tui.classroom.keys import Key, SyncKey
from tutoros_tui.classroom.membership import kept_key
from tutoros_tui.classroom.removable_drives import Place, places
from tutoros_tui.classroom.seat import Seat
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage.register import registers_in

_TICK = 0.5
_GOODBYE, _AFTER_GOODBYE = 10, 60
"""Seconds that the app is kept for a shared folder that is answering, and that a sync may go on once it has left."""


class Rounds:
    def __init__(self, settings: Settings, teachers_keys: list[Key]) -> None:
        self._settings, self._teachers_keys = settings, teachers_keys
        self._orders, self._speaking = Orders(self._say, is_teachers=bool(teachers_keys)), Lock()
        self._errands: dict[tuple[Place, str], Errand] = {}
        self._keys: dict[str, Key | SyncKey] = {}
        self._seats: dict[str, list[dict[str, Any]]] = {}
        self._synced: list[str] = []

    def run(self) -> None:
        self._find_keys(may_ask=True)
        Thread(target=self._listen, daemon=True).start()
        self._go_round()
        while not self._orders.closing.wait(_TICK):
            self._go_round()
        self._go_round()
        self._wait_for_the_last_sync()

    def _find_keys(self, may_ask: bool = False) -> None:
        if self._teachers_keys:
            self._keys = {key.class_id: key for key in self._teachers_keys}
            return
        registers = registers_in(self._settings.data_dir, [])
        self._orders.classes = {pupil: register.id for register in registers for pupil in register.pupils}
        for register in registers:
            if key := kept_key(self._settings, register.id):
                self._keys[register.id] = key
            elif may_ask:
                self._say(News("notice", told("sync.once_more", name=register.name)))

    def _listen(self) -> None:
        for order in map(json.loads, sys.stdin.buffer):
            if "seat" in order:
                self._orders.seat = order["seat"] and Seat(**order["seat"])
            self._orders.hurries += order["now"]
            for errand in list(self._errands.values()):
                errand.wake()
        self._orders.closing.set()

    def _go_round(self) -> None:
        with suppress(TutorError):
            wanted = {(place, name): key for place in places(self._settings) for name, key in list(self._keys.items())}
            for gone in self._errands.keys() - wanted.keys():
                self._errands.pop(gone).end()
            for place, name in wanted.keys() - self._errands.keys():
                self._errands[place, name] = Errand(self._settings, wanted[place, name], place, self._orders)
        self._let_the_stick_go()
        seats: dict[str, list[dict[str, Any]]] = {}
        for (_, name), errand in self._errands.items():
            if (seen := errand.seats) is not None:
                seats.setdefault(name, []).extend(map(asdict, seen))
        if seats != self._seats:
            self._seats = seats
            self._say(News("seats", seats=seats))

    def _wait_for_the_last_sync(self) -> None:
        errands, began = list(self._errands.values()), monotonic()
        for errand in errands:
            errand.wake()
        while any(errand.is_worth_waiting_for(is_late=monotonic() - began > _GOODBYE) for errand in errands):
            sleep(0.02)
        self._let_the_stick_go()
        self._write("")
        deadline = monotonic() + _AFTER_GOODBYE
        while any(errand.is_running for errand in errands) and monotonic() < deadline:
            sleep(0.1)

    def _let_the_stick_go(self) -> None:
        """Only once every class on it is synced."""
        if self._synced and not any(errand.is_writing for errand in self._errands.values()):
            synced, self._synced = dict.fromkeys(self._synced), []
            self._write(json.dumps(asdict(News("done", " ".join([*synced, told("sync.may_pull")])))))

    def _say(self, news: News) -> None:
        if news.kind == "arrived":
            # Pupils may have been added or removed.
            self._find_keys()
        if news.kind == "done":
            self._synced.append(news.text)
            return
        if news.kind in ("failed", "gone"):
            self._synced = []
        self._write(json.dumps(asdict(news)))

    def _write(self, line: str) -> None:
        with self._speaking, suppress(OSError):
            print(line, flush=True)


def main() -> None:
    locales.speak_by_default(os.environ["TUTOROS_LANGUAGE"])
    first = json.loads(sys.stdin.buffer.readline())
    settings = Settings(Path(first["data"]), Path(first["lessons"]))
    Rounds(settings, [Key(*map(bytes.fromhex, pair)) for pair in first["keys"]]).run()
    # Threads may still be waiting on a folder.
    os._exit(0)


if __name__ == "__main__":
    main()
