"""What a number written in words is worth, in any language whose numbers are sums and products of its words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from tutoros_tui.locales import per_language
from tutoros_tui.words import WordFile

LONGEST_NUMBER = 24
_HUNDRED = 100
_said = WordFile("maths/number_words")


def whole_number(names: Sequence[str]) -> int:
    """Raises ValueError unless the words are exactly one number."""
    values: list[int] = []
    for place, name in enumerate(map(str.lower, names), 1):
        if name in _cardinals():
            values.append(_cardinals()[name])
        elif not (name in _joiners() and values and values[-1] >= _joiners()[name] and place < len(names)):
            raise ValueError(names)
    return _worth(values)


def in_digits(text: str) -> str:
    """`the first is twenty-one point five` becomes `the 1st is 21.5`."""
    pieces, written = re.split(r"([^\W\d_]+)", text), []
    gaps, names, place = pieces[::2], pieces[1::2], 0
    while place < len(names):
        joined = takewhile(lambda gap: gap.isspace() or gap == "-", gaps[place + 1 : place + LONGEST_NUMBER])
        digits, length = _number_starting([name.lower() for name in names[place : place + 1 + len(list(joined))]])
        written += [gaps[place], digits or names[place]]
        place += length
    return "".join([*written, gaps[-1]])


def _number_starting(names: list[str]) -> tuple[str, int]:
    """Its digits, and how many words it takes."""
    if names[0] in _ordinals():
        return "{}{}".format(*_ordinals()[names[0]]), 1
    whole, length = _longest(names)
    after = names[length] if whole and length < len(names) else ""
    value, ending = _ordinals().get(after, (0, ""))
    if 0 < value < 10 and whole.endswith("0") and whole != "0":
        return f"{int(whole) + value}{ending}", length + 1
    if after in _said["points"] and (decimals := _decimals(names[length + 1 :]))[0]:
        return f"{whole}.{decimals[0]}", length + 1 + decimals[1]
    return whole, length


def _longest(names: list[str]) -> tuple[str, int]:
    for length in range(len(names) if names[0] in _cardinals() else 0, 0, -1):
        with suppress(ValueError):
            return str(whole_number(names[:length])), length
    return "", 1


def _decimals(names: list[str]) -> tuple[str, int]:
    """`two five` and `twenty-five` are the same digits."""
    digits, taken = "", 0
    while names[taken:] and (more := _longest(names[taken:]))[0]:
        digits, taken = digits + more[0], taken + more[1]
    return digits, taken


def _worth(values: list[int]) -> int:
    """The largest word is multiplied by what comes before it, and what comes after must fit in its noughts."""
    if len(values) == 1:
        return values[0]
    if not values or 0 in values:
        raise ValueError(values)
    at = values.index(largest := max(values))
    before, after = values[:at], values[at + 1 :]
    times, rest = _worth(before) if before else 1, _worth(after) if after else 0
    room = 10 ** (len(str(largest)) - len(str(largest).rstrip("0")))
    can_multiply = largest >= _HUNDRED and largest == room and times < largest
    # “Ten two” is not twelve, since twelve has a word of its own.
    if (
        rest >= room
        or (before and not can_multiply)
        or (largest < _HUNDRED and largest + rest in _cardinals().values())
    ):
        raise ValueError(values)
    return times * largest + rest


@per_language()
def _cardinals() -> dict[str, int]:
    return {name: value for value, *names in _said["cardinals"] for name in names}


@per_language()
def _ordinals() -> dict[str, tuple[int, str]]:
    return {name: (value, ending) for value, ending, *names in _said["ordinals"] for name in names}


@per_language()
def _joiners() -> dict[str, int]:
    return {name: least for least, *names in _said["joiners"] for name in names}
