"""Finds lessons by title or idea, allowing for typos."""

import re
from collections import Counter
from collections.abc import Iterable

from tutoros_tui.curriculum.library import Card
from tutoros_tui.language.stems import stem
from tutoros_tui.locales import per_language
from tutoros_tui.words import singular, words

_NEAR_ENOUGH = 78
_SHORTEST_BY_SOUND = 4
_TELLING_ENOUGH = 0.5
_SIGNS = re.compile(r"[=<>+*/^≤≥]")


def search(cards: Iterable[Card], query: str) -> list[Card]:
    """Best first. An empty query finds everything, and maths finds nothing."""
    if not query.strip():
        return list(cards)
    wanted = _words(query[:200])
    if _SIGNS.search(query) or not any(word.isalpha() and len(word) > 1 for word in wanted):
        return []

    def rank(card: Card) -> tuple[bool, int, int]:
        ideas = " ".join((card.title, card.id, card.strand_name, *card.keywords))
        return wanted in (_words(card.title), _words(card.id)), _match(wanted, card.title), _match(wanted, ideas)

    return sorted((card for card in cards if any(rank(card))), key=rank, reverse=True)


def nearest(cards: Iterable[Card], problem: str) -> Card | None:
    """The lesson that a problem in words is most about. A word counts for more in a title, and the rarer it is."""
    problem = problem.casefold()
    cued = (word for pattern, word in words("sittings")["search"]["cues"] if re.search(pattern, problem))
    wanted = _stems(" ".join((problem, *cued)))
    shared = [(card, wanted & _stems(" ".join((card.title, *card.keywords)))) for card in cards]
    lessons_with = Counter(stem for _, stems in shared for stem in stems)
    scores = [
        (sum((1 + (stem in _stems(card.title))) / lessons_with[stem] for stem in sorted(stems)), card)
        for card, stems in shared
    ]
    score, best = max(scores, key=lambda scored: scored[0], default=(0, None))
    return best if score >= _TELLING_ENOUGH else None


def _stems(text: str) -> set[str]:
    table = words("sittings")["search"]
    telling = (word for word in _words(text) if word.isalpha() and len(word) > 2 and word not in table["empty_words"])
    return set(map(stem, telling))


def _match(wanted: list[str], text: str) -> int:
    """2 if every wanted word starts a word of the text, 1 if it nearly does."""
    have = _words(text)
    if all(any(word.startswith(part) for word in have) for part in wanted):
        return 2
    return all(any(_nearly_starts(word, part) for word in have) for part in wanted)


def _nearly_starts(word: str, part: str) -> bool:
    from rapidfuzz import fuzz

    if len(sound := singular(_sound(part))) >= _SHORTEST_BY_SOUND and _sound(word).startswith(sound):
        return True
    return any(fuzz.ratio(part, word[: len(part) + extra]) >= _NEAR_ENOUGH for extra in (0, 1))


@per_language(2048)
def _sound(word: str) -> str:
    """The same for `fracshun` as for `fraction`."""
    for spelling, sound in words("sittings")["search"]["sounds"]:
        word = re.sub(spelling, sound, word)
    return word


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
