"""The course drawn as trails: a row for each strand, a column for each year and a mark for each lesson."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.widgets import Static

from tutoros_tui.sittings.home.course import Course, year_name
from tutoros_tui.sittings.home.model import Row
from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.arrows import ARROWS
from tutoros_tui.ui.widgets.lesson_rows import mark

_NARROWEST_NAME, _WIDEST_NAME, _WIDEST_YEAR = 12, 14, 26


class CourseView(Static, can_focus=True):
    DEFAULT_CSS = "CourseView { height: auto; text-wrap: nowrap; text-overflow: clip; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        *ARROWS,
        Binding("enter", "open", "open", key_display="enter"),
    ]

    @dataclass
    class Pointed(Message):
        row: Row
        y: int

    @dataclass
    class Opened(Message):
        row: Row

    def __init__(self, course: Course, lesson: str) -> None:
        super().__init__()
        self._course, self._lesson = course, lesson
        self._places: dict[Row, Offset] = {}

    def on_resize(self) -> None:
        self._draw()

    def on_click(self, event: events.Click) -> None:
        """The first click says which lesson it is, and the second opens it."""
        if row := next((row for row, at in self._places.items() if at.y == event.y and 0 <= event.x - at.x < 2), None):
            self.action_open() if row.lesson == self._lesson else self._point_at(row)

    def action_move(self, across: int, down: int) -> None:
        if not (current := self._current):
            return
        if across:
            order = list(self._places)
            self._point_at(order[(order.index(current) + across) % len(order)])
            return
        ways = {row: at - self._places[current] for row, at in self._places.items()}
        ahead = [row for row, way in ways.items() if way.y * down > 0]
        self._point_at(min(ahead, key=lambda row: 6 * abs(ways[row].y) + abs(ways[row].x), default=current))

    def action_open(self) -> None:
        if self._current:
            self.post_message(self.Opened(self._current))

    @property
    def _current(self) -> Row | None:
        return next((row for row in self._places if row.lesson == self._lesson), None)

    def _point_at(self, row: Row) -> None:
        self._lesson = row.lesson
        self._draw()

    def _draw(self) -> None:
        self.update(lines(self._lines()))
        if current := self._current:
            self.post_message(self.Pointed(current, self._places[current].y))

    def _lines(self) -> Iterator[Content]:
        """A year with more lessons than fit runs on to the rows below."""
        years, y = self._course.years, 1
        names = min(_WIDEST_NAME, max(map(len, self._course.strands), default=0) + 1)
        names = max(names, _NARROWEST_NAME)
        width = max(4, min(_WIDEST_YEAR, (self.size.width - names) // max(1, len(years))))
        across = (width - 1) // 2
        yield text(" " * names + "".join(year_name(year)[: width - 1].ljust(width) for year in years), "heading")
        for strand, by_year in self._course.strands.items():
            for year in filter(by_year.__contains__, years):
                left = names + years.index(year) * width
                self._places |= {
                    row: Offset(left + n % across * 2, y + n // across) for n, row in enumerate(by_year[year])
                }
            for start in range(0, max(map(len, by_year.values())), across):
                name = text("" if start else strand, "strong").truncate(names - 1, pad=True) + text(" ")
                trails = (trail(by_year.get(year, [])[start : start + across], self._lesson) for year in years)
                yield Content.assemble(name, *(each.truncate(width, pad=True) for each in trails))
                y += 1


def trail(rows: list[Row], lit: str) -> Content:
    return text("─", "faint").join(mark(row.state, "focus" * (row.lesson == lit)) for row in rows)
