"""A learner's own record: growth over time, things to watch, and each lesson."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.history import Point, Quiz
from tutoros_tui.sittings.home.report import Report, when
from tutoros_tui.sittings.wording import command_for, said
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import is_ascii, lines, text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.lesson_rows import lesson_line, title_width
from tutoros_tui.ui.widgets.line_input import LineInput

_HEIGHT, _WIDTH, _SCORE_WIDTH = 4, 58, 10


class ProgressScreen(Page):
    AUTO_FOCUS = "LineInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.go('home')", "home"),
        Binding("up,pageup", "scroll(-5)", show=False, priority=True),
        Binding("down,pagedown", "scroll(5)", "more", priority=True),
    ]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report
        if not report.is_long:
            # Read here, where a folder that cannot be read is refused and no crash.
            _ = report.records

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            with VerticalScroll(can_focus=False):
                yield Static(text(said("progress.title"), "heading"))
                if self._report.is_long:
                    yield Static(text(said("progress.reading"), "accent"), id="waiting")
                else:
                    yield from self._parts()
            yield LineInput(said("progress.placeholder"))
        yield Keys()

    def on_mount(self) -> None:
        if self._report.is_long:
            self.call_after_refresh(self.run_worker, self._fill)

    async def _fill(self) -> None:
        """Years of work take seconds to read, and the keys must work meanwhile."""
        try:
            await asyncio.to_thread(lambda: self._report.growth)
        except TutorError as error:
            self.tell(str(error))
        else:
            await self.query_one(VerticalScroll).mount_all(self._parts())
        await self.query("#waiting").remove()

    def _parts(self) -> Iterator[Static]:
        report = self._report
        totals = " · ".join(report.totals()) if report.records else said("progress.empty")
        yield Static(text(totals), classes="spaced")
        if report.records:
            yield _card("growth", lines(_chart(report.growth)))
            if report.quizzes:
                yield _card("quizzes", lines(_score(quiz) + text(report.quiz_line(quiz)) for quiz in report.quizzes))
            yield _card("watch", lines(text(maybe) for maybe in report.to_watch()))
        if report.rows:
            width = title_width(report.rows)
            yield _card("lessons", lines(lesson_line(row, width) for row in report.rows)).add_class("one-line")
        yield Static(text(said("progress.yours"), "faint"))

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


def _score(quiz: Quiz) -> Content:
    full, empty = "#." if is_ascii() else "▇·"
    filled = quiz.right * _SCORE_WIDTH // quiz.count
    return text(full * filled, "good") + text(empty * (_SCORE_WIDTH - filled) + "  ", "faint")


def _chart(points: Sequence[Point]) -> Iterator[Content]:
    """Draws a column for each point, with its total on top and the skills mastered by then underneath."""
    width, top = _WIDTH // len(points), max(point.alone for point in points) or 1
    blocks = " " + "#" * 8 if is_ascii() else " ▁▂▃▄▅▆▇█"
    caption = said("progress.growth_mastered") + " "
    margin = " " * len(caption)

    def cell(point: Point, row: int) -> Content:
        eighths = -(-point.alone * _HEIGHT * 8 // top) - row * 8
        if eighths > 0:
            return text(blocks[min(eighths, 8)] * (width - 1) + " ", "accent")
        total = str(point.alone) if len(str(point.alone)) < width else f"{point.alone // 1000}k"
        return text((total if eighths > -8 else "").center(width - 1).ljust(width), "faint")

    for row in reversed(range(_HEIGHT + 1)):
        yield Content.assemble(margin, *(cell(point, row) for point in points))
    counts = "".join(str(point.mastered or "·").center(width - 1).ljust(width) for point in points)
    yield text(caption, "faint") + text(counts, "good")
    first = when(points[0])
    yield text(margin + first + when(points[-1]).rjust(width * len(points) - len(first) - 1), "faint")
