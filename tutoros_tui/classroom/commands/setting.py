"""The commands that set work and change it."""

from pathlib import Path
from typing import Annotated

import typer

from tutoros_tui.classroom import assigning, marks_export, pages
from tutoros_tui.classroom.commands import asking
from tutoros_tui.classroom.commands.asking import Overwrite, Pupils, Which
from tutoros_tui.classroom.grids import terms_of
from tutoros_tui.classroom.history import gather, names
from tutoros_tui.classroom.markbook import Markbook
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.sittings.classwork import title_of
from tutoros_tui.terminal import say

Opens = Annotated[str, typer.Option(metavar="DAY")]
Due = Annotated[str, typer.Option(metavar="DAY")]
Closes = Annotated[str, typer.Option(metavar="WHEN")]
Numbers = Annotated[bool | None, typer.Option("--different/--same")]


def assign(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...")],
    quiz: Annotated[int, typer.Option(metavar="N")] = 0,
    until: Annotated[int, typer.Option("--until", "--until-right", metavar="N")] = 0,
    opens: Opens = "",
    due: Due = "",
    closes: Closes = "",
    policy: str = "guided",
    different: Numbers = None,
    show_answers: Annotated[bool, typer.Option("--show-answers")] = False,
    pupil: Pupils = None,
    group: Annotated[list[str] | None, typer.Option(metavar="NAME")] = None,
    which: Which = None,
) -> None:
    room, own_numbers = asking.room(which), bool(quiz) if different is None else different
    work = Assignment(tuple(lessons), quiz, policy, own_numbers, until=until, held=bool(quiz) and not show_answers)
    work = assigning.for_pupils(room, work, [room.pupil(name).id for name in pupil or ()], group or ())
    _announce(room, assigning.assign(room, assigning.with_days(room, work, opens, due, closes)))


def reteach(
    number: Annotated[int, typer.Argument()] = 1,
    due: Due = "",
    which: Which = None,
) -> None:
    report = ClassReport(room := asking.room(which), gather(room, asking.track))
    if not 0 < number <= len(report.reteach):
        raise TutorError(told("assign.no_such_topic", number=number))
    topic = report.reteach[number - 1]
    _announce(room, assigning.assign(room, assigning.with_days(room, topic.practice(), due=due)))
    say(told("assign.for", names=names([written.pupil for written in topic.unmended])))


def change(code: str, opens: Opens = "", due: Due = "", closes: Closes = "", which: Which = None) -> None:
    work = assigning.coded(room := asking.room(which), code)
    work = assigning.change(room, assigning.with_days(room, work, opens, due, closes))
    asking.done(room, "assign.changed", code=work.code, terms=", ".join(terms_of(work)))


def release(code: str, which: Which = None) -> None:
    work = assigning.release(room := asking.room(which), code)
    asking.done(room, "assign.released" if work.different else "assign.released_and_closed", code=work.code)


def withdraw(code: str, which: Which = None) -> None:
    assigning.withdraw(room := asking.room(which), code)
    asking.done(room, "assign.withdrawn", code=code.upper())


def group(
    name: Annotated[str | None, typer.Argument()] = None,
    pupils: Annotated[list[str] | None, typer.Argument(metavar="[PUPIL]...")] = None,
    remove: Annotated[bool, typer.Option("--remove")] = False,
    which: Which = None,
) -> None:
    room = asking.room(which)
    if name and (pupils or remove):
        saved = assigning.group_named(room, name) if remove else name
        assigning.save_group(room, saved, [] if remove else [room.pupil(each).id for each in pupils or ()])
        if remove:
            return say(told("assign.group_gone", name=saved))
    groups = assigning.groups(room)
    shown = [assigning.group_named(room, name)] if name else list(groups)
    say(*(f"{each}: {'; '.join(pupil.name for pupil in groups[each])}" for each in shown))
    return say(*[told("assign.no_groups")] * (not shown))


def calendar(
    file: Annotated[Path | None, typer.Argument()] = None,
    overwrite: Overwrite = False,
    which: Which = None,
) -> None:
    rooms = asking.rooms(which)
    books = [Markbook(room, [], list(room.register.assignments.values())) for room in rooms]
    text = marks_export.as_calendar(books)
    say(pages.write(file, text, overwrite)) if file else typer.echo(text.encode(), nl=False)


def unlock(
    lessons: Annotated[list[str], typer.Argument(metavar="LESSON...|all")], pupil: Pupils = None, which: Which = None
) -> None:
    room = asking.room(which)
    assigning.lift_locks(
        room, list(room.library.cards) if lessons == ["all"] else lessons, [*map(room.pupil, pupil or ())]
    )
    asking.done(room, "lifted")


def _announce(room: Room, work: Assignment) -> None:
    say(told("assign.made", title=title_of(work, room.library.cards), code=work.code))
    say(told("assign.terms", terms=", ".join(terms_of(work))), assigning.how_to_start(room, work))
