"""Numbers as they are said: "a hundred and eight", "six point oh three", "two and seven twenty fifths"."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tutoros_tui.language.heard_words import listed, parts
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.number_words import LONGEST_NUMBER, whole_number
from tutoros_tui.words import unaccented, words

Words = Sequence[str]


class Number(NamedTuple):
    text: str
    length: int
    """How many words it took."""


def number_starting(said: Words) -> Number | None:
    said = [unaccented(word) for word in said[:LONGEST_NUMBER]]
    return _fraction(said) or _mixed(said) or _decimal(said) or _whole(said)


def ordinal_starting(said: Words) -> Number | None:
    """The 4 of "to the fourth"."""
    tens = _whole(said[:1]) if said[:1] and said[0] in listed("tens") else None
    value = _ordinals().get(unaccented(_at(said, bool(tens))))
    return Number(str(value + int(tens.text if tens else 0)), 1 + bool(tens)) if value else None


def _whole(said: Words) -> Number | None:
    if _at(said, 0) in listed("articles") and _at(said, 1) in listed("scales"):
        said = [listed("digits")[1], *said[1:]]
    for length in range(len(said), 0, -1):
        with suppress(ValueError):
            return Number(str(whole_number(said[:length])), length)
    return None


def _decimal(said: Words) -> Number | None:
    points = words("maths/number_words")["points"]
    whole = _whole(said) or Number("0", 0)
    if _at(said, whole.length) not in points:
        return None
    digits, place = "", whole.length + 1
    # In a list of decimals, the word before the next point belongs to the next number.
    while (more := _whole(said[place : place + listed("words_in_a_group_of_decimals")])) and not (
        digits and _at(said, place + more.length) in points
    ):
        digits, place = digits + more.text, place + more.length
    return Number(f"{whole.text}.{digits}", place) if digits else None


def _fraction(said: Words) -> Number | None:
    top = _whole(said) or Number("1", int(_at(said, 0) in listed("articles")))
    if not top.length:
        return Number(f"1/{parts()[said[0]]}", 1) if _at(said, 0) in listed("parts_said_alone") else None
    tens = _whole(said[top.length : top.length + 1]) if _at(said, top.length) in listed("tens") else None
    if not (bottom := parts().get(_at(said, top.length + bool(tens)))):
        return None
    return Number(f"{top.text}/{bottom + int(tens.text if tens else 0)}", top.length + bool(tens) + 1)


def _mixed(said: Words) -> Number | None:
    if not (whole := _whole(said)) or _at(said, whole.length) != words("language/spoken")["mixed"]:
        return None
    rest = said[whole.length + 1 :]
    part = _fraction(rest) or _one_over_another(rest)
    return Number(f"{whole.text} {part.text}", whole.length + 1 + part.length) if part else None


def _one_over_another(said: Words) -> Number | None:
    if not (top := _whole(said)) or _at(said, top.length) != words("language/spoken")["operators"]["over"]:
        return None
    bottom = _whole(said[top.length + 1 :])
    is_proper = bottom and int(top.text) < int(bottom.text)
    return Number(f"{top.text}/{bottom.text}", top.length + 1 + bottom.length) if bottom and is_proper else None


def _at(said: Words, place: int) -> str:
    return said[place] if place < len(said) else ""


@per_language()
def _ordinals() -> dict[str, int]:
    return {name: value for value, _, *names in words("maths/number_words")["ordinals"] for name in names}
