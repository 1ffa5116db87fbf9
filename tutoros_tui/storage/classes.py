"""The classes that this machine belongs to. Each is a list of a teacher's decisions, and copies merge by union."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tutoros_tui.storage import files


@dataclass(frozen=True)
class Entry:
    id: str
    order: int
    """Higher than that of every entry its machine had seen. No clock is involved."""
    kind: str
    facts: dict[str, Any]


class ClassLog:
    def __init__(self, data_dir: Path, class_id: str, notices: list[str]) -> None:
        self.id, self.folder, self._notices = class_id, data_dir / "classes" / class_id, notices
        self._path = self.folder / "class.json"

    @classmethod
    def all_in(cls, data_dir: Path, notices: list[str]) -> list["ClassLog"]:
        return [cls(data_dir, folder.name, notices) for folder in sorted((data_dir / "classes").glob("[!.]*/"))]

    def entries(self) -> list[Entry]:
        return files.load_vital(self._path, entries_in, self._notices) or []

    def glance(self) -> list[Entry]:
        """The entries, leaving any damage to be mended by a caller that can tell someone."""
        for copy in (self._path, files.spare_of(self._path)):
            with suppress(files.Damaged):
                if entries := files.read(copy, entries_in):
                    return entries
        return []

    def merge(self, incoming: Iterable[Entry]) -> None:
        """All that was said of a pupil who has been removed goes too, so that the name is not kept."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with files.lock(self.folder):
            held = self.entries()
            merged = {entry.id: entry for entry in (*incoming, *held)}.values()
            gone = {entry.facts["pupil"] for entry in merged if entry.kind == "remove"}
            kept = [entry for entry in merged if entry.kind == "remove" or entry.facts.get("pupil") not in gone]
            kept.sort(key=lambda entry: (entry.order, entry.id))
            if kept != held:
                files.save(self._path, {"entries": [asdict(entry) for entry in kept]})


def entries_in(data: dict[str, Any]) -> list[Entry]:
    return [Entry(str(e["id"]), int(e["order"]), str(e["kind"]), dict(e["facts"])) for e in data["entries"]]
