"""Turn a dial and watch the figure. Nothing here is marked or saved."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from tutoros_tui.figures.explore import Explorer
from tutoros_tui.figures.fields import say
from tutoros_tui.figures.kinds import draw
from tutoros_tui.figures.picture import centred
from tutoros_tui.regional import to_local
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import is_ascii, picture, text
from tutoros_tui.ui.widgets.keys import Keys

_ROWS_ROUND_THE_FIGURE = 10
_BIG_TURN = 5


class _Turn(Button, can_focus=False):
    def __init__(self, dial: int, way: int) -> None:
        super().__init__(text("+" if way > 0 else "−"), compact=True)
        self.dial, self.way, self.active_effect_duration = dial, way, 0


class ExplorerScreen(Page):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    ExplorerScreen {
        align-horizontal: center;
        #drawing { height: 1fr; min-height: 11; content-align-vertical: middle; text-wrap: nowrap; }
        #outcome { height: 2; text-align: center; }
        .dial { height: 1; align-horizontal: center; }
        .dial .name { width: 19; }
        .dial .setting { width: 11; text-align: center; }
        .dial Button { width: 5; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "choose(1)", "choose", key_display="up/down", priority=True),
        Binding("up,shift+tab", "choose(-1)", show=False, priority=True),
        Binding("right,plus", "turn(1)", "change", key_display="left/right", priority=True),
        Binding("left,minus", "turn(-1)", show=False, priority=True),
        Binding("pageup", f"turn(1, {_BIG_TURN})", "change_more", key_display="pgup/pgdn", priority=True),
        Binding("pagedown", f"turn(-1, {_BIG_TURN})", show=False, priority=True),
        Binding("escape,enter", "dismiss", "back"),
    ]

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self.explorer, self._dial = explorer, 0

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="sheet", can_focus=False):
            yield Static(text(self.explorer.title, "heading") + text("  " + say("explorer", "own_numbers"), "faint"))
            yield Static(id="drawing")
            yield Static(id="outcome")
            for dial in range(len(self.explorer.values)):
                with Horizontal(classes="dial"):
                    yield from (Static(classes="name"), _Turn(dial, -1), Static(classes="setting"), _Turn(dial, 1))
            yield Static()
        yield Keys()

    def on_resize(self) -> None:
        self._draw()

    def action_choose(self, way: int) -> None:
        self._dial = (self._dial + way) % len(self.explorer.values)
        self._draw()

    def action_turn(self, way: int, times: int = 1) -> None:
        for _ in range(times):
            self.explorer = self.explorer.turned(self._dial, way)
        self._draw()

    @on(Button.Pressed)
    def _pressed(self, event: Button.Pressed) -> None:
        if isinstance(event.button, _Turn):
            self._dial = event.button.dial
            self.action_turn(event.button.way)

    def _draw(self) -> None:
        explorer, width = self.explorer, min(self.size.width, 100) - 5
        height = min(self.size.height - _ROWS_ROUND_THE_FIGURE + 1, 18)
        figures = filter(None, (explorer.figure, explorer.trail))
        rows = [row for figure in figures for row in ((), *centred(draw(figure, width, is_ascii(), height), width))]
        self.query_one("#drawing", Static).update(picture(tuple(rows[1:])))
        self.query_one("#outcome", Static).update(text(to_local(explorer.reading), "strong"))
        for index, (row, (name, setting)) in enumerate(zip(self.query(".dial"), explorer.dials, strict=True)):
            chosen = index == self._dial
            row.query_one(".name", Static).update(text(f"▸ {name}", "heading") if chosen else text(f"  {name}"))
            row.query_one(".setting", Static).update(text(setting, "strong"))
