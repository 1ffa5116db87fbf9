"""Numbers, signs and spellings as a region writes them.

Everything inside the tutor, and everything stored, is in one notation: `1,234.5`, `÷` and `sin`. Text is put into that
notation as it comes in, and into the region's as it is shown. For `en` neither step changes anything.
"""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar
from unicodedata import normalize

from tutoros_tui.locales import per_language
from tutoros_tui.words import unaccented, words

Shown = TypeVar("Shown")
_Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]

POINT, GROUP, DIVIDE = ".", ",", "÷"
_SPACED_COLON = re.compile(r"(?<=\S ):(?= [-−(√\w])")
_COLON_AFTER_A_NUMBER = re.compile(r"(?:(?<=[0-9)])|(?<=[0-9)] )):(?= ?[-−(√0-9])")
_WORKED_OUT = re.compile(r"[^=:]+:[^=:]+= *[-−]?[0-9./]+ *")
_CLOCK = re.compile(r"\b[0-2]?[0-9]:[0-5][0-9]\b")
_RATIO = re.compile(r"[0-9a-z]:[0-9]")
_SIGNED = r"[-−]?[0-9]+(?:\.[0-9]+)?"
_LIST = re.compile(rf"(?<![0-9.]){_SIGNED}(?:, {_SIGNED})+")
_LONE_PAIR = r"(?<![\w)√^/×*÷+−-])(?<![×*÷:/+−-] )\([-−]?[0-9]+,[0-9]{1,2}\)(?! ?[-−+×*÷:/^(²³])"
"""`(3,5)` may be a point or a number. The reader takes either, so it is left as it is."""
_EITHER_WAY = re.compile(r"(?<![0-9])(?<![0-9][.,])[1-9][0-9]{0,2}([.,])[0-9]{3}(?![.,]?[0-9])")
_BARE_PAIR = re.compile(r" *([-−]?[0-9]+),([1-9][0-9]*) *")
_STAND_IN = "\ue000"
"""Keeps the place of a decimal point while the rest is converted."""
_NOT_TEXT = {"figure", "kind", "lesson", "mistake", "status", "trace"}
"""Fields that hold names for programs, or numbers that are yet to be drawn."""


def to_canonical(text: str, problem: str | None = None) -> str:
    """What someone typed, in the tutor's notation. `problem` is what it replies to, if it is not itself a problem."""
    text = text if text.isascii() else normalize("NFC", text)
    return _with_our_signs(_from_either_mark(text, problem is not None), problem)


def page_to_canonical(page: str) -> str:
    """A page of working. Each line is read in the light of those round it, as far as an empty line."""
    blocks = (_from_either_mark(block, is_a_reply=False) for block in re.split(r"(\n\s*\n)", page))
    return "".join(_with_our_signs(line, block) for block in blocks for line in re.split("([\r\n]+)", block))


def other_readings(reply: str, problem: str) -> list[str]:
    """Where the point is a comma, `2.718` may still be a decimal and `2,3` a list. Each counts only if it is right."""
    said = _numbers()
    if said["point"] == POINT and not said["either_mark"]:
        return []
    marks = "[.,]" if said["either_mark"] else re.escape(POINT)

    def remarked(new: str) -> str:
        return _EITHER_WAY.sub(lambda found: re.sub(marks, new, found[0]), reply)

    readings = [to_canonical(remarked(new), problem).replace(_STAND_IN, POINT) for new in ("", _STAND_IN)]
    if (pair := _BARE_PAIR.fullmatch(reply)) and pair[1] != pair[2]:
        readings.append(f"{pair[1]}, {pair[2]}")
    return [reading for reading in readings if reading != to_canonical(reply, problem)]


def _with_our_signs(text: str, problem: str | None) -> str:
    said, text = _numbers(), _after(_reading_rules(), text)
    is_in_doubt = ":" in text and (said["colon_divides"] or said["divide"] == ":")
    return _with_division_signs(text, text if problem is None else problem) if is_in_doubt else text


def with_divisions_marked(shown: str, problem: str) -> str:
    """Where the tutor writes a division and a ratio alike, a voice must still tell them apart."""
    return _with_division_signs(shown, f"{problem} {shown}") if _numbers()["divide"] == ":" else shown


