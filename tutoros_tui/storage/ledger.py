"""A learner's records on disk. Callers hold the learner's lock to write.

`lessons/<id>.json` holds a lesson's latest records and the standing after all of them. Older records are sealed
into `archive/<id>/`, which everyday work never reads, so that its cost does not grow with the years.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tutoros_tui.learner.memory import Memory
from tutoros_tui.learner.records import Record, corrected, union
from tutoros_tui.learner.standing import RULES, Standing
from tutoros_tui.storage import files
from tutoros_tui.storage.codec import from_json, to_json

RECENT = 12
"""A lesson's own file keeps between this many records and twice as many."""
_PAGE = 100


@dataclass(frozen=True)
class Head:
    standing: Standing | None
    """None if it has to be rebuilt from the records."""
    recent: list[Record]


class Ledger:
    def __init__(self, folder: Path, notices: list[str], renamed: Mapping[str, str]) -> None:
        self._folder, self._notices, self._renamed = folder, notices, renamed

    def lessons(self) -> set[str]:
        heads, archives = (self._folder / "lessons").glob("*.json"), (self._folder / "archive").glob("[!.]*/")
        return {path.stem for path in (*heads, *archives) if not path.name.startswith(".")}

    def filed_under(self, lesson: str) -> str:
        return self._renamed.get(lesson, lesson)

    def names_of(self, lesson: str) -> list[str]:
        return [lesson, *(old for old, new in self._renamed.items() if new == lesson)]

    def standing(self, lesson: str) -> Standing | None:
        """The stored standing, read without decoding any record. None if the lesson has to be refiled."""
        return self._checked(lesson, files.load(self._head(lesson), lambda data: [_standing(data)], self._notices))

    def head(self, lesson: str) -> Head:
        found = files.load(self._head(lesson), lambda data: Head(_standing(data), _records(data)), self._notices)
        return Head(self._checked(lesson, [found.standing] if found else None), found.recent if found else [])

    def has_archive(self, lesson: str) -> bool:
        return bool(self._pages(lesson))

    def append(self, lesson: str, head: Head, records: list[Record]) -> None:
        """The records must come after all the others, and change none of them."""
        assert head.standing
        recent = [*head.recent, *records]
        if len(recent) > 2 * RECENT:
            self._seal(lesson, recent[:-RECENT])
            recent = recent[-RECENT:]
        self._write_head(lesson, head.standing.after(records), recent)

    def read(self, lesson: str) -> list[Record]:
        """The records as stored. The head is read first, so a page sealed meanwhile is read twice and never missed."""
        recent = self.head(lesson).recent
        older = (files.load(page, _records, self._notices) or [] for page in self._pages(lesson))
        return [*(record for page in older for record in page), *recent]

    def refile(self, lessons: Iterable[str], incoming: Iterable[Record] = ()) -> list[Record]:
        """Merges records into these lessons, erases what is deleted, and rebuilds standings. Returns what is new."""
        held = {lesson: self.read(lesson) for lesson in lessons}
        merged, shelves = union(*held.values(), incoming), defaultdict[str, list[Record]](list)
        for record in merged:
            shelves[self.filed_under(record.lesson)].append(record)
        for lesson, records in shelves.items():
            standing = Standing().after(corrected(records))
            same = len(records) == len(held.get(lesson, ())) and set(records) == set(held[lesson])
            if not same or standing != self.standing(lesson):
                self._rewrite(lesson, standing, records)
        for lesson in held.keys() - shelves.keys():
            for path in (self._head(lesson), *self._pages(lesson)):
                files.remove(path)
        known = {record.id for records in held.values() for record in records}
        return [record for record in merged if record.id not in known]

    def _checked(self, lesson: str, found: list[Standing | None] | None) -> Standing | None:
        if any(self._head(old).exists() for old in self.names_of(lesson)[1:]):
            return None
        return found[0] if found else None if self._pages(lesson) else Standing()

    def _rewrite(self, lesson: str, standing: Standing, records: list[Record]) -> None:
        """Writes the new pages and the head before deleting the old pages, so a crash leaves only duplicates."""
        old = self._pages(lesson)
        # A deletion can name any number of records, which would make the head slow to read.
        recent = [record for record in records if not record.erases][-RECENT:]
        kept = {record.id for record in recent}
        older = [record for record in records if record.id not in kept]
        for start in range(0, len(older), _PAGE):
            self._seal(lesson, older[start : start + _PAGE])
        self._write_head(lesson, standing, recent)
        for page in old:
            files.remove(page)

    def _seal(self, lesson: str, records: list[Record]) -> None:
        files.save(self._folder / "archive" / lesson / f"{files.new_id()}.json", {"records": [*map(to_json, records)]})

    def _write_head(self, lesson: str, standing: Standing, recent: list[Record]) -> None:
        files.save(
            self._head(lesson), {"rules": RULES, "standing": asdict(standing), "records": [*map(to_json, recent)]}
        )

    def _head(self, lesson: str) -> Path:
        return self._folder / "lessons" / f"{lesson}.json"

    def _pages(self, lesson: str) -> list[Path]:
        return list((self._folder / "archive" / lesson).glob("[!.]*.json"))


def _records(data: dict[str, Any]) -> list[Record]:
    return [from_json(Record, record) for record in data["records"]]


def _standing(data: dict[str, Any]) -> Standing | None:
    if data["rules"] != RULES:
        return None
    memory = data["standing"]["memory"]
    return Standing(**{**data["standing"], "memory": memory and Memory(**memory)})
