"""Signing in with a PIN. After five wrong ones a pupil has to wait, so that nobody can try them all."""

import math
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tutoros_tui.errors import TutorError
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage import files
from tutoros_tui.storage.clock import system_clock
from tutoros_tui.storage.people import Person, admit

_FREE_TRIES, _LONGEST_WAIT = 5, 15
"""The wait is a minute, and doubles with each further wrong PIN up to this many."""


def sign_in(data_dir: Path, person: Person, pin: str, now: datetime | None = None) -> None:
    """Tries are counted against the PIN, so a new one from the teacher ends the wait."""
    if not (person.pupil and person.pupil.pin and pin.strip()):
        return admit(person, pin)
    path, name, time = data_dir / "classes" / "wrong-pins.json", person.pupil.pin, (now or system_clock()).timestamp()
    tries = files.load(path, lambda data: dict(data["tries"]), []) or {}
    wrong, last = tries.pop(name, (0, time))
    wait = 60 * min(2 ** (wrong - _FREE_TRIES), _LONGEST_WAIT) if wrong >= _FREE_TRIES else 0
    # A clock that has been put back must not shut anyone out for years.
    if 0 <= time - last < wait:
        raise TutorError(said("class.pin_wait", name=person.name, count=math.ceil((last + wait - time) / 60)))
    if not person.pupil.accepts(pin):
        tries[name] = wrong + 1, time
    if wrong or name in tries:
        with suppress(OSError):
            files.save(path, {"tries": tries})
    return admit(person, pin)
