"""The commands that make a class and look after its names."""

from pathlib import Path
from typing import Annotated

import typer

from tutoros_tui.classroom import access, manage, pages
from tutoros_tui.classroom.commands import asking
from tutoros_tui.classroom.commands.asking import Overwrite, Pupils, Which, Yes
from tutoros_tui.classroom.folder import folder_name
from tutoros_tui.classroom.roster import Roster, remarks_on
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import load_settings
from tutoros_tui.storage.people import pick
from tutoros_tui.terminal import say, warn

Encoding = Annotated[str | None, typer.Option(metavar="NAME")]
Columns = Annotated[list[str] | None, typer.Option("--column", metavar="HEADING")]
RosterFile = Annotated[Path | None, typer.Option(metavar="FILE")]


def new(
    name: str,
    roster: RosterFile = None,
    encoding: Encoding = None,
    column: Columns = None,
    pins: Annotated[bool, typer.Option("--pins/--no-pins")] = True,
) -> None:
    name = manage.unused_name(settings := load_settings(), name)
    if not roster:
        raise TutorError(told("roster.needed"))
    found, passphrase = asking.roster(roster, encoding, column or ()), asking.passphrase(settings, new=True)
    room = manage.new_class(settings, name, found.names, passphrase, pins=pins)
    _show_roster([pupil.name for pupil in room.register.pupils.values()], found)
    say(told("created", name=name, count=len(found.names)), told("keep_code", code=access.recovery_code(room)))
    say(*[told("print_slips")] * pins, told("created_next"))
    warn(*manage.cautions_on(passphrase))


def list_pupils(which: Which = None) -> None:
    for room in asking.rooms(which):
        say(room.register.name, *(f"  {pupil.name}" for pupil in room.pupils))


def add(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...")] = None,
    roster: RosterFile = None,
    encoding: Encoding = None,
    column: Columns = None,
    which: Which = None,
) -> None:
    found = asking.roster(roster, encoding, column or ()) if roster else None
    room = asking.room(which)
    added = manage.add_pupils(room, [*(names or ()), *(manage.newcomers(room, found.names) if found else ())])
    _show_roster(added, found)
    warn(*manage.lookalikes(room, added))
    if names and len(names) > 1 and not any(" " in name for name in names):
        warn(*[told("word_by_word", name=" ".join(names))] * any(" " in pupil.name for pupil in room.pupils))
    asking.done(room, "added", count=len(added))
    say(*[told("print_slips")] * any(room.pupil(name).pin for name in added[:1]))


def rename(name: str, new_name: str, which: Which = None) -> None:
    room = asking.room(which)
    manage.rename(room, pupil := room.pupil(name), new_name)
    asking.done(room, "renamed", name=pupil.name, new=new_name)


def pins(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...")] = None,
    reset: Annotated[bool, typer.Option("--reset")] = False,
    off: Annotated[bool, typer.Option("--off")] = False,
    which: Which = None,
) -> None:
    room = asking.room(which)
    pupils = [*map(room.pupil, names)] if names else room.pupils
    if reset or off:
        access.reset_pins(room, pupils, on=not off)
        warn(told("takes_sync"))
    now = (room.register.pupils[pupil.id] for pupil in pupils)
    say(*(f"{access.pin_of(room, pupil) or told('no_pin')}  {pupil.name}" for pupil in now))


def slips(
    file: Annotated[Path, typer.Argument()] = Path("slips.html"),
    pupil: Pupils = None,
    overwrite: Overwrite = False,
    which: Which = None,
) -> None:
    room = asking.room(which)
    page = access.slips(room, [*map(room.pupil, pupil)] if pupil else room.pupils)
    say(pages.write(file, page, overwrite), told("slips.after"))


def merge(duplicate: str, into: str, yes: Yes = False, which: Which = None) -> None:
    room = asking.room(which)
    name, identity = pick(duplicate, ((each[0], each) for each in manage.mergeable(room)))
    asking.confirm(told("merge_first", name=name, into=(pupil := room.pupil(into)).name), yes)
    manage.merge(room, identity, pupil)
    asking.done(room, "merged", name=name, into=pupil.name)


def move(
    name: str,
    to: str,
    lesson: Annotated[str | None, typer.Option(metavar="ID")] = None,
    on: Annotated[str | None, typer.Option(metavar="DAY")] = None,
    which: Which = None,
) -> None:
    room = asking.room(which)
    source, target = room.pupil(name), room.pupil(to)
    count = manage.move(room, source, manage.work_to_move(room, source, lesson, on), target)
    asking.done(room, "moved", count=count, name=source.name, to=target.name)


def remove(name: str, yes: Yes = False, which: Which = None) -> None:
    room = asking.room(which)
    asking.confirm(told("remove_first", name=(pupil := room.pupil(name)).name), yes)
    manage.remove(room, pupil)
    asking.done(room, "removed", name=pupil.name)


def delete(name: str, yes: Yes = False) -> None:
    room = asking.room(name)
    asking.confirm(told("delete_first", name=room.register.name), yes)
    manage.delete_class(room)
    say(told("deleted", name=room.register.name, folder=folder_name(room.log.id)))


def recovery(which: Which = None) -> None:
    is_new = not (room := asking.room(which)).register.recovery
    say(told("keep_code", code=access.recovery_code(room)), *[told("takes_sync")] * is_new)


def recover(name: str, code: str | None = None, yes: Yes = False) -> None:
    old = manage.latest_named(settings := load_settings(), name)
    access.keys_from(code := asking.recovery_code(code) if old.recovery else "", old)
    asking.confirm(told("recover_first", name=old.name), yes)
    room = access.recover(settings, old, asking.passphrase(settings, new=True), code)
    say(told("recovered", name=old.name), *access.weak_points(room), told("keep_code", code=access.recovery_code(room)))


def _show_roster(names: list[str], roster: "Roster | None") -> None:
    say(*(f"  {name}" for name in names))
    warn(*(remarks_on(roster) if roster else ()))
