"""The sheet in a file of any kind. Its first bytes say which, since its name may not."""

import re
from dataclasses import replace
from pathlib import Path

from tutoros_tui.curriculum.sheets.layout import read_sheet
from tutoros_tui.curriculum.sheets.sheet import PICTURE, Sheet, Unusable, said
from tutoros_tui.decoding import text_in
from tutoros_tui.errors import TutorError
from tutoros_tui.regional import page_to_canonical

MOST_BYTES = 30_000_000
_MOST_TEXT_BYTES = 1_000_000
_PICTURES = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*|RIFF....WEBP|....ftyp", re.DOTALL)


def sheet_at(path: Path) -> Sheet:
    return sheet_in(_bytes_at(path), path.name)


def text_at(path: Path) -> str:
    try:
        return _text(_bytes_at(path))
    except Unusable as fault:
        raise TutorError(said("file.at", name=path.name, fault=fault)) from None


def sheet_in(data: bytes, name: str = "") -> Sheet:
    """Raises TutorError, naming the file and the cause. With no name, it was pasted."""
    name = name or said("pasted")
    try:
        sheet = read_sheet(text := page_to_canonical(_text(data)))
        if not any(question.text.strip(f"{PICTURE} ") for question in sheet.questions):
            raise Unusable("only_pictures" if PICTURE in text else "empty")
    except Unusable as fault:
        raise TutorError(said("file.at", name=name, fault=fault)) from None
    return replace(sheet, title=sheet.title[:80] or re.sub("[-_]+", " ", Path(name).stem).capitalize())


def _bytes_at(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise TutorError(said("file.at", name=path, fault=Unusable("cannot_open", error=error.strerror))) from None


def _text(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unusable("too_big", limit=MOST_BYTES // 1_000_000)
    if data.startswith(b"PK\x03\x04"):
        from tutoros_tui.curriculum.sheets.word import text_of_word

        return text_of_word(data)
    if b"%PDF-" in data[:1024]:
        from tutoros_tui.curriculum.sheets.pdf import text_of_pdf

        return text_of_pdf(data)
    if _PICTURES.match(data):
        raise Unusable("only_pictures")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unusable("old_word")
    if len(data) > _MOST_TEXT_BYTES:
        raise Unusable("too_long")
    if (text := text_in(data)) is None:
        raise Unusable("other_kind" if b"\0" in data else "encoding")
    if text.count("\0") > len(text) / 100 or re.match(r"\s*(?:\{\\rtf|<!doctype|<html|<\?xml)", text, re.IGNORECASE):
        raise Unusable("other_kind")
    return text
