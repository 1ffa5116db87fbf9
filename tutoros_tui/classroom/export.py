"""A report as lines of text, as a spreadsheet and as a page. In all three, a name or a typed line stays text."""

import csv
import io
import re
from collections.abc import Iterator

from tutoros_tui.classroom.history import History, Written
from tutoros_tui.classroom.pages import render
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.voice import told
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.maths.mistakes import mistake_name
from tutoros_tui.words import printable

MARKS = dict(zip(Mastery, "·○●✓★", strict=True))
ASCII_MARKS = dict(zip(Mastery, ".o@+*", strict=True))
_SKILLS_TO_A_TABLE = 16


def as_lines(report: ClassReport) -> Iterator[str]:
    yield from (report.name, report.totals, "", told("report.reteach"))
    for number, topic in enumerate(report.reteach, 1):
        yield f"{number}. {topic.name} ({topic.counts}; {topic.lessons})"
        yield from (f"     {quoted(written)}" for written in topic.examples)
        if others := topic.lines[len(topic.examples) :]:
            yield "     " + told("report.also", names=names(written.pupil for written in others))
    yield from [] if report.reteach else ["  " + told("report.no_mistakes")]
    yield from ("", told("report.needs"))
    yield from (f"  {told(f'report.{need.kind}')}: {need.pupil.name}: {need.why}" for need in report.needs)
    if report.not_started:
        yield f"  {told('report.not_started')}: {names(report.not_started)}"
    elif not report.needs:
        yield "  " + told("report.nobody")
    if report.disputes:
        yield from ("", told("report.disputes"))
        yield from (f"{number}. {quoted(written)}" for number, written in enumerate(report.disputes, 1))
        yield "  " + told("report.how_to_rule")
    if report.assignments:
        yield from ("", told("report.assignments"))
        yield from (f"  {w.code}  {report.title_of(w)}: {report.summary_of(w)}" for w in report.assignments)
    if report.skills:
        yield from ("", told("report.skills"), *_heatmap(report))


def working_lines(report: ClassReport, pupil: History) -> Iterator[str]:
    yield pupil.name
    for piece in pupil.pieces:
        yield f"  {piece.record.at.date()}  {report.title(piece.record.lesson)}: {piece.result}"
        yield f"    {piece.attempt.problem}"
        for line in piece.attempt.lines:
            remarks = (told("report.wrong") * (not line.right), line.note, told("report.by_tutor") * line.by_tutor)
            yield f"    {line.text.strip()}" + (f"    [{'; '.join(filter(None, remarks))}]" if any(remarks) else "")


def as_csv(report: ClassReport) -> str:
    """A row to a pupil."""
    headings = [told(f"csv.{name}") for name in ("pupil", "attention", "problems", "alone", "mistakes")]
    headings += [*map(report.title, report.skills), *(f"{report.title_of(w)} ({w.code})" for w in report.assignments)]
    text, idle = io.StringIO(), {pupil.id for pupil in report.not_started}
    rows: list[list[str | int]] = [[*headings], *(_row(report, pupil, pupil.id in idle) for pupil in report.pupils)]
    # Quoting everything keeps a semicolon from starting a new cell where that is the separator.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows([map(_inert, row) for row in rows])
    return text.getvalue()


def as_html(report: ClassReport) -> str:
    tables = [report.skills[n : n + _SKILLS_TO_A_TABLE] for n in range(0, len(report.skills), _SKILLS_TO_A_TABLE)]
    return render("report", report=report, marks=MARKS, tables=tables, names=names)


def quoted(written: Written) -> str:
    return f"{written.pupil.name}: {written.after}  →  {written.line.text.strip()}"


def names(pupils: Iterator[History] | list[History]) -> str:
    listed = [pupil.name for pupil in pupils]
    return ("; " if any("," in name for name in listed) else ", ").join(listed)


def _heatmap(report: ClassReport) -> Iterator[str]:
    yield from (f"{n:>4}  {report.title(skill)}: {report.tally(skill)}" for n, skill in enumerate(report.skills, 1))
    yield from ("", "".join(f"{number:>4}" for number in range(1, len(report.skills) + 1)))
    for pupil in report.pupils:
        yield "".join(f"{ASCII_MARKS[report.mastery(pupil, skill)]:>4}" for skill in report.skills) + f"   {pupil.name}"
    yield from ("", "   " + "   ".join(f"{mark} {told(f'mastery.{level}')}" for level, mark in ASCII_MARKS.items()))


def _row(report: ClassReport, pupil: History, is_idle: bool) -> list[str | int]:
    done = [piece.attempt for piece in pupil.pieces if piece.finished]
    needs = [f"{told(f'report.{need.kind}')}: {need.why}" for need in report.needs_of(pupil)]
    mistakes = dict.fromkeys(w.line.mistake for w in pupil.wrong_lines(pupil.pieces) if w.line.mistake)
    return [
        pupil.name,
        "; ".join([told("report.not_started")] * is_idle + needs),
        len(done),
        sum(attempt.alone for attempt in done),
        "; ".join(map(mistake_name, mistakes)),
        *(told(f"mastery.{report.mastery(pupil, skill)}") for skill in report.skills),
        *(report.result_of(work, pupil) for work in report.assignments),
    ]


def _inert(cell: str | int) -> str | int:
    """A spreadsheet runs a cell that starts like a formula."""
    return cell if isinstance(cell, int) else re.sub(r"^(?=\s*[-=+@＝＋－＠])", "'", printable(cell))
