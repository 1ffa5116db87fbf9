"""`tutoros lessons`: list, check, start and preview lessons."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.terminal import say, warn
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.curriculum.library import Library


def register(app: typer.Typer) -> None:
    lessons = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    lessons.command("list")(list_lessons)
    lessons.command("import")(import_sheet)
    for command in (check, translated, new, draft, preview, topics, split, join):
        lessons.command()(command)
    app.add_typer(lessons, name="lessons")


def list_lessons(
    about_what: Annotated[list[str] | None, typer.Argument(metavar="[TOPIC]")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    from tutoros_tui.sittings.home.search import search

    library = _library()
    broken, left_out = _faults_in_own(library)
    topic = " ".join(about_what or ())
    found = {card.id for card in search(library.cards.values(), topic)}
    if topic and not found:
        found = {library.card(topic).id}
    cards = [card for card in library.cards.values() if card.id in found and card.id not in broken]
    if as_json:
        print(json.dumps([vars(card) | {"path": str(card.path)} for card in cards], indent=2))
    else:
        width = max((len(card.id) for card in cards), default=0)
        for strand in dict.fromkeys(card.strand_name for card in cards):
            say(strand, *(f"  {card.id:{width}}  {card.title}" for card in cards if card.strand_name == strand))
    warn(*library.problems, *broken.values(), *left_out)


def check(
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...")] = None,
    seeds: Annotated[int, typer.Option(min=1, metavar="N")] = 30,
    strict: Annotated[bool, typer.Option("--strict")] = False,
    language: Annotated[str | None, typer.Option(metavar="CODE")] = None,
) -> None:
    from tutoros_tui.cli import _translations

    if language:
        _translations.check(language, paths or [], seeds)
        return
    if not paths:
        _translations.note_those_behind()
    _check_lessons(paths, seeds, strict)


def translated(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")],
    language: Annotated[str, typer.Option(metavar="CODE")],
) -> None:
    from tutoros_tui.cli import _translations

    _translations.record(language, files)


def _check_lessons(paths: list[str] | None, seeds: int, strict: bool) -> None:
    from tutoros_tui.evaluation.lesson_check import ENOUGH_PROBLEMS, check_lessons

    library, said = _library(), words("evaluation/lesson_check")
    files = list(dict.fromkeys(file for name in paths for file in _files(name, library))) if paths else library.files
    faults: list[str] = []
    for report in check_lessons(files, library, seeds):
        found = report.faults + (report.advice if strict else [])
        if lesson := report.lesson:
            problems = f"{report.problems}{'+' if report.problems >= ENOUGH_PROBLEMS else ''}"
            mark = said["marks"]["fault" if found else "ok"]
            say(said["checked"].format(mark=mark, id=lesson.id, forms=len(lesson.forms), problems=problems))
        say(
            *(f"  {fault}" for fault in found),
            *(said["marks"]["note"].format(text=advice) for advice in report.advice if not strict),
        )
        say(*(said["marks"]["warning"].format(text=warning) for warning in report.warnings))
        faults += found
    if faults:
        raise TutorError(said["some_faults"].format(count=len(files), faults=len(faults)))
    say(said["all_clean"].format(count=len(files)))


def new(
    name: Annotated[str, typer.Argument()],
    folder: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
) -> None:
    from tutoros_tui.curriculum.starter import write_starter
    from tutoros_tui.settings import load_settings

    own = load_settings().lesson_folders[-1]
    path, lesson_id = write_starter(name, folder, own, _library())
    loaded = own.resolve() in path.resolve().parents
    say(words("curriculum")["written" if loaded else "written_elsewhere"].format(path=path, id=lesson_id, own=own))


def import_sheet(
    file: Path,
    name: Annotated[str | None, typer.Option(metavar="ID")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y")] = False,
    replace: Annotated[bool, typer.Option("--replace")] = False,
) -> None:
    from tutoros_tui.cli import _importing

    _importing.import_sheet(file, name, yes, replace)


def draft(file: Path, name: Annotated[str | None, typer.Option(metavar="ID")] = None) -> None:
    from tutoros_tui.cli import _drafting

    _drafting.draft(file, name)


def preview(
    lesson: Annotated[str, typer.Argument()],
    count: Annotated[int | None, typer.Option(min=1, max=1000, metavar="N")] = None,
    seed: Annotated[int, typer.Option(metavar="N")] = 0,
) -> None:
    from tutoros_tui.curriculum.schema import load
    from tutoros_tui.evaluation import lesson_preview

    for path in _files(lesson, _library()):
        say(*lesson_preview.preview(load(path), count, seed))


def topics(names: Annotated[list[str] | None, typer.Argument(metavar="[TOPIC]...")] = None) -> None:
    from tutoros_tui.evaluation.lesson_preview import questions_taken

    say(*questions_taken(names or []))


def split(lessons: Annotated[list[str], typer.Argument(metavar="PATH...")]) -> None:
    from tutoros_tui.curriculum import splitting
    from tutoros_tui.settings import BUILT_IN_LESSONS

    for path in (path for name in lessons for path in _files(name, _library())):
        if not path.resolve().is_relative_to(BUILT_IN_LESSONS.resolve()):
            raise TutorError(words("curriculum")["not_built_in"].format(path=path))
        say(words("curriculum")["split"].format(path=path, text=splitting.split(path)))


def join(lessons: Annotated[list[str], typer.Argument(metavar="PATH...")]) -> None:
    from tutoros_tui.curriculum import splitting

    for path in (path for name in lessons for path in _files(name, _library())):
        splitting.join(path)
        say(words("curriculum")["joined"].format(path=path))


def _library() -> "Library":
    from tutoros_tui.curriculum.library import Library
    from tutoros_tui.settings import load_settings

    return Library.of(load_settings())


def _faults_in_own(library: "Library") -> tuple[dict[str, str], list[str]]:
    """Why some of a teacher's lessons do not load, and what is left out of the others. A card shows neither."""
    from tutoros_tui.settings import BUILT_IN_LESSONS

    broken, left_out = {}, list[str]()
    for card in library.cards.values():
        try:
            if not card.path.is_relative_to(BUILT_IN_LESSONS):
                left_out += library.lesson(card.id).left_out
        except TutorError as error:
            broken[card.id] = str(error)
    return broken, left_out


def _files(name: str, library: "Library") -> list[Path]:
    from tutoros_tui.curriculum.library import lesson_files

    path = Path(name)
    if name in library.cards or not (path.exists() or path.suffix or len(path.parts) > 1):
        # A lesson too broken to have a card is still found by its file name.
        broken = [file for file in library.files if file.stem == name and name not in library.cards]
        return broken or [library.card(name).path]
    if not path.is_dir():
        return [path]
    if not (files := [Path(file) for file, _ in lesson_files(path)]):
        raise TutorError(words("curriculum")["empty_folder"].format(folder=path))
    return files
