"""CSV in which numbers are numbers, and text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Sequence

from tutoros_tui.words import printable

Row = dict[str, str | int | None]
"""By heading."""

_FORMULA = re.compile(r"(^|;)(?=\s*[-=+@＝＋－＠])")
_VALUE = re.compile(r"\s*(?:[(£$€.]*\d[\d\s.,:/%)eE+-]*|true|false)\s*", re.IGNORECASE)


def as_csv(rows: Sequence[Row]) -> str:
    headings, text = list(dict.fromkeys(heading for row in rows for heading in row)), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_inert, headings))
    writer.writerows([_inert(row.get(heading)) for heading in headings] for row in rows)
    return text.getvalue()


def _inert(cell: str | int | None) -> str | int | None:
    """A spreadsheet runs text that starts like a formula, may split it at a semicolon, and makes 007 a number."""
    if not isinstance(cell, str):
        return cell
    return f"'{printable(cell)}" if _VALUE.fullmatch(cell) else _FORMULA.sub(r"\1'", printable(cell))
