"""The same message as other children might type it."""

from random import Random

from tutoros_tui.language.patterns import table

_SHORTEST_MISSPELT = 4


def misspelt(text: str, chance: Random) -> str:
    share = chance.choice((0, 0.15, 0.35))
    return " ".join(_slip(word, chance) if chance.random() < share else word for word in text.split())


def wrapped(text: str, chance: Random) -> str:
    before, after = (
        chance.choice(table("learning")[end]) if chance.random() < 0.3 else "" for end in ("before", "after")
    )
    return f"{before} {text.rstrip('?')} {after}".strip() + chance.choice(("", "", "", "?" * text.endswith("?"), "?"))


def shortened(text: str, chance: Random) -> str:
    """With a word left out, so that no reading hangs on one word of a long message."""
    words = text.split()
    if len(words) > 5 and chance.random() < 0.4:
        del words[chance.randrange(len(words))]
    return " ".join(words)


def _slip(word: str, chance: Random) -> str:
    by_ear = [word.replace(written, put, 1) for written, put in table("learning")["by_ear"] if written in word]
    if by_ear and chance.random() < 0.5:
        return str(chance.choice(by_ear))
    if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
        return word
    at = chance.randrange(1, len(word) - 1)
    start, letter, following, end = word[:at], word[at], word[at + 1], word[at + 2 :]
    slips = (following, letter * 2 + following, following + letter, _key_beside(letter, chance) + following)
    return start + chance.choice(slips) + end


def _key_beside(letter: str, chance: Random) -> str:
    row: str = next((row for row in table("learning")["keyboard"] if letter in row), letter)
    return chance.choice(row[max(row.index(letter) - 1, 0) : row.index(letter) + 2])
