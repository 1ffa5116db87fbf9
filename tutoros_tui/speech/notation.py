"""Maths into speech. speech/notation.toml adds the notations that the general rules in `language` miss."""

import re

from tutoros_tui.language import spoken
from tutoros_tui.regional import with_divisions_marked
from tutoros_tui.words import words


def sentences(text: str, problem: str = "") -> list[str]:
    marked = with_divisions_marked(_rewritten(text, "before_speaking"), problem)
    return [_rewritten(said, "after_speaking") for said in spoken.sentences(marked)]


def _rewritten(text: str, rules: str) -> str:
    for pattern, replacement in words("speech/notation")[rules]:
        text = re.sub(pattern, replacement, text)
    return text
