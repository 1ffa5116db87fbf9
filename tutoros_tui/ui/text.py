"""The one way that text reaches a widget. A plain string would be read as markup."""

from collections.abc import Iterable

from textual.app import active_app  # type: ignore[attr-defined]
from textual.content import Content

from tutoros_tui.figures.picture import Picture, Row
from tutoros_tui.words import printable

_STYLES = {
    "ink": "$foreground 85%",
    "accent": "$primary",
    "heading": "bold $primary",
    "strong": "bold",
    "faint": "$foreground 60%",
    "focus": "bold reverse $primary",
    "good": "$success",
    "bad": "$error",
    "struck": "strike $foreground 60%",
    "fault": "strike bold underline $error",
}


def is_ascii() -> bool:
    return bool(getattr(active_app.get(None), "ascii_only", False))


def text(words: str, role: str = "") -> Content:
    shown = printable(words, is_ascii())
    return Content.styled(shown, _STYLES[role]) if role else Content(shown)


def row(runs: Row) -> Content:
    return Content("").join(text(run.text, run.role) for run in runs)


def picture(rows: Picture) -> Content:
    return lines(map(row, rows))


def lines(contents: Iterable[Content]) -> Content:
    return Content("\n").join(contents)
