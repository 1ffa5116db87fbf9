"""The live room. Each seat keeps one small file in a shared folder up to date, and the teacher's machine reads them."""

import time
from dataclasses import asdict, replace

from tutoros_tui.classroom.folder import Folder
from tutoros_tui.classroom.parcels import SEAT, packed, unpacked
from tutoros_tui.classroom.seat import Seat

_BEAT, _SILENCE = 20, 65
"""Seconds between two writes with nothing to say, and after which a silent seat is taken to be off."""


class Beacon:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._changed, self._written = folder, 0.0, 0.0
        self._shown: Seat | None = None

    def show(self, seat: Seat | None) -> None:
        """An empty seat is written and not deleted, since Syncthing is slow to pass on a deletion."""
        now = time.monotonic()
        if seat != self._shown:
            self._changed = now
        elif not seat or now - self._written < _BEAT:
            return
        facts = seat and asdict(replace(seat, quiet=int(now - self._changed) // 60)) | {"at": time.time()}
        self._folder.write("seat", {SEAT + seat.pupil: packed(facts)} if seat and facts else {})
        self._shown, self._written = seat, now


class Lookout:
    """Clocks in a room disagree, so a seat's own is trusted only until its file is seen to change."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._has_looked = folder, False
        self._heard: dict[str, float] = {}

    def seats(self) -> list[Seat]:
        """The one that was heard from last comes last."""
        self._folder.read(self._folder.listing(), ["seat"])
        now, heard = time.monotonic(), {}
        for text in (text for parcel in self._folder.parcels().values() for text in parcel.values()):
            age = 0 if self._has_looked else abs(time.time() - unpacked(text)["at"])
            heard[text] = self._heard.get(text, now - age)
        # A file that could not be read for a moment is not news when it comes back.
        self._heard, self._has_looked = heard | {t: at for t, at in self._heard.items() if now - at > _SILENCE}, True
        present = sorted((text for text, at in heard.items() if now - at < _SILENCE), key=heard.__getitem__)
        return [Seat(**{name: value for name, value in unpacked(text).items() if name != "at"}) for text in present]
