"""What the lessons and topics invite a child to type. None of it is a worry, whatever words it shares with one."""

import re
from collections.abc import Iterator
from typing import Any

from tutoros_tui import locales

_REPLIES = ("right", "wrong", "options")
_QUESTIONS = ("prompt", "problem", "asked")
_SENTENCES = {"statements": ("why", "teach", "explain", "then"), "moves": ("move",)}
_SHORT_SENTENCE = range(4, 9)


def expected_replies() -> list[str]:
    return _under(_REPLIES)


def set_questions() -> list[str]:
    return _under(_QUESTIONS)


def short_sentences(kind: str) -> list[str]:
    """The short clauses of what the course says, as `statements` or as `moves`."""
    clauses = (clause for text in _under(_SENTENCES[kind]) for clause in re.split(r"[,.:] ", text))
    plain = {clause.lower().rstrip(".") for clause in clauses if "?" not in clause}
    return sorted(clause for clause in plain if len(clause.split()) in _SHORT_SENTENCE)


def _under(keys: tuple[str, ...]) -> list[str]:
    """From the language's own files alone, with a number for each name in braces."""
    files = (
        path
        for folder in ("lessons", "topics", "maths")
        for top in locales.layers(folder)
        if top.parent.name.partition("-")[0] == locales.code().partition("-")[0]
        for path in top.rglob("*.toml")
    )
    texts = (text for path in files for key, text in texts_in(locales.read(path)) if key in keys)
    filled = {re.sub(r"\{[^{}]*\}", "7", text) for text in texts}
    return sorted(text for text in filled if re.search(r"[^\W\d]{2}", text))


def texts_in(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        yield from (found for name, inner in value.items() for found in texts_in(inner, name))
    elif isinstance(value, list):
        yield from (found for inner in value for found in texts_in(inner, key))
