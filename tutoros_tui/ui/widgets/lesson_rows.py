"""A lesson as one line of a list. Each state has its own mark and word, so colour is never the only signal."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from textual.content import Content
from textual.widgets.option_list import Option

from tutoros_tui.sittings.home.model import Row
from tutoros_tui.ui.text import is_ascii, text

_LOOKS = {
    "retained": ("★", "*", "good"),
    "mastered": ("✓", "+", "good"),
    "placed": ("≈", "~", "good"),
    "set": ("!", "!", "accent"),
    "due": ("!", "!", "accent"),
    "recheck": ("!", "!", "accent"),
    "in_progress": ("▸", ">", "accent"),
    "developing": ("●", "@", "accent"),
    "insufficient_evidence": ("●", "@", "accent"),
    "not_started": ("○", "o", ""),
    "locked": ("·", ".", "faint"),
}
_NARROWEST, _WIDEST = 32, 42
_MOST_SPACED = 28


def mark(state: str, role: str = "") -> Content:
    sign, plain, usual_role = _LOOKS[state]
    return text(plain if is_ascii() else sign, role or usual_role)


def title_width(rows: Sequence[Row]) -> int:
    """Room for the longest title, within reason."""
    return min(max([_NARROWEST, *(text(row.title).cell_length for row in rows)]), _WIDEST)


def lesson_line(row: Row, width: int) -> Content:
    locked = row.state == "locked"
    title = text(row.title, "faint" if locked else "")
    label = text(f"{row.label}  ", _LOOKS[row.state][2]) if row.label and not locked else text("")
    if row.label or row.note:
        title = title.truncate(width, ellipsis=not is_ascii())
    gap = " " * (width - title.cell_length + 2)
    return Content.assemble(" ", mark(row.state), " ", title, gap, label, text(row.note, "faint"))


def by_strand(rows: Sequence[Row], line: Callable[[Row], Content]) -> Iterator[Option]:
    """Each strand under a heading that shows all its lessons' marks at a glance."""
    for number, (strand, group) in enumerate(groupby(rows, lambda row: row.strand)):
        members = list(group)
        if number:
            yield Option(text(" "), disabled=True)
        yield Option(
            text(f"{strand}  ", "heading")
            + Content(" " * (len(members) <= _MOST_SPACED)).join(mark(row.state) for row in members),
            disabled=True,
        )
        yield from (Option(line(row), row.lesson) for row in members)
