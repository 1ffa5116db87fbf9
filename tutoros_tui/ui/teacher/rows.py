"""A report as lines of a list. Each line that can be chosen comes with what it stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from textual.content import Content

from tutoros_tui.classroom import access, grids, manage
from tutoros_tui.classroom.history import History, Piece, Written, names
from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wishes import Wish
from tutoros_tui.classroom.wording import told
from tutoros_tui.kernel.state import Line
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.regional import in_local_notation
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import lines, text

_NAME_WIDTH, _WIDEST_NAME, _PROBLEM_WIDTH, _LINES_SHOWN = 18, 28, 30, 6


@dataclass(frozen=True)
class Visit:
    """To a pupil's working, in one lesson or in all."""

    pupil: str
    lesson: str = ""


@dataclass(frozen=True)
class Manage:
    pupil: str


@dataclass(frozen=True)
class Move:
    pupil: str
    piece: Piece


@dataclass(frozen=True)
class Questions:
    """An assignment's marks, question by question."""

    code: str


@dataclass(frozen=True)
class Practice:
    topic: Reteach


Choice = str | Visit | Manage | Move | Reteach | Written | Assignment | Questions | Practice | Wish
Row = tuple[Content, Choice | None]
_GAP: Row = (Content(" "), None)


def tomorrow(report: ClassReport) -> Iterator[Row]:
    if report.wishes:
        yield text(told("talk.title"), "bad"), None
        yield from ((text(" ") + pair(report.name_of(wish.pupil), wish.day), wish) for wish in report.wishes)
        yield _GAP
    hint = text("  " + shown("practice_hint") * bool(report.reteach), "faint")
    yield text(told("report.reteach"), "heading") + hint, None
    for number, topic in enumerate(report.reteach, 1):
        yield text(f" {number} {topic.name}  ", "strong") + text(f"{topic.counts} · {topic.lessons}", "faint"), topic
        yield from ((text("     ") + quoted(written), None) for written in topic.examples[:2])
    if not report.reteach:
        yield text(f" {told('report.no_mistakes')} {shown('then_sync')}", "faint"), None
    if report.disputes:
        yield from (_GAP, (text(told("report.disputes"), "heading"), None))
        yield from ((text(" ") + quoted(written), written) for written in report.disputes)
    yield from (_GAP, (text(told("report.needs"), "heading"), None))
    for need in report.needs:
        why = text(told(f"report.{need.kind}") + "  ", "accent") + text(need.why)
        yield text(" ") + _padded(need.pupil.name) + why, Visit(need.pupil.id, need.lesson)
    for label, idle in report.idle.items():
        yield text(" ") + pair(f"{label} ({len(idle)})", names(idle)), "pupils"
    if not (report.needs or report.idle):
        yield text(" " + told("report.nobody"), "faint"), None
    yield from _from_the_markbook(report)


def _from_the_markbook(report: ClassReport) -> Iterator[Row]:
    book = report.marks
    overdue = ((line, work) for work in book.assignments[::-1] for line in grids.overdue_lines(book, [work]))
    hardest = ((grids.hard_lines(hard), hard.work) for hard in book.hardest(report.latest_work))
    sections: dict[str, list[Row]] = {
        "overdue": [(text(f" {line}"), work) for line, work in overdue],
        "hardest": [
            (lines([text(f" {asked}"), text(f"   {went}", "faint")]), Questions(work.code))
            for (asked, went), work in hardest
        ],
        "machines": [(text(f" {line}"), "sync") for line in grids.machine_lines(book)],
    }
    for name, found in sections.items():
        yield from (_GAP, (text(told(f"marks.{name}"), "heading"), None), *found) if found else ()


def pupils(report: ClassReport, room: Room, show_pins: bool) -> Iterator[Row]:
    yield from (*_actions("add", "groups", "pins", "slips", "recovery"), _GAP)
    idle = {pupil.id: [label] for label, pupils in report.idle.items() for pupil in pupils}
    width = min(_WIDEST_NAME, max((text(pupil.name).cell_length for pupil in report.pupils), default=0) + 2)
    for pupil in report.pupils:
        pin = access.pin_of(room, room.register.pupils[pupil.id]) if show_pins else ""
        done = [attempt.alone for attempt in pupil.done]
        counts = told("assign.alone", alone=sum(done), count=len(done)) if done else ""
        states = dict.fromkeys(told(f"report.{need.kind}") for need in report.needs_of(pupil))
        state = text(", ".join([*states, *idle.get(pupil.id, ())]), "accent")
        facts = _padded(counts, role="faint") + _padded(pin and shown("pin", pin=pin), 10) + state
        yield text(" ") + _padded(pupil.name, width) + facts, Visit(pupil.id)


