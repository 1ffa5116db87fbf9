"""Puts right the words that sound alike, from their neighbours and the problem's letters. It never sees an answer."""

import re
from typing import Any

from tutoros_tui.locales import per_language
from tutoros_tui.words import words

_EDGE = ""


def listed(name: str) -> Any:
    return words("language/heard")[name]


@per_language()
def number_words() -> frozenset[str]:
    return frozenset(word for kind in ("digits", "teens", "tens", "scales") for word in listed(kind))


@per_language()
def _counted_things() -> frozenset[str]:
    units = (unit["spoken"].split()[0] for unit in words("maths/units").values())
    return frozenset((*units, *(name for names in words("language/spoken")["fractions"].values() for name in names)))


def resolved(heard: str, letters: frozenset[str]) -> list[str]:
    said = [listed("same").get(word, word) for word in heard.lower().split() if word not in listed("noises")]
    # Letters go first, so that the "for" of "for eggs" has an x after it.
    for meant in (_as_letter, _as_number, _as_word):
        for place, word in enumerate(said):
            said[place] = meant(said[place - 1] if place else _EDGE, word, [*said[place + 1 :], _EDGE], letters) or word
    return said


def _as_letter(before: str, word: str, after: list[str], letters: frozenset[str]) -> str | None:
    if (letter := listed("like_letters").get(word)) not in letters:
        return None
    ends_a_term = after[0] in (_EDGE, "from", "close", *listed("starts_a_sign"))
    if word in listed("joining_words"):
        return letter if before in number_words() | {_EDGE} and _opens_a_relation(after) else None
    in_maths = before in number_words() or before in (*listed("like_numbers"), *listed("ends_a_sign"))
    return letter if (in_maths and ends_a_term) or _opens_a_relation(after) else None


def _opens_a_relation(after: list[str]) -> bool:
    """True of "why is minus three" and "why plus two equals six", and not of "why is it five" or "why minus five"."""
    if after[0] in listed("is"):
        return after[1] in number_words() or after[1] in listed("after_is_in_maths")
    return after[0] in listed("starts_a_sign") and not {*after}.isdisjoint(listed("equals"))


def _as_number(before: str, word: str, after: list[str], letters: frozenset[str]) -> str | None:
    if word not in listed("like_numbers"):
        return None
    begins = before in (_EDGE, *listed("ends_a_sign"), *listed("before_a_number"), *listed("tens"), *listed("scales"))
    ends = after[0] in (_EDGE, *letters, *listed("starts_a_sign"), *listed("after_a_number"), *_counted_things())
    kept = re.search(listed("never_numbers"), f"{before} {word} {after[0]}")
    return listed("like_numbers")[word] if begins and ends and not kept else None


def _as_word(before: str, word: str, after: list[str], letters: frozenset[str]) -> str | None:
    if not (rule := listed("like_words").get(word)):
        return None
    if word in number_words():
        follows_a_value = before in number_words() or before in letters
        fits = (follows_a_value and after[0] in rule["before"]) or (before == "equal" and after[0] in number_words())
    else:
        fits = before == _EDGE and (after[0] in (_EDGE, *rule["before"]) or word not in letters)
    return rule["word"] if fits else None
