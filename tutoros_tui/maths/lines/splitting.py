"""What a message holds besides plain maths: several lines at once, an interval, or an answer in words."""

import re

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.span import Span, spans_between
from tutoros_tui.maths.syntax.tokens import tokens_in
from tutoros_tui.words import unaccented, words

_DIGIT = re.compile("[0-9]")
_LEADING_EQUALS = re.compile(r"^ *[=≡](?![<>])")
_INFINITY = "(?:∞|inf|infinity|oo)"
_MEMBER = r"\s*(?:[a-z] *(?:∈|in|=) *)?"
_WHOLE_LINE = re.compile(rf"{_MEMBER}\( *[-−] *{_INFINITY} *, *\+?{_INFINITY} *\)[\s.]*", re.IGNORECASE)
_UP_TO = re.compile(rf"{_MEMBER}[(\]] *[-−] *{_INFINITY} *,([^,]+)([\])\[])[\s.]*", re.IGNORECASE)
_UP_FROM = re.compile(rf"{_MEMBER}([\[(\]])([^,]+), *\+?{_INFINITY} *[)\[][\s.]*", re.IGNORECASE)


def lines_in(text: str) -> list[Span]:
    return spans_between(_line_break(), text)


def without_leading_equals(text: str) -> str:
    """With a space in its place, so that spans still point into what was typed."""
    found = _LEADING_EQUALS.match(text)
    return " " * found.end() + text[found.end() :] if found else text


def parted_at_equals(text: str) -> str:
    """`2x = 8 = x = 4` as two lines. An equals sign is a break if a lettered relation stands on each side of it."""
    tokens, start = tokens_in(text), 0
    signs = [place for place, token in enumerate(tokens) if token.role is Role.RELATION]

    def has_a_letter(first: int, last: int) -> bool:
        return any(token.role is Role.LETTER for token in tokens[first:last])

    for above, place, below, end in zip(signs, signs[1:], signs[2:], [*signs[3:], len(tokens)], strict=False):
        goes_on = has_a_letter(place, below) or (len(signs) == 3 and has_a_letter(below, end))
        if tokens[place].text == "=" and start <= above and has_a_letter(start, place) and goes_on:
            sign, start = tokens[place], place + 1
            text = text[: sign.start] + "\n".ljust(sign.end - sign.start) + text[sign.end :]
    return text


def answer_in_words(text: str) -> str | None:
    """`no_solution` or `every_number`, however it is put: `x = no solution`, `there are no solutions`."""
    if _DIGIT.search(text):
        return None
    said = words("maths/notes")
    claim = re.sub(said["round_an_answer"], "", " ".join(text.strip(" .!?").lower().split()))
    return next(
        (key for key in ("no_solution", "every_number") if unaccented(claim) in map(unaccented, said[key])), None
    )


def interval_as_inequality(text: str, letter: str) -> str:
    """`(−∞, 5]` as `x ≤ 5`. Any other text comes back as it is."""
    if "," not in text:
        return text
    if _WHOLE_LINE.fullmatch(text):
        return str(words("maths/notes")["every_number"][0])
    if found := _UP_TO.fullmatch(text):
        return f"{letter} {'≤' if found[2] == ']' else '<'} {found[1]}"
    if found := _UP_FROM.fullmatch(text):
        return f"{letter} {'≥' if found[1] == '[' else '>'} {found[2]}"
    return text


@per_language()
def _line_break() -> re.Pattern[str]:
    joiners = "|".join(words("maths/notes")["joiners"])
    return re.compile(rf"[\n;→⇒⟹⟶⇔⟺∴]|-+>|<=+>|==>|,(?![0-9])|\b(?:{joiners})\b", re.IGNORECASE)
