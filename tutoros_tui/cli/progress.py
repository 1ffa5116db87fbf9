"""`tutoros progress`: show, export or delete everything that is stored about a learner."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.terminal import say, warn

if TYPE_CHECKING:
    from tutoros_tui.sittings.school import School
    from tutoros_tui.storage.learners import Learner, Learners
    from tutoros_tui.storage.people import People


def register(app: typer.Typer) -> None:
    app.command()(progress)


def progress(
    context: typer.Context,
    learner: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    lesson: Annotated[str | None, typer.Option(metavar="ID")] = None,
    everything: Annotated[bool, typer.Option("--all")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    notes: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    delete: Annotated[bool, typer.Option("--delete")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y")] = False,
) -> None:
    from tutoros_tui.curriculum.library import Library
    from tutoros_tui.settings import load_settings
    from tutoros_tui.sittings.school import School
    from tutoros_tui.sittings.wording import said
    from tutoros_tui.storage.learners import Learners
    from tutoros_tui.storage.people import People

    if as_json + bool(notes) + delete > 1:
        raise TutorError(said("progress.one_thing"))
    settings = load_settings()
    learners, people = Learners(settings.data_dir), People(settings.data_dir)
    name = learner or context.find_root().params.get("learner")
    if not (who := _pupil(people, name, delete) or _whose(learners, name)):
        nothing: dict[str, object] = {"learner": None, "lessons": [], "records": [], "unfinished": []}
        print(json.dumps(nothing) if as_json else said("progress.nobody"))
        return
    school = School(settings, Library.of(settings), who)
    lesson = school.library.card(lesson).id if lesson and lesson not in school.notebook.standings() else lesson
    if delete:
        lines = [_delete(school, learners, lesson, yes)]
    else:
        from tutoros_tui.sittings.home.report import Report

        report = Report(school, lesson, brief=not (everything or notes or as_json))
        if notes:
            lines = _write_notes(notes, list(report.as_notes()))
        else:
            lines = [json.dumps(report.as_json(), indent=2)] if as_json else list(report.everything())
    say(*lines)
    warn(*people.notices, *learners.notices, *school.notebook.news())


def _pupil(people: "People", name: str | None, deleting: bool) -> "Learner | None":
    """In a class, looking takes the pupil's PIN. Deleting reaches every machine, so it takes the passphrase."""
    if not people.registers:
        return None
    from tutoros_tui.classroom.commands import asking
    from tutoros_tui.plain.signing_in import check_pin
    from tutoros_tui.settings import load_settings

    if (person := people.named(name)).pupil and deleting:
        asking.rooms(person.group)
    else:
        check_pin(load_settings().data_dir, person)
    return people.learner(person)


def _whose(learners: "Learners", name: str | None) -> "Learner | None":
    """Looking never creates a learner, and never guesses between several."""
    from tutoros_tui.sittings.wording import said

    everyone = learners.all()
    found = learners.find(name) if name or len(everyone) == 1 else None
    if everyone and not found:
        names = ", ".join(learner.name for learner in everyone)
        raise TutorError(said("progress.no_such_learner" if name else "progress.who", name=name, names=names))
    return found


def _write_notes(path: Path, notes: list[str]) -> list[str]:
    from tutoros_tui.sittings.wording import said

    if str(path) == "-":
        return notes
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write("\n".join(notes) + "\n")
    except OSError as error:
        raise TutorError(said("progress.cannot_write", path=path, reason=error.strerror)) from None
    return [said("progress.written", path=path)]


def _delete(school: "School", learners: "Learners", lesson: str | None, yes: bool) -> str:
    from tutoros_tui.sittings.wording import said

    assert school.progress
    learner = school.progress.learner
    what = said("progress.one_lesson" if lesson else "progress.everything", name=learner.name, lesson=lesson)
    if not yes:
        if not sys.stdin.isatty():
            raise TutorError(said("progress.confirm_first"))
        typer.confirm(said("progress.confirm", what=what), abort=True)
    try:
        school.progress.delete_all(lesson)
        if school.register:
            from tutoros_tui.sittings.carried import forget

            forget(school.progress)
    except OSError as error:
        raise TutorError(said("progress.cannot_delete", reason=error.strerror or error)) from None
    if not lesson:
        learners.forget(learner)
    return said("progress.deleted", what=what)
