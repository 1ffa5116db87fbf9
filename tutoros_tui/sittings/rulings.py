"""A teacher's rulings on the problem that a pupil still has open."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from tutoros_tui.kernel.state import Line, Message
from tutoros_tui.kernel.view import View
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.sittings import Sitting

_ASIDE = 1000
"""Added to the part of a line that the tutor called wrong and the teacher right, so the tutor never builds on it."""


def heeded(sitting: Sitting, rulings: Iterable[Mapping[str, Any]]) -> Sitting:
    """With the lines as they were ruled, and a message about them. The very same sitting if there is nothing new."""
    state, here = sitting.state, (sitting.id, len(sitting.state.finished))
    if not (work := state.work):
        return sitting
    verdicts = {ruling["line"]: ruling["right"] for ruling in rulings if (ruling["sitting"], ruling["place"]) == here}
    lines = tuple(_ruled(line, verdicts[n]) if n in verdicts else line for n, line in enumerate(work.lines))
    if not (changed := [now for now, before in zip(lines, work.lines, strict=True) if now != before]):
        return sitting
    news = " ".join(map(_news_of, changed))
    ruled = replace(work, lines=lines, flagged=any(line.disputed for line in lines), asked="", open_question=None)
    if (ruled.accepted, ruled.wrong_since_accepted) != (work.accepted, work.wrong_since_accepted):
        ruled = ruled.helped(question=None, about_the_slip="", slip_teaching="")
    chat = (*state.chat, Message(news, from_tutor=True))
    return replace(sitting, state=replace(state, work=ruled, chat=chat, offer=""))


def on_the_board(view: View, sitting: Sitting) -> View:
    """Puts the lines that were set aside back in their places."""
    work, shown = sitting.state.work, view.board.lines
    if not work or sitting.state.page or all(line.part != work.part_index + _ASIDE for line in work.lines):
        return view
    lines = [line for line in work.lines if line.part in (work.part_index, work.part_index + _ASIDE)]
    return replace(view, board=replace(view.board, lines=(*shown[: view.board.has_start], *lines), focus=None))


def _news_of(line: Line) -> str:
    return said("class.ruled_right" if line.right else "class.ruled_wrong", line=line.text.strip())


def _ruled(line: Line, right: bool) -> Line:
    if right == line.right:
        return replace(line, disputed=False)
    part = line.part + _ASIDE if right else line.part - _ASIDE * (line.part > _ASIDE // 2)
    return Line(line.text, right, said("class.by_your_teacher"), part=part)
