"""`tutoros lessons draft`: a model's lesson stays out of pupils' sight until the teacher has seen it and said yes."""

import shutil
import sys
from pathlib import Path

import typer

from tutoros_tui.curriculum.card import id_from
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.sheets.files import text_at
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.lesson_draft import draft_lesson
from tutoros_tui.evaluation.lesson_preview import preview
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.wording import said
from tutoros_tui.settings import load_settings
from tutoros_tui.terminal import say, warn
from tutoros_tui.words import words


def draft(file: Path, name: str | None) -> None:
    caller, library = Caller(settings := load_settings()), Library.of(settings)
    lesson_id, own = id_from(name or file.stem), settings.lesson_folders[-1]
    path = settings.data_dir / "drafts" / f"{lesson_id}.toml"
    taken = [card.path for card in library.cards.values() if card.id == lesson_id]
    if taken := taken or [each for each in (path, own / path.name) if each.exists()]:
        raise TutorError(said("draft.taken", id=lesson_id, path=taken[0]))
    notes = text_at(file)
    warn(said("draft.sending", host=caller.address.host))
    report = draft_lesson(notes, path, caller, library, warn)
    if report.faults or not report.lesson:
        say(*(f"  {fault}" for fault in report.faults))
        raise TutorError(said("draft.failed", path=path))
    say(*preview(report.lesson, None, 0), "", said("draft.passed"))
    if not (sys.stdin.isatty() and typer.confirm(said("draft.ask"))):
        say(said("draft.kept", path=path, own=own))
        return
    try:
        own.mkdir(parents=True, exist_ok=True)
        say(said("draft.published", id=lesson_id, path=shutil.move(path, own)))
    except OSError as error:
        raise TutorError(words("curriculum")["cannot_write"].format(path=own, error=error.strerror)) from None
