"""Mistakes in column arithmetic. They are rules on a line, so they are named wherever such a sum is done."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import zip_longest

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.styles import written

RANK = 39
_LONGEST = 12


def _digits(number: tree.Number, places: int | None = None) -> list[int]:
    """From the right."""
    return list(map(int, str(int(number.value * 10 ** (number.places if places is None else places)))))[::-1]


def _from_columns(digits: list[int], places: int) -> Node:
    return tree.number(Fraction(sum(digit * 10**power for power, digit in enumerate(digits)), 10**places), True)


def _in_columns(first: Node, second: Node, subtracted: bool) -> tuple[list[tuple[int, int]], int]:
    """Each column's two digits from the right, and the decimal places. There are none unless it is such a sum."""
    other = second.operand if isinstance(second, tree.Minus) else second
    if not (isinstance(first, tree.Number) and isinstance(other, tree.Number)):
        return [], 0
    if isinstance(second, tree.Minus) != subtracted or (subtracted and first.value <= other.value):
        return [], 0
    places = max(first.places, other.places)
    columns = list(zip_longest(_digits(first, places), _digits(other, places), fillvalue=0))
    is_written = (places or min(first.value, other.value) >= 10) and len(columns) <= _LONGEST
    return columns if is_written else [], places


def _one_column_out(first: Node, second: Node, powers: list[int], places: int, way: int) -> Iterator[Node]:
    """In any one of these columns, or in them all."""
    slips = [Fraction(way * 10**power, 10**places) for power in powers]
    return (
        tree.Sum((first, second, tree.number(slip))) for slip in (*slips, *[sum(slips, Fraction())][: len(slips) > 1])
    )


def _passed_on(columns: list[tuple[int, int]], passes: Callable[[int, int, bool], bool]) -> list[int]:
    """The columns that a carry goes into, or that an exchange comes from."""
    found: list[int] = []
    for power, (top, bottom) in enumerate(columns):
        found += [power + 1] * passes(top, bottom, power in found)
    return found


@rule("pair")
def each_side_of_the_point_apart(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=False)
    if columns and places and isinstance(first, tree.Number) and isinstance(second, tree.Number):
        parts = sum(int(number.value % 1 * 10**number.places) for number in (first, second))
        if parts >= 10**places and first.places == second.places:
            yield tree.number(int(first.value) + int(second.value) + Fraction(f"0.{parts}"))


@rule("pair")
def carry_forgotten(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=False)
    carries = _passed_on(columns, lambda top, bottom, carry: top + bottom + carry > 9)
    return _one_column_out(first, second, [power for power in carries if power < len(columns)], places, -1)


@rule("pair")
def column_totals_side_by_side(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=False)
    if columns:
        yield tree.number(Fraction(int("".join(str(sum(column)) for column in columns[::-1])), 10**places))


@rule("pair")
def decimal_part_brought_down(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=True)
    if columns and isinstance(first, tree.Number) and places > first.places:
        hanging = _from_columns([bottom for _, bottom in columns[: places - first.places]], places)
        yield tree.Sum((first, second, hanging, hanging))


@rule("pair")
def smaller_digit_from_larger(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=True)
    if columns:
        yield _from_columns([abs(top - bottom) for top, bottom in columns], places)
        yield _from_columns([max(top - bottom, 0) for top, bottom in columns], places)


@rule("pair")
def exchange_not_paid_for(first: Node, second: Node) -> Iterator[Node]:
    columns, places = _in_columns(first, second, subtracted=True)
    return _one_column_out(first, second, _passed_on(columns, lambda top, bottom, lent: top - lent < bottom), places, 1)


def _two_numbers(node: Node) -> Iterator[tuple[tree.Number, tree.Number]]:
    match tree.children(node):
        case (tree.Number() as one, tree.Number() as other) if max(len(_digits(one)), len(_digits(other))) <= _LONGEST:
            yield one, other


