"""Lets the forms of one word, such as "halves" and "halved", be compared."""

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import grammar


def stem(word: str) -> str:
    return grammar("ending").sub("", unaccented(word))
