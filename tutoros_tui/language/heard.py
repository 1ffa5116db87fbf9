"""Writes what a recogniser heard as the learner would have typed it: "three eggs equals fifteen" is `3x = 15`."""

import re

from tutoros_tui.language.heard_words import listed, resolved
from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.spelling import respelled


def written(heard: str, letters: frozenset[str]) -> str:
    lower = frozenset(letter.lower() for letter in letters)
    text = _rewritten(" ".join(resolved(heard, lower)), "before_signs")
    said = in_signs(respelled(text, lower), lower)
    if said.maths:
        maths = iter(said.maths)
        text = re.sub("#", lambda _: _in_case(next(maths), letters), said.words)
    return _rewritten(text, "after_signs")


def _rewritten(text: str, rules: str) -> str:
    for pattern, replacement in listed(rules):
        text = re.sub(pattern, replacement, text)
    return text


def _in_case(maths: str, letters: frozenset[str]) -> str:
    """A capital sounds like any other letter."""
    return "".join(sign.upper() if sign.upper() in letters and sign not in letters else sign for sign in maths)
