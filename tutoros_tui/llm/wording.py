"""The words of this package: what people are told, what the model is told, and what it may say."""

from typing import Any

from tutoros_tui.words import Phrasebook, words

said = Phrasebook("llm")


def vouched(key: str) -> Any:
    return words("llm/fence")[key]


def any_of(phrases: list[str]) -> str:
    """A pattern for whole words, longest first."""
    return rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True))})\b"
