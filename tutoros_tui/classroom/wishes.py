"""Pupils who want to talk. Their word stays sealed on every machine, and is opened only to be shown to the teacher."""

from collections.abc import Iterable
from dataclasses import dataclass
from secrets import choice

from tutoros_tui.classroom.room import Room
from tutoros_tui.storage import sealed_box
from tutoros_tui.storage.postbox import Postbox

_EMPTY_BOXES = range(4, 24)


@dataclass(frozen=True)
class Wish:
    pupil: str
    day: str
    ids: tuple[str, ...]
    """One for each time that they asked."""


def waiting(room: Room) -> list[Wish]:
    asked: dict[str, list[tuple[str, str]]] = {}
    for box in _postbox(room).boxes():
        if (facts := _opened(room, box)) and _is_waiting(room, facts):
            identity, pupil, day = facts
            asked.setdefault(room.register.current(pupil), []).append((day, identity))
    wishes = (Wish(pupil, min(times)[0], tuple(name for _, name in times)) for pupil, times in asked.items())
    return sorted(wishes, key=lambda wish: (wish.day, wish.pupil))


def mark_talked(room: Room, wish: Wish) -> None:
    room.decide(("talked", {"id": identity}) for identity in wish.ids)
    with room.saving():
        take_in(room)


def take_in(room: Room, incoming: Iterable[str] = ()) -> list[str]:
    """Adds boxes and drops those that the teacher has dealt with. Returns all that are left, full or empty."""
    postbox, arrived = _postbox(room), set(incoming)
    if room.is_teachers:
        arrived |= _sorted_out(room, {*postbox.boxes(), *arrived})
    spent = {entry.facts["box"] for entry in room.log.entries() if entry.kind == "spent"}
    postbox.change(lambda held: (box for box in {*held, *arrived} if _label(box) not in spent))
    return postbox.boxes()


def _sorted_out(room: Room, boxes: set[str]) -> set[str]:
    """Names the boxes that are dealt with, since a seat cannot look inside. Returns empty ones, if there were none."""
    register, found = room.register, {box: _opened(room, box) for box in boxes}
    if register.public_key != (public := sealed_box.public_key(room.key.for_postbox)):
        room.decide([("postbox", {"key": public})])
    full = {box: facts for box, facts in found.items() if facts and len(facts) == 3}
    over = (box for box, it in full.items() if it[0] in register.talked or register.current(it[1]) in register.removed)
    named = {entry.facts["box"] for entry in room.log.entries() if entry.kind == "spent"}
    if labels := sorted(set(map(_label, over)) - named):
        room.decide(("spent", {"box": label}) for label in labels)
    return set() if [] in found.values() else {sealed_box.sealed("", public) for _ in range(choice(_EMPTY_BOXES))}


def _label(box: str) -> str:
    return box[:32]


def _postbox(room: Room) -> Postbox:
    return Postbox(room.log.folder, room.notices)


def _opened(room: Room, box: str) -> list[str] | None:
    messages = (sealed_box.opened(box, key.for_postbox) for key in room.keys)
    return next((message.split() for message in messages if message is not None), None)


def _is_waiting(room: Room, facts: list[str]) -> bool:
    register = room.register
    return len(facts) == 3 and facts[0] not in register.talked and register.current(facts[1]) in register.pupils
