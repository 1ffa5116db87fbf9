"""What one file in the folder holds: named sections, each packed by itself so that only those needed are unpacked.

| Section | Holds |
|---|---|
| `class` | The teacher's decisions, their signatures, and the boxes that wishes to talk are sealed in |
| `machines` | When each machine last synced |
| A pupil's id | Their `records`, their `desks`, and the sittings of set work that are `carried` from seat to seat |
| `seat` and a pupil's id | What they are doing now |
"""

import base64
import json
import zlib
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from tutoros_tui.storage.classes import entries_in

CLASS, MACHINES, SEAT = "class", "machines", "seat "

Section = dict[str, Any]
Parcel = dict[str, str]


def packed(section: Section) -> str:
    return base64.b64encode(zlib.compress(json.dumps(section, sort_keys=True).encode())).decode()


def unpacked(text: str) -> Section:
    return dict(json.loads(zlib.decompress(base64.b64decode(text))))


def parcel_in(data: dict[str, Any]) -> Parcel:
    """An earlier version wrote one file for the class, and one for each pupil."""
    if "sections" in data:
        return dict(data["sections"])
    if "pupil" in data:
        return {data["pupil"]: packed({"records": data["records"], "desks": data["desks"]})}
    about_the_class = {"entries": data["entries"], "signatures": {}, "boxes": data.get("boxes", [])}
    return {CLASS: packed(about_the_class), MACHINES: packed(data.get("machines", {}))}


def is_well_formed(parcel: Parcel) -> bool:
    """Any machine in the class can seal a file, so the seal does not show that its decisions or seats can be read."""
    seats = (text for name, text in parcel.items() if name.startswith(SEAT))
    try:
        return all(map(_is_a_seat, seats)) and (CLASS not in parcel or _holds_decisions(parcel[CLASS]))
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, zlib.error):
        return False


@lru_cache(maxsize=4)
def _holds_decisions(text: str) -> bool:
    section = unpacked(text)
    as_written = [vars(entry) for entry in entries_in(section)] == section["entries"]
    texts = section["boxes"] + [*section["signatures"].values()]
    return as_written and all(isinstance(each, str) for each in texts)


def _is_a_seat(text: str) -> bool:
    from tutoros_tui.classroom.seat import Seat

    facts, kinds = unpacked(text), Seat.__annotations__ | {"at": (int, float)}
    return facts.keys() == kinds.keys() and all(isinstance(facts[name], kinds[name]) for name in kinds)


def without(parcel: Parcel, pupils: Collection[str]) -> Parcel:
    """Less the work and the names of pupils who have been removed."""
    kept = {name: text for name, text in parcel.items() if name.removeprefix(SEAT) not in pupils}
    if CLASS in kept:
        section = unpacked(kept[CLASS])
        if len(entries := [e for e in section["entries"] if not is_about(e, pupils)]) < len(section["entries"]):
            ids = {entry["id"] for entry in entries}
            signatures = {identity: signed for identity, signed in section["signatures"].items() if identity in ids}
            kept[CLASS] = packed(section | {"entries": entries, "signatures": signatures})
    return kept


def is_about(entry: dict[str, Any], removed: Collection[str]) -> bool:
    return entry["kind"] != "remove" and entry["facts"].get("pupil") in removed
