"""The verified state of the problem, and nothing else."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from tutoros_tui.figures.picture import Picture, Row
from tutoros_tui.ui.text import picture, row, text
from tutoros_tui.ui.widgets.figure_view import FigureView
from tutoros_tui.ui.widgets.fixed_size import Steady
from tutoros_tui.ui.widgets.pane import Pane
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.figures.explore import Explorer
    from tutoros_tui.kernel.view import Board


class Whiteboard(Vertical):
    """It can be on screen before the maths has loaded, so what draws a board is imported with the first one."""

    DEFAULT_CSS = """
    Whiteboard {
        #sheet { height: 1fr; scrollbar-gutter: stable; padding-left: 1; }
        #solved, #guess, #coming, Pane, FigureView { display: none; }
        #coming { padding-left: 1; }
        #sheet.-roomy > * { margin-top: 1; }
        #example { border: round $panel-lighten-2; border-title-color: $primary; border-title-style: bold; }
        #guess {
            padding-left: 1;
            border-top: solid $primary; border-title-color: $primary; border-title-style: bold;
        }
        OptionList, OptionList:focus { height: auto; max-height: 60%; border: none; background: $surface; }
    }
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "enter_figure", show=False)]

    @dataclass
    class Picked(Message):
        """A pick on the board, as the words that a learner could have typed."""

        words: str

    _board: "Board | None" = None
    _labels: object = None

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="sheet", can_focus=False):
            yield Steady(id="solved")
            yield Pane(_row, id="example", from_top=True)
            yield Steady(text(words("interface")["lesson"]["getting_ready"], "faint"), id="question")
            yield FigureView()
            yield Pane(_row, id="working")
        yield Steady(id="guess")
        yield Steady(id="coming")
        yield Picker()

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["whiteboard"])
        self.query_one("#guess").border_title = text(words("interface")["lesson"]["guess"])
        self.query_one(OptionList).display = False

    @property
    def can_explore(self) -> bool:
        return self._explorer() is not None

    def explore(self) -> None:
        """Opens the explorer that goes with the figure, if there is one."""
        from tutoros_tui.ui.screens.explorer import ExplorerScreen

        if explorer := self._explorer():
            self.app.push_screen(ExplorerScreen(explorer))

    def show(self, board: "Board") -> None:
        before, self._board = self._board, board
        if board.labelled_options != (before.labelled_options if before else ()):
            options = self.query_one(OptionList)
            options.set_options(text(option) for option in board.labelled_options)
            options.display, options.highlighted = bool(board.options), None
        if board != before:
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
        if self._board:
            self.post_message(self.Picked(self._board.options[event.option_index]))

    @on(FigureView.Chosen)
    def _chosen(self, event: FigureView.Chosen) -> None:
        event.stop()
        name, question, _ = event.pick
        self.post_message(self.Picked(name if self._board and name in self._board.options else question))

    def _explorer(self) -> "Explorer | None":
        if not self._board:
            return None
        from tutoros_tui.figures.explore import explorer_for

        return explorer_for(self._board.figure)

    def _draw(self) -> None:
        if not (board := self._board):
            return
        from tutoros_tui.ui.widgets.board_plan import plan

        parts = plan(board, max(10, self.content_size.width - 2), self.content_size.height)
        self._write("#solved", parts.solved)
        self._write("#question", parts.question)
        self._write("#guess", parts.guess)
        self._write("#coming", parts.coming)
        self._fill("#example", parts.example, parts.example_height)
        self._fill("#working", parts.working, parts.working_height)
        self.query_one(FigureView).draw(parts.figure, tab_stop=not board.options)
        self._label(board)
        self._arrange(board, parts.roomy)

    def _write(self, part: str, rows: Picture) -> None:
        widget = self.query_one(part, Steady)
        widget.display = bool(rows)
        widget.show(picture(rows))

    def _fill(self, part: str, rows: Picture, height: int) -> None:
        pane = self.query_one(part, Pane)
        pane.display, pane.styles.height = bool(rows), height
        pane.fill(rows)

    def _label(self, board: "Board") -> None:
        """Sets the titles only if they have changed, since setting one repaints the whole frame."""
        pickable = next((words("figures")["board"][pick.kind] for pick in self.query_one(FigureView).picks), "")
        labels = (words("interface")["lesson"]["pick"] if board.options else pickable, board.example, board.heading)
        if labels != self._labels:
            self._labels, self.border_subtitle = labels, text(labels[0])
            self.border_title = text(board.heading or words("interface")["lesson"]["whiteboard"])
            self.query_one("#example").border_title = text(board.example.heading if board.example else "")

    def _arrange(self, board: "Board", roomy: bool) -> None:
        sheet, figure, steps = self.query_one("#sheet"), self.query_one(FigureView), self.query_one("#working")
        first, second = (steps, figure) if board.has_start or board.example else (figure, steps)
        if sheet.children[-1] is not second:
            sheet.move_child(first, before=second)
        sheet.set_class(roomy, "-roomy")
        (sheet.scroll_end if board.has_start and not board.example else sheet.scroll_home)(animate=False)


def _row(runs: Row, width: int) -> Content:
    return row(runs).truncate(width)
