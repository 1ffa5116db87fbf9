"""Set work that is under way follows its pupil from seat to seat, with its lines and its help but without the chat."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutoros_tui.learner.records import ASSIGNED, LESSON_NAME, Kind, Record
from tutoros_tui.storage import files
from tutoros_tui.storage.codec import from_json, to_json
from tutoros_tui.storage.progress import Progress
from tutoros_tui.storage.sittings import Sitting

Carried = dict[str, Any]
"""A sitting as JSON. It stays so until it is opened, so that a machine passes on exactly what it was given."""


def to_carry(progress: Progress, records: Sequence[Record]) -> list[Carried]:
    """Of each assignment's sitting, the copy that has got furthest, here or at another seat."""
    names = (name for name in progress.sittings.names() if name.startswith(ASSIGNED))
    here = (to_json(_without_chat(sitting)) for sitting in filter(None, map(progress.sittings.load, names)))
    return list(_furthest([*_held(progress).values(), *here], records).values())


def take_in(progress: Progress, arrived: Iterable[Carried], records: Sequence[Record]) -> None:
    held = _held(progress)
    wanted = _furthest([*held.values(), *arrived], records)
    for key in held.keys() - wanted.keys():
        files.remove(_path(progress, key))
    for key, sitting in wanted.items():
        if sitting != held.get(key):
            files.save(_path(progress, key), {"sitting": sitting})


def forget(progress: Progress) -> None:
    shutil.rmtree(progress.learner.folder / "carried", ignore_errors=True)


def from_another_seat(progress: Progress, here: Sitting) -> Sitting | None:
    """The same work, if it has got further elsewhere. It never takes the place of a line or of help given here."""
    there = files.load(_path(progress, here.key), lambda data: from_json(Sitting, data["sitting"]), progress.notices)
    if not (there and there.state.work and here.state.work):
        return None
    ours, theirs, lead = here.state.work, there.state.work, len(there.state.finished) - len(here.state.finished)
    covers = all(
        (
            [line.text for line in theirs.lines[: len(ours.lines)]] == [line.text for line in ours.lines],
            theirs.unmarked[: len(ours.unmarked)] == ours.unmarked,
            theirs.most_help >= ours.most_help and theirs.slips >= ours.slips,
        )
    )
    return there if lead > 0 or (lead == 0 and covers and there.state.turns > here.state.turns) else None


def _furthest(sittings: Iterable[Carried], records: Sequence[Record]) -> dict[str, Carried]:
    """Less those that are handed in, and those that may hold work which has since been deleted or moved."""
    over = {record.lesson for record in records if record.kind is Kind.HANDED_IN}
    erased_at = max((record.order for record in records if record.erases), default=-1)
    going = (sitting for sitting in sittings if sitting["key"] not in over and sitting["order"] > erased_at)
    ranked = sorted(going, key=lambda s: (len(s["state"]["finished"]), s["state"]["turns"], s["order"], s["id"]))
    return {sitting["key"]: sitting for sitting in ranked if LESSON_NAME.fullmatch(sitting["key"])}


def _without_chat(sitting: Sitting) -> Sitting:
    """Nothing is left that waits for a reply to something said in the chat."""
    state = sitting.state
    work = state.work and replace(state.work, asked="", open_question=None)
    return replace(sitting, fork="", state=replace(state, work=work, chat=(), offer="", last_move=None))


def _held(progress: Progress) -> dict[str, Carried]:
    paths = (progress.learner.folder / "carried").glob("[!.]*.json")
    found = (files.load(path, lambda data: dict(data["sitting"]), progress.notices) for path in paths)
    return {sitting["key"]: sitting for sitting in found if sitting}


def _path(progress: Progress, key: str) -> Path:
    return progress.learner.folder / "carried" / f"{key}.json"
