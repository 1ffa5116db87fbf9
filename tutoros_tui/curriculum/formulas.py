"""A lesson's formulas. They go through the learner's grammar, so a lesson file can never run code."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from random import Random

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.reals import Real, exact, near
from tutoros_tui.maths.values.rounding import rounded
from tutoros_tui.maths.verdict import Refusal

Numbers = dict[str, Fraction]


def _is_whole(value: Real) -> bool:
    return isinstance(value, Fraction) and value.denominator == 1


def _wholes(values: tuple[Real, ...]) -> list[int]:
    if not all(map(_is_whole, values)):
        raise ValueError
    return [int(near(value)) for value in values]


_FUNCTIONS: dict[str, Callable[..., Fraction | int]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "floor": lambda value: math.floor(near(value)),
    "round": rounded,
    "mod": lambda value, by: value % by,
    "gcd": lambda *values: math.gcd(*_wholes(values)),
    "lcm": lambda *values: math.lcm(*_wholes(values)),
    "whole": lambda *values: all(map(_is_whole, values)),
    "coprime": lambda *values: math.gcd(*_wholes(values)) == 1,
    "different": lambda *values: len(set(values)) == len(values),
}
_COMPARISONS: dict[str, Callable[[Real, Real], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
_CALL = re.compile(rf"({'|'.join(_FUNCTIONS)}) *\(")
_TEST = re.compile(r"(?:whole|coprime|different) *\(.*\)")
_SPAN = re.compile(r"(.+?)\.\.(.+?)(?: by (.+))?")


def draw(allowed: str, chance: Random) -> Fraction:
    """One number from a list of ranges and values: `2..9`, `-9..-2, 2..9`, `0.5..4 by 0.5`."""
    spans = spans_in(allowed)
    start, step, count = chance.choices(spans, [count for _, _, count in spans])[0]
    return start + step * chance.randrange(count)


@lru_cache(maxsize=256)
def spans_in(allowed: str) -> list[tuple[Fraction, Fraction, int]]:
    """The start, step and count of each range."""
    spans = []
    for part in allowed.split(","):
        ends = found.groups("1") if (found := _SPAN.fullmatch(part.strip())) else (part, part, "1")
        try:
            start, end, step = (evaluate(read(text)) for text in ends)
        except Refusal:
            raise LessonError("bad_range", range=allowed) from None
        # `3-30` is a range written wrongly, not −27.
        if end < start or step <= 0 or re.search("[0-9] *[-−–] *[0-9]", part):
            raise LessonError("bad_range", range=allowed)
        spans.append((start, step, (end - start) // step + 1))
    return spans


def value_of(formula: str, numbers: Numbers) -> Fraction:
    """For a number that is named or printed, which must have an end to it."""
    if not isinstance(value := real_value_of(formula, numbers), Fraction):
        raise LessonError("irrational", formula=formula[:60])
    return value


def real_value_of(formula: str, numbers: Numbers) -> Real:
    if formula in numbers:
        return numbers[formula]
    try:
        return exact(_read(formula, numbers), numbers)
    except Refusal as refusal:
        raise LessonError("bad_formula", formula=formula[:60], why=refusal) from None


def is_true(condition: str, numbers: Numbers) -> bool:
    """A comparison or a test, with `not`, `and` and `or`."""
    return any(
        all(_holds(part.strip(), numbers) for part in either.split(" and ")) for either in condition.split(" or ")
    )


def _holds(condition: str, numbers: Numbers) -> bool:
    wanted, condition = not condition.startswith("not "), condition.removeprefix("not ")
    if _TEST.fullmatch(condition):
        return bool(value_of(condition, numbers)) == wanted
    try:
        relation = _read(re.sub("!=|≠", "=", condition), numbers)
        if not isinstance(relation, tree.Relation | tree.Chain):
            raise LessonError("bad_condition", formula=condition[:60])
        signs = relation.signs if isinstance(relation, tree.Chain) else (relation.sign,)
        pairs = pairwise(exact(side, numbers) for side in tree.children(relation))
        holds = all(_COMPARISONS[sign](*pair) for sign, pair in zip(signs, pairs, strict=True))
        return (holds != bool(re.search("!=|≠", condition))) == wanted
    except Refusal as refusal:
        raise LessonError("bad_formula", formula=condition[:60], why=refusal) from None


def _read(formula: str, numbers: Numbers) -> tree.Node:
    plain = without_calls(formula, numbers)
    if word := next((word for word in re.findall(r"\b[a-zA-Z_]{4,}", plain) if not operators.spelt(word)), None):
        raise LessonError("unknown_name", name=word[:40])
    node = read(plain)
    if unknown := tree.letters(node) - {tree.PI, *numbers}:
        raise LessonError("unknown_name", name=plain.strip() if plain.strip().isalpha() else min(unknown))
    return node


def without_calls(formula: str, numbers: Numbers) -> str:
    """Each function replaced by its value, innermost first."""
    while len(formula) <= MAX_CHARACTERS and (calls := list(_CALL.finditer(formula))):
        call = calls[-1]
        arguments = list(_arguments(formula, call.end()))
        values = [real_value_of(formula[start:end], numbers) for start, end in arguments]
        try:
            result = Fraction(_FUNCTIONS[call[1]](*values))
        except (TypeError, ValueError, ZeroDivisionError):
            raise LessonError("bad_call", name=call[1], formula=formula[:60]) from None
        formula = f"{formula[: call.start()]}({result}){formula[arguments[-1][1] + 1 :]}"
    return formula


def _arguments(formula: str, start: int) -> Iterator[Span]:
    depth = 0
    for place in range(start, len(formula)):
        depth += {"(": 1, ")": -1}.get(formula[place], 0)
        if depth < 0 or (depth == 0 and formula[place] == ","):
            yield start, place
            start = place + 1
        if depth < 0:
            return
    raise LessonError("open_call", formula=formula[:60])
