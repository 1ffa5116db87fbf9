"""Writes a checked sheet as a lesson file."""

from itertools import chain, count
from pathlib import Path

import tomli_w

from tutoros_tui.curriculum.card import FORMAT, id_from
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.sheets.draft import Draft
from tutoros_tui.curriculum.sheets.sheet import said
from tutoros_tui.errors import TutorError


def save(draft: Draft, name: str, folder: Path, library: Library, replace: bool = False) -> Path:
    """The file is named for the lesson's id. A name that is taken gets a number, unless an import is replaced."""
    if not draft.forms:
        raise TutorError(said("report.nothing"))
    wanted = id_from(name)
    path = folder / f"{wanted}.toml"
    try:
        if not (replace and path.exists()):
            path = _free(wanted, folder, library)
        elif "listed = true" not in path.read_text(encoding="utf-8", errors="replace").splitlines():
            raise TutorError(said("report.not_replaced", path=path))
        folder.mkdir(parents=True, exist_ok=True)
        (unfinished := path.with_name(f".{path.name}")).write_text(_text(draft, path.stem), encoding="utf-8")
        unfinished.replace(path)
    except OSError as error:
        raise TutorError(said("report.cannot_write", path=path, error=error.strerror)) from None
    return path


def _free(wanted: str, folder: Path, library: Library) -> Path:
    paths = (folder / f"{name}.toml" for name in chain([wanted], (f"{wanted}-{number}" for number in count(2))))
    return next(path for path in paths if path.stem not in library.prerequisites and not path.exists())


def _text(draft: Draft, lesson_id: str) -> str:
    top = tomli_w.dumps({"format": FORMAT, "id": lesson_id, "title": draft.title, "listed": True})
    return "\n".join([f"{said('header')}\n{top}", *(f"[[forms]]\n{tomli_w.dumps(form)}" for form in draft.forms)])
