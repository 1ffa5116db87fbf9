"""Finds the doubt that a lesson has foreseen and a learner has just raised, in whatever words."""

import re
from collections import Counter
from collections.abc import Iterable

from tutoros_tui.curriculum.schema import Doubt, Lesson
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.number_words import in_digits

SURE = 0.6
BEYOND_DOUBT = 0.8
_LIKELY = 0.52
_WORTH_OF_THE_REPLY = 0.5
_WORTH_OF_ANOTHER_KIND = 0.7
_WORTH_OF_A_STRANGER = 0.7
_WORTH_OF_A_NUMBER = 0.25
_KINDS = ("asks_a_meaning", "asks_an_origin", "asks_what_if")


def reply_to(message: str, lesson: Lesson | None, or_a_likely_one: bool = False) -> str:
    """Empty unless the message holds most of a doubt's telling words, and little else."""
    likeness, says = likeliest(message, lesson) if lesson else (0, "")
    return says if likeness >= (_LIKELY if or_a_likely_one else SURE) else ""


def likeliest(message: str, lesson: Lesson) -> tuple[float, str]:
    """How like the nearest doubt a message is, from 0 to 1, and that doubt's reply."""
    texts = (*(" ".join(doubt.asks) for doubt in lesson.doubts), *(frame.says for frame in lesson.frames))
    spread = Counter(word for text in texts for word in keywords(text))
    ranked = ((_likeness(message, asks, doubt, spread), doubt.says) for doubt in lesson.doubts for asks in doubt.asks)
    return max(ranked, key=lambda found: found[0], default=(0, ""))


def _likeness(message: str, asks: str, doubt: Doubt, spread: Counter[str]) -> float:
    """A word that is all over the lesson tells little, and so do a letter and the learner's own numbers."""
    theirs, ours = keywords(message), keywords(asks)

    def worth_of(word: str) -> float:
        if word not in ours if word[0].isdigit() else len(word) == 1:
            return _WORTH_OF_A_NUMBER
        return float(spread[word] ** -0.5) if word in spread else _WORTH_OF_A_STRANGER

    def worth(words: Iterable[str]) -> float:
        return sum(map(worth_of, words))

    shared, only_a_letter = worth(theirs & ours), all(len(word) == 1 and word.isalpha() for word in theirs & ours)
    if not shared or (only_a_letter and not (theirs == ours and is_("only_asks", message))):
        return 0
    nearby = theirs & keywords(sentences(*doubt.asks, doubt.says)) - ours
    accounted_for = (shared + _WORTH_OF_THE_REPLY * worth(nearby)) / worth(theirs)
    does_something_else = bool(as_one_clause(message).actions & theirs - ours - nearby)
    rests_on_one_word = len(theirs & ours) == 1 < len(ours)
    other_kinds = (
        does_something_else + rests_on_one_word / 2 + sum(is_(kind, message) != is_(kind, asks) for kind in _KINDS)
    )
    return float((accounted_for * shared / worth(ours)) ** 0.5 * _WORTH_OF_ANOTHER_KIND**other_kinds)


@per_language(512)
def keywords(text: str) -> frozenset[str]:
    """What a sentence is about, with one word for those that mean the same."""
    plain = plainly(text)
    for pattern, usual in listened_for("kernel/doubts")["said_otherwise"]:
        plain = re.sub(pattern, usual, plain)
    plain = plainly(respelled(re.sub(cue("tells_nothing"), " ", plain)))
    rest = re.sub(f"{cue('tells_nothing')}|{cue('small_but_telling')}", " ", plain)
    clause = as_one_clause(in_digits(rest))
    return clause.words | set(clause.numbers) | set(re.findall(cue("small_but_telling"), plain))


def is_(kind: str, message: str) -> bool:
    """Whether a message is of a kind in doubts.toml."""
    return bool(re.search(cue(kind), plainly(message)))


def cue(name: str) -> str:
    return str(listened_for("kernel/doubts")[name])


def plainly(text: str) -> str:
    """As the patterns of doubts.toml expect it."""
    return re.sub("['’¿]", "", unaccented(text.lower())).strip()
