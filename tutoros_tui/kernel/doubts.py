"""Finds the doubt that a lesson has foreseen and a learner has just raised, in whatever words."""

import re
from collections import Counter
from collections.abc import Iterable

from tutoros_tui.curriculum.schema import Doubt, Lesson
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language

_SURE = 0.5
_LIKELY = 0.3
_WORTH_OF_THE_REPLY = 0.5
_WORTH_OF_ANOTHER_KIND = 0.6
_WORTH_OF_A_STRANGER = 0.6


def reply_to(message: str, lesson: Lesson | None, or_a_likely_one: bool = False) -> str:
    """Empty unless the message holds most of a doubt's telling words, and little else."""
    doubts = lesson.doubts if lesson else ()
    spread = Counter(word for doubt in doubts for word in keywords(" ".join((*doubt.asks, doubt.says))))
    ranked = [(_likeness(message, asks, doubt, spread), doubt.says) for doubt in doubts for asks in doubt.asks]
    likeness, says = max(ranked, key=lambda found: found[0], default=(0, ""))
    return says if likeness >= (_LIKELY if or_a_likely_one else _SURE) else ""


def _likeness(message: str, asks: str, doubt: Doubt, spread: Counter[str]) -> float:
    """From 0 to 1. A word that many of the lesson's doubts have tells little, and a learner's own numbers nothing."""

    def worth(words: Iterable[str]) -> float:
        return sum(spread[word] ** -0.5 if word in spread else _WORTH_OF_A_STRANGER for word in words)

    ours = keywords(asks)
    theirs = {word for word in keywords(message) if word in ours or not word[0].isdigit()}
    if not (shared := worth(theirs & ours)):
        return 0
    accounted_for = (shared + _WORTH_OF_THE_REPLY * worth(theirs & keywords(doubt.says) - ours)) / worth(theirs)
    is_of_its_kind = is_("asks_a_meaning", message) == is_("asks_a_meaning", asks)
    return float((accounted_for * shared / worth(ours)) ** 0.5) * (1 if is_of_its_kind else _WORTH_OF_ANOTHER_KIND)


@per_language(512)
def keywords(text: str) -> frozenset[str]:
    """What a sentence is about, with one word for those that mean the same."""
    plain = re.sub(cue("tells_nothing"), " ", _plain(respelled(text)))
    clause = as_one_clause(plain)
    return clause.words | set(clause.numbers) | set(re.findall(cue("small_but_telling"), plain))


def is_(kind: str, message: str) -> bool:
    """Whether a message is of a kind in doubts.toml."""
    return bool(re.search(cue(kind), _plain(message)))


def cue(name: str) -> str:
    return str(listened_for("kernel/doubts")[name])


def _plain(text: str) -> str:
    return re.sub("['’¿]", "", unaccented(text.lower())).strip()