def _both_ways(product: tree.Product) -> Iterator[tuple[tree.Number, tree.Number]]:
    for one, other in _two_numbers(product):
        yield from ((top, bottom) for top, bottom in ((one, other), (other, one)) if len(_digits(bottom)) > 1)


@rule(tree.Product)
def zeros_put_on_a_decimal(product: tree.Product) -> Iterator[Node]:
    for number, power in _both_ways(product):
        if number.places and written(power.value).rstrip("0") == "1":
            yield from (number, tree.number(int(number.value) * power.value + number.value % 1))


@rule(tree.Product)
def partial_product_not_shifted(product: tree.Product) -> Iterator[Node]:
    for top, bottom in _both_ways(product):
        digits = _digits(bottom)
        if len(_digits(top)) > 1 and sum(map(bool, digits)) > 1:
            shifted_once = digits[0] + 10 * sum(digits[1:])
            yield from (tree.number(top.value * each / 10**bottom.places) for each in (sum(digits), shifted_once))


@rule(tree.Product)
def only_matching_places_multiplied(product: tree.Product) -> Iterator[Node]:
    for one, other in _two_numbers(product):
        if one.places and other.places and min(one.value, other.value) > 1:
            wholes, parts = int(one.value) * int(other.value), one.value % 1 * (other.value % 1)
            digits = int(parts * 10 ** (one.places + other.places))
            yield from (tree.number(wholes + each) for each in (parts, Fraction(f"0.{digits}")))
        elif not one.places + other.places and min(one.value, other.value) > 10:
            (tens, ones), (other_tens, other_ones) = divmod(one.value, 10), divmod(other.value, 10)
            yield tree.number(100 * tens * other_tens + ones * other_ones)


@rule(tree.Product)
def carry_lost_in_a_product(product: tree.Product) -> Iterator[Node]:
    for single, long in _both_ways(product):
        if len(_digits(single)) == 1:
            *lower, highest = (digit * _digits(single)[0] for digit in _digits(long))
            places = single.places + long.places
            yield _from_columns([*(each % 10 for each in lower), highest], places)
            yield tree.number(Fraction(int("".join(map(str, [highest, *lower[::-1]]))), 10**places))
            if long.places and not single.places:
                part = int(long.value % 1 * 10**long.places * single.value)
                yield tree.number(int(long.value) * single.value + Fraction(f"0.{part}"))


@rule(tree.Quotient)
def zero_left_out_of_quotient(quotient: tree.Quotient) -> Iterator[Node]:
    for top, bottom in _two_numbers(quotient):
        numeral = written(top.value / bottom.value) if bottom.value else ""
        if "/" not in numeral and "0" in numeral.strip("0."):
            yield tree.number(Fraction(numeral[0] + numeral[1:].replace("0", "")))


@rule(tree.Quotient)
def remainder_not_carried(quotient: tree.Quotient) -> Iterator[Node]:
    for top, bottom in _two_numbers(quotient):
        is_short = quotient.signed and tree.whole(bottom) in range(2, 10) and len(_digits(top)) > 1
        if is_short and any(digits := [digit // int(bottom.value) for digit in _digits(top)]):
            yield _from_columns(digits, top.places)


@rule(tree.Quotient)
def point_misplaced_in_a_quotient(quotient: tree.Quotient) -> Iterator[Node]:
    for top, bottom in _two_numbers(quotient):
        if quotient.signed and bottom.value >= 10:
            yield from (tree.number(top.value / bottom.value * each) for each in (10, Fraction(1, 10)))


@rule(tree.Quotient)
def remainder_written_as_a_decimal(quotient: tree.Quotient) -> Iterator[Node]:
    for top, bottom in _two_numbers(quotient):
        if quotient.signed and tree.whole(top) and tree.whole(bottom) and top.value > bottom.value:
            yield tree.number(Fraction("{}.{}".format(*divmod(top.value, bottom.value))))
