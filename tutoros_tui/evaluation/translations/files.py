"""A word file beside its translation, and the record of the English that it was translated from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.locales.fitting import texts_in
from tutoros_tui.words import words

RECORDS = "translated_from"
_RULES = "evaluation/translations"

Entries = dict[str, Any]
"""By dotted key."""


@dataclass(frozen=True)
class Translation:
    name: str
    """Its path from the top of a language's folder, with no ending."""

    @cached_property
    def paths(self) -> list[Path]:
        """The language's file and then its region's, where there is one."""
        return [path for path in locales.layers(f"{self.name}.toml") if not _is_english(path, self.name)]

    @cached_property
    def _tables(self) -> list[dict[str, Any]]:
        return list(map(locales.read, self.paths))

    @cached_property
    def english(self) -> Entries:
        whole = self._listed(locales.WHOLE)
        with locales.speaking(locales.DEFAULT):
            is_there = any(locales.layers(f"{self.name}.toml"))
            return dict(_entries(words(self.name), whole)) if is_there else {}

    @cached_property
    def own(self) -> Entries:
        """A table of plural forms is one entry, as the English pair is."""
        whole = {*self._listed(locales.WHOLE), *self.english}
        found = (entry for table in self._tables for entry in _entries(table, whole))
        return {key: value for key, value in found if not key.startswith("_")}

    def is_on_purpose(self, key: str) -> bool:
        return any(fnmatchcase(key, pattern) for pattern in self._listed(locales.ON_PURPOSE))

    def is_(self, rule: str, key: str = "") -> bool:
        """Whether a list in evaluation/translations.toml names this entry."""
        return any(fnmatchcase(f"{self.name}:{key}", pattern) for pattern in rules()[rule])

    @cached_property
    def recorded(self) -> dict[str, str] | None:
        """Each key's fingerprint when it was translated. None if that was never recorded."""
        if not self._record.exists():
            return None
        lines = self._record.read_text(encoding="utf-8").splitlines()
        return {key: mark for mark, _, key in (line.partition(" ") for line in lines)}

    def is_stale(self, key: str) -> bool:
        return self.recorded is not None and self.recorded.get(key) != _fingerprint(self.english[key])

    def record(self) -> None:
        lines = (f"{_fingerprint(value)} {key}\n" for key, value in self.english.items() if key in self.own)
        try:
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.write_text("".join(lines), encoding="utf-8", newline="\n")
        except OSError as error:
            raise TutorError(words(_RULES)["cannot_record"].format(path=self._record, cause=error.strerror)) from None

    @property
    def _record(self) -> Path:
        return _top(self.paths[0], self.name) / RECORDS / f"{self.name}.txt"

    def _listed(self, key: str) -> list[str]:
        return [each for table in self._tables for each in texts_in(table.get(key))]


def rules() -> dict[str, Any]:
    found: dict[str, Any] = words(_RULES)["rules"]
    return found


def translations(asked: Iterable[str] = ()) -> list[Translation]:
    """Those that some names, folders or patterns stand for, or else all. A lesson's id stands for its text."""
    folders = locales.layers("")
    names = sorted({path.relative_to(top).as_posix()[:-5] for top in folders for path in top.rglob("*.toml")})
    chosen = [name for each in asked for name in _named(each, names)] or names
    found = map(Translation, dict.fromkeys(chosen))
    return [translation for translation in found if translation.paths or not translation.is_("optional")]


def _named(asked: str, names: list[str]) -> list[str]:
    path = Path(asked).absolute()
    inside = (path.relative_to(top).as_posix() for top in locales.layers("") if path.is_relative_to(top))
    wanted = next(inside, asked).strip("/")
    ways = [wanted[:-5]] if wanted.endswith(".toml") else [wanted, f"{wanted}/*"]
    for patterns in (ways, [f"lessons/{wanted}"]):
        if found := [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]:
            return found
    raise TutorError(words(_RULES)["no_such_file"].format(name=asked[:80]))


def _top(path: Path, name: str) -> Path:
    return path.parents[name.count("/")]


def _is_english(path: Path, name: str) -> bool:
    return _top(path, name).name == locales.DEFAULT


def _entries(table: dict[str, Any], whole: Iterable[str], above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and above + key not in whole:
            yield from _entries(value, whole, f"{above}{key}.")
        else:
            yield above + key, value


def _fingerprint(value: Any) -> str:
    return sha256(" ".join(repr(value).split()).encode()).hexdigest()[:6]