def doubt_about(problem: str) -> str:
    """What to ask, if `1.250` in a problem could as well be a whole number as a decimal."""
    said = _numbers()
    if not said["either_mark"] or not (found := _EITHER_WAY.search(problem)) or _points_in(problem) is not None:
        return ""
    whole, places = found[0].split(found[1])
    decimal = f"{whole}{said['other_points'][0]}{places}" if said["other_points"] else f"{found[0]}0"
    return str(words("maths/notes")["which_mark"].format(number=found[0], whole=whole + places, decimal=decimal))


def to_local(text: str) -> str:
    return respelt(in_local_notation(text))


def in_local_notation(text: str) -> str:
    return _after(_writing_rules(), text)


def respelt(text: str) -> str:
    """With the region's own words, such as "parentheses" for "brackets"."""
    return _after(_spelling_rules(), text)


def localised(value: Shown) -> Shown:
    """A text, or a dataclass or sequence with every text in it, as the region writes it."""
    return _walked(value) if _writing_rules() or _spelling_rules() else value


def moved(span: tuple[int, int] | None, old: str, new: str) -> tuple[int, int] | None:
    """Where some characters of a text stand once it has been rewritten."""
    if not span or len(old) == len(new):
        return span
    from difflib import SequenceMatcher

    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()

    def place(at: int) -> int:
        inside = (min(to + at - start, limit) for _, start, end, to, limit in edits if start <= at < end)
        return next(inside, len(new))

    return place(span[0]), place(span[1])


def _walked(value: Any) -> Any:
    if type(value) is str:
        return to_local(value)
    if type(value) in (tuple, list):
        return type(value)(map(_walked, value))
    if is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in fields(value) if field.name not in _NOT_TEXT)
        changed = {name: _walked(getattr(value, name)) for name in names}
        if {"span", "text"} <= changed.keys():
            changed["span"] = moved(changed["span"], vars(value)["text"], changed["text"])
        return replace(value, **changed)
    return value


