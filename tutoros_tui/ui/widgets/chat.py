"""The conversation: the tutor on the left, the learner on the right."""

from collections.abc import Iterable

from textual.content import Content

from tutoros_tui.kernel.message import Message
from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.pane import Pane
from tutoros_tui.words import words

_SHOWN = 30


class Chat(Pane[Message]):
    DEFAULT_CSS = "Chat { scrollbar-gutter: stable; padding: 0 0 0 1; }"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(_bubble, id)

    def on_mount(self) -> None:
        self.border_title = text(words("interface")["lesson"]["chat"])

    def show(self, messages: Iterable[Message]) -> None:
        self.fill(list(messages)[-_SHOWN:])

    def add(self, message: Message) -> None:
        self.show((*self.items, message))


def _bubble(message: Message, width: int) -> Content:
    names, room = words("interface"), max(1, width - 1)
    if message.from_tutor:
        rows = lines([text(names["tutor"], "heading"), text(message.text)]).wrap(room)
    else:
        said = lines([text(names["you"], "faint"), text(message.text, "strong")])
        rows = [row.right(room) for row in said.wrap(room)]
    return lines([Content(), *rows])
