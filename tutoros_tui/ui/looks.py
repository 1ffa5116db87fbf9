"""Themes, and the pure-ASCII look for the Linux and old Windows consoles."""

import unicodedata
from dataclasses import replace
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from tutoros_tui.words import printable

THEMES = (
    Theme(
        "tutoros-dark",
        primary="#5fc9c0",
        accent="#5fc9c0",
        success="#8ed18a",
        error="#f2907f",
        warning="#ecc572",
        foreground="#e4e8ee",
        background="#151a21",
        surface="#1d242e",
        panel="#2a3441",
        variables={"block-cursor-foreground": "#151a21"},
    ),
    Theme(
        "tutoros-light",
        primary="#0b6e69",
        accent="#0b6e69",
        success="#2a7230",
        error="#b23a26",
        warning="#8a5a00",
        foreground="#1f2730",
        background="#fafaf7",
        surface="#eeefea",
        panel="#dcdfd9",
        dark=False,
        # Borders take this shade, and a lighter panel would vanish on a light page.
        variables={"panel-lighten-2": "#b4bab3"},
    ),
    # Its usual blue and red cannot be read on a black console.
    replace(BUILTIN_THEMES["ansi-dark"], primary="ansi_cyan", error="ansi_bright_red"),
)


def theme_name(wanted: str, colourless: bool) -> str:
    shade = "light" if wanted == "light" else "dark"
    return f"ansi-{shade}" if colourless or wanted == "ansi" else f"tutoros-{shade}"


class AsciiFilter(LineFilter):
    """Redraws borders and scroll bars, cell for cell. Text is respelled earlier, where its width may change."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment("".join(map(_cell, segment.text)), segment.style)
            for segment in segments
        ]


@cache
def _cell(character: str) -> str:
    if character.isascii():
        return character
    name, width = unicodedata.name(character, ""), cell_len(character)
    if "BOX DRAWINGS" in name:
        return "+" if " AND " in name else "-" if "HORIZONTAL" in name else "|"
    return " " if "BLOCK" in name else printable(character, ascii_only=True)[:width].ljust(width)
