"""What a roster's headings say: which columns hold the name, and which rows are no current pupil's."""

import re
from collections.abc import Sequence

from tutoros_tui.storage.people import plain_words
from tutoros_tui.words import words

Row = list[str]
Columns = list[list[int]]
"""For each piece of a name, the columns that may hold it. The first that is filled counts."""


def name_columns(row: Row, columns: Sequence[str]) -> Columns:
    """Empty unless this row is the headings."""
    if columns:
        headings = [key_of(cell) for cell in row]
        wanted = ["" if column.isdecimal() else key_of(column) for column in columns]
        return [[headings.index(name)] for name in wanted] if all(n and n in headings for n in wanted) else []
    known, spellings = words("classroom/headings"), [_spellings(cell) for cell in row]
    whole, first, last = (_headed(spellings, kind) for kind in ("whole", "first", "last"))
    if not (whole or first) and last and key_of(row[last[0]]) in known["also_surnames"]:
        return []
    # Beside a first name or a surname, a plain "Name" is the other one.
    if whole and not (first and last) and (key_of(row[whole[0]]) not in known["either"] or not (first or last)):
        return [whole[:1]]
    return list(filter(None, (first or whole[:1], last or whole[:1])))


def is_a_pupil(row: Row, name: str, headings: Row) -> bool:
    """As against a teacher, a leaver, or a markbook's row of points or averages."""
    known = words("classroom/headings")
    if key_of(re.sub(r"\(.*\)", "", name)) in known["summaries"]:
        return False
    for heading, cell in zip(headings, row, strict=False):
        kinds = {kind for kind in ("role", "status", "enrolled", "left") if _spellings(heading) & {*known[kind]}}
        said = {key_of(cell), *plain_words(cell)}
        if "role" in kinds and said & {*known["staff"]}:
            return False
        if ("status" in kinds and said & {*known["gone"]}) or ("enrolled" in kinds and key_of(cell) in known["no"]):
            return False
        if "left" in kinds and key_of(cell) not in ("", *known["no"]):
            return False
    return True


def key_of(cell: str) -> str:
    return "".join(plain_words(cell)).replace("_", "")


def _headed(spellings: list[set[str]], kind: str) -> list[int]:
    names, anywhere = words("classroom/headings")[kind], set().union(*spellings)
    places = (next(place for place, each in enumerate(spellings) if name in each) for name in names if name in anywhere)
    return list(dict.fromkeys(places))


def _spellings(heading: str) -> set[str]:
    """As it stands, without a code in brackets, and without saying whose it is: `FIRST_NAME_OF_STUDENT`."""
    said = plain_words(re.sub(r"(?<=\w)\s*[(\[].*", "", heading).replace("_", " "))
    short = "".join(word for word in said if word not in words("classroom/headings")["whose"])
    return {key_of(heading), "".join(said), short} - {""}
