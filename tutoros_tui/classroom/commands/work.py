"""The commands that carry work and report on it."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from tutoros_tui.classroom import access, assigning, export, manage, marks_export, pages, wishes
from tutoros_tui.classroom.commands import asking
from tutoros_tui.classroom.commands.asking import Overwrite, Which
from tutoros_tui.classroom.history import gather
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.sync import sync_all
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import load_settings
from tutoros_tui.terminal import is_ascii, say, warn
from tutoros_tui.words import printable

File = Annotated[Path | None, typer.Argument()]
Csv = Annotated[bool, typer.Option("--csv")]
Html = Annotated[bool, typer.Option("--html")]
HideNames = Annotated[bool, typer.Option("--hide-names")]


def sync(folder: Path) -> None:
    settings = load_settings()
    for result in sync_all(settings, asking.passphrase(settings), folder, asking.track):
        warn(*result.troubles)
        say(str(result))
    say(*[told("sync.by_itself")] * settings.auto_sync)


def report(
    file: File = None,
    csv: Csv = False,
    html: Html = False,
    hide_names: HideNames = False,
    lesson: Annotated[str | None, typer.Option(metavar="ID")] = None,
    pupil: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    overwrite: Overwrite = False,
    which: Which = None,
) -> None:
    csv, html = _format_of(file, csv, html)
    if csv + html + bool(pupil) > 1:
        raise TutorError(told("report.one_format"))
    rooms = asking.up_to_date([asking.room(which)] if html or pupil else asking.rooms(which))
    found = [ClassReport(room, gather(room, asking.track), hide_names, lesson) for room in rooms]
    if csv or html:
        text = export.as_csv(*found) if csv else export.as_html(*found)
    else:
        lines = [export.working_lines(found[0], rooms[0].pupil(pupil).id)] if pupil else map(export.as_lines, found)
        text = printable("\n\n".join(map("\n".join, lines)), is_ascii() and not file) + "\n"
    _deliver(rooms, text, file, overwrite, is_data=csv or html)


def marks(
    file: File = None,
    csv: Csv = False,
    html: Html = False,
    assignment: Annotated[str | None, typer.Option(metavar="CODE")] = None,
    standards: Annotated[bool, typer.Option("--standards")] = False,
    hide_names: HideNames = False,
    overwrite: Overwrite = False,
    which: Which = None,
) -> None:
    csv, html = _format_of(file, csv, html)
    if (csv and html) or (assignment and standards):
        raise TutorError(told("marks.one_at_a_time"))
    rooms = asking.up_to_date([asking.room(which)] if html or assignment else asking.rooms(which))
    work = assigning.coded(rooms[0], assignment) if assignment else None
    books = [ClassReport(room, gather(room, asking.track), hide_names).marks for room in rooms]
    if csv or html:
        text = marks_export.as_sheet(books, work, standards) if csv else marks_export.as_html(books[0], work, standards)
    else:
        lines = (marks_export.as_lines(book, work, standards, shutil.get_terminal_size().columns) for book in books)
        text = printable("\n\n".join(map("\n".join, lines)), is_ascii() and not file) + "\n"
    _deliver(rooms, text, file, overwrite, is_data=csv or html)


def talk(
    done: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    which: Which = None,
) -> None:
    if done:
        pupil = (room := asking.room(which)).pupil(done)
        if not (wish := next((wish for wish in wishes.waiting(room) if wish.pupil == pupil.id), None)):
            raise TutorError(told("talk.did_not_ask", name=pupil.name))
        wishes.mark_talked(room, wish)
        return asking.done(room, "talk.done", name=pupil.name)
    rooms = asking.up_to_date(asking.rooms(which))
    asked = [(room.register.pupils[w.pupil].name, w.day) for room in rooms for w in wishes.waiting(room)]
    lines = [told("talk.asked", name=name, day=day) for name, day in asked]
    return say(*lines, told("talk.about" if lines else "talk.nobody"), *[told("talk.how_to_clear")] * bool(lines))


def overrule(
    number: int,
    wrong: Annotated[bool, typer.Option("--wrong")] = False,
    which: Which = None,
) -> None:
    room = asking.room(which)
    found = [each for each in ClassReport(room, gather(room, asking.track)).disputes if each.number == number]
    if len(found) != 1:
        raise TutorError(told("shared_number" if found else "no_such_dispute", number=number))
    (written,) = found
    manage.rule(room, written.pupil.id, written.piece.record, written.index, not wrong)
    asking.done(room, "ruled_wrong" if wrong else "ruled_right", line=export.quoted(written))


def _format_of(file: Path | None, csv: bool, html: bool) -> tuple[bool, bool]:
    suffix = file.suffix.lower() if file and not (csv or html) else ""
    return csv or suffix == ".csv", html or suffix in (".html", ".htm")


def _deliver(rooms: list[Room], text: str, file: Path | None, overwrite: bool, is_data: bool) -> None:
    """What is printed may be projected or passed on, so it never says who wants to talk."""
    if file:
        say(pages.write(file, text, overwrite))
    else:
        typer.echo(text.encode() if is_data else text, nl=False)
    for room in rooms:
        warn(*room.notices, *access.weak_points(room), *[told("talk.waiting")] * bool(wishes.waiting(room)))
