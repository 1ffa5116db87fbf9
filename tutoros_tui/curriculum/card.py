"""What the home screen knows of a lesson, read without loading the schema or the maths."""

import re
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli

from tutoros_tui.curriculum import texts
from tutoros_tui.decoding import text_in
from tutoros_tui.errors import TutorError
from tutoros_tui.words import words

FORMAT = 2
YEARS = range(7, 11)
MAX_BYTES = 1_000_000
ID = r"[a-z0-9][a-z0-9-]{0,79}"


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    strand: str
    intro: str
    needs: tuple[str, ...]
    helped_by: tuple[str, ...]
    path: Path
    keywords: tuple[str, ...] = ()
    once_called: tuple[str, ...] = ()
    """Former ids, whose records still count towards this lesson."""
    always_open: bool = False
    """Never locked, whatever it needs."""
    position: int = 100
    """Breaks ties in the teaching order within a strand, lowest first."""
    year: int | None = None
    """The school year in England. The grade in the United States is one less."""
    standards: tuple[str, ...] = ()

    @property
    def strand_name(self) -> str:
        """A teacher's own strand goes by the name of its folder."""
        return str(words("curriculum")["strand_names"].get(self.strand) or self.strand.replace("-", " ").capitalize())


class LessonError(TutorError):
    """A fault in a lesson file. Its sentence is in words.toml, and follows the file and the place."""

    def __init__(self, key: str, place: str = "", /, **facts: object) -> None:
        self.key, self.place, self.facts = key, place, facts
        self.fault = str(words("curriculum")["faults"][key]).format(**facts)
        super().__init__(f"{place}: {self.fault}" if place else self.fault)

    def at(self, place: object) -> "LessonError":
        """The same fault, seen from further out."""
        return LessonError(self.key, ", ".join(filter(None, (str(place), self.place))), **self.facts)


def table_in(path: Path) -> dict[str, Any]:
    """A lesson file's keys. A plain list of problems comes back in the same shape."""
    text = _text(path)
    if path.suffix.lower() == ".txt":
        return _list_in(text, path)
    try:
        table = tomli.loads(text)
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise _not_toml(text, error) from None
    return dict(texts.joined(table, _text_named(str(table["text"])))) if "text" in table else table


def _list_in(text: str, path: Path) -> dict[str, Any]:
    """Its forms are still the sheet's questions, since working out their keys would hold up the home screen."""
    from tutoros_tui.curriculum.sheets.layout import read_sheet
    from tutoros_tui.curriculum.sheets.sheet import MOST_QUESTIONS, Unusable

    try:
        sheet = read_sheet(text)
    except Unusable:
        raise LessonError("long_list", limit=MOST_QUESTIONS) from None
    if not sheet.questions:
        raise LessonError("empty_list")
    title = sheet.title or re.sub("[-_]+", " ", path.stem).capitalize()
    return {"format": FORMAT, "id": id_from(path.stem), "title": title, "listed": True, "forms": sheet.questions}


def _text_named(name: str) -> dict[str, Any]:
    try:
        if re.fullmatch(ID, name) and (found := words(f"{texts.FOLDER}/{name}")):
            return found
    except TutorError as error:
        raise LessonError("broken_text", "text", error=error) from None
    raise LessonError("no_text", "text", name=name[:80])


def _not_toml(text: str, error: Exception) -> LessonError:
    """Names what pasting leaves behind, if it is where the reading stopped."""
    if place := re.search(r"line (\d+), column (\d+)", str(error)):
        row = text.split("\n")[int(place[1]) - 1]
        if row.lstrip().startswith(("```", "~~~")):
            return LessonError("fence", line=place[1])
        if re.match(r"[^\S \t\r]|[\u200b-\u200d\u2060\ufeff]", row[int(place[2]) - 1 :]):
            return LessonError("odd_space", line=place[1])
    return LessonError("curly_quotes" if re.search("= *[“”‘’]", text) else "not_toml", error=error)


def heading_of(table: dict[str, Any], path: Path) -> dict[str, Any]:
    """The keys of a file that belong on its card."""
    if table.get("format") not in range(1, FORMAT + 1):
        given = "newer" if isinstance(table.get("format"), int) else "format_type"
        raise LessonError(given if "format" in table else "no_format", "format", format=FORMAT)
    if not isinstance(table.get("id"), str) or not re.fullmatch(ID, table["id"]):
        raise LessonError("bad_id", "id", example=id_from(path.stem))
    blank: dict[str, Any] = {"title": None, "intro": "", "always_open": False, "position": Card.position}
    heading = {key: table.get(key, default) for key, default in blank.items()}
    for key, kind in {"title": str, "intro": str, "always_open": bool, "position": int}.items():
        if not isinstance(heading[key], kind):
            raise LessonError(f"{kind.__name__}_type", key)
    for key in ("needs", "helped_by", "keywords", "once_called", "standards"):
        heading[key] = table.get(key, [])
        if not isinstance(heading[key], list) or not all(isinstance(item, str) for item in heading[key]):
            raise LessonError("list_type", key)
    if "year" in table and not (isinstance(table["year"], int) and table["year"] in YEARS):
        raise LessonError("bad_year", "year", first=YEARS[0], last=YEARS[-1])
    if not table.get("forms"):
        raise LessonError("no_forms")
    return {"id": table["id"], **heading, "year": table.get("year")}


def goes_by(path: Path, lesson_id: str) -> bool:
    """Whether a file too broken to have a card was meant to be this lesson."""
    with suppress(LessonError):
        if re.search(rf"(?m)^\W*id\s*=\W*{lesson_id}[^\w-]*(?:#|$)", _text(path)):
            return True
    return id_from(path.stem) == lesson_id


def id_from(name: str) -> str:
    """An id for a name. One in another alphabet gets a number that is always the same."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)).lower()
    slug = "-".join(re.findall("[a-z0-9]+", plain))[:60]
    if slug and not re.search(r"[^\W_a-z0-9]", plain):
        return slug
    return f"{slug or 'lesson'}-{zlib.crc32(plain.encode(errors='replace')):08x}"


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LessonError("too_big")
        data = path.read_bytes()
    except OSError as error:
        raise LessonError("cannot_open", error=error.strerror) from None
    if path.suffix.lower() != ".txt":
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise LessonError("not_text") from None
    if (text := text_in(data)) is None:
        raise LessonError("not_text")
    return text
