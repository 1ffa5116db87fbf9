"""The verified state of the problem, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Static

from tutoros_tui.figures.explore import explorer_for
from tutoros_tui.figures.fields import say
from tutoros_tui.figures.kinds import describe, draw
from tutoros_tui.figures.picture import Picture, centred
from tutoros_tui.figures.typeset import Pen
from tutoros_tui.figures.working import WorkedLine, draw_working
from tutoros_tui.figures.wrapping import wrapped_words
from tutoros_tui.kernel.state import Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.maths.tree import Span
from tutoros_tui.ui.text import is_ascii, picture, text
from tutoros_tui.ui.widgets.figure_view import FigureView
from tutoros_tui.words import words

_SMALLEST_FIGURE, _LARGEST_FIGURE = 6, 13
_SMALLEST_EXAMPLE = 6
_FRAME = 2


class Whiteboard(Vertical):
    """The prompt and the figure keep their places. The example and the working scroll in the rows left over."""

    DEFAULT_CSS = """
    Whiteboard {
        #sheet { height: 1fr; scrollbar-gutter: stable; padding-left: 1; }
        #sheet.-roomy > * { margin-top: 1; }
        #example { border: round $panel-lighten-2; border-title-color: $primary; border-title-style: bold; }
        OptionList, OptionList:focus { height: auto; max-height: 60%; border: none; background: $surface; }
    }
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "enter_figure", show=False)]

    @dataclass
    class Picked(Message):
        """A pick on the board, as the words that a learner could have typed."""

        words: str

    _board = Board()

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="sheet", can_focus=False):
            yield Static(id="solved")
            yield VerticalScroll(Static(), id="example", can_focus=False)
            yield Static(id="question")
            yield FigureView()
            yield VerticalScroll(Static(), id="working", can_focus=False)
        yield OptionList()

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["whiteboard"])
        self.query_one(OptionList).display = False

    @property
    def can_explore(self) -> bool:
        return explorer_for(self._board.figure) is not None

    def explore(self) -> None:
        """Opens the explorer that goes with the figure, if there is one."""
        from tutoros_tui.ui.screens.explorer import ExplorerScreen

        if explorer := explorer_for(self._board.figure):
            self.app.push_screen(ExplorerScreen(explorer))

    def show(self, board: Board) -> None:
        if board == self._board:
            return
        if board.labelled_options != self._board.labelled_options:
            options = self.query_one(OptionList)
            options.set_options(text(option) for option in board.labelled_options)
            options.display, options.highlighted = bool(board.options), None
        if board.example != self._board.example:
            self.query_one("#example").scroll_home(animate=False)
        self._board = board
        self._draw()

    def action_enter_figure(self) -> None:
        """Tab goes to the options when there are any, and a side arrow goes on from them to the figure."""
        self.query_one(FigureView).enter()

    def on_resize(self) -> None:
        self._draw()

    def on_descendant_focus(self) -> None:
        options = self.query_one(OptionList)
        options.highlighted = 0 if options.has_focus else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(self.Picked(self._board.options[event.option_index]))

    @on(FigureView.Chosen)
    def _chosen(self, event: FigureView.Chosen) -> None:
        event.stop()
        name, question = event.pick
        self.post_message(self.Picked(name if name in self._board.options else question))

    def _draw(self) -> None:
        board, width = self._board, max(10, self.content_size.width - 2)
        room = self.content_size.height - sum(len(_prose(option, width)) for option in board.labelled_options)
        question = _prose(say("board", "yours") * bool(board.example), width, "heading") + _prose(board.prompt, width)
        steps = _steps(board.lines, width - 1, board.focus)
        kept = min(len(steps), 7 if board.has_start else 2)
        room -= len(question) + kept
        room -= self._draw_example(width, room)
        room -= self._draw_figure(width, room)
        self._fill("#question", question)
        self._fill("#working", steps, min(len(steps), kept + max(0, room)))
        room -= len(steps) - kept
        solved = "✓ " + words("interface")["lesson"]["solved"].format(line=board.just_solved)
        last = _prose(solved * bool(board.just_solved), width, "good")
        self._fill("#solved", last if len(last) <= room else ())
        self._arrange(room - len(last))

    def _draw_example(self, width: int, room: int) -> int:
        example, inner = self._board.example, width - _FRAME - 1
        rows = _prose(example.prompt, inner) + _steps(example.lines, inner) if example else ()
        if example and len(rows) + _FRAME > room - 2 and not example.lines[0].by_tutor:
            # On a short board, the whole example with its fractions on one line beats the first half of it stacked.
            rows = tuple(row for line in example.lines for row in _briefly(line, inner))
        height = min(len(rows) + _FRAME, max(room, _SMALLEST_EXAMPLE)) if example else 0
        self._fill("#example", rows, height)
        self.query_one("#example").border_title = text(example.heading if example else "")
        return height

    def _draw_figure(self, width: int, room: int) -> int:
        """Where the board is too narrow for the drawing, the figure is given in words."""
        rows: Picture = ()
        if figure := self._board.figure:
            height = min(max(room - 2 * (room > 11), _SMALLEST_FIGURE), _LARGEST_FIGURE)
            rows = centred(draw(figure, width, is_ascii(), height), width) or _prose(describe(figure), width, "faint")
        self.query_one(FigureView).show(rows, tab_stop=not self._board.options)
        return len(rows)

    def _fill(self, part: str, rows: Picture, height: int | None = None) -> None:
        widget = self.query_one(part)
        widget.display, widget.styles.height = bool(rows), height or "auto"
        (widget if isinstance(widget, Static) else widget.query_one(Static)).update(picture(rows))

    def _arrange(self, spare: int) -> None:
        board, sheet = self._board, self.query_one("#sheet")
        figure, steps = self.query_one(FigureView), self.query_one("#working")
        first, second = (steps, figure) if board.has_start or board.example else (figure, steps)
        sheet.move_child(first, before=second)
        sheet.set_class(spare >= sum(child.display for child in sheet.children), "-roomy")
        pickable = say("board", "pick") if figure.picks else ""
        self.border_subtitle = text(words("interface")["lesson"]["pick"] if board.options else pickable)
        steps.scroll_end(animate=False)
        (sheet.scroll_end if board.has_start and not board.example else sheet.scroll_home)(animate=False)


def working(written: Sequence[Line], width: int, focus: Span | None = None) -> Content:
    return picture(_steps(written, width, focus))


def _steps(written: Sequence[Line], width: int, focus: Span | None = None) -> Picture:
    last = next((line for line in reversed(written) if line.right), None)
    worked = [WorkedLine(line.text, line.right, line.note, focus if line is last else line.span) for line in written]
    return draw_working(worked, width, is_ascii())


def _briefly(line: Line, width: int) -> Picture:
    return _prose(line.note and f"↓ {line.note}", width, "faint") + _prose(line.text, width, "strong")


def _prose(sentences: str, width: int, role: str = "") -> Picture:
    return wrapped_words(sentences, width, Pen(role, ascii_only=is_ascii())) if sentences else ()
