"""Takes the unit and the direction out of a message, leaving the size to be read as any other maths."""

import re
from dataclasses import dataclass

from tutoros_tui.language.patterns import any_of, listed, literally, table
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.words import words


@dataclass(frozen=True)
class Labels:
    rest: str
    unit: str = ""
    direction: str = ""


def labels_in(text: str) -> Labels:
    """The unit is the one on the last number: `120 km / 2 h = 60` names none for its result."""
    text = re.sub(r"([£$€]) ?([0-9][0-9,]*(?:\.[0-9]+)?)", r"\2\1", text)
    text = _rates().sub(_as_rate, re.sub(r"(?<![a-z])(c?m)[ *]([23])$", r"\1\2", text))
    found = [unit for unit in _units().finditer(text) if _is_unit(unit)]
    names = [_names()[unit[0].lower()] for unit in found]
    last = found[-1] if found and not re.match(r"(?:(?!because).)*[0-9]", text[found[-1].end() :]) else None
    for unit in reversed(found):
        if unit[0] != "%" or unit is last:
            text = f"{text[: unit.start()]} {text[unit.end() :]}"
    if last and "=" in text and _converts(text, names):
        text = text.rpartition("=")[2]
    elif len(set(names) - {"%"}) > 1 and not re.search("[=×÷*/x]|because|not|mean", text):
        # "2 m 500 cm" must not become 2 500.
        return Labels("")
    return _with_direction(text, names[-1] if last else "")


def _as_rate(found: re.Match[str]) -> str:
    """Any spelling of a unit, per any spelling of another: "kilometers every hour"."""
    rate = "/".join(_names()[unit.lower()] for unit in found.groups())
    return rate if rate in words("maths/units") else found[0]


def _is_unit(found: re.Match[str]) -> bool:
    """A short spelling is a unit only after a number or by itself: the `m` of `m = 5` is not one."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found[0].lower() == "second" and (before.endswith("the ") or re.match(r" (?:\w+ )?[0-9]", after)):
        return False
    if _number_last().search(before.rstrip()[-12:]):
        return True
    return (len(found[0]) > 1 or not re.search(r"\w", before + after[:2])) and not re.search(r"[0-9]", after)


def _converts(text: str, units: list[str]) -> bool:
    """`3 km = 3000 m` and `20 min = 1/3 h` would be false with their units taken out."""
    return len(set(units) - {"%"}) > 1 and not re.search("[×÷*x]|(?<![0-9])/|times|divide", text)


def _with_direction(text: str, unit: str) -> Labels:
    direction = ""
    for found in reversed(list(_directions().finditer(text))):
        # "65, right?" asks whether it is correct.
        checking = found[0].lower() == "right" and (
            listed("phrases", "before_right").search(respelled(text[: found.start()]).lower().strip())
            or (unit != "N" and found[0] != text[:5] and re.search(r"^is |right\?", text, re.IGNORECASE))
        )
        if not checking:
            direction = direction or found.lastgroup or ""
            before, after = text[: found.start()], text[found.end() :]
            between_numbers = re.search("[0-9] *$", before) and re.match(" *[0-9]", after)
            text = f"{before}{', ' if between_numbers else ' '}{after}"
    text = re.sub(r"[(\[] +[)\]]", " ", text)
    return Labels(" ".join(text.split()).rstrip(" ?").lstrip(", "), unit, direction)


@per_language()
def _names() -> dict[str, str]:
    return {spelling: name for name, unit in words("maths/units").items() for spelling in unit["spellings"]}


@per_language()
def _units() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z'’]){literally(_names())}(?![a-z0-9])", re.IGNORECASE | re.ASCII)


@per_language()
def _rates() -> re.Pattern[str]:
    unit, per = f"({literally(name for name in _names() if '/' not in _names()[name])})", any_of(["<per>"])
    return re.compile(rf"(?<![a-z'’]){unit}{per}{unit}(?![a-z0-9])", re.IGNORECASE | re.ASCII)


@per_language()
def _number_last() -> re.Pattern[str]:
    return re.compile(rf"(?:[0-9¼-¾)]|\b{any_of([*table('notation')['numbers'].split(), 'half'])})$")


@per_language()
def _directions() -> re.Pattern[str]:
    ways = "|".join(f"(?P<{name}>{any_of(said)})" for name, said in table("phrases")["directions"].items())
    return re.compile(
        rf"(?<![a-z])(?:<towards> )*(?:{ways})(?![a-z]| one\b| side)".replace("<towards>", any_of(["<towards>"])), re.I
    )
