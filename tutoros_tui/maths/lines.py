"""What a message holds besides plain maths: several lines at once, or an answer in words."""

import re
from collections.abc import Iterator
from functools import cache

from tutoros_tui.maths.tree import Span
from tutoros_tui.words import words


def lines_in(text: str) -> Iterator[Span]:
    edges = [0, *(edge for found in _line_break().finditer(text) for edge in found.span()), len(text)]
    return ((start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip())


def answer_in_words(text: str) -> str | None:
    """`no_solution` or `every_number`, however it is put: `x = no solution`, `there are no solutions`."""
    said = words("maths/notes")
    claim = re.sub(said["lead_in"], "", " ".join(text.strip(" .!?").lower().split()))
    return next((key for key in ("no_solution", "every_number") if claim in said[key]), None)


@cache
def _line_break() -> re.Pattern[str]:
    joiners = "|".join(words("maths/notes")["joiners"])
    return re.compile(rf"[\n;→⇒∴]|->|,(?![0-9])|\b(?:{joiners})\b", re.IGNORECASE)
