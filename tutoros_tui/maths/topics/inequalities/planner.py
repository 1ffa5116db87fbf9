"""The steps that a teacher would take on an inequality with two ends."""

from collections.abc import Iterator

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.inequalities.region import Region, region_in
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import bars_in, gap, polynomial, rational_coefficients


def steps(region: Region, letter: str, answer: Region) -> Iterator[Step]:
    line, *others = region.parts
    if not others and isinstance(line, tree.Relation) and bars_in(line):
        opening = list(_without_bars(line))
        yield from (step for step, _ in opening)
        region = opening[-1][1]
        line, *others = region.parts
    if not others and isinstance(line, tree.Chain) and not any(map(tree.letters, line.sides[::2])):
        for step in _on_three_parts(line, letter):
            yield step
            region = region_in(step.line, letter)
    elif str(solved := _each_solved(region, letter)) != str(region):
        yield step_to(str(region := solved), "inequalities.each", letter=letter)
    if str(region) != str(answer):
        yield step_to(str(answer), "inequalities.together", letter=letter)


def _each_solved(region: Region, letter: str) -> Region:
    decimal = any(map(tree.has_decimals, region.parts))
    return Region(tuple(half.finished(letter, decimal).parts[0] for half in region.halves()), region.is_either)


def _without_bars(line: tree.Relation) -> Iterator[tuple[Step, Region]]:
    bars = bars_in(line)[0]
    front, rest = rational_coefficients(gap(tree.substituted(line, {bars: tree.Letter("x")})))
    sign, size = line.sign if front > 0 else tree.TURNED[line.sign], tree.number(-rest / front, tree.has_decimals(line))
    if (alone := tree.Relation(bars, sign, size)) != line:
        yield step_to(alone, "inequalities.isolate", piece=bars), Region((alone,))
    inside, low = bars.operand, tree.negate(size)
    if sign in "<≤":
        key, region = "near", Region((tree.Chain((low, inside, size), (sign, sign)),))
    else:
        key, region = (
            "far",
            Region((tree.Relation(inside, tree.TURNED[sign], low), tree.Relation(inside, sign, size)), True),
        )
    yield step_to(str(region), f"inequalities.{key}", piece=inside, size=size), region


def _on_three_parts(line: tree.Chain, letter: str) -> Iterator[Step]:
    decimal = tree.has_decimals(line)
    (front, rest), (low, high) = rational_coefficients(line.sides[1]), map(evaluate, line.sides[::2])
    signs = line.signs
    stages = [("tidy", front, rest), ("shift", front, rest - rest), ("scale", front / front, rest - rest)]
    for key, new_front, new_rest in stages:
        ends = [tree.number((end - rest) / front * new_front + new_rest, decimal) for end in (low, high)]
        is_turned = new_front * front < 0
        middle = polynomial(letter, new_front, new_rest, decimal=decimal)
        result = tree.Chain((ends[0], middle, ends[1]), signs)
        result = tree.Chain((ends[1], middle, ends[0]), signs[::-1]) if is_turned else result
        if show(result) != show(line) and (key != "tidy" or tree.brackets(line) or len(tree.terms(line.sides[1])) > 2):
            amount = tree.number(rest if key == "shift" else front, decimal)
            frame = f"□ {result.signs[0]} {show(middle)} {result.signs[1]} □"
            yield step_to(result, f"inequalities.{'turn' if is_turned else key}", frame, letter=letter, amount=amount)
            line = result
