"""The arrow keys of a widget that has an `action_move`."""

from textual.binding import Binding

ARROWS = (
    Binding("right", "move(1, 0)", "move", key_display="← →"),
    Binding("left", "move(-1, 0)", show=False),
    Binding("down", "move(0, 1)", show=False),
    Binding("up", "move(0, -1)", show=False),
)
