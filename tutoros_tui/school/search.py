"""Finds lessons by title or idea, allowing for typos."""

import re
from collections.abc import Iterable

from tutoros_tui.curriculum.library import Card

_NEAR_ENOUGH = 78
_SIGNS = re.compile(r"[=<>+*/^≤≥]")


def search(cards: Iterable[Card], query: str) -> list[Card]:
    """Best first. An empty query finds everything, and maths finds nothing."""
    if not query.strip():
        return list(cards)
    wanted = _words(query[:200])
    if _SIGNS.search(query) or not any(word.isalpha() and len(word) > 1 for word in wanted):
        return []

    def rank(card: Card) -> tuple[bool, int, int]:
        ideas = " ".join((card.title, card.id, card.strand, *card.keywords))
        return wanted in (_words(card.title), _words(card.id)), _match(wanted, card.title), _match(wanted, ideas)

    return sorted((card for card in cards if any(rank(card))), key=rank, reverse=True)


def _match(wanted: list[str], text: str) -> int:
    """2 if every wanted word starts a word of the text, 1 if it nearly does."""
    have = _words(text)
    if all(any(word.startswith(part) for word in have) for part in wanted):
        return 2
    return all(any(_nearly_starts(word, part) for word in have) for part in wanted)


def _nearly_starts(word: str, part: str) -> bool:
    from rapidfuzz import fuzz

    return any(fuzz.ratio(part, word[: len(part) + extra]) >= _NEAR_ENOUGH for extra in (0, 1))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
