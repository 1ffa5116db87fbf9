"""A list to pick from, whose rows may change at any moment."""

from textual import events
from textual.widgets import OptionList


class Picker(OptionList):
    def on_click(self, event: events.Click) -> None:
        """A click can arrive after its row has gone, which Textual does not allow for."""
        if event.style.meta.get("option", -1) >= self.option_count:
            event.prevent_default()
