"""Takes the unit and the direction out of a message, leaving the size to be read as any other maths."""

import re
from dataclasses import dataclass

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Hearing
from tutoros_tui.language.patterns import any_of, grammar, listed, literally, table
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.conventions import neighbours
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.spelt_out import with_numbers
from tutoros_tui.maths.syntax.tokens import NUMERALS, Token, tokens_in
from tutoros_tui.maths.values.units import dimension, spellings, unit_spelt
from tutoros_tui.words import words

_ANYWHERE = Hearing()
_OF_MOTION = ("length", "speed", "acceleration", "force")


@dataclass(frozen=True)
class Labels:
    rest: str
    unit: str = ""
    direction: str = ""


def labels_in(text: str, hearing: Hearing = _ANYWHERE) -> Labels:
    """The unit is the one on the last number: `120 km / 2 h = 60` names none for its result."""
    text = re.sub(r"([£$€]) ?([0-9][0-9,]*(?:\.[0-9]+)?)", r"\2\1", text)
    text = re.sub(table("phrases")["percent"], "%", text, flags=re.IGNORECASE)
    text = _rates().sub(_as_rate, re.sub(r"(?<![a-z])(c?m)[ *]([23])$", r"\1\2", text))
    if name := unit_spelt(typed := text.strip(" .?!")) or _spellings().get(typed.lower()):
        return Labels("", name)
    found = [_as_wanted(unit, text, hearing) for unit in _units_in(text, hearing.letters)]
    names = [unit.text for unit in found]
    claim = re.split(table("story")["reason"], text[found[-1].end :])[0] if found else ""
    last = found[-1] if found and not numbers_in(claim) else None
    for unit in reversed(found):
        if unit.text != "%" or unit is last:
            text = f"{text[: unit.start]} {text[unit.end :]}"
    if last and "=" in text and _converts(text, names):
        # Only the amount that was converted goes, so that any words before it are still checked.
        before, _, after = text.rpartition("=")
        text = re.sub(r"[0-9][^a-zA-Z]*(?:x[^a-zA-Z]*)*$", "", before) + after
    elif len(set(names) - {"%"}) > 1 and not re.search(table("story")["relates_amounts"], text):
        # "2 m 500 cm" must not become 2 500.
        return Labels("")
    unit_name = names[-1] if last else ""
    labels = _with_direction(text, unit_name)
    # Where nothing moves, "34 backwards" could be 43, so the word stays for the reader to stop at.
    about = unit_name if hearing.unit is None else hearing.unit
    is_still = dimension(about) not in _OF_MOTION and bool(hearing.unit is not None or numbers_in(text))
    return Labels(" ".join(text.split()), unit_name) if is_still and labels.direction == "backwards" else labels


def is_time(unit: str) -> bool:
    return bool(words("maths/units").get(unit, {}).get("measures") == "time")


def is_a_time_of_day(unit: str) -> bool:
    units = words("maths/units")
    return bool(units.get(unit, {}).get("measures") == units["pm"]["measures"])


@per_language(8)
def speaks_of_time(question: str) -> bool:
    """Only then can a time of day, or so many a day, be an answer to it."""
    units = [labels_in(word).unit for word in re.findall(r"[^\W\d]+", question)]
    return bool(re.search("[0-9][:.][0-5][0-9]", question)) or any(is_time(it) or is_a_time_of_day(it) for it in units)


def _as_rate(found: re.Match[str]) -> str:
    """Any spelling of a unit, per any spelling of another: "kilometers every hour"."""
    rate = "/".join(_spellings().get(unit.lower(), "") for unit in found.groups())
    return rate if rate in words("maths/units") else found[0]


def _units_in(text: str, letters: frozenset[str]) -> list[Token]:
    """A unit follows its number, or has none after it: the "second" of "the second one is 5" is no unit."""
    tokens = with_units(text, with_numbers(tokens_in(text)), spaced=True, glued=True)
    found = [
        (token, before.role in (*NUMERALS, Role.CLOSE))
        for before, token, _ in neighbours(tokens)
        if token.role in (Role.UNIT, Role.CURRENCY, Role.PERCENT) and text[slice(*token.span)] not in letters
        if not listed("phrases", "not_units").match(text.lower(), max(before.start, 0))
    ]
    counted = [token for token, follows in found if follows]
    return counted or [token for token, _ in found if not numbers_in(text[token.end :])]


def _as_wanted(unit: Token, text: str, hearing: Hearing) -> Token:
    """Pounds are a weight where a weight is asked for."""
    is_wanted = text[slice(*unit.span)].lower() == words("maths/units").get(hearing.unit or "", {}).get("spoken")
    return unit._replace(text=hearing.unit) if is_wanted and hearing.unit else unit


def _converts(text: str, units: list[str]) -> bool:
    """`3 km = 3000 m` and `20 min = 1/3 h` would be false with their units taken out."""
    return len(set(units) - {"%"}) > 1 and not re.search(table("story")["scales_an_amount"], text)


def _with_direction(text: str, unit: str) -> Labels:
    direction = ""
    # The last word of "25 N to the left, right?" asks whether it is correct.
    untagged = re.sub(table("phrases")["tag"], "", text, flags=re.IGNORECASE)
    text = untagged if _directions().search(untagged) else text
    for found in reversed(list(_directions().finditer(text))):
        # "65, right?" asks whether it is correct.
        checking = grammar("may_mean_correct").fullmatch(found[0]) and (
            listed("phrases", "before_right").search(respelled(text[: found.start()]).lower().strip())
            or (unit != "N" and found.start() > 0 and grammar("asks_if_correct").search(text))
        )
        if not checking and not listed("phrases", "away_from").search(text[: found.start()].lower().strip()):
            direction = direction or found.lastgroup or ""
            before, after = text[: found.start()], text[found.end() :]
            between_numbers = re.search("[0-9] *$", before) and re.match(" *[0-9]", after)
            text = f"{before}{', ' if between_numbers else ' '}{after}"
    text = re.sub(r"[(\[] +[)\]]", " ", text)
    return Labels(" ".join(text.split()).rstrip(" ?").lstrip(", "), unit, direction)


@per_language()
def _rates() -> re.Pattern[str]:
    # Most units are one word, and a pattern that listed them all would be slow to build.
    others = (typed for typed, name in _spellings().items() if "/" not in name and not re.fullmatch("[a-z]+", typed))
    unit, per = f"({literally(others)}|[a-z]+)", any_of(["<per>"])
    return re.compile(rf"(?<![a-z'’]){unit}{per}{unit}(?![a-z0-9])", re.IGNORECASE | re.ASCII)


@per_language()
def _directions() -> re.Pattern[str]:
    ways = "|".join(f"(?P<{name}>{any_of(said)})" for name, said in table("phrases")["directions"].items())
    towards, not_after = any_of(["<towards>"]), table("grammar")["not_after_a_direction"]
    return re.compile(rf"(?<![a-z])(?:{towards} )*(?:{ways})(?![a-z]|{not_after})", re.IGNORECASE)


@per_language()
def _spellings() -> dict[str, str]:
    return {unaccented(typed): name for typed, name in spellings().items()}
