"""The conversation. It is kept short, because every mounted message slows the next."""

from collections.abc import Iterable

from textual.containers import VerticalScroll
from textual.widgets import Static

from tutoros_tui.kernel.state import Message
from tutoros_tui.ui.text import lines, text
from tutoros_tui.words import words

_SHOWN = 30


class Chat(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Chat {
        scrollbar-size-vertical: 1;
        scrollbar-gutter: stable;
        padding: 0 0 0 1;
        Static { margin: 1 1 0 0; }
        .learner { text-align: right; }
    }
    """

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["chat"])

    def show(self, messages: Iterable[Message]) -> None:
        self.remove_children()
        self.add(*list(messages)[-_SHOWN:])

    def add(self, *messages: Message) -> None:
        self.remove_children(self.children[: max(0, len(self.children) + len(messages) - _SHOWN)])
        self.mount_all(map(_bubble, messages))
        self.scroll_end(animate=False)


def _bubble(message: Message) -> Static:
    if message.from_tutor:
        return Static(lines([text(words("interface")["tutor"], "heading"), text(message.text)]))
    return Static(lines([text(words("interface")["you"], "faint"), text(message.text, "strong")]), classes="learner")
