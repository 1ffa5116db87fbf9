"""`tutoros lessons new`: a working lesson to start from."""

import json
from pathlib import Path

from tutoros_tui.curriculum.card import id_from
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.words import printable, words


def write_starter(name: str, folder: Path | None, own_folder: Path, library: Library) -> tuple[Path, str]:
    """The new file and its lesson's id. Nothing is ever overwritten."""
    said, given = words("curriculum"), Path(name)
    is_path = given.suffix.lower() == ".toml"
    title = printable(given.stem if is_path else name).strip()
    lesson_id = id_from(title)
    path = (folder or Path()) / given if is_path else (folder or own_folder) / f"{lesson_id}.toml"
    if card := library.cards.get(lesson_id):
        raise TutorError(said["id_taken"].format(id=lesson_id, path=card.path))
    title = title.replace("-", " ").capitalize() if title == lesson_id else title
    text = said["starter"]
    text = text.replace('"ID"', f'"{lesson_id}"').replace('"TITLE"', json.dumps(title, ensure_ascii=False))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise TutorError(said["cannot_write"].format(path=path, error=error.strerror)) from None
    return path, lesson_id
