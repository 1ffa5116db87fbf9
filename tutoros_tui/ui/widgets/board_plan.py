"""Shares out the whiteboard's rows. The prompt and the figure keep theirs; the example and the working scroll."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutoros_tui.figures.fields import say
from tutoros_tui.figures.kinds import describe, draw
from tutoros_tui.figures.picture import Picture, centred
from tutoros_tui.figures.typeset import Pen
from tutoros_tui.figures.working import WorkedLine, draw_working
from tutoros_tui.figures.wrapping import with_marks, wrapped_words
from tutoros_tui.kernel.state import Example, Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.ui.text import is_ascii
from tutoros_tui.words import words

_SMALLEST_FIGURE, _LARGEST_FIGURE = 6, 13
_SMALLEST_EXAMPLE = 6
_FRAME = 2
_LINES_SHOWN = 20


@dataclass(frozen=True)
class Plan:
    solved: Picture
    example: Picture
    example_height: int
    question: Picture
    figure: Picture
    working: Picture
    working_height: int
    guess: Picture
    coming: Picture
    roomy: bool
    """There is a row to spare above each part."""


def plan(board: Board, width: int, height: int) -> Plan:
    room = height - sum(len(_prose(option, width)) for option in board.labelled_options)
    question = _prose(say("board", "yours") * bool(board.example), width, "heading") + _prompt(board, width)
    guess = _prose(board.guess, width, "strong")
    if guess:
        room -= len(guess) + 1
        question = _prose(f"{words('interface')['lesson']['after_guess']} {board.prompt}".strip(), width, "faint")
    steps = _steps(_latest(board.lines), width - 1, board.focus)
    kept = len(steps) if board.heading else min(len(steps), 7 if board.has_start else 2)
    kept = min(kept, max(2, room - len(question))) if board.heading else kept
    room -= len(question) + kept
    example = _example(board.example, width - _FRAME - 1, room) if board.example else ()
    example_height = min(len(example) + _FRAME, max(room, _SMALLEST_EXAMPLE)) if example else 0
    figure = _figure(board, width, room - example_height)
    if board.heading and steps and len(figure) > room:
        figure = ()  # In Show Me the lines are what is being taught.
    room -= example_height + len(figure)
    working_height = min(len(steps), kept + max(0, room))
    room -= len(steps) - kept
    coming = _prose(board.coming, width, "faint")
    coming = coming if len(coming) < room else ()
    room -= len(coming)
    solved = "✓ " + words("interface")["lesson"]["solved"].format(line=board.just_solved)
    last = _prose(solved * bool(board.just_solved), width, "good")
    shown = last if len(last) <= room else ()
    roomy = room - len(last) >= sum(map(bool, (shown, example, question, figure, steps)))
    return Plan(shown, example, example_height, question, figure, steps, working_height, guess, coming, roomy)


def _prompt(board: Board, width: int) -> Picture:
    return with_marks(board.prompt, board.marks, width, Pen(ascii_only=is_ascii())) if board.prompt else ()


def _latest(written: Sequence[Line]) -> Sequence[Line]:
    """However long the working grows, drawing it costs the same. The problem and the last right line always stay."""
    last_right = max((index for index, line in enumerate(written) if line.right), default=0)
    return [
        line for index, line in enumerate(written) if index in (0, last_right) or index >= len(written) - _LINES_SHOWN
    ]


def _example(example: Example, width: int, room: int) -> Picture:
    rows = _prose(example.prompt, width) + _steps(example.lines, width)
    if len(rows) + _FRAME > room - 2 and example.lines and not example.lines[0].by_tutor:
        # On a short board, the whole example with its fractions on one line beats the first half of it stacked.
        return tuple(row for line in example.lines for row in _briefly(line, width))
    return rows


def _figure(board: Board, width: int, room: int) -> Picture:
    """Where the board is too narrow for the drawing, the figure is given in words."""
    if not (figure := board.figure):
        return ()
    height = min(max(room - 2 * (room > 11), _SMALLEST_FIGURE), _LARGEST_FIGURE)
    return centred(draw(figure, width, is_ascii(), height, board.takes_answer), width) or _prose(
        describe(figure), width, "faint"
    )


def _steps(written: Sequence[Line], width: int, focus: Span | None = None) -> Picture:
    last = next((line for line in reversed(written) if line.right), None)
    worked = [
        WorkedLine(line.text, line.right, line.note, focus if focus and line is last else line.span) for line in written
    ]
    return draw_working(worked, width, is_ascii())


def _briefly(line: Line, width: int) -> Picture:
    return _prose(line.note and f"↓ {line.note}", width, "faint") + _prose(line.text, width, "strong")


def _prose(sentences: str, width: int, role: str = "") -> Picture:
    return wrapped_words(sentences, width, Pen(role, ascii_only=is_ascii())) if sentences else ()
