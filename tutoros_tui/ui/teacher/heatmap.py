"""Pupils by skills. Each level has a mark as well as a colour."""

from textwrap import wrap

from rich.text import Text
from textual.content import Content

from tutoros_tui.classroom.export import ASCII_MARKS, MARKS
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.wording import told
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.ui.teacher.rows import Visit
from tutoros_tui.ui.teacher.table import NAME_WIDTH, PupilTable
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import is_ascii, lines, text

_SHADES = {
    Mastery.NOT_STARTED: "dim",
    Mastery.INSUFFICIENT_EVIDENCE: "#1f2730 on #d9d2b8",
    Mastery.DEVELOPING: "#1f2730 on #ecc572",
    Mastery.MASTERED: "#1f2730 on #8ed18a",
    Mastery.RETAINED: "#ffffff on #1f7a4d",
}
_WIDEST, _NARROWEST_TITLED = 12, 7


class Heatmap(PupilTable):
    def __init__(self, report: ClassReport, width: int) -> None:
        super().__init__()
        self._report = report
        self._width = max(3, min(_WIDEST, (width - NAME_WIDTH) // max(1, len(report.skills))))

    def on_mount(self) -> None:
        report = self._report
        self.add_column(Text(""), width=NAME_WIDTH)
        for number, skill in enumerate(report.skills, 1):
            self.add_column(self._heading(number, report.title(skill)), width=self._width)
        for pupil in report.pupils:
            cells = (self._cell(report.mastery(pupil, skill), self._width - 1) for skill in report.skills)
            self.add_named(pupil.name, list(cells))
        self.move_cursor(column=1)

    @property
    def picked(self) -> Visit | None:
        skills, pupils = ("", *self._report.skills), self._report.pupils
        return Visit(pupils[self.cursor_row].id, skills[self.cursor_column]) if pupils else None

    @property
    def caption(self) -> Content:
        report = self._report
        if not (self.picked and (skill := self.picked.lesson)):
            return lines([text(shown("heatmap_hint"), "faint"), text(" "), _key()])
        pupil = report.pupils[self.cursor_row]
        counts = pupil.alone_in(skill)
        level = told(f"mastery.{report.mastery(pupil, skill)}") + f", {counts}" * bool(counts)
        title = text(f"{report.title(skill)}  ", "strong") + text(report.tally(skill), "faint")
        return lines([title, text(f"{pupil.name}  ", "strong") + text(level), _key()])

    def _heading(self, number: int, title: str) -> Text:
        if self._width < _NARROWEST_TITLED:
            return Text("\n" + str(number).center(self._width - 1))
        rows = wrap(title := text(title).plain, self._width - 1, break_long_words=False)
        if len(rows) > 2:
            # Titles that start alike differ in their last word.
            rows = list(dict.fromkeys((title.split()[0], title.split()[-1])))
        cut = "." if is_ascii() else "…"
        rows = [row if len(row) < self._width else row[: self._width - 2] + cut for row in rows]
        return Text("\n".join(row.center(self._width - 1) for row in ["", *rows][-2:]))

    @staticmethod
    def _cell(level: Mastery, width: int) -> Text:
        return Text.assemble((_mark(level).center(width), _SHADES[level]))


def _mark(level: Mastery) -> str:
    return (ASCII_MARKS if is_ascii() else MARKS)[level]


def _key() -> Content:
    return text("   ".join(f"{_mark(level)} {told(f'mastery.{level}')}" for level in Mastery), "faint")
