"""Turns the phrase lists in the word files into patterns.

A phrase is a regular expression over respelled words. `#` stands for a piece of maths, and `<name>` for any
phrase of that name under `[sets]` in phrases.toml or concern.toml.
"""

import re
from collections.abc import Iterable
from typing import Any

from tutoros_tui.language.accents import all_unaccented
from tutoros_tui.locales import defined, per_language
from tutoros_tui.words import words

_LONGEST_PHRASE = 8


@per_language()
def listened_for(path: str) -> dict[str, Any]:
    """A word file without its accents."""
    return dict(all_unaccented(words(path)))


def table(name: str) -> dict[str, Any]:
    return listened_for(f"language/{name}")


@per_language()
def grammar(name: str) -> re.Pattern[str]:
    """A pattern from grammar.toml."""
    return re.compile(table("grammar")[name])


def joined(pieces: Iterable[str]) -> str:
    return f" {words('maths/numbers')['joiner']} ".join(pieces)


def expanded(phrase: str) -> str:
    return re.sub(r"<([a-z_]+)>", lambda found: _any_in_set(found[1]), phrase)


@per_language()
def _any_in_set(name: str) -> str:
    return any_of(table("phrases")["sets"].get(name) or defined(name, table("concern")["sets"]))


def any_of(phrases: Iterable[str]) -> str:
    return "(?:" + "|".join(map(expanded, phrases)) + ")"


def literally(spellings: Iterable[str]) -> str:
    """Longest first, so that `m/s²` is never read as `m`."""
    return "(?:" + "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) + ")"


def whole_words(phrases: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ]){any_of(phrases)}(?![^ ])")


@per_language()
def listed(name: str, *keys: str) -> re.Pattern[str]:
    """Finds any phrase of the named lists in a word file. A longer phrase is tried before a shorter one."""
    return whole_words(sorted((phrase for key in keys for phrase in table(name)[key]), key=len, reverse=True))


def made_of(pattern: re.Pattern[str], text: str) -> bool:
    """Whether the text is nothing but these phrases, one after another."""
    text = " ".join(text.split())
    ends, starts = [found.end() for found in re.finditer("[^ ]+", text)], [0]
    for end in ends:
        if any(pattern.fullmatch(text, start, end) for start in starts[-_LONGEST_PHRASE:]):
            starts.append(end + 1)
    return not ends or starts[-1] > len(text)


def without(pattern: re.Pattern[str], text: str) -> str:
    return " ".join(pattern.sub(" ", text).split())
