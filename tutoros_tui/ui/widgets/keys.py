"""The keys that work just now. Textual's Footer mounts a widget to each key, frames after the screen is drawn."""

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from tutoros_tui.ui.text import text
from tutoros_tui.words import words


class Keys(Widget):
    DEFAULT_CSS = "Keys { dock: bottom; height: 1; text-wrap: nowrap; text-overflow: clip; }"

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh(), immediate=True)

    def render(self) -> Content:
        return Content("").join(map(self._label, self._shown()))

    def on_click(self, event: events.Click) -> None:
        right = 0
        for binding in self._shown():
            right += self._label(binding).cell_length
            if event.x < right:
                self.app.simulate_key(binding.key)
                return

    def _shown(self) -> list[Binding]:
        """The first key of each action."""
        by_action: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show and active.enabled:
                by_action.setdefault(active.binding.action, active.binding)
        return list(by_action.values())

    def _label(self, binding: Binding) -> Content:
        """A binding's description names its label in the word file."""
        label = words("interface")["keys"].get(binding.description, binding.description)
        return text(f" {self.app.get_key_display(binding)} ", "heading") + text(f"{label} ")
