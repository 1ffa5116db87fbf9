"""The people who use this machine."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tutoros_tui.errors import TutorError
from tutoros_tui.locales import DEFAULT, speaking
from tutoros_tui.storage import files, preferences

LONGEST_NAME = 80
_NAME_FILE = "learner.json"


@dataclass(frozen=True)
class Learner:
    id: str
    name: str
    folder: Path

    @property
    def called(self) -> str:
        """Their name. One who never gave a name goes by the word for that in the language being spoken."""
        with speaking(DEFAULT):
            is_nameless = self.name == files.told("default_name")
        return files.told("default_name") if is_nameless else self.name

    @property
    def is_on_disk(self) -> bool:
        return (self.folder / _NAME_FILE).exists()

    def save(self) -> None:
        files.save(self.folder / _NAME_FILE, {"name": self.name})


class Learners:
    """A learner's folder is named by a random id, so a name is never part of a path."""

    def __init__(self, data_dir: Path) -> None:
        self._root = data_dir / "learners"
        self.notices: list[str] = []

    def all(self) -> list[Learner]:
        found = (self._read(folder) for folder in self._root.glob("[!.]*/"))
        return sorted(filter(None, found), key=lambda learner: (_key(learner.name), learner.id))

    def find(self, name: str | None) -> Learner | None:
        """With no name: the only learner there is, or else the one who never gave a name."""
        everyone = self.all()
        if name is None and len(everyone) == 1:
            return everyone[0]
        wanted = _key(files.told("default_name") if name is None else name)
        return next((learner for learner in everyone if wanted in map(_key, (learner.name, learner.called))), None)

    def named(self, name: str | None) -> Learner:
        """As `find`, but someone new is created."""
        if found := self.find(name):
            return found
        with self._writing(), files.lock(self._root):
            return self.find(name) or self.save(files.told("default_name") if name is None else name)

    def save(self, name: str, identity: str | None = None) -> Learner:
        """Creates or renames. A learner needs the same `identity` on every machine that shares their records."""
        name, identity = " ".join(name.split()), identity or files.new_id()
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise TutorError(files.told("bad_name", limit=LONGEST_NAME))
        learner = self.at(identity, name)
        with self._writing():
            learner.save()
        return learner

    def at(self, identity: str, name: str) -> Learner:
        """Where a learner is kept, or would be."""
        if not identity.isalnum():
            raise TutorError(files.told("bad_record"))
        return Learner(identity, name, self._root / identity)

    def ensure(self, identity: str, name: str) -> Learner:
        """As `save`, but writing only if something has changed."""
        learner = self.at(identity, name)
        return learner if self._read(learner.folder) == learner else self.save(name, identity)

    def forget(self, learner: Learner) -> None:
        """Removes the name and preferences. The folder stays, so that its deletions keep old copies away."""
        with self._writing():
            files.remove(learner.folder / preferences.FILE)
            files.remove(learner.folder / _NAME_FILE)

    def _read(self, folder: Path) -> Learner | None:
        name = files.load_vital(folder / _NAME_FILE, lambda data: str(data["name"]), self.notices)
        if name is None and any(folder.glob(f"*{files.DAMAGED}*")):
            name = files.told("default_name")
        learner = Learner(folder.name, name, folder) if name else None
        if learner and not learner.is_on_disk:
            with suppress(OSError):
                learner.save()
        return learner

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TutorError(files.told("unwritable", path=self._root.parent, reason=error.strerror or error)) from None


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
