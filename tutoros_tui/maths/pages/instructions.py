"""The words around a problem: `factorise 6x + 9`, `write 3/4 as a percent`, `solve v = u + at for t`."""

import re
from typing import NamedTuple

from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax.respelling import without_markup
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words


class Instruction(NamedTuple):
    maths: str
    unknown: str | None = None
    form: str | None = None


def instruction_in(text: str) -> Instruction:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS)
    text = without_markup(text)
    if not re.search(r"[a-zA-Z]{3}|[:=][\W_]*$|of |^ *(?:[qQ]|\(?\w{1,2}[.)] )", text):
        return Instruction(text)
    said = words("maths/instructions")
    text = re.sub(said["numbering"], " ", text, flags=re.IGNORECASE)
    text = re.sub(said["unit"], r"\1", text, flags=re.IGNORECASE)
    text, unknown = _without(said["subject"], text)
    text, denominator = _without([said["denominator"]], text)
    form = denominator and f"denominator:{denominator}"
    for name, phrases in said["forms"].items():
        text, found = _without([rf"\b({phrase})\b" for phrase in phrases], text)
        form = form or (found and name)
    plain = rf"(?:[\s:,.]*\b(?:{'|'.join(said['plain'])})\b)"
    text = re.sub(rf"^{plain}*(?:[\s:,]|\.(?![0-9]))*", "", text, flags=re.IGNORECASE)
    text = re.sub(rf"{plain}{{1,9}}[\s.?]*$", "", text, flags=re.IGNORECASE)
    return Instruction(re.sub(r"(?<![<>=])=[\s?_□]*$", "", text) if text.count("=") == 1 else text, unknown, form)


def _without(patterns: list[str], text: str) -> tuple[str, str | None]:
    """The text less the first phrase that is found, and that phrase's first group."""
    for pattern in patterns:
        if found := re.search(pattern, text, re.IGNORECASE):
            return f"{text[: found.start()]} {text[found.end() :]}", found[1]
    return text, None
