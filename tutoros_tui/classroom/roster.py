"""Pupils' names, from a spreadsheet as it is really saved or from a pasted list."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from tutoros_tui.classroom.roster_files import MOST_BYTES, MOST_ROWS, decoded, is_a_workbook, is_assumed, sheets_in
from tutoros_tui.classroom.roster_headings import Columns, Row, is_a_pupil, key_of, name_columns
from tutoros_tui.classroom.wording import explained, told
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.learners import LONGEST_NAME
from tutoros_tui.storage.people import plain_words
from tutoros_tui.words import words

_SEPARATORS = "\t;,|"
_TOP = 15
"""Rows in which the headings are looked for."""
_BULLET = re.compile(r"^(?:\d+[.)]\s*|[-*•·]\s+)(?=[^\W\d])")
_COLOUR = re.compile(r"(?:\x1b\[|\x9b)[0-9;:?]*[A-Za-z]")


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[str]
    """Rows that were not taken for pupils, so that the teacher can see that none was."""
    note: str = ""
    """What was taken for granted in reading the file."""


def roster_at(path: Path, encoding: str | None = None, columns: Sequence[str] = ()) -> Roster:
    with explained("roster.cannot_read", path), path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    return roster_in(data, encoding, columns)


def roster_in(data: bytes, encoding: str | None = None, columns: Sequence[str] = ()) -> Roster:
    if len(data) > MOST_BYTES:
        raise TutorError(told("roster.too_long", limit=MOST_ROWS))
    if is_a_workbook(data):
        return _from_sheets(sheets_in(data), columns)
    roster = read_roster(text := decoded(data, encoding), columns)
    is_doubtful = not encoding and is_assumed(data, text) and not "".join(roster.names).isascii()
    return replace(roster, note=told("roster.assumed")) if is_doubtful else roster


def _from_sheets(sheets: dict[str, str], columns: Sequence[str]) -> Roster:
    """The first sheet that has a heading for names, or else the first of all."""
    headed = (name for name, text in sheets.items() if _top(_split(text, "\t"), columns) is not None)
    name = next(chain(headed, sheets), "")
    roster = read_roster(sheets.get(name, ""), columns)
    return replace(roster, note=told("roster.one_sheet", sheet=name)) if len(sheets) > 1 else roster


def read_roster(text: str, columns: Sequence[str] = ()) -> Roster:
    """`columns` are the headings or numbers of the columns that hold the name, where that cannot be told."""
    rows = _table(re.sub(r"\A\ufeff*(?:\"?sep=.\"?\s)?|\x1a", "", _COLOUR.sub("", text)), columns)
    if (top := _top(rows, columns)) is None:
        rows = [[cell] for cell in rows[0]] if len(rows) == 1 and len(rows[0]) > 2 else rows
        body = _without_captions([row for row in rows if not _is_a_group(row)])
        picked = [[place] for place in (_numbered(columns) if columns else _guessed(body))]
    else:
        body = _without_captions([row for row in rows[top + 1 :] if not _only_headings(row, rows[top])], titled=False)
        picked = name_columns(rows[top], columns)
    named = [(row, _name(row, picked)) for row in body if not _is_a_group(row)]
    named = [(row, name) for row, name in named if is_a_pupil(row, name, [] if top is None else rows[top])]
    if top is None and not columns and _are_no_names([name for _, name in named if name]):
        raise TutorError(told("roster.empty"))
    if len(names := [name for _, name in named if name]) > MOST_ROWS:
        raise TutorError(told("roster.too_long", limit=MOST_ROWS))
    if not names:
        raise TutorError(told("roster.empty"))
    used = {id(row) for row, name in named if name}
    unused = (row for row in rows if any(row) and id(row) not in used and (top is None or row != rows[top]))
    return Roster(names, [_described(row, picked if top is not None else []) for row in unused])


def remarks_on(roster: Roster) -> list[str]:
    namesakes = len({name.casefold() for name in roster.names}) < len(roster.names)
    left_out = (told("roster.left_out", row=row) for row in roster.left_out)
    return [*left_out, *[told("roster.namesakes")] * namesakes, *filter(None, [roster.note])]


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
        if any(len(row) > 1 and name_columns(row, columns) for row in rows[:_TOP]):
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


def _top(rows: list[Row], columns: Sequence[str]) -> int | None:
    """The place of the headings."""
    headed = (place for place, row in enumerate(rows[:_TOP]) if name_columns(row, columns))
    return max(headed, key=lambda place: sum(map(bool, rows[place])), default=None)


def _only_headings(row: Row, headings: Row) -> bool:
    return row == headings or (sum(map(bool, row)) == 1 and bool(name_columns(row, ())))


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
    if cells and key_of(cells[0]) in words("classroom/headings")["others"]:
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


def _described(row: Row, picked: Columns) -> str:
    """Its name comes first, since an export's rows open with codes."""
    places = [place for places in picked for place in places if place < len(row)]
    return " ".join(filter(None, (row[place] for place in dict.fromkeys([*places, *range(len(row))]))))[:60]


def _name(row: Row, picked: Columns) -> str:
    pieces = [next((row[place] for place in places if place < len(row) and row[place]), "") for places in picked]
    # A preferred name may have the surname in it already.
    pieces = pieces[:1] if len(pieces) == 2 and pieces[0].endswith(f" {pieces[1]}") else pieces
    name = _BULLET.sub("", " ".join(filter(None, pieces))).strip(" ,;")
    return tidy_name(name) if re.search(r"[^\W_]", name) else ""
