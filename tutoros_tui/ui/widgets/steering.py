"""A line to type in, whose arrow keys move through a list, so that typing and picking need no change of focus."""

from textual.widgets import OptionList

from tutoros_tui.sittings.wording import LINE_BREAK
from tutoros_tui.ui.widgets.line_input import LineInput


class SteeringInput(LineInput):
    line_break = LINE_BREAK

    def __init__(self, placeholder: str, options: OptionList, optional: bool = False) -> None:
        """If picking is `optional`, Up from the first option picks nothing."""
        super().__init__(placeholder)
        self._options, self._optional = options, optional
        options.can_focus = False

    def action_recall(self, step: int) -> None:
        options, now = self._options, self._options.highlighted
        enabled = [index for index, option in enumerate(options.options) if not option.disabled]
        if step > 0:
            options.highlighted = next((index for index in enabled if now is None or index > now), now)
        elif now is not None:
            options.highlighted = next((i for i in reversed(enabled) if i < now), None if self._optional else now)
        if options.highlighted in (None, *enabled[:1]):
            options.scroll_home(animate=False)
