"""Widgets that ask for no more layouts than they need. Each layout costs a frame."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget
from textual.widgets import Static


class Unscrolled(Widget):
    """A change of size usually brings a second layout, in case scroll bars must come or go."""

    virtual_size = Reactive(Size(0, 0), repaint=False)


class Steady(Static, Unscrolled):
    def show(self, content: Content) -> None:
        """Does nothing if the content has not changed."""
        if not (isinstance(self.content, Content) and self.content.is_same(content)):
            self.update(content)
