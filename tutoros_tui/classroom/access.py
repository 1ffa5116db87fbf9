"""Who gets in: each pupil's PIN, and the recovery code that stands in for a forgotten passphrase."""

import base64
import re
from collections.abc import Iterator, Sequence

from tutoros_tui.classroom import pages, wishes
from tutoros_tui.classroom.keys import Damaged, Key
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage.classes import ClassLog
from tutoros_tui.storage.files import new_id
from tutoros_tui.storage.postbox import Postbox
from tutoros_tui.storage.register import Pupil, Register, pin_digest

_CODE_LENGTH = 20
_LOOK_ALIKES = str.maketrans("018", "OIB")


def reset_pins(room: Room, pupils: Sequence[Pupil], on: bool = True) -> None:
    salts = {pupil.id: new_id()[:8] for pupil in pupils}
    pins = {pupil: pin_digest(salt, _pin(room.key, salt)) if on else "" for pupil, salt in salts.items()}
    room.decide(("pin", {"pupil": pupil, "pin": pin}) for pupil, pin in pins.items())


def pin_of(room: Room, pupil: Pupil) -> str:
    """A PIN follows from the key, so the teacher can look it up although no machine stores it."""
    pins = (_pin(key, pupil.pin.partition(":")[0]) for key in room.keys)
    return pupil.pin and next(filter(pupil.accepts, pins), "")


def slips(room: Room, pupils: Sequence[Pupil]) -> str:
    """A page to cut up, with a pupil's name and PIN on each piece."""
    return pages.render("slips", name=room.register.name, pupils=[(p.name, pin_of(room, p)) for p in pupils])


def recovery_code(room: Room) -> str:
    """It follows from the key, so it can be shown again. The first time that it is, `recover` starts to need it."""
    letters = base64.b32encode(bytes.fromhex(room.key.pseudonym("recovery") * 2)).decode()[:_CODE_LENGTH]
    if not room.register.recovery:
        room.decide([("recovery", {"sealed": Key.of_code(letters, room.register.id).seal_keys(room.keys)})])
    return "-".join(re.findall(".{4}", letters))


def keys_from(code: str, register: Register) -> list[Key]:
    """Empty for a class that has no recovery code."""
    if not register.recovery:
        return []
    try:
        letters = re.sub(r"[\W_]", "", code.upper().translate(_LOOK_ALIKES))
        return Key.of_code(letters, register.id).unseal_keys(register.recovery)
    except Damaged:
        raise TutorError(told("wrong_recovery_code", name=register.name)) from None


def recover(settings: Settings, old: Register, passphrase: str, code: str = "") -> Room:
    """A successor with the same pupils and so the same work. With no old key, PINs cannot be read and are dropped."""
    former, log = keys_from(code, old), ClassLog(settings.data_dir, old.id, [])
    room, dropped = Room(settings, new_key(passphrase)), ("class", "recovery", "former", *["pin"] * (not former))
    room.adopt([entry for entry in log.entries() if entry.kind not in dropped])
    room.decide([("class", {"name": old.name, "replaces": old.id}), ("former", {"sealed": room.key.seal_keys(former)})])
    wishes.take_in(room, Postbox(log.folder, []).boxes())
    recovery_code(room)
    room.enrol()
    return room


def new_key(passphrase: str) -> Key:
    if not passphrase.strip():
        raise TutorError(told("empty_passphrase"))
    return Key.new(passphrase)


def weak_points(room: Room) -> Iterator[str]:
    if not room.register.recovery:
        yield told("no_recovery_code")
    if room.register.pupils and not any(pupil.pin for pupil in room.register.pupils.values()):
        yield told("no_pins")


def _pin(key: Key, salt: str) -> str:
    return f"{int(key.pseudonym('pin', salt), 16) % 10_000:04}"
