"""Digits set out in columns: a place value chart, and the written methods of arithmetic."""

import re

from tutoros_tui.figures.fields import Fields, as_text, listed, require
from tutoros_tui.figures.marks import Label
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.regional import POINT
from tutoros_tui.words import Phrasebook, words

_NUMERAL = re.compile(r"[0-9?]+(?:\.[0-9?]+)?")
_MOST_ROWS = 9
_said = Phrasebook("topics/written_methods/figures")


def chart(fields: Fields, sketch: Sketch) -> str:
    numbers = _numerals(fields, "numbers", 1, 3)
    wholes, places = _extent(numbers)
    headings = words("topics/place_value/names")["headings"]
    for power in range(-places, wholes):
        require(str(power) in headings, "clipped", width=sketch.width)
        sketch.label(headings[str(power)], [(_chart_column(power), 0)], "heading")
    sketch.line((_chart_column(wholes - 1) - 1, 1), (_chart_column(-places) + 1, 1), role="faint")
    for row, number in enumerate(numbers, 2):
        for power, digit in _by_place(number):
            sketch.add(Label((_chart_column(power), row), digit, "strong"))
        if "." in number:
            sketch.add(Label((2, row), _point(), "strong"))
    return _said("chart", numbers=listed(numbers))


def _chart_column(power: int) -> int:
    return -4 * power


def columns(fields: Fields, sketch: Sketch) -> str:
    """Numbers one under another, then any rows of partial products, then the result."""
    numbers, sign = _numerals(fields, "numbers", 2, 5), fields.text("sign")
    rows, result = _numerals(fields, "rows", 0, 4), _numerals(fields, "result", 0, 1)
    carries = fields.text("carries", "")
    left = -2 * _extent([*numbers, *rows, *result])[0]
    right = 2 * _extent([*numbers, *rows, *result])[1]
    y = 0
    for block in filter(None, (numbers, rows)):
        for number in block:
            _write(sketch, number, y)
            y += 1
        sketch.add(Label((left - 1, y - 1), sketch.spelled(sign if block is numbers else "+"), "accent"))
        sketch.line((left - 1, y), (right, y), role="faint")
        y += 1
    for number in result:
        _write(sketch, number, y)
    for power, digit in _by_place(carries):
        if digit != "0":
            sketch.add(Label((-2 * power, y + 1), digit, "faint"))
    return " ".join((_said("columns", sum=f" {sign} ".join(numbers)), *_so_far(rows=rows, result=result)))


def division(fields: Fields, sketch: Sketch) -> str:
    """Each amount that is taken away is followed by what is left. Where the rest stands depends on the region."""
    (dividend,), (divisor,) = (_numerals(fields, name, 1, 1) for name in ("dividend", "divisor"))
    result, rows = _numerals(fields, "result", 0, 1), _numerals(fields, "rows", 0, _MOST_ROWS)
    wholes, places = _extent([dividend, *result, *rows])
    wall = -2 * wholes
    if words("maths/numbers")["divisor_on_the_right"]:
        _with_result_under_divisor(sketch, sketch.spelled(divisor), "".join(result), 2 * places + 2)
    else:
        for number in result:
            _write(sketch, number, 0)
        sketch.line((wall, 2), (wall, 1), (2 * places + 1, 1), role="faint")
        sketch.add(Label((wall - 1 - len(divisor), 2), sketch.spelled(divisor), "strong"))
    _write(sketch, dividend, 2)
    for index, number in enumerate(rows):
        _write(sketch, number, 3 + index, "" if index % 2 else "faint")
        if index % 2 == 0:
            sketch.add(Label((wall, 3 + index), sketch.spelled("−"), "accent"))
    said = _said("division", dividend=dividend, divisor=divisor)
    return " ".join((said, *_so_far(left=rows[-1:], result=result)))


def _with_result_under_divisor(sketch: Sketch, divisor: str, result: str, wall: int) -> None:
    result = result.replace(POINT, _point())
    sketch.line((wall, 2), (wall, 3), (wall + 2 + max(len(divisor), len(result)), 3), role="faint")
    sketch.add(Label((wall + 2, 2), divisor, "strong"))
    for x, digit in enumerate(result, wall + 2):
        sketch.add(Label((x, 4), digit, "heading" if digit == "?" else "strong"))


def _point() -> str:
    return str(words("maths/numbers")["point"])


def _numerals(fields: Fields, name: str, fewest: int, most: int) -> list[str]:
    """A question mark stands for a digit that is still to be found."""
    numerals = [as_text(name, item) for item in fields.items(name, fewest, most)]
    for numeral in numerals:
        require(_NUMERAL.fullmatch(numeral), "not_number", name=name, text=numeral)
    return numerals


def _extent(numerals: list[str]) -> tuple[int, int]:
    """The most digits before a point, and the most after."""
    parts = [numeral.partition(".") for numeral in numerals]
    return max(len(part[0]) for part in parts), max(len(part[2]) for part in parts)


def _by_place(numeral: str) -> list[tuple[int, str]]:
    wholes, _, decimals = numeral.partition(".")
    return [(len(wholes) - 1 - index, digit) for index, digit in enumerate(wholes + decimals)]


def _write(sketch: Sketch, numeral: str, y: int, role: str = "strong") -> None:
    for power, digit in _by_place(numeral):
        sketch.add(Label((-2 * power, y), digit, "heading" if digit == "?" else role))
    if "." in numeral:
        sketch.add(Label((1, y), _point(), role))


def _so_far(**parts: list[str]) -> list[str]:
    known = {name: [each for each in numerals if each.strip("?.")] for name, numerals in parts.items()}
    return [_said(name, numbers=listed(found).replace("?", "□")) for name, found in known.items() if found]


KINDS = {"place-value": chart, "columns": columns, "long-division": division}
