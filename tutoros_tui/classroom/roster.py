"""Pupils' names, from a spreadsheet as it is really saved or from a pasted list."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from tutoros_tui.classroom.wording import explained, told
from tutoros_tui.decoding import text_in
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.learners import LONGEST_NAME
from tutoros_tui.storage.people import plain_words
from tutoros_tui.words import words

MOST_ROWS, MOST_BYTES = 5000, 5_000_000
_SEPARATORS = "\t;,|"
_TOP = 15
"""Rows in which the headings are looked for."""
_BULLET = re.compile(r"^(?:\d+[.)]\s*|[-*•·]\s+)(?=[^\W\d])")
_COLOUR = re.compile(r"(?:\x1b\[|\x9b)[0-9;:?]*[A-Za-z]")

Row = list[str]


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[str]
    """Rows that were not taken for pupils, so that the teacher can see that none was."""


def text_of(path: Path, encoding: str | None = None) -> str:
    with explained("roster.cannot_read", path), path.open("rb") as file:
        return decoded(file.read(MOST_BYTES + 1), encoding)


def decoded(data: bytes, encoding: str | None = None) -> str:
    if len(data) > MOST_BYTES:
        raise TutorError(told("roster.too_long", limit=MOST_ROWS))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise TutorError(told("roster.not_text"))
    with suppress(LookupError, ValueError):
        if (text := data.decode(encoding) if encoding else text_in(data)) is not None:
            return text
    raise TutorError(told("roster.encoding"))


def read_roster(text: str, columns: Sequence[str] = ()) -> Roster:
    """`columns` are the headings or numbers of the columns that hold the name, where that cannot be told."""
    rows = _table(re.sub(r"\A\ufeff*(?:\"?sep=.\"?\s)?|\x1a", "", _COLOUR.sub("", text)), columns)
    headed = (place for place, row in enumerate(rows[:_TOP]) if _headed(row, columns))
    top = max(headed, key=lambda place: sum(map(bool, rows[place])), default=None)
    if top is None:
        rows = [[cell] for cell in rows[0]] if len(rows) == 1 and len(rows[0]) > 2 else rows
        body = _without_captions([row for row in rows if not _is_a_group(row)])
        picked = _numbered(columns) if columns else _guessed(body)
    else:
        body = _without_captions([row for row in rows[top + 1 :] if not _only_headings(row, rows[top])], titled=False)
        picked = _headed(rows[top], columns)
    named = [(row, _name(row, picked)) for row in body if not _is_a_group(row)]
    if top is None and not columns and _are_no_names([name for _, name in named if name]):
        raise TutorError(told("roster.empty"))
    if len(names := [name for _, name in named if name]) > MOST_ROWS:
        raise TutorError(told("roster.too_long", limit=MOST_ROWS))
    if not names:
        raise TutorError(told("roster.empty"))
    used = {id(row) for row, name in named if name}
    unused = (row for row in rows if any(row) and id(row) not in used and (top is None or row != rows[top]))
    return Roster(names, [" ".join(filter(None, row))[:60] for row in unused])


def remarks_on(roster: Roster) -> list[str]:
    namesakes = len({name.casefold() for name in roster.names}) < len(roster.names)
    return [*(told("roster.left_out", row=row) for row in roster.left_out), *[told("roster.namesakes")] * namesakes]


def tidy_name(typed: str) -> str:
    name = _tidied(_COLOUR.sub("", typed))
    if not 0 < len(name) <= LONGEST_NAME - len(" (99)"):
        raise TutorError(told("roster.bad_name", name=name[:30], limit=LONGEST_NAME - len(" (99)")))
    return name


def _table(text: str, columns: Sequence[str]) -> list[Row]:
    """Split at the separator that shows a heading, or else at one that nearly every row has."""
    text = _without_blank_rows(text)
    tables = {separator: _split(text, separator) for separator in _SEPARATORS}
    for rows in tables.values():
        if any(len(row) > 1 and _headed(row, columns) for row in rows[:_TOP]):
            return rows
    for separator, rows in tables.items():
        filled = [row for row in rows if any(row)]
        # "Lee, Sam" is one name. A spreadsheet puts no space after its commas.
        by_hand = separator == "," and all(len(row) < 3 for row in filled) and not re.search(",(?! )", text)
        if 2 * sum(len(row) > 1 for row in filled) > len(filled) and not by_hand:
            return rows
    return _split(text, "\x1f")


def _without_blank_rows(text: str) -> str:
    """A spreadsheet may save a million of them."""
    lines = (line for line in io.StringIO(text, newline="") if line.strip(_SEPARATORS + " \r\n"))
    if len(filled := list(islice(lines, MOST_ROWS + _TOP + 1))) > MOST_ROWS + _TOP:
        raise TutorError(told("roster.too_long", limit=MOST_ROWS))
    return "".join(filled)


def _split(text: str, separator: str) -> list[Row]:
    try:
        rows = list(csv.reader(io.StringIO(text.strip("\r\n"), newline=""), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise TutorError(told("roster.not_text")) from None
    return [[_tidied(cell) for cell in row] for row in rows]


def _tidied(cell: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", cell).split())
    return spaced if spaced.isprintable() else " ".join("".join(filter(str.isprintable, spaced)).split())


def _headed(row: Row, columns: Sequence[str]) -> list[int]:
    """The columns that hold the name, if this row is the headings."""
    headings = [_heading(cell) for cell in row]
    if columns:
        wanted = ["" if column.isdecimal() else _heading(column) for column in columns]
        return [headings.index(name) for name in wanted] if all(n and n in headings for n in wanted) else []
    known = words("classroom/headings")
    whole, first, last = (
        [headings.index(name) for name in known[kind] if name in headings][:1] for kind in ("whole", "first", "last")
    )
    if not (whole or first) and last and headings[last[0]] in known["also_surnames"]:
        return []
    # Beside a first name or a surname, a plain "Name" is the other one.
    if whole and not (first and last) and (headings[whole[0]] not in known["either"] or not (first or last)):
        return whole
    return [*(first or whole), *(last or whole)]


def _only_headings(row: Row, headings: Row) -> bool:
    return row == headings or (sum(map(bool, row)) == 1 and bool(_headed(row, ())))


def _heading(cell: str) -> str:
    return "".join(plain_words(cell)).replace("_", "")


def _numbered(columns: Sequence[str]) -> list[int]:
    if stray := next((column for column in columns if not re.fullmatch("[1-9][0-9]?", column)), None):
        raise TutorError(told("roster.no_column", column=stray))
    return [int(column) - 1 for column in columns]


def _guessed(rows: list[Row]) -> list[int]:
    """With no headings: the one or two columns that are filled with different words."""
    width = max(map(len, rows), default=0)
    cells = [[row[place] for row in rows if place < len(row) and row[place]] for place in range(width)]
    filled = [place for place in range(width) if 2 * len(cells[place]) >= len(rows) and cells[place]]
    worded = [place for place in filled if 2 * sum(map(_is_wordy, cells[place])) > len(cells[place])]
    varied = [place for place in worded if 2 * len(set(cells[place])) > len(cells[place])] or worded or filled
    if len(varied) > 2 or (len(varied) == 2 and all(" " in cell for cell in cells[varied[0]])):
        raise TutorError(told("roster.which_column", row=", ".join(rows[0])[:60]))
    return varied


def _is_a_group(row: Row) -> bool:
    """A heading over some of the names: `Girls`, `Table 3`, `Year 8 boys:`."""
    cells, known = list(filter(None, row)), words("classroom/headings")
    said = [word for word in plain_words(cells[0]) if len(word) > 1 and word.isalpha()] if len(cells) == 1 else []
    return bool(said) and set(said) <= set(known["groups"])


def _are_no_names(cells: list[str]) -> bool:
    """A column with another heading, or one in which a form or a year repeats."""
    if cells and _heading(cells[0]) in words("classroom/headings")["others"]:
        return True
    return len(set(cells)) < len(cells) and 2 * sum(map(_is_wordy, cells)) < len(cells)


def _is_wordy(cell: str) -> bool:
    return not re.search(r"[\d@]", cell) and (len(cell) > 1 or not cell.isascii())


def _without_captions(rows: list[Row], titled: bool = True) -> list[Row]:
    """Drops a title above the names and a total below them. A name in the middle is never second-guessed."""
    filled, known = [row for row in rows if any(row)], words("classroom/headings")
    marks = [_marks(row, {*known["titles"], *known["totals"]}) for row in filled]
    # What most rows have, such as a year group or a number, marks none of them out.
    usual = {mark for mark, count in Counter(chain(*marks)).items() if 2 * count > len(filled) > 1}
    usual |= {"digits", "narrow"} if len(filled) == 1 else set()
    first, last = 0, len(filled)
    while titled and first < last and marks[first] - usual:
        first += 1
    while first < last and (marks[last - 1] - usual) & {"note", *known["totals"]}:
        last -= 1
    return filled[first:last]


def _marks(row: Row, captions: set[str]) -> set[str]:
    """What might show that a row is no pupil's."""
    opening = next(filter(None, row))
    numbered = re.search(r"\d", opening) and re.fullmatch(r"\w[\w .,/()–-]*", opening)
    signs = {"digits": numbered, "note": re.search("^# |:( |$)", opening), "narrow": len(row) == 1}
    return {sign for sign, found in signs.items() if found} | (captions & {*plain_words(opening)})


def _name(row: Row, picked: list[int]) -> str:
    name = _BULLET.sub("", " ".join(row[place] for place in picked if place < len(row) and row[place])).strip(" ,;")
    return tidy_name(name) if re.search(r"[^\W_]", name) else ""
