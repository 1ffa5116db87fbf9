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


def take_in(room: Room, incoming: Iterable[str] = ()) -> list[str]:
    """Adds boxes, drops those that are dealt with, and makes sure that pupils can post. Returns the full ones."""
    if room.register.public_key != (public := sealed_box.public_key(room.key.for_postbox)):
        room.decide([("postbox", {"key": public})])
    full: list[str] = []

    def sorted_out(held: list[str]) -> list[str]:
        found = {box: _opened(room, box) for box in {*held, *incoming}}
        full.extend(sorted(box for box, facts in found.items() if facts and _is_waiting(room, facts)))
        empty = [box for box, facts in found.items() if facts == []]
        return [*full, *(empty or (sealed_box.sealed("", public) for _ in range(choice(_EMPTY_BOXES))))]

    _postbox(room).change(sorted_out)
    return full


def _postbox(room: Room) -> Postbox:
    return Postbox(room.log.folder, room.notices)


def _opened(room: Room, box: str) -> list[str] | None:
    messages = (sealed_box.opened(box, key.for_postbox) for key in room.keys)
    return next((message.split() for message in messages if message is not None), None)


def _is_waiting(room: Room, facts: list[str]) -> bool:
    register = room.register
    return len(facts) == 3 and facts[0] not in register.talked and register.current(facts[1]) in register.pupils
