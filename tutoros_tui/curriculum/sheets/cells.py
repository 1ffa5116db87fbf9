"""Cuts a sheet's lines at their numbers and letters: `1. a) 2x = 4   b) 3x = 9` is three cells."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutoros_tui.curriculum.sheets.sheet import MOST_CHARACTERS, MOST_LINES, PICTURE, UNREAD, Unusable, pattern
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_QUESTION
from tutoros_tui.maths.syntax.respelling import without_latex
from tutoros_tui.words import printable

NUMBER, LETTER, ROMAN = range(3)
ROMANS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")

_NAME = r"[0-9]{1,3}[a-z]?|[a-z]|[ivx]{2,4}"
_LABEL = re.compile(
    rf"""(?: (?P<closed>{_NAME})\.?\)
           | \((?P<bracketed>{_NAME})\)(?=\s|$)(?!\s*[-−+×*/÷=]\s)
           | (?P<dotted>[0-9]{{1,3}}[a-z]?)(?:\.(?![0-9.])|\t|:\s(?=.*[=<>])|\ *(?=\(a\)|\ a\)))
           | (?P<lettered>[a-z]|[ivx]{{2,4}})\.(?=\s)
         )\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BULLET = re.compile(r"[•*·▪◦●○■]\s*")
_UNSEEN = re.compile(r"[\ufeff\u200b\u00ad\u2060-\u2064]|\x1b\[[0-9;]*m")
_LOOKALIKES = re.compile("[\ufb00-\ufb06\U0001d400-\U0001d7ff\u210e\u00a0\u2000-\u200a\u202f\uff01-\uff5e]")


@dataclass(frozen=True)
class Cell:
    line: int
    text: str
    label: str = ""
    level: int | None = None
    after_gap: bool = False
    bulleted: bool = False


def lines_in(text: str) -> list[Cell]:
    """Each line that has anything on it, whole."""
    if len(text) > MOST_CHARACTERS:
        raise Unusable("too_long")
    lines, gap = [], False
    for number, row in enumerate(text.splitlines(), 1):
        row = _LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), row)
        row = "\t".join(map(printable, _UNSEEN.sub("", row).split("\t")))
        row = re.sub(r"^\*\*(.+)\*\*$|^\"(.*)\"$", r"\1\2", row.strip()[: 2 * MAX_QUESTION]).strip()
        row = without_latex(row).strip() if len(row) <= MAX_CHARACTERS else row
        if has_content := any(sign.isalnum() or sign in (PICTURE, UNREAD) for sign in row):
            lines.append(Cell(number, row, after_gap=gap))
        gap = not has_content
    if len(lines) > MOST_LINES:
        raise Unusable("too_long")
    return lines


def cells_in(lines: list[Cell], crowded: bool = False) -> list[Cell]:
    """In `crowded` lines, as answers are written, one space is enough to part two numbered cells."""
    cells: list[Cell] = []
    last = {NUMBER: "0", LETTER: ""}
    for line in lines:
        for place, (label, text) in enumerate(_cut(line.text, int(last[NUMBER]), crowded)):
            cell = replace(line, text=text, after_gap=line.after_gap and not place)
            if not label:
                bullet = _BULLET.match(text)
                cells.append(replace(cell, text=text[bullet.end() :], bulleted=True) if bullet else cell)
                continue
            *outer, inner = re.findall("[0-9]+|[a-z]+", label.lower())
            for name, said in (*((name, "") for name in outer), (inner, text)):
                level = _level(name, last[LETTER], cells)
                last |= {LETTER: ""} if level == NUMBER and name != last[NUMBER] else {}
                last[level] = name
                cells.append(replace(cell, text=said, label=name, level=level))
    return cells


def _level(name: str, last_letter: str, earlier: list[Cell]) -> int:
    if name.isdecimal():
        return NUMBER
    is_a_letter = len(name) == 1 and (name not in ROMANS or _follows(name, last_letter))
    in_romans = bool(earlier) and _follows(name, earlier[-1].label) and earlier[-1].level == ROMAN
    return LETTER if is_a_letter and not in_romans else ROMAN


def _cut(text: str, last_number: int, crowded: bool) -> Iterator[tuple[str, str]]:
    label, start = _opening(text, last_number, crowded)
    seen, depth, place = re.findall("[0-9]+|[a-z]+", label.lower()), 0, start
    while place < len(text):
        found = _LABEL.match(text, place) if not depth and (place == start or text[place - 1] in " \t") else None
        if found and _starts_a_cell(found, text[start:place], seen, crowded):
            yield from [(label, text[start:place].strip(" \t,;"))] if label or place > start else ()
            label, start, place = _name_of(found), found.end(), found.end()
            seen += re.findall("[0-9]+|[a-z]+", label.lower())
        else:
            depth = max(0, depth + (text[place] == "(") - (text[place] == ")"))
            place += 1
    yield label, text[start:].strip()


def _opening(text: str, last_number: int, crowded: bool) -> tuple[str, int]:
    if found := re.match(rf"(?:{pattern('numbered').pattern})\s*([0-9]{{1,3}}[a-z]?)(?:[.):]\s*|\s+|$)", text, re.I):
        return found[1], found.end()
    if found := _LABEL.match(text):
        return _name_of(found), found.end()
    # An exam paper puts nothing after its numbers, so only the next one in order is taken for one.
    found = re.match(rf"({last_number + 1}) +(?=[A-Z][a-z]* [a-z0-9]|[A-Z][a-z]+{'|[a-z] *=' * crowded})", text)
    return (found[1], found.end()) if found else ("", 0)


def _starts_a_cell(found: re.Match[str], before: str, seen: list[str], crowded: bool) -> bool:
    name, rest = _name_of(found).lower(), found.string[found.end() :]
    is_apart, is_next = before.endswith(("\t", "  ")), any(_follows(name, earlier) for earlier in seen)
    if name[0].isdecimal():
        is_marks = bool(found["bracketed"]) and not rest
        is_later = all(int(re.sub("[a-z]", "", name)) >= int(each) for each in seen if each.isdecimal())
        is_clear = (is_apart and is_later) or (is_next and (crowded or bool(found["closed"])))
        return bool(seen and before.strip()) and is_clear and not is_marks
    if not before:
        return name in ("a", "i") or not found["lettered"]
    if found["lettered"] and not (is_apart and is_next):
        return False
    second = {"a": "b", "i": "ii"}.get(name)
    return bool(rest) and (is_next or is_apart or bool(second and re.search(rf"\s\(?{second}\)", rest)))


def _name_of(found: re.Match[str]) -> str:
    return found[found.lastgroup or 0]


def _follows(name: str, earlier: str) -> bool:
    if number := re.match("[0-9]+", name):
        # After 1a comes 2, or else 1b.
        steps = (1,) if name.isdecimal() else (0, 1)
        return earlier.isdecimal() and int(number[0]) - int(earlier) in steps
    in_romans = name in ROMANS[1:] and ROMANS[ROMANS.index(name) - 1] == earlier
    return in_romans or (len(name) == len(earlier) == 1 and ord(name) == ord(earlier) + 1)
