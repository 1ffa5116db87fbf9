"""Finds the glossary's terms in a message. They are looked up, so a new term needs no training."""

from tutoros_tui.language.features import words_of
from tutoros_tui.language.patterns import listed, table
from tutoros_tui.locales import per_language

_LONGEST_TERM = 4


def term_asked_about(said: tuple[str, ...]) -> str:
    """The term in a plain "what is a …" or "what does … mean"."""
    for start, end, term in _found(said):
        if listed("phrases", "definitions").fullmatch(" ".join((*said[:start], "@", *said[end:]))):
            return term
    return ""


def term_by_itself(said: tuple[str, ...]) -> str:
    return _terms().get(" ".join(said), "")


def term_in(text: str, letters: frozenset[str]) -> str:
    """In a question about a word. The "mean" of "what does it mean" is a term too, so it comes last."""
    terms = [term for _, _, term in _found(words_of(text, letters))]
    return next((term for term in terms if term not in table("phrases")["terms_in_questions"]), "")


def terms_in(text: str) -> list[str]:
    """In the order that they are named, leaving out any that is part of a longer one."""
    found = _found(words_of(text))
    whole = [
        (start, term)
        for start, end, term in found
        if not any(a <= start and end <= b and b - a > end - start for a, b, _ in found)
    ]
    terms = list(dict.fromkeys(term for _, term in sorted(whole)))
    return [term for term in terms if len(terms) < 3 or term != table("phrases")["terms_in_questions"][-1]]


def _found(said: tuple[str, ...]) -> list[tuple[int, int, str]]:
    """Longest first, each with where it starts and ends."""
    spans = ((start, start + size) for size in range(_LONGEST_TERM, 0, -1) for start in range(len(said) - size + 1))
    return [(start, end, term) for start, end in spans if (term := _terms().get(" ".join(said[start:end])))]


@per_language()
def _terms() -> dict[str, str]:
    return {
        " ".join(words_of(name)) + ending: key
        for ending in (table("phrases")["plural"], "")
        for key, entry in table("glossary").items()
        for name in (key.replace("-", " "), *entry.get("also", ()))
    }
