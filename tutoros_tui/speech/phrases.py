"""Turns a pattern from the phrase files back into something that a learner might say."""

import re
from random import Random

from tutoros_tui.language.patterns import expanded
from tutoros_tui.words import words

_UNSPOKEN = re.compile(r"\(\?<?[=!](?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\?:|[$^]|\\b")
_ANYTHING = re.compile(r"\.(?:\{[\d,]+\}|[*+])\??")
_INNERMOST = re.compile(r"\(([^()]*)\)([?*+]?)")
_OPTIONAL_LETTER = re.compile(r"[a-z ]\?")
_SAYABLE = re.compile(r"[a-z'#@ ]+")
_CONTRACTED_SHARE = 0.75


def instance(pattern: str, chance: Random) -> str:
    """`#` and `@` still stand for maths and a term. Empty if what came out cannot be said."""

    def chosen(group: re.Match[str]) -> str:
        return "" if group[2] in ("?", "*") and chance.random() < 0.6 else chance.choice(group[1].split("|"))

    anything = f" {words('speech/vocabulary')['anything']} "
    text, changes = f"({_ANYTHING.sub(anything, _UNSPOKEN.sub('', expanded(pattern)))})", 1
    while changes:
        text, changes = _INNERMOST.subn(chosen, text)
    text = " ".join(_OPTIONAL_LETTER.sub(lambda found: chance.choice((found[0][0], "")), text).split())
    return _as_spoken(text, chance) if _SAYABLE.fullmatch(text) else ""


def _as_spoken(text: str, chance: Random) -> str:
    """Swaps in the short forms that people say, since the phrase files spell everything out."""
    text = f" {text} "
    for typed, spoken in words("speech/vocabulary")["spoken_as"].items():
        if f" {typed} " in text and chance.random() < _CONTRACTED_SHARE:
            text = text.replace(f" {typed} ", f" {spoken} ")
    return text.strip()
