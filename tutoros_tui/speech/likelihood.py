"""How likely a word is in a maths lesson, after the words before it. It is counted from the vocabulary's sample.

Numbers, letters and units count only by their kind, such as `[teen]`, so no value is likelier than another.
"""

from collections import Counter, defaultdict

from tutoros_tui.language.heard_words import listed
from tutoros_tui.locales import per_language
from tutoros_tui.speech import vocabulary
from tutoros_tui.words import unaccented, words

EDGE = "|"
LETTER = "[letter]"
History = tuple[str, ...]
START: History = (EDGE,)

_SAME_KINDS = {"[ten]": "[teen]"}
_REMEMBERED = 3
_A_LIST = 0.05
_BREAKING_OFF = 0.02
"""A line may end anywhere, so no word is made up to finish it."""
_LEAST_SHARE = 0.4
"""How much of its own chance a word keeps where the sample never has it. Learners say much that the sample lacks."""
_OWN_SHARE = 0.98
"""The most that a longer history may count for. A made-up sample is surer of itself than it should be."""


def prepare() -> None:
    """Does the counting now, so that the first line does not wait for it."""
    _totals()


@per_language(4096)
def kind_of(word: str) -> str:
    """Much of the sample is written without accents."""
    return _kinds().get(plain := unaccented(word), plain)


def share_of_its_kind(word: str) -> float:
    return 1 / _sizes().get(kind_of(word), 1)


def chance(history: History, kind: str, least: float) -> float:
    """`least` is the chance of the word with nothing known, if the sample gives it less."""
    found = max(_followers()[()][kind] / _totals()[()], least)
    for start in reversed(range(len(history))):
        if seen := _followers().get(history[start:]):
            total = _totals()[history[start:]]
            trust = _OWN_SHARE * total / (total + len(seen))
            found = trust * seen[kind] / total + (1 - trust) * found
    return max(found, _BREAKING_OFF if kind == EDGE else least * _LEAST_SHARE)


def allowance(before: tuple[str, ...], word: str) -> float:
    """Teens and tens are counted as one kind, but "thirteen four" is no number."""
    return _A_LIST if before and before[0] in listed("teens") and kind_of(word) == "[digit]" else 1


def can_follow(before: str, kind: str) -> bool:
    return kind in _followers().get((before,), ())


def after(history: History, kind: str) -> History:
    return (*history, kind)[-_REMEMBERED:]


@per_language()
def _kinds() -> dict[str, str]:
    """Thirteen and thirty are one kind, so that only their sound decides between them."""
    classes = ((name, members) for name, members in vocabulary.classes([]).items() if name != LETTER)
    kinds = {unaccented(word): _SAME_KINDS.get(name, name) for name, members in classes for word in members}
    units = (unaccented(unit["spoken"].lower()) for unit in words("maths/units").values())
    return {unit: "[unit]" for unit in units if unit.isalpha()} | kinds | _SAME_KINDS


@per_language()
def _sizes() -> Counter[str]:
    return Counter(_kinds().values())


@per_language()
def _followers() -> dict[History, Counter[str]]:
    counts = defaultdict[History, Counter[str]](Counter)
    for sentence, times in Counter(vocabulary.sample([])).items():
        history = START
        for kind in (*map(kind_of, sentence.split()), EDGE):
            for start in range(len(history) + 1):
                counts[history[start:]][kind] += times
            history = after(history, kind)
    return dict(counts)


@per_language()
def _totals() -> dict[History, int]:
    return {history: seen.total() for history, seen in _followers().items()}
