"""Numbers in words, both ways."""

import re
from difflib import get_close_matches
from fractions import Fraction

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.number_words import whole_number
from tutoros_tui.maths.topics.place_value.digits import place_name
from tutoros_tui.words import singular, words

_SHORTEST_MISSPELLING = 5


def in_words(numeral: str) -> str:
    """Raises IndexError for a number too big to have a name."""
    said = words("topics/place_value/names")
    wholes, _, decimals = numeral.removeprefix("−").partition(".")
    after = [said["point"], *(_below_a_thousand(int(digit)) for digit in decimals)] if decimals else []
    name = " ".join([*said["negative"][: numeral.startswith("−")], _whole_in_words(int(wholes)), *after])
    for pattern, replacement in said["irregular"]:
        name = re.sub(pattern, replacement, name)
    return name


def groups_of(whole: int) -> list[int]:
    """The ones, then the thousands, then the millions."""
    return [whole // 1000**place % 1000 for place in range((len(str(whole)) + 2) // 3)]


def _whole_in_words(whole: int) -> str:
    said, (ones, *higher) = words("topics/place_value/names"), groups_of(whole)
    named = [f"{_below_a_thousand(size)} {said['groups'][place]}" for place, size in enumerate(higher) if size][::-1]
    if named and 0 < ones < 100:
        return f"{', '.join(named)} {said['joiner']} {_below_a_thousand(ones)}"
    return ", ".join([*named, _below_a_thousand(ones)] if ones or not named else named)


def _below_a_thousand(size: int) -> str:
    said, small = words("topics/place_value/names"), words("topics/place_value/names")["small"].split()
    if size >= 100:
        hundreds: str = said["hundreds"].format(count=small[size // 100])
        return f"{hundreds} {said['joiner']} {_below_a_thousand(size % 100)}" if size % 100 else hundreds
    if size < len(small):
        return str(small[size])
    tens = said["tens"].split()[size // 10 - 2]
    return str(said["tens_and_ones"].format(tens=tens, ones=small[size % 10]) if size % 10 else tens)


def named_number(text: str) -> Fraction | None:
    """The number that all of this text names. A small misspelling is let pass."""
    said, typed = words("topics/place_value/names"), re.findall(r"[^\s,.-]+", text.lower())
    if _vocabulary().isdisjoint(typed):
        return None
    names = list(map(_respelt, typed))
    try:
        return -_size(names[1:]) if names[0] in said["negative"] else _size(names)
    except (ValueError, IndexError):
        return None


def _size(names: list[str]) -> Fraction:
    said = words("topics/place_value/names")
    if said["point"] in names:
        point = names.index(said["point"])
        digits = "".join(str(said["small"].split()[:10].index(name)) for name in names[point + 1 :])
        return (_whole(names[:point]) if point else 0) + Fraction(int(digits), 10 ** len(digits))
    for power in range(-6, 0):
        place = singular(place_name(power)).split()
        counted, ending = names[: -len(place)], " ".join(names[-len(place) :])
        if counted and singular(ending).split() == place:
            return _with_parts(counted, power)
    return Fraction(_whole(names))


def _with_parts(names: list[str], power: int) -> Fraction:
    """`two and five` hundredths. The last “and” stands for the point."""
    joiner = words("topics/place_value/names")["joiner"]
    point = max((place for place, name in enumerate(names) if name == joiner), default=-1)
    return (_whole(names[:point]) if point > 0 else 0) + _whole(names[point + 1 :]) * Fraction(10) ** power


def _whole(names: list[str]) -> int:
    said = words("topics/place_value/names")
    kept = [name for name in names if name != said["joiner"]]
    if not kept or not _vocabulary().issuperset(kept):
        raise ValueError(names)
    return whole_number(kept)


def _respelt(word: str) -> str:
    said = words("topics/place_value/names")
    if word in said["other_names"]:
        return str(said["other_names"][word])
    if word in _vocabulary() or len(word) < _SHORTEST_MISSPELLING:
        return word
    return next(iter(get_close_matches(word, sorted(_vocabulary()), 1, 0.8)), word)


@per_language()
def _vocabulary() -> frozenset[str]:
    said = words("topics/place_value/names")
    parts = [name for power in range(-6, 0) for name in place_name(power).split()]
    others = [*said["groups"], *said["negative"], said["point"], said["joiner"], *parts]
    others += said["irregular_words"].split()
    return frozenset((*f"{said['small']} {said['tens']}".split(), *others, *map(singular, parts)))
