"""How far apart two words sound, from their spelling and the rules in speech/sounds.toml."""

import re

from tutoros_tui.locales import per_language
from tutoros_tui.words import unaccented, words

_ALIKE, _FAINT = 0.5, 0.6


@per_language(4096)
def sound_of(word: str) -> str:
    """One character for each sound."""
    rules, word = words("speech/sounds"), unaccented(word).replace("'", "")
    if word in rules["irregular"]:
        return str(rules["irregular"][word])
    for spelling, sound in rules["spellings"]:
        word = re.sub(spelling, sound, word)
    return word


def distance(one: str, other: str, most: float) -> float:
    """How many sounds must change. A faint one, or a change to a like one, counts less. It stops past `most`."""
    faint, alike = _rules()
    if abs(len(one) - len(other)) * _FAINT > most:
        return most + 1
    gaps = [_FAINT if sound in faint else 1 for sound in other]
    row = [sum(gaps[:place]) for place in range(len(other) + 1)]
    for heard in one:
        gap = _FAINT if heard in faint else 1
        above, row = row, [row[0] + gap]
        for place, meant in enumerate(other):
            change = 0 if heard == meant else _ALIKE if heard + meant in alike else 1
            row.append(min(above[place] + change, above[place + 1] + gap, row[place] + gaps[place]))
        if min(row) > most:
            return most + 1
    return row[-1]


@per_language()
def _rules() -> tuple[str, frozenset[str]]:
    rules = words("speech/sounds")
    return rules["faint"], frozenset(one + other for group in rules["alike"] for one in group for other in group)