def _after(rules: list[_Rule], text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def _numbers() -> dict[str, Any]:
    return words("maths/numbers")


def _from_either_mark(text: str, is_a_reply: bool) -> str:
    """A reply's `1.250` is first read as the tutor would write it. See `other_readings`."""
    if not _numbers()["either_mark"]:
        return text
    points = None if is_a_reply else _points_in(text)
    points = {_numbers()["point"]} if points is None else points

    def settled(found: re.Match[str]) -> str:
        if found["pair"]:
            return found[0]
        marks = re.findall("[.,]", found[0])
        is_decimal = marks[-1] in points if _EITHER_WAY.fullmatch(found[0]) else marks.count(marks[-1]) == 1
        *wholes, last = re.split("[.,]", found[0])
        return GROUP.join(wholes) + (POINT if is_decimal else GROUP) + last

    either = f"(?P<pair>{_LONE_PAIR})|(?=[0-9]+(?: [0-9]{{3}})*[.,][0-9])(?:{_number(',', '. ')}|{_number('.', ', ')})"
    return re.sub(either, lambda found: settled(found) if re.search("[.,]", found[0]) else found[0], text)


def _points_in(problem: str) -> set[str] | None:
    """The marks that are decimal points in it, going by its other numbers or its words. None if nothing shows."""
    others = _EITHER_WAY.sub("", re.sub(_LONE_PAIR, "", problem))
    points = {mark for mark, rest in (",.", ".,") if re.search(_shows_the_point(mark, rest), others)}
    if len(points) == 1:
        return points
    is_decimal, is_whole = (
        re.search(_numbers()[key], problem, re.IGNORECASE) for key in ("decimal_cues", "whole_cues")
    )
    return None if bool(is_decimal) == bool(is_whole) else {",", "."} if is_decimal else set()


def _shows_the_point(point: str, group: str) -> str:
    """`2,5`, `1.234,5` and `1.234.567` each show that the point is a comma."""
    point, group = re.escape(point), re.escape(group)
    wholes = rf"[0-9]+(?:{group}[0-9]{{3}})"
    return rf"(?<![0-9])(?<![0-9][.,])(?:{wholes}*{point}[0-9]+|{wholes}{{2,}})(?![.,]?[0-9])"


def _with_division_signs(text: str, problem: str) -> str:
    """Where a colon is the sign for division, it is still the sign of a ratio and of a time."""
    is_a_ratio = _says(problem, "ratio_words")
    is_a_sum = not is_a_ratio and (DIVIDE in problem or _says(problem, "calculating_words"))
    if (is_a_sum or _WORKED_OUT.fullmatch(text)) and not _CLOCK.search(problem):
        label = re.match(f"(?:{words('maths/questions')['numbering']})|", text, re.IGNORECASE)
        start = label.end() if label else 0
        text = text[:start] + _COLON_AFTER_A_NUMBER.sub(DIVIDE, text[start:])
    return text if is_a_ratio or _RATIO.search(problem) else _SPACED_COLON.sub(DIVIDE, text)


def _says(text: str, key: str) -> bool:
    listed = "|".join(re.escape(unaccented(word)) for word in _numbers()[key]) or "(?!)"
    return bool(re.search(rf"\b(?:{listed})\b", unaccented(text), re.IGNORECASE))


@per_language()
def _reading_rules() -> list[_Rule]:
    said = _numbers()
    names = {local: name for name, local in said["function_names"].items()} | said["other_function_names"]
    rules: list[_Rule] = [(_function(local, r" ?[(0-9]"), name) for local, name in names.items()]
    # Last, so that the point which it makes is never taken to part thousands
    last: list[_Rule] = [
        (re.compile(f"(?<=[0-9]){re.escape(mark)}(?=[0-9]+(?![0-9'’\"]))"), POINT) for mark in said["other_points"]
    ]
    groups = "".join(said["groups"])
    marks = {mark: GROUP for mark in groups if not mark.isspace()} | {said["point"]: POINT}
    if said["either_mark"] or all(local == ours for local, ours in marks.items()):
        return rules + last
    number = re.compile(f"(?P<pair>{_LONE_PAIR})|{_number(said['point'], groups)}")
    return [*rules, (number, lambda found: found["pair"] or found[0].translate(str.maketrans(marks))), *last]


@per_language()
def _writing_rules() -> list[_Rule]:
    said = _numbers()
    rules: list[_Rule] = [(_function(name, r"\(| [0-9.]+°"), local) for name, local in said["function_names"].items()]
    rules += [
        (re.compile(rf"{re.escape(sign)}({_number(POINT, GROUP)})"), rf"\1 {sign}") for sign in said["money_after"]
    ]
    if said["point"] == ",":
        rules.append((_LIST, lambda found: found[0].replace(",", ";") if POINT in found[0] else found[0]))
    if (said["point"], said["groups"][0]) != (POINT, GROUP):
        marks = str.maketrans({POINT: said["point"], GROUP: said["groups"][0]})
        rules.append((re.compile(_number(POINT, GROUP)), lambda found: found[0].translate(marks)))
    return rules + [(re.compile(DIVIDE), said["divide"])] * (said["divide"] != DIVIDE)


@per_language()
def _spelling_rules() -> list[_Rule]:
    if not (spellings := words("spellings")):
        return []
    spellings = spellings | {ours.capitalize(): local.capitalize() for ours, local in spellings.items()}
    listed = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return [(re.compile(rf"\b(?:{listed})\b"), lambda found: spellings[found[0]])]


def _number(point: str, groups: str) -> str:
    """A whole numeral. A run such as `1,2,3` is none."""
    wholes = rf"[1-9][0-9]{{0,2}}(?:[{re.escape(groups)}][0-9]{{3}})+|[0-9]+"
    return rf"(?<![0-9])(?<![0-9][.,])(?:{wholes})(?:{re.escape(point)}[0-9]+)?(?![.,]?[0-9])"


def _function(name: str, operand: str) -> re.Pattern[str]:
    """Only where it is used as a function, since `sin` and `tan` are ordinary words in some languages."""
    return re.compile(rf"(?<![^\W\d]){re.escape(name)}(?=⁻¹|\^|{operand})|^{re.escape(name)}$", re.IGNORECASE)
