"""The replies that rules.toml can name. Each returns a draft, or None when it has nothing new to give."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from tutoros_tui.kernel.replies import (
    coaching,
    conversation,
    explaining,
    feedback,
    helping,
    moving_on,
    quiz,
    reasoning,
    teaching,
)
from tutoros_tui.kernel.situation import Draft, Situation

REPLIES: dict[str, Callable[[Situation], Draft | None]] = {
    name: function
    for module in (coaching, conversation, explaining, feedback, helping, moving_on, quiz, reasoning, teaching)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}
