"""A scrolling column of text in one widget. A widget to each item costs a mount and several layouts a turn."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

T = TypeVar("T", bound=Hashable)


class Pane(ScrollView, Generic[T], can_focus=False):
    """An item is drawn once for each width. `draw` is given that width, and what is too long for it wraps."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Pane { overflow-x: hidden; scrollbar-size-vertical: 1; }"

    def __init__(self, draw: Callable[[T, int], Content], id: str | None = None, from_top: bool = False) -> None:
        super().__init__(id=id)
        self.items: tuple[T, ...] = ()
        self._draw, self._from_top = draw, from_top
        self._drawn: dict[T, list[Strip]] = {}
        self._strips: list[Strip] = []
        self._width = 0

    def fill(self, items: Sequence[T]) -> None:
        if tuple(items) != self.items:
            self.items = tuple(items)
            self._lay_out()

    def on_resize(self) -> None:
        if (width := self.scrollable_content_region.width) != self._width:
            self._width, self._drawn = width, {}
            self._lay_out()
        else:
            self._scroll_to_newest()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        if self._drawn:
            self._drawn = {}
            self.call_later(self._lay_out)

    def render_line(self, y: int) -> Strip:
        row, style = self.scroll_offset.y + y, self.visual_style.rich_style
        strip = self._strips[row] if row < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self._width, style)

    def _lay_out(self) -> None:
        if self._width < 1:
            return
        self._drawn = {item: self._drawn.get(item) or self._strips_of(item) for item in self.items}
        self._strips = [strip for item in self.items for strip in self._drawn[item]]
        self.virtual_size = Size(0, len(self._strips))
        self._scroll_to_newest()
        self.refresh()

    def _strips_of(self, item: T) -> list[Strip]:
        content = self._draw(item, self._width) or Content(" ")
        return Visual.to_strips(self, content, self._width, None, self.visual_style, apply_selection=False)

    def _scroll_to_newest(self) -> None:
        self.scroll_to(y=0 if self._from_top else self.max_scroll_y, animate=False, force=True)
        # A bar that is about to appear has not been following.
        self.vertical_scrollbar.position = self.scroll_y
