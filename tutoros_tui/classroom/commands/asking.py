"""What the teacher's commands need from a terminal: a passphrase, a roster, a yes and a progress bar."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from tutoros_tui.classroom import changes
from tutoros_tui.classroom.auto_sync.courier import Courier
from tutoros_tui.classroom.room import Room, classes_named, rooms_here
from tutoros_tui.classroom.roster import Roster, roster_at, roster_in
from tutoros_tui.classroom.roster_files import MOST_BYTES
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings, load_settings
from tutoros_tui.storage.register import Register
from tutoros_tui.terminal import say, warn
from tutoros_tui.words import printable

T = TypeVar("T")
Which = Annotated[str | None, typer.Option("--class", metavar="NAME")]
Pupils = Annotated[list[str] | None, typer.Option("--pupil", metavar="NAME")]
Overwrite = Annotated[bool, typer.Option("--overwrite")]
Yes = Annotated[bool, typer.Option("--yes", "-y")]

_opened: list[tuple[Room, list[str]]] = []


def passphrase(settings: Settings, new: bool = False) -> str:
    if settings.passphrase:
        return settings.passphrase
    if not sys.stdin.isatty():
        raise TutorError(told("no_passphrase"))
    question = told("new_passphrase" if new else "passphrase")
    return str(typer.prompt(question, hide_input=True, confirmation_prompt=new, err=True))


def recovery_code(given: str | None) -> str:
    if given is None and not sys.stdin.isatty():
        raise TutorError(told("code_needed"))
    return str(typer.prompt(told("recovery_code"), hide_input=True, err=True)) if given is None else given


def rooms(name: str | None) -> list[Room]:
    settings = load_settings()
    classes_named(settings, name)
    found = rooms_here(settings, passphrase(settings), name)
    _opened.extend((room, _state_of(room)) for room in found)
    return found


def up_to_date(rooms: list[Room]) -> list[Room]:
    """After a sync with each of their folders that is within reach."""
    if rooms[0].settings.auto_sync:
        Courier(rooms[0].settings, lambda _: None, [room.key for room in rooms]).close_aloud()
        for room in rooms:
            room.register = Register(room.log.id, room.log.entries())
        _opened.clear()
    return rooms


def send_changes(*_: object) -> None:
    """Called after each command."""
    changed, _opened[:] = [room for room, before in _opened if _state_of(room) != before], []
    if changed:
        up_to_date(changed)


def _state_of(room: Room) -> list[str]:
    pupils = (changes.of_pupil(room.settings.data_dir, pupil) for pupil in room.register.pupils)
    return [changes.of_decisions(room.log.folder), *pupils]


def room(name: str | None) -> Room:
    first, *others = rooms(name)
    if others:
        raise TutorError(told("which_class", names=", ".join(room.register.name for room in (first, *others))))
    return first


def roster(path: Path, encoding: str | None, columns: Sequence[str]) -> Roster:
    if str(path) == "-" and sys.stdin.isatty():
        warn(told("roster.paste"))
    if str(path) == "-":
        return roster_in(sys.stdin.buffer.read(MOST_BYTES + 1), encoding, columns)
    return roster_at(path, encoding, columns)


def confirm(question: str, yes: bool) -> None:
    if not yes and not sys.stdin.isatty():
        raise TutorError(told("confirm_first"))
    if not yes:
        typer.confirm(printable(question), abort=True)


def track(items: Sequence[T], doing: str, /) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track as with_bar

    return with_bar(items, doing, console=Console(stderr=True), transient=True)


def done(room: Room, key: str, **facts: object) -> None:
    warn(*room.notices)
    say(f"{told(key, **facts)} {told('takes_sync')}")
