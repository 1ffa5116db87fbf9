"""The whiteboard and the summary, in words."""

from collections.abc import Iterator

from tutoros_tui.figures.kinds import describe
from tutoros_tui.kernel.state import Line
from tutoros_tui.kernel.view import BLANK, Board, Seen
from tutoros_tui.kernel.voice import label
from tutoros_tui.sittings.wording import said
from tutoros_tui.words import words


def changes(board: Board, before: Board, marking: bool) -> Iterator[str]:
    """Whatever is on the board that was not there before, but for its options."""
    if board.example and board.example != before.example:
        yield f"{board.example.heading}: {board.example.prompt}".strip()
        yield from map(_worked, board.example.lines)
    problem = "waiting" if board.guess else "problem"
    if board.heading:
        yield from _page(board, before)
        return
    if board.prompt and board.prompt != before.prompt:
        yield _named(problem, board.prompt)
    for line in board.lines:
        if line in before.lines:
            continue
        if line is board.lines[0] and board.has_start:
            yield _named(problem, line.text)
        else:
            yield _marked(line) if marking else _worked(line)
    if board.figure and board.figure != before.figure:
        yield _named("picture", describe(board.figure))


def _page(board: Board, before: Board) -> Iterator[str]:
    """The tutor says each line of Show Me as it is written, so only a page's first lines are read out."""
    if board.heading != before.heading:
        yield from filter(None, (board.heading, "" if board.coming or board.prompt == before.prompt else board.prompt))
        yield from (_worked(line) for line in board.lines if line.text != BLANK and not board.coming)
        yield from [_named("picture", describe(board.figure))] if board.figure else ()


def options(board: Board, before: Board) -> Iterator[str]:
    if board.options and board.options != before.options:
        yield _named("guess_options" if board.guess else "options", "; ".join(board.labelled_options))


def summary(problems: tuple[Seen, ...]) -> Iterator[str]:
    yield label("summary")["title"]
    for seen in problems:
        pause = "" if seen.problem.endswith(("?", ".", "!")) else ":"
        yield f"{seen.problem}{pause} {seen.result}; {seen.counts}; {seen.help}."
        yield from map(_marked, seen.lines)
        if seen.working:
            yield f"  {said('after.working')}:"
            yield from map(_worked, seen.working)
    yield label("summary")["caution"]


def _marked(line: Line) -> str:
    return "  " + _named("by_tutor" if line.by_tutor else "right" if line.right else "wrong", _worked(line).strip())


def _worked(line: Line) -> str:
    return f"  {line.text.strip()}" + (f"  ({line.note})" if line.note else "")


def _named(name: str, text: str) -> str:
    return f"{words('plain')[name]}: {text}"
