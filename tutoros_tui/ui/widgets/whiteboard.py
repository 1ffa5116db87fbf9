"""The verified state of the problem, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Static

from tutoros_tui.figures.kinds import draw
from tutoros_tui.figures.picture import Run, width_of
from tutoros_tui.figures.working import WorkedLine, draw_working
from tutoros_tui.kernel.state import Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.maths.tree import Span
from tutoros_tui.ui.text import is_ascii, lines, row, text
from tutoros_tui.words import words


class Whiteboard(Vertical):
    DEFAULT_CSS = """
    Whiteboard {
        VerticalScroll { height: 1fr; scrollbar-size-vertical: 1; scrollbar-gutter: stable; padding-left: 1; }
        OptionList, OptionList:focus { height: auto; max-height: 60%; border: none; background: $surface; }
    }
    """

    @dataclass
    class Picked(Message):
        """A pick on the board, as the words that a learner could have typed."""

        words: str

    _board = Board()

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static()
        yield OptionList()

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["whiteboard"])
        self.query_one(OptionList).display = False

    def show(self, board: Board) -> None:
        if board == self._board:
            return
        if board.options != self._board.options:
            options = self.query_one(OptionList)
            options.set_options(text(option) for option in board.labelled_options)
            options.display, options.highlighted = bool(board.options), None
            self.border_subtitle = text(words("interface")["lesson"]["pick"] if board.options else "")
        self._board = board
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_descendant_focus(self) -> None:
        self.query_one(OptionList).highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(self.Picked(self._board.options[event.option_index]))

    def _draw(self) -> None:
        board, width = self._board, max(10, self.content_size.width - 2)
        sections = []
        if board.just_solved:
            sections.append(text("✓ " + words("interface")["lesson"]["solved"].format(line=board.just_solved), "good"))
        if example := board.example:
            heading = [text(example.heading, "heading"), *([text(example.prompt)] if example.prompt else [])]
            sections.append(lines([*heading, working(example.lines, width), text("─" * width, "faint")]))
        if board.prompt:
            sections.append(text(board.prompt))
        if board.lines:
            sections.append(working(board.lines, width, board.focus))
        if board.figure:
            picture = draw(board.figure, width, is_ascii())
            margin = Run(" " * max(0, (width - max(map(width_of, picture), default=0)) // 2))
            sections.append(lines(row((margin, *runs)) for runs in picture))
        self.query_one(Static).update(Content("\n") + Content("\n\n").join(sections))
        self.query_one(VerticalScroll).scroll_end(animate=False)


def working(written: Sequence[Line], width: int, focus: Span | None = None) -> Content:
    last = next((line for line in reversed(written) if line.right), None)
    worked = [WorkedLine(line.text, line.right, line.note, focus if line is last else line.span) for line in written]
    return lines(row(runs) for runs in draw_working(worked, width))
