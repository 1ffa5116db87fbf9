"""The messages that the reader learns from."""

import re

from tutoros_tui.language.patterns import table


def examples() -> dict[str, list[str]]:
    """By label: an intent, then any topic."""
    return {label: said for name in table("learning")["files"] for label, said in _lists(name).items()}


def replies() -> dict[str, list[str]]:
    """By the question that they answer."""
    return _lists("replies")


def _lists(name: str) -> dict[str, list[str]]:
    return {key: re.split(r" \| |\n", text.strip()) for key, text in table(f"examples/{name}").items()}
