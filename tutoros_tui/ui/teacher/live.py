"""The live page: who is on what, who is stuck and who has asked for help, with those who need the teacher first."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.seat import Seat
from tutoros_tui.ui.teacher.rows import Row, Visit
from tutoros_tui.ui.teacher.wording import shown
from tutoros_tui.ui.text import lines, text

_NEEDS = {"asked": "bad", "stuck": "accent"}
_WIDEST_NAME, _STATE_WIDTH, _QUIET = 28, 14, 3


def live_rows(report: ClassReport, seats: Sequence[Seat] | None, has_wishes: bool, width: int) -> Iterator[Row]:
    """`seats` is None while no shared folder is within reach."""
    if seats is None:
        yield text(" " + shown("live.no_folder"), "faint"), None
        return
    at = {seat.pupil: seat for seat in seats}
    present = [(pupil.name, at[pupil.id]) for pupil in report.pupils if pupil.id in at]
    present.sort(key=lambda each: [*_NEEDS, each[1].need].index(each[1].need))
    counts = {need: sum(seat.need == need for _, seat in present) for need in _NEEDS}
    yield text(shown("live.counts", here=len(present), pupils=len(report.pupils), **counts), "heading"), None
    if has_wishes and not report.hides_names:
        yield text(" " + shown("live.wish"), "bad"), "tomorrow"
    name_width = min(_WIDEST_NAME, max((text(pupil.name).cell_length for pupil in report.pupils), default=0)) + 2
    for name, seat in present:
        first = text(" ") + _cell(text(name), name_width) + _cell(_state(seat), _STATE_WIDTH) + _doing(seat)
        both = [first, *([_working(seat, width)] if seat.need in _NEEDS and seat.problem else [])]
        yield lines(line.truncate(width, ellipsis=True) for line in both), Visit(seat.pupil)
    if absent := [pupil.name for pupil in report.pupils if pupil.id not in at]:
        yield text(" " + shown("live.absent", names="; ".join(absent)), "faint"), None


def _state(seat: Seat) -> Content:
    if seat.need in _NEEDS:
        return text(shown(f"live.{seat.need}"), _NEEDS[seat.need])
    if seat.quiet >= _QUIET:
        return text(shown("live.quiet", count=seat.quiet), "accent")
    state = seat.need or ("working" if seat.problem else "finished" if seat.title else "choosing")
    return text(shown(f"live.{state}"), "faint")


def _doing(seat: Seat) -> Content:
    place = shown("live.place", number=seat.done + 1, count=seat.count) if seat.problem else ""
    return text(f"{place}  " if place else "", "faint") + text(seat.title)


def _working(seat: Seat, width: int) -> Content:
    """The problem is cut short before the pupil's own line is."""
    line = text(f"✓ {seat.line}", "good") if seat.is_right else text(f"✗ {seat.line}", "bad")
    problem = text(" ".join(seat.problem.split()), "faint").truncate(width // 2, ellipsis=True)
    return text("     ") + problem + (text("  →  ", "faint") + line if seat.line else text(""))


def _cell(content: Content, width: int) -> Content:
    return content + " " * max(2, width - content.cell_length)
