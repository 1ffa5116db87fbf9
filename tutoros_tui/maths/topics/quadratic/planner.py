"""The steps that a teacher would take on a quadratic, or an absolute value, from any line."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import either
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Irrational
from tutoros_tui.maths.values.roots import (
    bars_in,
    coefficients,
    gap,
    in_lowest_terms,
    over_one_line,
    polynomial,
    rational_coefficients,
    roots_of,
)
from tutoros_tui.maths.values.surds import square_root
from tutoros_tui.words import words

ZERO = tree.number(0)


def no_solution() -> str:
    return str(words("maths/notes")["no_solution"][0])


def steps(cases: Sequence[Node], method: str, answer: str) -> Iterator[Step]:
    line, letter = cases[0], min(tree.letters(cases[0]))
    if bars := bars_in(line):
        yield from _without_bars(line, bars, answer)
    elif len(coefficients(gap(line))) == 2:
        is_alone = all(tree.children(case)[0] == tree.Letter(letter) for case in cases)
        yield step_to(answer, "quadratic.work_out" if is_alone else "quadratic.each", letter=letter)
    else:
        yield from _quadratic(line, letter, method, answer)


def factorised(letter: str, roots: Sequence[Fraction]) -> Node:
    brackets = [polynomial(letter, root.denominator, -root.numerator) for root in sorted(roots, key=abs)]
    return tree.multiply(brackets) if len(set(brackets)) > 1 else tree.Power(brackets[0], tree.number(2))


def squared_in(line: Node) -> tree.Power | None:
    """The x² or (x + 3)² that is the only place where the letter stands."""
    squares = {piece for piece in tree.pieces(line) if isinstance(piece, tree.Power) and tree.letters(piece)}
    if len(squares) != 1 or (square := squares.pop()).exponent != tree.number(2):
        return None
    return square if len(tree.letters(tree.substituted(line, {square: ZERO}))) == 0 else None


def value_of(piece: Node, line: Node) -> Fraction:
    """What this piece must be, where it holds the only letters in the line."""
    front, rest = rational_coefficients(gap(tree.substituted(line, {piece: tree.Letter("x")})))
    return -rest / front


def _equal(left: Node, right: Node) -> str:
    return show(tree.Relation(left, "=", right))


def _quadratic(line: Node, letter: str, method: str, answer: str) -> Iterator[Step]:
    left, right = tree.children(line)
    brackets = [factor for factor in tree.factors(tree.unsigned(left)[1]) if tree.letters(factor)]
    if right == ZERO and len(brackets) == 2 and all(len(coefficients(each)) == 2 for each in brackets):
        yield step_to(either(*(_equal(each, ZERO) for each in brackets)), "quadratic.split", product=left)
        yield step_to(answer, "quadratic.each", letter=letter)
        return
    square, sizes = squared_in(line), in_lowest_terms(rational_coefficients(gap(line)))
    roots = [root for root in roots_of(line) or () if not isinstance(root, Irrational)]
    has_its_own_way = method == "formula" or (method == "factorise" and len(roots) == 2)
    if square and (not has_its_own_way or (left, right) == (square, ZERO)):
        yield from _square_roots(line, square, answer)
    elif method == "square":
        yield from _completing(line, letter, sizes, answer)
    else:
        if (standard := _equal(polynomial(letter, *sizes), ZERO)) != show(line):
            is_gathered = right == ZERO and left == polynomial(letter, *rational_coefficients(left))
            yield step_to(standard, "quadratic.scale" if is_gathered else "quadratic.gather", "□ = 0")
        if roots and method != "formula":
            yield _factorising(letter, sizes, roots)
            yield from _quadratic(read(_equal(factorised(letter, roots), ZERO)), letter, "", answer)
        else:
            yield from _formula(letter, sizes, answer)


def _factorising(letter: str, sizes: tuple[Fraction, ...], roots: list[Fraction]) -> Step:
    a, b, c = map(tree.number, sizes)
    key = "common_letter" if not sizes[2] else "two_squares" if not sizes[1] else "factorise"
    key = "factorise_harder" if key == "factorise" and sizes[0] > 1 else key
    frame = f"{letter}(□) = 0" if key == "common_letter" else "(□)(□) = 0"
    line, product = _equal(factorised(letter, roots), ZERO), tree.number(sizes[0] * sizes[2])
    return step_to(line, f"quadratic.{key}", frame, letter=letter, a=a, b=b, c=c, product=product)


def _square_roots(line: Node, square: tree.Power, answer: str) -> Iterator[Step]:
    value = value_of(square, line)
    if (alone := _equal(square, tree.number(value, tree.has_decimals(line)))) != show(line):
        yield step_to(alone, "quadratic.isolate", f"{show(square)} = □", piece=square)
    if value < 0:
        yield step_to(answer, "quadratic.negative_square")
    elif isinstance(square.base, tree.Letter):
        yield step_to(answer, "quadratic.root" if value else "quadratic.root_of_zero", piece=square.base)
    else:
        if value:
            both = f"{show(square.base)} = ±{show(over_one_line(square_root(value)))}"
            yield step_to(both, "quadratic.root", f"{show(square.base)} = ±□", piece=square.base)
        else:
            yield step_to(_equal(square.base, ZERO), "quadratic.root_of_zero", piece=square.base)
        yield step_to(answer, "quadratic.each", letter=min(tree.letters(line)))


def _completing(line: Node, letter: str, sizes: tuple[Fraction, ...], answer: str) -> Iterator[Step]:
    b, c = (size / sizes[0] for size in sizes[1:])
    terms, square = polynomial(letter, 1, b, 0), tree.Power(polynomial(letter, 1, b / 2), tree.number(2))
    left = tree.children(line)[0]
    if coefficients(left) == (Fraction(1), b, b * b / 4):
        key = "as_a_square"
    else:
        key = "complete"
        if (ready := _equal(terms, tree.number(-c))) != show(line):
            yield step_to(ready, "quadratic.ready", f"{show(terms)} = □", letter=letter)
    completed = _equal(square, tree.number(b * b / 4 - c))
    half, middle = tree.number(b / 2), tree.number(b)
    yield step_to(completed, f"quadratic.{key}", f"{show(square)} = □", letter=letter, b=middle, half=half)
    yield from _square_roots(read(completed), square, answer)


def _formula(letter: str, sizes: tuple[Fraction, ...], answer: str) -> Iterator[Step]:
    a, b, c = (f"({show(tree.number(size))})" if size < 0 else str(size) for size in sizes)
    square, under = sizes[1] ** 2 - 4 * sizes[0] * sizes[2], f"{b}² − 4 × {a} × {c}"
    facts = {"letter": letter, "b": show(tree.number(sizes[1]))}
    if square < 0:
        yield step_to(f"b² − 4ac = {show(tree.number(square))}", "quadratic.discriminant", f"{under} = □", **facts)
        yield step_to(answer, "quadratic.negative_square")
        return
    front = show(tree.number(-sizes[1]))
    yield step_to(f"{letter} = ({front} ± √({under}))/(2 × {a})", "quadratic.formula", "", **facts)
    if (square and isinstance(square_root(square), Fraction)) or (f"√{square}" not in answer and square):
        yield step_to(f"{letter} = ({front} ± √{square})/{2 * sizes[0]}", "quadratic.under_the_root", f"{under} = □")
    yield step_to(answer, "quadratic.work_out", letter=letter)


def _without_bars(line: Node, bars: list[tree.Applied], answer: str) -> Iterator[Step]:
    inside, letter = bars[0].operand, min(tree.letters(line))
    if len(bars) > 1:
        other = bars[1].operand
    else:
        value = value_of(bars[0], line)
        other = tree.number(value, tree.has_decimals(line))
        if _equal(bars[0], other) != show(line):
            yield step_to(_equal(bars[0], other), "quadratic.isolate", f"{show(bars[0])} = □", piece=bars[0])
        if value < 0:
            yield step_to(answer, "quadratic.negative_distance")
            return
    both = either(
        *dict.fromkeys(_equal(inside, way) for way in (other, other if other == ZERO else tree.negate(other)))
    )
    key = "quadratic.zero_distance" if other == ZERO else "quadratic.two_ways"
    yield step_to(answer if isinstance(inside, tree.Letter) and len(bars) == 1 else both, key, piece=inside)
    if not isinstance(inside, tree.Letter) or len(bars) > 1:
        yield step_to(answer, "quadratic.each", letter=letter)
