"""What is known of each word in a question."""

import re

from tutoros_tui.locales import per_language
from tutoros_tui.words import unaccented, words

ASKS = "?"
"""Stands for any word that asks: find, what, how."""
STOP = "."


@per_language(4096)
def lemma(word: str) -> str:
    """The one form in which a word is compared."""
    small = unaccented(word).lower().replace("’", "'")
    return _same().get(small) or _same().get(singular(small), singular(small))


def singular(word: str) -> str:
    return re.sub(words("maths/questions")["plural"], "", word)


@per_language()
def listed(*names: str) -> frozenset[str]:
    return frozenset(lemma(word) for name in names for word in words("maths/questions")[name].split())


@per_language()
def short_words() -> frozenset[str]:
    return frozenset(f"{words('maths/questions')['short_words']} {words('maths/numbers')['functions']}".split())


def is_ordinary(word: str) -> bool:
    """Whether it could be any noun or name, and so cannot change the maths."""
    return word.isalpha() and len(word) > 1 and word not in listed("reserved", "filler", "articles")


@per_language()
def _same() -> dict[str, str]:
    return {word: name for name, others in words("maths/questions")["same"].items() for word in others.split()}
