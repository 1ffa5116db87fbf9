"""`tutoros doctor`: what works on this machine, and how to fix the rest. It contacts no server and mends nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.terminal import is_ascii, say
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.settings import Settings

OK, NOTE, FIX = "ok", "note", "FIX"
"""The tutor runs as it should with any number of notes."""
Findings = Iterator[tuple[str, str]]

_SMALLEST_SCREEN = 80, 24
_LEAST_MEGABYTES = 5
_FILES_NAMED = 5


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor() -> None:
    import platform
    from importlib.metadata import version

    said, settings, marks = words("cli/doctor"), _usable_settings(), set()
    about = {"version": version("tutoros-tui"), "python": platform.python_version(), "system": platform.system()}
    print(said["heading"].format(**about))
    for part, check in _CHECKS.items():
        for mark, detail in _or_its_error(check(settings)):
            marks.add(mark)
            say(f"{mark:5}{said['names'][part] + ':':13}{detail}")
    if FIX in marks:
        raise TutorError(said["some_faults"])
    print(said["all_well"])


def _terminal(settings: "Settings") -> Findings:
    from rich.console import Console

    console = Console()
    columns, rows = console.size
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        yield NOTE, _said("no_terminal")
    elif os.environ.get("TERM") == "dumb":
        yield NOTE, _said("dumb")
    elif columns < _SMALLEST_SCREEN[0] or rows < _SMALLEST_SCREEN[1]:
        yield NOTE, _said("small", columns=columns, rows=rows)
    else:
        colours = words("cli/doctor")["found"]["colours"][(not console.no_color and console.color_system) or "none"]
        letters = _said("ascii" if is_ascii() else "utf")
        yield OK, _said("terminal", columns=columns, rows=rows, letters=letters, colours=colours)


def _config(_: "Settings") -> Findings:
    from tutoros_tui.settings import config_file, load_settings

    load_settings()
    yield OK, _said("config" if config_file().exists() else "no_config", path=config_file())


def _data(settings: "Settings") -> Findings:
    from tutoros_tui.storage import health

    found = health.of(path := settings.data_dir)
    if found.refusal:
        yield FIX, found.refusal
    elif found.megabytes_free < _LEAST_MEGABYTES:
        yield FIX, _said("little_room", path=path, megabytes=_LEAST_MEGABYTES)
    else:
        yield OK, _said("data", path=path, megabytes=found.megabytes_free, learners=found.learners)
    faults = [(FIX, fault) for fault in found.closed] + [(NOTE, _said("damaged", path=file)) for file in found.damaged]
    yield from faults[:_FILES_NAMED]
    if len(faults) > _FILES_NAMED:
        yield NOTE, _said("more", count=len(faults) - _FILES_NAMED)
    if found.set_aside:
        yield NOTE, _said("set_aside", count=len(found.set_aside), path=found.set_aside[0])


def _clock(_: "Settings") -> Findings:
    from tutoros_tui.storage.clock import doubts_about, system_clock

    yield (NOTE, doubts[0]) if (doubts := doubts_about(now := system_clock())) else (OK, _said("clock", now=now))


def _lessons(settings: "Settings") -> Findings:
    from tutoros_tui.curriculum.library import Library

    library, faults = Library(settings.lesson_folders), []
    for lesson in library.cards:
        try:
            library.lesson(lesson)
        except TutorError as error:
            faults.append(str(error))
    count = len(library.cards) - len(faults)
    yield (OK, _said("lessons", count=count, path=settings.lesson_folders[-1])) if count else (FIX, _said("no_lessons"))
    yield from ((FIX, fault) for fault in (*library.problems, *faults))
    if settings.lessons_dir and not settings.lessons_dir.is_dir():
        yield FIX, _said("no_folder", path=settings.lessons_dir)


def _speech(settings: "Settings") -> Findings:
    from tutoros_tui.speech.checks import findings

    for finding in (found := findings(settings)):
        yield OK if finding.works else NOTE, str(finding) if len(found) > 1 else finding.detail


def _model(settings: "Settings") -> Findings:
    from tutoros_tui.llm.address import address_in

    where = settings.model and address_in(settings).notice
    yield OK, _said("model", name=settings.model, where=where) if where else _said("no_model")


_CHECKS = {check.__name__[1:]: check for check in (_terminal, _config, _data, _clock, _lessons, _speech, _model)}


def _or_its_error(findings: Findings) -> Findings:
    """One part that is broken must not hide the others."""
    try:
        yield from findings
    except (TutorError, OSError, ImportError) as error:
        yield FIX, str(error)


def _usable_settings() -> "Settings":
    """While the config file is broken, the other parts are checked under the defaults."""
    from tutoros_tui.settings import Settings, load_settings

    with suppress(TutorError):
        return load_settings()
    return Settings(Path(folder)) if (folder := os.environ.get("TUTOROS_DATA_DIR")) else Settings()


def _said(key: str, **facts: object) -> str:
    return str(words("cli/doctor")["found"][key]).format(**facts)
