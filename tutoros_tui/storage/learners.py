"""The people who use this machine."""

import unicodedata
import uuid
from dataclasses import dataclass
from pathlib import Path

from tutoros_tui.errors import TutorError
from tutoros_tui.storage import files

DEFAULT_NAME = "Learner"
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Learner:
    id: str
    name: str
    folder: Path


class Learners:
    """A learner's folder is named by a random id, so a name is never part of a path."""

    def __init__(self, data_dir: Path) -> None:
        self._root = data_dir / "learners"
        self.notices: list[str] = []

    def all(self) -> list[Learner]:
        found = (self._read(path) for path in self._root.glob("*/learner.json"))
        return sorted(filter(None, found), key=lambda learner: _key(learner.name))

    def named(self, name: str | None) -> Learner:
        """The learner of that name, who is created if new. With no name: the only learner there is."""
        everyone = self.all()
        if name is None and len(everyone) == 1:
            return everyone[0]
        name = " ".join((name or DEFAULT_NAME).split())
        return next((learner for learner in everyone if _key(learner.name) == _key(name)), None) or self.create(name)

    def create(self, name: str) -> Learner:
        if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
            raise TutorError(f"A name needs between 1 and {_LONGEST_NAME} ordinary characters.")
        identity = uuid.uuid4().hex[:16]
        try:
            files.save(self._root / identity / "learner.json", {"name": name})
        except OSError as error:
            reason = f"Nothing can be saved in {self._root.parent} ({error.strerror})"
            raise TutorError(f"{reason}; set TUTOROS_DATA_DIR to a folder that you can write to.") from None
        return Learner(identity, name, self._root / identity)

    def _read(self, path: Path) -> Learner | None:
        return files.load(path, lambda data: Learner(path.parent.name, str(data["name"]), path.parent), self.notices)


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
