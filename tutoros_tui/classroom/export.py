"""A report as lines of text, as a spreadsheet and as a page. In all three, a name or a typed line stays text."""

from collections import Counter
from collections.abc import Iterator

from tutoros_tui.classroom import grids, spreadsheet
from tutoros_tui.classroom.history import Written, names
from tutoros_tui.classroom.pages import render
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.wording import told
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.maths.mistakes import mistake_name
from tutoros_tui.regional import in_local_notation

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
    yield from (f"  {label}: {names(pupils)}" for label, pupils in report.idle.items())
    if not (report.needs or report.idle):
        yield "  " + told("report.nobody")
    if overdue := list(grids.overdue_lines(report.marks, report.assignments)):
        yield from ("", told("marks.overdue"), *(f"  {line}" for line in overdue))
    if report.disputes:
        yield from ("", told("report.disputes"))
        yield from (f"{written.number}  {quoted(written)}" for written in report.disputes)
        yield "  " + told("report.how_to_rule")
    if report.assignments:
        yield from ("", told("report.assignments"))
        yield from (f"  {w.code}  {report.title_of(w)}: {report.summary_of(w)}" for w in report.assignments)
    if report.skills:
        yield from ("", told("report.skills"), *_heatmap(report))


def working_lines(report: ClassReport, identity: str) -> Iterator[str]:
    pupil = next(pupil for pupil in report.pupils if pupil.id == identity)
    yield pupil.name
    for piece in pupil.pieces:
        yield f"  {piece.record.at.date()}  {report.title(piece.record.lesson)}: {piece.result}"
        yield f"    {in_local_notation(piece.attempt.problem)}"
        for place, line in enumerate(piece.attempt.lines):
            note = told("report.overruled") if place in piece.overruled else line.note
            remarks = (told("report.wrong") * (not line.right), note, told("report.by_tutor") * line.by_tutor)
            yield f"    {in_local_notation(line.text.strip())}" + (
                f"    [{'; '.join(filter(None, remarks))}]" if any(remarks) else ""
            )


def as_csv(*reports: ClassReport) -> str:
    """A row to a pupil, with their class if there are several."""
    return spreadsheet.as_csv([row for report in reports for row in _rows(report, with_class=len(reports) > 1)])


def as_html(report: ClassReport) -> str:
    tables = [report.skills[n : n + _SKILLS_TO_A_TABLE] for n in range(0, len(report.skills), _SKILLS_TO_A_TABLE)]
    return render("report", report=report, marks=MARKS, tables=tables, names=names, grids=grids)


def quoted(written: Written) -> str:
    return f"{written.pupil.name}: " + in_local_notation(f"{written.after}  →  {written.line.text.strip()}")


def _heatmap(report: ClassReport) -> Iterator[str]:
    yield from (f"{n:>4}  {report.title(skill)}: {report.tally(skill)}" for n, skill in enumerate(report.skills, 1))
    yield from ("", "".join(f"{number:>4}" for number in range(1, len(report.skills) + 1)))
    for pupil in report.pupils:
        yield "".join(f"{ASCII_MARKS[report.mastery(pupil, skill)]:>4}" for skill in report.skills) + f"   {pupil.name}"
    yield from ("", "   " + "   ".join(f"{mark} {told(f'mastery.{level}')}" for level, mark in ASCII_MARKS.items()))


def _rows(report: ClassReport, with_class: bool) -> Iterator[spreadsheet.Row]:
    idle = {pupil.id: [label] for label, pupils in report.idle.items() for pupil in pupils}
    titles = Counter(map(report.title, report.skills))
    skills = {skill: report.title(skill) + f" ({skill})" * (titles[report.title(skill)] > 1) for skill in report.skills}
    works = {f"{report.title_of(work)} ({work.code})": work for work in report.assignments}
    for pupil in report.pupils:
        done = pupil.done
        needs = [f"{told(f'report.{need.kind}')}: {need.why}" for need in report.needs_of(pupil)]
        mistakes = dict.fromkeys(w.line.mistake for w in pupil.wrong_lines(pupil.pieces) if w.line.mistake)
        yield {
            told("csv.pupil"): pupil.name,
            **({told("csv.class"): report.name} if with_class else {}),
            told("csv.attention"): "; ".join(idle.get(pupil.id, []) + needs),
            told("csv.problems"): len(done),
            told("csv.alone"): sum(attempt.alone for attempt in done),
            told("csv.mistakes"): "; ".join(map(mistake_name, mistakes)),
            **{heading: told(f"mastery.{report.mastery(pupil, skill)}") for skill, heading in skills.items()},
            **{heading: report.result_of(work, pupil) for heading, work in works.items()},
        }