def assignments(report: ClassReport) -> Iterator[Row]:
    yield from (*_actions("assign", "unlock", "import", "worksheet"), _GAP)
    for work in reversed(report.assignments):
        heading = text(f" {work.code}  ", "heading") + text(report.title_of(work), "strong")
        yield lines([heading, text(f" {' ' * len(work.code)}  {report.summary_of(work)}", "faint")]), work


def work_of(pupil: History, report: ClassReport, lesson: str) -> Iterator[Row]:
    """Newest first."""
    yield text(f" ▸ {shown('do.manage')}", "accent"), Manage(pupil.id)
    if not (pieces := [piece for piece in reversed(pupil.pieces) if lesson in ("", piece.record.lesson)]):
        yield from (_GAP, (text(" " + shown("no_work"), "faint"), None))
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if not (before and manage.sat_together(before.record, piece.record)):
            heading = text(f" {report.title(piece.record.lesson)}  ", "heading")
            yield from (
                _GAP,
                (heading + text(shown("sitting", day=piece.record.at.date()), "faint"), Move(pupil.id, piece)),
            )
        result = text(f"   {piece.result}  ", "good" if piece.attempt.alone else "accent")
        yield result + text(piece.attempt.problem, "strong"), None
        for index, line in enumerate(piece.attempt.lines):
            yield text("     ") + _line(line), None if line.by_tutor else Written(pupil, piece, index)


def latest_slip(work: list[Row]) -> int:
    """The row of the newest problem's last wrong line, or else of its last line."""
    written = [(place, it) for place, (_, it) in enumerate(work) if isinstance(it, Written)]
    newest = [(not it.line.right, place) for place, it in written if it.piece is written[0][1].piece]
    return max(newest, default=(False, 0))[1]


def working(piece: Piece, last: int) -> Content:
    """A problem as far as one line."""
    shown_lines = piece.attempt.lines[: last + 1][-_LINES_SHOWN:]
    return lines([text(piece.attempt.problem, "strong"), *map(_line, shown_lines)])


def settings_of(work: Assignment) -> list[tuple[Content, str]]:
    values = {
        "kind": kind_of(work.questions, work.until),
        "opens": str(date.fromordinal(work.opens)) if work.opens else shown("assign.now"),
        "due": str(date.fromordinal(work.due)) if work.due else shown("assign.never"),
        "closes": (f"{work.closing:%Y-%m-%d %H:%M}" if work.closing else shown("assign.never")) * bool(work.questions),
        "answers": shown("assign.held" if work.held else "assign.shown") * bool(work.questions),
        "policy": "" if work.questions else policy_of(work.policy),
        "numbers": told("assign.different" if work.different else "assign.same"),
        "who": work.group
        or (told("report.pupils", count=len(work.pupils)) if work.pupils else shown("assign.everyone")),
    }
    changes = [(text("  ") + pair(shown(f"assign.{name}"), value, 10), name) for name, value in values.items() if value]
    return [(text(f"▸ {shown('assign.set')}", "strong"), "set"), *changes]


def kind_of(questions: int, until: int) -> str:
    if until:
        return shown("assign.until", count=until)
    return shown("assign.quiz", count=questions) if questions else shown("assign.lessons")


def policy_of(name: str) -> str:
    return shown(f"policy.{name}")


def quoted(written: Written) -> Content:
    after = text(in_local_notation(written.after), "faint").truncate(_PROBLEM_WIDTH, ellipsis=True)
    line = in_local_notation(written.line.text.strip())
    return _padded(written.pupil.name) + after + text("  →  ", "faint") + text(line, "bad")


def pair(label: str, value: str, width: int = _NAME_WIDTH) -> Content:
    return _padded(label, width) + text(value, "faint")


def _line(line: Line) -> Content:
    remarks = (line.note, told("report.by_tutor") * line.by_tutor, told("report.disputed") * line.disputed)
    typed = in_local_notation(line.text.strip())
    written = text("✓ ", "good") + text(typed) if line.right else text(f"✗ {typed}", "bad")
    return written + text("   " + "; ".join(filter(None, remarks)), "faint")


def _actions(*names: str) -> Iterator[Row]:
    return ((text(f" ▸ {shown(f'do.{name}')}", "accent"), name) for name in names)


def _padded(words: str, width: int = _NAME_WIDTH, role: str = "") -> Content:
    """A name is never cut short, since its end may be all that tells two pupils apart."""
    content = text(words, role)
    return content + " " * max(2, width - content.cell_length)
