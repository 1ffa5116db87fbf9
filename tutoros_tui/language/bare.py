"""A line with nothing round it needs none of the word lists, which take long to build and to search."""

import re

from tutoros_tui.language.meaning import Hearing
from tutoros_tui.maths.limits import MAX_CHARACTERS

_SIDE = r"[-−( ]*(?:(?:[0-9.]|[a-z](?! *[a-z]))[-−+×/÷^() ]*)+"
_RELATION = re.compile(f"{_SIDE}[=<>≤≥]{_SIDE}")
_TERM = r"[-−(]*(?:[0-9]+(?:\.[0-9]+)?[a-z]?|[a-z])[²³)]*"
_WORKING = re.compile(rf"{_TERM}(?:(?: ?[-−+*×/÷^] ?|\(){_TERM})*(?: ?= ?{_TERM})?")


def is_bare_relation(text: str) -> bool:
    return bool(_RELATION.fullmatch(text))


def is_only_a_line(text: str, hearing: Hearing) -> bool:
    """A number may instead pick an option or finish a move, and `x3` is a move by itself."""
    if len(text) > MAX_CHARACTERS or not set(filter(str.isalpha, text)) <= hearing.letters:
        return False
    if is_bare_relation(text) and hearing.letters:
        return True
    return not (hearing.options or hearing.last_move) and bool(_WORKING.fullmatch(text))
