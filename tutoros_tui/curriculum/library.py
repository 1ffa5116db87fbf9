"""Finds and loads lesson files."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tutoros_tui.errors import TutorError

if TYPE_CHECKING:
    from tutoros_tui.curriculum.schema import Lesson


@dataclass(frozen=True)
class Card:
    """What the home screen needs to know of a lesson."""

    id: str
    title: str
    strand: str
    intro: str
    needs: tuple[str, ...]
    helped_by: tuple[str, ...]
    path: Path


class Library:
    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = tuple(folders)

    @cached_property
    def cards(self) -> dict[str, Card]:
        paths = (path for folder in self._folders for path in sorted(folder.rglob("*.toml")))
        return {card.id: card for card in map(_card, paths)}

    def lesson(self, lesson_id: str) -> "Lesson":
        from tutoros_tui.curriculum.schema import Lesson

        if lesson_id not in self.cards:
            raise TutorError(f"There is no lesson called “{lesson_id}”; `tutoros lessons list` shows them all.")
        return Lesson.model_validate(tomllib.loads(self.cards[lesson_id].path.read_text(encoding="utf-8-sig")))


def _card(path: Path) -> Card:
    table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    needs, helped_by = tuple(table.get("needs", ())), tuple(table.get("helped_by", ()))
    return Card(table["id"], table["title"], path.parent.name, table.get("intro", ""), needs, helped_by, path)
