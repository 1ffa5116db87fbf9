"""The words of numbers, for whatever writes down speech."""

from typing import Any

from tutoros_tui.locales import per_language
from tutoros_tui.words import words


def listed(name: str) -> Any:
    return words("language/heard")[name]


@per_language()
def number_words() -> frozenset[str]:
    return frozenset(word for kind in ("digits", "teens", "tens", "scales") for word in listed(kind))


@per_language()
def parts() -> dict[str, int]:
    """What is under the line, by the word for one part or for several."""
    numbers = words("maths/numbers")
    named = numbers["fraction_words"] | listed("parts")
    return {name + ending: bottom for name, bottom in named.items() for ending in ("", *numbers["plural_endings"][:2])}
