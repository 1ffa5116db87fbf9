"""Each written method as a row of small sums, and its layout once some of them are done."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.place_value.digits import digit_at, digits_of, place_name
from tutoros_tui.maths.values.rounding import magnitude
from tutoros_tui.maths.values.styles import written

_ROWS_SHOWN = 6


class Stage(NamedTuple):
    key: str
    """A table in steps.toml."""
    sum: str
    result: str
    facts: dict[str, object]
    digit: str = ""
    """What its question asks for, where that is not the sum's result."""

    @property
    def line(self) -> str:
        return f"{self.sum} = {self.result}"


class Method(NamedTuple):
    stages: list[Stage]
    """The last one completes the answer."""
    layout: Callable[[int], Figure]
    """With that many stages done."""
    other_parts: frozenset[Fraction] = frozenset()
    """Values met by another written method, such as the cells of a grid."""


def column_sum(numbers: list[tree.Number], sign: str) -> Method:
    places = max(number.places for number in numbers)
    first, *rest = (number.value for number in numbers)
    total = first + sum(rest) if sign == "+" else first - sum(rest)
    powers = range(-places, max(0, *(magnitude(number.value) for number in numbers)) + 1)
    worked = list((_added if sign == "+" else _subtracted)([first, *rest], powers))
    padded = [show(tree.Number(value, places)) for value in (first, *rest, total)]

    def layout(done: int) -> Figure:
        reached = worked[done - 1][0] if done else -places - 1
        result = padded[-1] if done == len(worked) else _hidden(padded[-1], lambda power: power > reached, powers[-1])
        figure = {"kind": "columns", "numbers": padded[:-1], "sign": sign, "result": result}
        carried = sum(int(stage.result) // 10 * Fraction(10) ** (power + 1) for power, stage in worked[:done])
        return figure | ({"carries": written(Fraction(carried))} if sign == "+" else {})

    return Method([stage for _, stage in worked], layout)


def _added(values: list[Fraction], powers: range) -> Iterator[tuple[int, Stage]]:
    carry = 0
    for power in powers:
        digits = [digit for digit in (*(digit_at(value, power) for value in values), carry) if digit]
        if len(digits) > 1:
            key, facts = "add_with_carry" if carry else "add_column", {"place": place_name(power)}
            yield power, Stage(key, " + ".join(map(str, digits)), str(sum(digits)), dict(facts))
        carry = sum(digits) // 10


def _subtracted(values: list[Fraction], powers: range) -> Iterator[tuple[int, Stage]]:
    lent = 0
    for power in powers:
        top, bottom = digit_at(values[0], power) - lent, digit_at(values[1], power)
        key = "exchange" if top < bottom else "after_exchange" if lent else "subtract_column"
        lent = top < bottom
        if bottom:
            top += 10 * lent
            yield power, Stage(key, f"{top} − {bottom}", str(top - bottom), {"place": place_name(power)})


def _hidden(numeral: str, is_hidden: Callable[[int], bool], highest: int) -> str:
    """As wide as the question, so that not even the answer's length is given away."""
    digits = digits_of(numeral)
    marks = {
        power: "?" if is_hidden(power) else str(digits.get(power, 0)) for power in range(highest, min(digits) - 1, -1)
    }
    return "".join(f".{mark}" if power == -1 else mark for power, mark in marks.items())


def long_multiplication(numbers: list[tree.Number]) -> Method:
    """The points are left out until the end."""
    top, bottom = sorted((int(each.value * 10**each.places) for each in numbers), key=lambda n: -len(_parts(n)))
    pairs = [(top, part) for part in _parts(bottom)]
    pairs = pairs if len(pairs) > 1 else [(part, bottom) for part in _parts(top)]
    places, rows = sum(number.places for number in numbers), [str(one * other) for one, other in pairs]
    split = bottom if len(_parts(bottom)) > 1 else top
    stages = [
        Stage(
            "next_row" if index else "first_row_no_points" if places else "first_row",
            f"{pair[0]} × {pair[1]}",
            rows[index],
            {"split": split, "part": pair[split == bottom], "top": top, "bottom": bottom},
        )
        for index, pair in enumerate(pairs)
    ]
    stages += [Stage("add_rows", " + ".join(rows), str(top * bottom), {})] * (len(rows) > 1)
    if places:
        answer = written(numbers[0].value * numbers[1].value)
        stages.append(Stage("place_point", f"{top * bottom} ÷ {10**places}", answer, {"places": places}))

    def layout(done: int) -> Figure:
        shown = [row if index < done else "?" for index, row in enumerate(rows)] * (len(rows) > 1)
        result = str(top * bottom) if done > len(shown) else "?"
        return {"kind": "columns", "numbers": [str(top), str(bottom)], "sign": "×", "rows": shown, "result": result}

    cells = (Fraction(one * other) for one, other in product([top, *_parts(top)], [bottom, *_parts(bottom)]))
    return Method(stages, layout, frozenset(cell / scale for cell in cells for scale in (1, 10**places)))


def _parts(whole: int) -> list[int]:
    """From the right: 6 and 20 for 26."""
    return [digit * 10**power for power, digit in reversed(digits_of(str(whole)).items()) if digit]


def long_division(numbers: list[tree.Number], quotient: Fraction) -> Method:
    """As far as this quotient, which may leave a remainder."""
    scale = 10 ** numbers[1].places
    dividend, divisor = (number.value * scale for number in numbers)
    numeral, left = written(quotient), dividend
    stages, rows, powers = list[Stage](), list[str](), list[int]()
    for power, digit in digits_of(numeral).items():
        if digit:
            unit = Fraction(10) ** power
            facts: dict[str, object] = {"divisor": divisor, "part": int(left / unit), "place": place_name(power)}
            taken, left = divisor * digit * unit, left - divisor * digit * unit
            key = "next_digit" if stages else "first_digit"
            stages.append(Stage(key, f"{divisor} × {written(digit * unit)}", written(taken), facts, str(digit)))
            rows += [written(taken), written(left)]
            powers.append(power)
    scaled = f"{written(dividend)} ÷ {divisor}"
    before = [Stage("whole_divisor", " ÷ ".join(map(show, numbers)), scaled, {"divisor": show(numbers[1])}, str(scale))]
    before *= scale > 1

    def layout(done: int) -> Figure:
        if (done := done - len(before)) < 0:
            return {"kind": "long-division", "dividend": show(numbers[0]), "divisor": show(numbers[1]), "result": "?"}
        known = numeral if done == len(powers) else "?"
        if 0 < done < len(powers):
            known = _hidden(numeral, lambda power: power < powers[done - 1], max(powers[0], 0))
        shown = rows[: 2 * done][-_ROWS_SHOWN:]
        sizes = {"dividend": written(dividend), "divisor": str(divisor)}
        return {"kind": "long-division", **sizes, "result": known, "rows": shown}

    return Method([*before, *stages], layout, frozenset(map(Fraction, rows[1:-1:2])))
