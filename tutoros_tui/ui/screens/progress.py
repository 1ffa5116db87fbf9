"""A learner's own record: growth over time, things to watch, and each lesson."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from tutoros_tui.learner.history import Point
from tutoros_tui.school.report import Report, when
from tutoros_tui.school.voice import command_for, said
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import is_ascii, lines, text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.lesson_rows import lesson_line
from tutoros_tui.ui.widgets.line_input import LineInput

_HEIGHT, _WIDTH = 5, 58


class ProgressScreen(Page):
    AUTO_FOCUS = "LineInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.go('home')", "Home"),
        Binding("up,pageup", "scroll(-5)", show=False, priority=True),
        Binding("down,pagedown", "scroll(5)", "More", priority=True),
    ]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def compose(self) -> ComposeResult:
        report = self._report
        with Vertical(classes="sheet"):
            with VerticalScroll(can_focus=False):
                totals = " · ".join(report.totals()) if report.records else said("progress.empty")
                yield Static(text(said("progress.title"), "heading"))
                yield Static(text(totals), classes="spaced")
                if report.records:
                    yield _card("growth", lines(_chart(report.growth)))
                    yield _card("watch", lines(text(maybe) for maybe in report.to_watch()))
                if report.rows:
                    yield _card("lessons", lines(map(lesson_line, report.rows))).add_class("one-line")
                yield Static(text(said("progress.yours"), "faint"))
            yield LineInput(said("progress.placeholder"))
        yield Keys()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.input.clear()
        if command := command_for(event.value.strip() or "home"):
            self.tutoros.go(command)
        else:
            self.tutoros.puzzle(event.value, said("home.help"))

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)


def _card(name: str, content: Content) -> Static:
    card = Static(content, classes="card")
    card.border_title = text(said(f"progress.{name}"))
    return card


def _chart(points: Sequence[Point]) -> Iterator[Content]:
    """A column to each point, with its total on top and the skills mastered by then underneath."""
    width, top = _WIDTH // len(points), max(point.alone for point in points) or 1
    blocks = " " + "#" * 8 if is_ascii() else " ▁▂▃▄▅▆▇█"
    caption = said("progress.growth_mastered") + " "
    margin = " " * len(caption)

    def cell(point: Point, row: int) -> Content:
        eighths = -(-point.alone * _HEIGHT * 8 // top) - row * 8
        if eighths > 0:
            return text(blocks[min(eighths, 8)] * (width - 1) + " ", "accent")
        return text((str(point.alone) if eighths > -8 else "").center(width - 1).ljust(width), "faint")

    for row in reversed(range(_HEIGHT + 1)):
        yield Content.assemble(margin, *(cell(point, row) for point in points))
    counts = "".join(str(point.mastered or "·").center(width - 1).ljust(width) for point in points)
    yield text(caption, "faint") + text(counts, "good")
    first = when(points[0])
    yield text(margin + first + when(points[-1]).rjust(width * len(points) - len(first) - 1), "faint")
