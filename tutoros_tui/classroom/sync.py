"""A sync that the teacher asks for, with the passphrase. It is how a machine joins a class or meets a new folder."""

from pathlib import Path

from tutoros_tui.classroom.assigning import send_edits
from tutoros_tui.classroom.folder import classes_in, top_of
from tutoros_tui.classroom.keys import Key
from tutoros_tui.classroom.link import Link, Synced
from tutoros_tui.classroom.membership import remember
from tutoros_tui.classroom.room import Room, classes_here
from tutoros_tui.classroom.wording import Track, explained, told, untracked
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage.progress import Clock


def sync_all(
    settings: Settings, passphrase: str, folder: Path, track: Track = untracked, clock: Clock | None = None
) -> list[Synced]:
    """Every class that the passphrase opens, whether it is on this machine or in the folder."""
    here, folder = [register.id for register in classes_here(settings)], top_of(folder)
    with explained("sync.no_folder", folder):
        # Only the last step of the path is made: a missing parent is a stick that is not plugged in.
        there = classes_in(folder) if folder.exists() or not here or not folder.parent.is_dir() else []
    if not (candidates := list(dict.fromkeys([*here, *there]))):
        raise TutorError(told("sync.nothing", path=folder))
    keys = [key for name in track(candidates, told("sync.opening")) if (key := Key.opening(name, passphrase))]
    if not keys:
        raise TutorError(told("wrong_passphrase"))
    is_new = not folder.exists()
    results = [_sync(Room(settings, key, clock), folder, track) for key in keys]
    remember(settings, folder)
    results[0].troubles += [told("sync.made", path=folder)] * is_new
    return results


def _sync(room: Room, top: Path, track: Track) -> Synced:
    with room.saving():
        edits, link = list(send_edits(room)), Link(room.settings, room.key, top, room.clock)
    if room.register.name:
        room.enrol()
    with explained("sync.interrupted", top):
        link.folder.path.mkdir(parents=True, exist_ok=True)
    result = link.sync(track=track)
    result.troubles = list(dict.fromkeys([*result.troubles, *edits, *room.notices]))
    return result
