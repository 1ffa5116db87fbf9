"""The markbook as lines of text, as a page and as a spreadsheet, and its due dates as a calendar."""

from collections.abc import Iterator
from datetime import UTC, date, timedelta

from rich.cells import cell_len

from tutoros_tui.classroom import grids
from tutoros_tui.classroom.grids import Grid
from tutoros_tui.classroom.markbook import Markbook, average
from tutoros_tui.classroom.pages import render
from tutoros_tui.classroom.results import Result
from tutoros_tui.classroom.spreadsheet import Row, as_csv
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment

_COLUMNS_TO_A_PAGE = {"marks": 8, "questions": 17, "standards": 10}
_NARROWEST = 24


def as_lines(book: Markbook, work: Assignment | None = None, standards: bool = False, width: int = 80) -> Iterator[str]:
    grid = (
        grids.by_standard(book) if standards else grids.by_question(book, work) if work else grids.by_assignment(book)
    )
    yield from (f"{book.name}: {grid.title}", *([grids.summary_of(book, work)] if work else ()), "")
    if not (book.standards if standards else book.assignments):
        yield told("marks.no_standards" if standards else "marks.nothing_set")
    else:
        yield from (*_table(grid, width), grid.key, "")
        about = (c for c in grid.columns[0 if standards else 2 :] if c.about != told("marks.own_numbers"))
        yield from (f"{column.heading}  {column.about}" for column in about)
    if standards:
        return
    works = [work] if work else book.assignments
    yield from _section(told("marks.overdue"), grids.overdue_lines(book, works))
    hardest = ((hard.work.code, *grids.hard_lines(hard)) for hard in book.hardest(works))
    yield from _section(told("marks.hardest"), (f"{code}  {asked}\n    {went}" for code, asked, went in hardest))
    yield from _section(told("marks.machines"), grids.machine_lines(book))


def as_html(book: Markbook, work: Assignment | None = None, standards: bool = False) -> str:
    """With neither choice, all of it."""
    works = [] if standards else [work] if work else book.assignments[::-1]
    return render(
        "marks",
        book=book,
        grids=grids,
        marks=None if work or standards else grids.by_assignment(book),
        standards=grids.by_standard(book) if book.standards and not work else None,
        works=works,
        overdue=list(grids.overdue_lines(book, works)),
        widths=_COLUMNS_TO_A_PAGE,
    )


def as_sheet(books: list[Markbook], work: Assignment | None = None, standards: bool = False) -> str:
    """A row to a pupil. A mark is a number, and a cell with no mark is empty."""
    rows: list[Row] = []
    for book in books:
        theirs = _standards(book) if standards else _questions(book, work) if work else _assignments(book)
        for name, cells in theirs:
            rows.append({told("csv.pupil"): name, **({told("csv.class"): book.name} if books[1:] else {}), **cells})
    return as_csv(rows)


def as_calendar(books: list[Markbook]) -> str:
    """Importing it again updates the events and does not double them. It names no pupil."""
    from icalendar import Calendar, Event

    if not any(work.opens or work.due or work.closes for book in books for work in book.assignments):
        raise TutorError(told("calendar.empty"))
    calendar = Calendar()
    calendar.add("prodid", "-//TutorOS//Set work//EN")
    calendar.add("version", "2.0")
    for book in books:
        for work in book.assignments:
            days = {kind: date.fromordinal(day) for kind, day in (("opens", work.opens), ("due", work.due)) if day}
            for kind, start in (days | ({"closes": work.closing} if work.closing else {})).items():
                event = Event()
                event.add("uid", f"{book.class_id[:12]}-{work.code}-{kind}@tutoros")
                event.add("dtstamp", book.now.astimezone(UTC))
                event.add("dtstart", start)
                event.add("dtend", start + (timedelta(minutes=5) if kind == "closes" else timedelta(days=1)))
                event.add("summary", told(f"calendar.{kind}", name=book.name, title=book.title(work)))
                event.add("description", told("calendar.about", code=work.code))
                calendar.add_component(event)
    return str(calendar.to_ical().decode())


def _assignments(book: Markbook) -> Iterator[tuple[str, Row]]:
    titles = [(work, f"{book.title(work)} ({work.code})") for work in book.assignments]
    for pupil in book.pupils:
        results = book.results_of(pupil)
        row: Row = {told("csv.average"): _percent(average(results)), told("csv.minutes"): grids.minutes(results)}
        for work, title in titles:
            cells = _result(book.results(work).get(pupil.id))
            row |= {f"{title} {heading.lower()}": cell for heading, cell in cells.items()}
        yield pupil.name, row


def _questions(book: Markbook, work: Assignment) -> Iterator[tuple[str, Row]]:
    headings = {question: grids.label_of(work, question) for question in book.questions(work)}
    for pupil in book.pupils:
        if result := book.results(work).get(pupil.id):
            marks = result.marks
            yield pupil.name, _result(result) | {heading: marks.get(question) for question, heading in headings.items()}


def _standards(book: Markbook) -> Iterator[tuple[str, Row]]:
    for pupil in book.pupils:
        shares = {name: grids.learned(pupil, lessons) / len(lessons) for name, lessons in book.standards.items()}
        yield pupil.name, {told("csv.standard", name=name): _percent(share) for name, share in shares.items()}


def _result(result: Result | None) -> Row:
    headings = [told(f"csv.{name}") for name in ("mark", "out_of", "percent", "minutes", "state")]
    if not result:
        return dict.fromkeys(headings)
    mark = result.right if result.is_marked else None
    cells = mark, result.out_of, _percent(result.share), grids.minutes([result]), result.state
    return dict(zip(headings, cells, strict=True))


def _percent(share: float | None) -> int | None:
    return None if share is None else round(100 * share)


def _section(title: str, lines: Iterator[str]) -> list[str]:
    return ["", title, *found] if (found := [f"  {line}" for line in lines]) else []


def _table(grid: Grid, width: int) -> Iterator[str]:
    """Columns that do not fit go in another table below."""
    labels = ["", *(pupil.name for pupil, _ in grid.rows), told("marks.class")]
    rows, margin = [*(cells for _, cells in grid.rows), grid.totals], max(map(cell_len, labels))
    start = [label + " " * (margin - cell_len(label)) for label in labels]
    table = start
    for place, column in enumerate(grid.columns):
        texts = [column.heading, *(cells[place].text for cells in rows)]
        wide = max(map(len, texts)) + 2
        if table is not start and cell_len(table[0]) + wide > max(width, margin + _NARROWEST):
            yield from (*map(str.rstrip, table), "")
            table = start
        table = [line + text.rjust(wide) for line, text in zip(table, texts, strict=True)]
    yield from (*map(str.rstrip, table), "")
