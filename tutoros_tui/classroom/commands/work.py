"""The commands that set work, carry it and report on it."""

from pathlib import Path
from typing import Annotated

import typer

from tutoros_tui.classroom import assigning, export, manage, pages
from tutoros_tui.classroom.commands import asking
from tutoros_tui.classroom.commands.asking import Pupils, Which
from tutoros_tui.classroom.history import gather
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.sync import sync_all
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.settings import load_settings
from tutoros_tui.sittings.classwork import title_of
from tutoros_tui.terminal import is_ascii, say, warn
from tutoros_tui.words import printable


def assign(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...")],
    quiz: Annotated[int, typer.Option(metavar="N", help="A quiz of N questions on these lessons.")] = 0,
    opens: Annotated[str, typer.Option(metavar="DAY", help="Such as 2027-03-01, tomorrow or monday.")] = "",
    policy: Annotated[str, typer.Option(help="guided, review, practice, locked, free or teacher_override.")] = "guided",
    different: Annotated[bool, typer.Option("--different/--same", help="The numbers at each seat.")] = False,
    pupil: Pupils = None,
    which: Which = None,
) -> None:
    """Set lessons or a quiz, and get a code for the board."""
    room = asking.room(which)
    day, pupils = assigning.opening_day(room, opens), tuple(room.pupil(name).id for name in pupil or ())
    work = assigning.assign(room, Assignment(tuple(lessons), quiz, policy, different, opens=day, pupils=pupils))
    say(told("assign.made", title=title_of(work, room.library.cards), code=work.code))
    say(assigning.how_to_start(room, work))


def withdraw(code: str, which: Which = None) -> None:
    """Take an assignment off the pupils' home screens. Work done on it stays."""
    assigning.withdraw(room := asking.room(which), code)
    asking.done(room, "assign.withdrawn", code=code.upper())


def unlock(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...|all")], pupil: Pupils = None, which: Which = None
) -> None:
    """Lift the locks on lessons."""
    room = asking.room(which)
    assigning.lift_locks(
        room, list(room.library.cards) if lessons == ["all"] else lessons, [*map(room.pupil, pupil or ())]
    )
    asking.done(room, "lifted")


def sync(folder: Path) -> None:
    """Swap work with a stick or a shared folder. On a new machine, this joins the class."""
    settings = load_settings()
    for result in sync_all(settings, asking.passphrase(settings), folder, asking.track):
        warn(*result.troubles)
        say(str(result))


def report(
    file: Annotated[Path | None, typer.Argument(help="Write it here instead of printing it.")] = None,
    csv: Annotated[bool, typer.Option("--csv", help="For a spreadsheet.")] = False,
    html: Annotated[bool, typer.Option("--html", help="One printable page.")] = False,
    hide_names: Annotated[bool, typer.Option("--hide-names", help="For projecting.")] = False,
    lesson: Annotated[str | None, typer.Option(metavar="ID", help="Only this lesson.")] = None,
    pupil: Annotated[str | None, typer.Option(metavar="NAME", help="This pupil's working instead.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a file that TutorOS did not write.")] = False,
    which: Which = None,
) -> None:
    """What to reteach, who needs you, and each pupil's skills."""
    suffix = file.suffix.lower() if file and not (csv or html) else ""
    csv, html = csv or suffix == ".csv", html or suffix in (".html", ".htm")
    if csv + html + bool(pupil) > 1:
        raise TutorError(told("report.one_format"))
    rooms = [asking.room(which)] if html or pupil else asking.rooms(which)
    found = [ClassReport(room, gather(room, asking.track), hide_names, lesson) for room in rooms]
    if csv or html:
        text = export.as_csv(*found) if csv else export.as_html(*found)
    else:
        lines = [export.working_lines(found[0], rooms[0].pupil(pupil).id)] if pupil else map(export.as_lines, found)
        text = printable("\n\n".join(map("\n".join, lines)), is_ascii() and not file) + "\n"
    if file:
        say(pages.write(file, text, overwrite))
    else:
        typer.echo(text.encode() if csv or html else text, nl=False)
    warn(*(notice for room in rooms for notice in room.notices))


def overrule(
    number: int,
    wrong: Annotated[bool, typer.Option("--wrong", help="The tutor was right: close the dispute.")] = False,
    which: Which = None,
) -> None:
    """Mark a disputed line right, by its number in the report."""
    room = asking.room(which)
    found = [each for each in ClassReport(room, gather(room, asking.track)).disputes if each.number == number]
    if len(found) != 1:
        raise TutorError(told("shared_number" if found else "no_such_dispute", number=number))
    (written,) = found
    manage.rule(room, written.pupil.id, written.piece.record, written.index, not wrong)
    asking.done(room, "ruled_wrong" if wrong else "ruled_right", line=export.quoted(written))
