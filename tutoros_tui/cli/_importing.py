"""`tutoros lessons import`: shows a sheet as it was read, asks what must be asked, and saves it."""

import sys
from pathlib import Path
from textwrap import fill

import typer

from tutoros_tui.classroom.commands.asking import track
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.sheets.draft import Change, Draft
from tutoros_tui.curriculum.sheets.files import MOST_BYTES, sheet_at, sheet_in
from tutoros_tui.curriculum.sheets.saving import save
from tutoros_tui.curriculum.sheets.sheet import said
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import load_settings
from tutoros_tui.terminal import say, warn
from tutoros_tui.words import words

_WIDTH = 79


def import_sheet(file: Path, name: str | None, yes: bool, replace: bool) -> None:
    settings, is_pasted = load_settings(), str(file) == "-"
    if is_pasted and sys.stdin.isatty():
        warn(said("command.paste"))
    sheet = sheet_in(sys.stdin.buffer.read(MOST_BYTES + 1)) if is_pasted else sheet_at(file)
    draft = Draft(sheet, lambda questions: track(questions, said("command.reading")))
    places = range(len(draft.questions))
    say(said("report.read", title=draft.title, count=len(places)), "")
    say(*(_shown(draft, place, draft.key(place)) for place in places), "", *(fill(r, _WIDTH) for r in draft.remarks()))
    if is_asked := sys.stdin.isatty() and not yes:
        _check(draft)
    name = name or (draft.title if is_pasted else file.stem)
    path = save(draft, name, settings.lesson_folders[-1], Library.of(settings), replace)
    say(said("report.saved", count=len(draft.forms), id=path.stem), *draft.shortfalls())
    if not is_asked and any(draft.shortfalls()):
        say(said("command.settle"))
    say(said("command.use", id=path.stem, path=path))


def _check(draft: Draft) -> None:
    for place in range(len(draft.questions)):
        if draft.needs_the_teacher(place):
            _change(draft, place)
    replies = words("sheets/importing")["command"]
    while (typed := _typed(f"\n{said('command.next')}").lower()) not in replies["save"]:
        label = "".join(sign for sign in typed if sign not in "(). ")
        if label in draft.labels:
            _change(draft, draft.labels.index(label))
        elif typed in replies["quit"]:
            raise TutorError(said("command.stopped"))
        else:
            say(said("command.no_such", label=typed[:20]))


def _change(draft: Draft, place: int) -> None:
    """Goes on for as long as each change leaves something to ask."""
    while change := _chosen(draft, place):
        try:
            if not change.asks:
                change.make("")
            elif typed := _typed(f"{change.asks}\n>", ""):
                change.make(typed)
        except TutorError as error:
            say(str(error))
            continue
        if not draft.needs_the_teacher(place):
            say(_shown(draft, place, draft.key(place)))
            return


def _chosen(draft: Draft, place: int) -> Change | None:
    changes = {str(number): change for number, change in enumerate(draft.changes(place), 1)}
    say("", _shown(draft, place, draft.query(place)), *(f"  {key:>5}  {each.label}" for key, each in changes.items()))
    say(f"  {said('command.enter')}  {said('change.keep')}")
    while (typed := _typed(said("command.choose"))) and typed not in changes:
        say(said("command.not_a_choice", last=len(changes)))
    return changes.get(typed)


def _typed(prompt: str, suffix: str = ":") -> str:
    return str(typer.prompt(prompt, default="", show_default=False, prompt_suffix=f"{suffix} ")).strip()


def _shown(draft: Draft, place: int, below: str) -> str:
    indent = " " * (max(map(len, draft.labels)) + 2)
    sign = "? " if draft.needs_the_teacher(place) else "→ "
    blocks = [(draft.labels[place].ljust(len(indent)), draft.asked(place)), (indent + sign, below)]
    return "\n".join(fill(text, _WIDTH, initial_indent=at, subsequent_indent=" " * len(at)) for at, text in blocks)
