"""Writes what a recogniser heard as the learner would have typed it: "three x equals fifteen" is `3x = 15`."""

import re
from collections.abc import Iterator

from tutoros_tui.language.dictation import Dictation
from tutoros_tui.language.heard_words import listed

_MOST_WORDS = 150
"""More than can be said in one line. It bounds how deep brackets can go."""


def written(heard: str, letters: frozenset[str], board: str = "") -> str:
    """Money and ratios are written as the board writes them."""
    spoken = (listed("same").get(word, word) for word in heard.lower().split() if word not in listed("noises"))
    said = _rewritten(" ".join(spoken), listed("before_signs")).split()
    line = " ".join(_in_signs(said, letters) if len(said) <= _MOST_WORDS else said)
    as_shown = [rule for shown, *rule in listed("as_on_the_board") if re.search(shown, board)]
    return _rewritten(line, [*listed("after_signs"), *as_shown])


def _in_signs(said: list[str], letters: frozenset[str]) -> Iterator[str]:
    dictation = Dictation(said, letters)
    while (start := dictation.place) < len(said):
        maths = "" if _is_only_a_word(said, start) else dictation.line()
        if not maths:
            dictation.place = start + 1
        yield maths or said[start]


def _is_only_a_word(said: list[str], place: int) -> bool:
    """The "one" of "show me one", or the "minus" of "minus five from both sides"."""
    marked = " ".join([*said[:place], f"@{said[place]}", *said[place + 1 :]])
    return any(re.search(pattern, marked) for pattern in listed("only_words"))


def _rewritten(text: str, rules: list[list[str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
