"""A roster's bytes as text, from a file of text or from a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress

from tutoros_tui.classroom.wording import told
from tutoros_tui.decoding import text_in
from tutoros_tui.errors import TutorError

MOST_ROWS, MOST_BYTES = 5000, 5_000_000
_MOST_UNPACKED, _MOST_CELLS, _MOST_REPEATED = 50_000_000, 10_000_000, 1_000_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_a_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def decoded(data: bytes, encoding: str | None = None) -> str:
    if data.startswith((b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise TutorError(told("roster.not_text"))
    with suppress(LookupError, ValueError):
        if (text := data.decode(encoding) if encoding else text_in(data)) is not None:
            return text
    raise TutorError(told("roster.encoding"))


def is_assumed(data: bytes, text: str) -> bool:
    """Whether it was read as Windows-1252, which any other old encoding would have passed for."""
    return not data.isascii() and text.encode("cp1252", "replace") == data


def sheets_in(data: bytes) -> dict[str, str]:
    """Each visible sheet that has anything on it, by its name, as text with tabs."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(_ZIP) and _is_vast(zipfile.ZipFile(io.BytesIO(data))):
            raise TutorError(told("roster.vast"))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        texts = {sheet.name: _as_text(sheet.iter_rows()) for sheet in sheets}
    except (TutorError, KeyboardInterrupt):
        raise
    except BaseException:  # The library's panics on a damaged file are not Exceptions.
        raise TutorError(told("roster.broken")) from None
    return {name: text for name, text in texts.items() if text}


def _is_vast(archive: zipfile.ZipFile) -> bool:
    """The library makes room for every cell up to the furthest, so one stray cell could use all the memory."""
    if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
        return True
    for sheet in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
        cells = re.findall(rb'\br="([A-Z]{1,3})([0-9]{1,7})"[^>/]*>', archive.read(sheet))
        if cells and max(26 ** len(column) for column, _ in cells) * max(int(row) for _, row in cells) > _MOST_CELLS:
            return True
    return "content.xml" in archive.namelist() and _repeats_too_much(archive.read("content.xml").decode())


def _repeats_too_much(content: str) -> bool:
    """An .ods file can repeat a row or a cell any number of times. The empty ones that end a sheet take no room."""
    cells = 0
    for sheet in re.split(r"<table:table[\s>]", content):
        row = column = height = width = 0
        for kind, attributes in re.findall(r"<table:(?:covered-)?table-(row|cell)([\s/][^<>]*)?>", sheet):
            repeated = re.search(r"-repeated\s*=\s*.([0-9]{1,12})", attributes)
            times = int(repeated[1]) if repeated else 1
            row, column = (row + times, 0) if kind == "row" else (row, column + times)
            if "value" in attributes:
                height, width = row, max(width, column)
        cells += height * width
    return cells > _MOST_REPEATED


def _as_text(rows: Iterable[Sequence[object]]) -> str:
    filled = (row for row in rows if any(cell != "" for cell in row))
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows([_written(cell) for cell in row] for row in filled)
    return text.getvalue()


def _written(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
