"""Finds and loads lesson files. One broken file never stops the others."""

import difflib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from tutoros_tui import locales
from tutoros_tui.curriculum import texts
from tutoros_tui.curriculum.card import Card as Card
from tutoros_tui.curriculum.card import LessonError, goes_by, heading_of, id_from, table_in
from tutoros_tui.curriculum.order import in_teaching_order
from tutoros_tui.curriculum.quick_cards import top_of
from tutoros_tui.errors import TutorError
from tutoros_tui.regional import to_local
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.curriculum.schema import Lesson
    from tutoros_tui.settings import Settings

_INDEX_FORMAT = 4


class Library:
    """`index` is a file that remembers each lesson's card until the lesson changes. It can always be deleted."""

    def __init__(self, folders: Iterable[Path], index: Path | None = None) -> None:
        self._folders, self._index = tuple(folders), index

    @classmethod
    def of(cls, settings: "Settings") -> Self:
        """The built-in lessons and the teacher's own."""
        from platformdirs import user_cache_path

        return cls(settings.lesson_folders, user_cache_path("tutoros", appauthor=False) / "lessons.json")

    @cached_property
    def cards(self) -> dict[str, Card]:
        """By id, in teaching order."""
        return in_teaching_order(self._shelved[0])

    @property
    def problems(self) -> list[str]:
        """A sentence for each file that was left out."""
        return self._shelved[1]

    @property
    def files(self) -> list[Path]:
        """Every lesson file, broken or not."""
        return [Path(path) for folder in self._folders for path, _ in lesson_files(folder)]

    @property
    def prerequisites(self) -> dict[str, tuple[str, ...]]:
        """As the files give them, by each id and former id. The cards leave out any that cannot be met."""
        cards = self._shelved[0].values()
        return {name: (*card.needs, *card.helped_by) for card in cards for name in (*card.once_called, card.id)}

    def card(self, name: str) -> Card:
        """By its id, a former id or its title."""
        if name in self.cards:
            return self.cards[name]
        cards = self.cards.values()
        known = {other: card for card in cards for other in (*card.once_called, id_from(card.title))} | self.cards
        if (wanted := id_from(name)) in known:
            return known[wanted]
        if broken := next((path for path in self._faulty if goes_by(Path(path), wanted)), None):
            raise TutorError(self._faulty[broken])
        near = difflib.get_close_matches(wanted, known, 1, 0.7) or [other for other in known if wanted in other]
        said = words("curriculum")
        hint = said["did_you_mean"].format(id=known[near[0]].id) if near else said["see_list"]
        raise TutorError(said["no_such_lesson"].format(name=name[:80], hint=hint))

    def lesson(self, lesson_id: str) -> "Lesson":
        from tutoros_tui.curriculum.schema import load

        return load(self.card(lesson_id).path)

    @cached_property
    def _faulty(self) -> dict[str, str]:
        """What is wrong with each file that has no card."""
        return {path: fault for path, _, fault in self._headings() if isinstance(fault, str)} if self.problems else {}

    @cached_property
    def _shelved(self) -> tuple[dict[str, Card], list[str]]:
        cards: dict[str, Card] = {}
        problems = []
        for path, strand, heading in self._headings():
            if isinstance(heading, str):
                problems.append(heading)
            elif first := cards.get(heading["id"]):
                problems.append(str(LessonError("same_id", path, id=first.id, other=first.path)))
            else:
                keys: Any = {key: tuple(value) if isinstance(value, list) else value for key, value in heading.items()}
                keys |= {key: to_local(keys[key]) for key in ("title", "intro")}
                cards[heading["id"]] = Card(**keys, strand=strand, path=Path(path))
        return cards, problems

    def _headings(self) -> Iterator[tuple[str, str, dict[str, Any] | str]]:
        """Each file with its strand, and its card's keys or what is wrong with it."""
        old, new, edition = self._remembered(), {}, f"{_INDEX_FORMAT} {texts.stamp()}"
        for path, strand in (found for folder in self._folders for found in lesson_files(folder)):
            try:
                status = os.stat(path)  # noqa: PTH116  (a Path for each file would double the cost)
                stamp = f"{edition} {status.st_mtime_ns} {status.st_size} {path}"
                new[stamp] = old.get(stamp) or self._heading(path)
                yield path, strand, new[stamp]
            except OSError as error:
                yield path, strand, str(LessonError("cannot_open", path, error=error.strerror))
            except LessonError as error:
                yield path, strand, str(error.at(path))
        if self._index and new.keys() != old.keys():
            # A torn write fails to parse next time, and is then rebuilt.
            with suppress(OSError):
                self._index.parent.mkdir(parents=True, exist_ok=True)
                self._index.write_text(json.dumps(new), encoding="utf-8")

    def _heading(self, path: str) -> dict[str, Any]:
        """A teacher's file is read whole, so that a fault anywhere in it is reported at once."""
        top = top_of(path, self._text_folders) if path.startswith(f"{BUILT_IN_LESSONS}{os.sep}") else None
        return heading_of(top or table_in(Path(path)), Path(path))

    @cached_property
    def _text_folders(self) -> list[Path]:
        return list(locales.layers(texts.FOLDER))

    def _remembered(self) -> dict[str, dict[str, Any]]:
        try:
            return dict(json.loads(self._index.read_bytes())) if self._index else {}
        except (OSError, ValueError, TypeError):
            return {}


def lesson_files(folder: Path) -> Iterator[tuple[str, str]]:
    """Each lesson file under a folder, with its strand: the name of the folder that it is in."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        strand = words("curriculum")["own_strand"] if parent == str(folder) else Path(parent).name.lower()
        for name in sorted(names):
            # Editors and macOS leave hidden copies beside a file.
            if name.lower().endswith((".toml", ".txt")) and not name.startswith((".", "~")):
                yield f"{parent}{os.sep}{name}", strand
