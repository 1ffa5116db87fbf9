"""Counts a sample into a trigram model, in the ARPA text that PocketSphinx reads.

PocketSphinx's own builder holds back the same share of every context. Witten-Bell smoothing holds back
little after "three x", which is well known, and much after a word seen once, and that is what keeps maths sharp.
"""

from collections import Counter, defaultdict
from math import log10

Gram = tuple[str, ...]
_ORDER = 3
_BACKGROUND_SHARE = 0.3


def arpa(sentences: list[list[str]], background: dict[str, float]) -> str:
    """`background` weighs words that may be said although no sentence has them."""
    followers = _followers(sentences)
    chances = _word_chances(followers.pop(()), background)
    backoffs: dict[Gram, float] = {}
    for context, counts in sorted(followers.items(), key=lambda item: len(item[0])):
        room = counts.total() + len(counts)
        backoffs[context] = len(counts) / room
        for word, count in counts.items():
            chances[*context, word] = count / room + backoffs[context] * chances[*context[1:], word]
    orders = {order: [gram for gram in chances if len(gram) == order] for order in range(1, _ORDER + 1)}
    lines = ["\\data\\", *(f"ngram {order}={len(grams)}" for order, grams in orders.items())]
    for order, grams in orders.items():
        lines += ["", f"\\{order}-grams:"]
        for gram in grams:
            backoff = f" {log10(backoffs.get(gram, 1)):.4f}" if order < _ORDER else ""
            lines.append(f"{log10(chances[gram]):.4f} {' '.join(gram)}{backoff}")
    return "\n".join([*lines, "", "\\end\\", ""])


def _followers(sentences: list[list[str]]) -> dict[Gram, Counter[str]]:
    followers: dict[Gram, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        said = ("<s>", *sentence, "</s>")
        for place, word in enumerate(said):
            for start in range(max(place - _ORDER + 1, 0), place + 1):
                followers[said[start:place]][word] += 1
    return followers


def _word_chances(counts: Counter[str], background: dict[str, float]) -> dict[Gram, float]:
    chances: dict[Gram, float] = defaultdict(float)
    for weights, share in ((counts, 1 - _BACKGROUND_SHARE), (background, _BACKGROUND_SHARE)):
        total = sum(weights.values())
        for word, weight in weights.items():
            chances[word,] += share * weight / total
    return chances
