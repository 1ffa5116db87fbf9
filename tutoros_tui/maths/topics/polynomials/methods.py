"""Completing the square, taking out only a common factor, and putting terms in order."""

from fractions import Fraction

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, last_blanked, signed
from tutoros_tui.maths.lines.simplest import Style
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_bracket, is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.convert import towards_form
from tutoros_tui.maths.topics.expressions.radical_sums import simplified
from tutoros_tui.maths.values.algebra import is_ratio
from tutoros_tui.maths.values.factors import common_factor
from tutoros_tui.maths.values.radicals import Powers, radical

TWO = tree.number(2)


def degree_of(powers: Powers) -> Fraction:
    return sum((index for base, index in powers if isinstance(base, str) and base != tree.PI), Fraction(0))


def coefficients(node: Node) -> tuple[Fraction, Fraction, Fraction] | None:
    """The a, b and c of a quadratic in one letter."""
    terms = radical(node).terms
    by_degree = {degree_of(powers): size for powers, size in terms.items()}
    if (
        len(tree.letters(node)) != 1
        or len(by_degree) < len(terms)
        or 2 not in by_degree
        or by_degree.keys() - {0, 1, 2}
    ):
        return None
    a, b, c = (by_degree.get(Fraction(degree), Fraction(0)) for degree in (2, 1, 0))
    return a, b, c


def half_facts(quadratic: Node) -> Facts:
    a, b, _ = coefficients(quadratic) or (Fraction(1), Fraction(0), Fraction(0))
    return {"middle": tree.number(b / a), "answer": tree.number(b / a / 2), "x": min(tree.letters(quadratic))}


def square(letter: str, shift: Node) -> Node:
    return tree.Power(tree.add((tree.Letter(letter), shift)), TWO)


class CompletingTheSquare(Method):
    name = "polynomials.completed"

    def __init__(self, start: Node) -> None:
        super().__init__(start)
        self.letter, self.style = min(tree.letters(start)), Style(decimal=tree.has_decimals(start))

    def is_finished(self, line: Node) -> bool:
        varying = [term for term in tree.terms(line) if tree.letters(term)]
        numbers = [term for term in tree.terms(line) if not tree.letters(term)]
        if (
            len(varying) != 1
            or len(numbers) > 1
            or not all(Style().is_finished(each) and radical(each).number for each in numbers)
        ):
            return False
        *front, last = tree.factors(tree.unsigned(varying[0])[1])
        is_a_square = isinstance(last, tree.Power) and last.exponent == TWO and Style().is_finished(last.base)
        return (
            is_a_square
            and self._has_a_lone_letter(tree.children(last)[0])
            and Style().is_finished(tree.multiply(front))
        )

    def next(self, line: Node) -> Rewrite:
        if any(isinstance(piece, tree.Power) and isinstance(piece.base, tree.Sum) for piece in tree.pieces(line)):
            return first_use(line, self._multiplied_out) or self._tidied(line)
        if rewrite := first_use(line, self._squared):
            return rewrite
        if not self.style.is_finished(line):
            return simplified(line, self.style)
        a, b, c = self._coefficients(line)
        inside = tree.add(
            (
                tree.Power(tree.Letter(self.letter), TWO),
                self.style.written(tree.Product((tree.number(b / a), tree.Letter(self.letter)))),
            )
        )
        result, frame = (self._with(a, new, c) for new in (inside, last_blanked(inside)))
        return Rewrite("polynomials.front_out", line, result, frame, {"a": self._number(a), "x": self.letter})

    def still_needed(self, line: Node) -> str:
        return self.said("form") if self.style.is_finished(line) or isinstance(line, tree.Product) else ""

    def _has_a_lone_letter(self, inside: Node) -> bool:
        return tree.Letter(self.letter) in (tree.unsigned(term)[1] for term in tree.terms(inside))

    def _squared(self, piece: Node) -> Rewrite | None:
        if (
            not (isinstance(piece, tree.Sum) and self.style.is_finished(piece) and (found := coefficients(piece)))
            or found[0] != 1
        ):
            return None
        half, rest = found[1] / 2, [self._number(found[2])] * bool(found[2])
        result = tree.add((square(self.letter, self._number(half)), self._number(-half * half), *rest))
        frame = tree.add((square(self.letter, signed(1 if half > 0 else -1, BLANK)), tree.Negative(BLANK), *rest))
        return Rewrite("polynomials.half", piece, result, frame, half_facts(piece))

    def _multiplied_out(self, piece: Node) -> Rewrite | None:
        match tree.factors(tree.unsigned(piece)[1]) if isinstance(piece, tree.Product | tree.Negative) else ():
            case (*front, tree.Sum((tree.Power(tree.Sum()) as squared, *rest))) if not tree.letters(
                tree.multiply(front)
            ):
                a = (radical(tree.multiply(front)).number or Fraction(1)) * tree.unsigned(piece)[0]
                result = self._with(a, squared, a * (radical(tree.add(rest)).number or 0))
                return Rewrite("polynomials.front_back", piece, result, last_blanked(result), {"a": self._number(a)})
        return None

    def _tidied(self, line: Node) -> Rewrite:
        a, b, c = self._coefficients(line)
        result = self._with(a, square(self.letter, self._number(b / a / 2)), c - b * b / a / 4)
        return Rewrite("polynomials.constants", line, result, last_blanked(result))

    def _coefficients(self, line: Node) -> tuple[Fraction, Fraction, Fraction]:
        found = coefficients(line)
        assert found
        return found

    def _with(self, front: Fraction, bracket: Node, rest: Fraction) -> Node:
        term = bracket if abs(front) == 1 else tree.Product((self._number(abs(front)), bracket))
        return tree.add((term if front > 0 else tree.Negative(term), *[self._number(rest)] * bool(rest)))

    def _number(self, size: Fraction) -> Node:
        return tree.number(size, self.style.decimal)


class AsASquare(CompletingTheSquare):
    name = "polynomials.square"

    def next(self, line: Node) -> Rewrite:
        result = square(self.letter, self._number(self._coefficients(line)[1] / 2))
        frame = tree.Power(last_blanked(tree.children(result)[0]), TWO)
        return Rewrite("polynomials.as_square", line, result, frame, half_facts(line))


class TakingOutACommonFactor(Method):
    """What is left in the bracket need not be factorised."""

    name = "polynomials.common"

    def __init__(self, start: Node) -> None:
        super().__init__(start)
        self.task = Task(start, form="factored")

    def is_finished(self, line: Node) -> bool:
        brackets = [factor for factor in tree.factors(tree.unsigned(line)[1]) if is_bracket(factor)]
        values = [self.task.algebra.value(bracket) for bracket in brackets]
        is_whole = tree.Quotient not in map(type, tree.pieces(line))
        return (
            is_tidy_product(line)
            and is_whole
            and all(not is_ratio(value) and common_factor(value) == 1 for value in values)
        )

    def next(self, line: Node) -> Rewrite:
        return towards_form(self.task, line)

    def still_needed(self, line: Node) -> str:
        return self.said("further") if is_tidy_product(line) else ""


class HighestPowerFirst(Method):
    name = "polynomials.descending"
    style = Style()

    def is_finished(self, line: Node) -> bool:
        return self.style.is_finished(line) and list(tree.terms(line)) == _descending(line)

    def next(self, line: Node) -> Rewrite:
        if not self.style.is_finished(line):
            return simplified(line, self.style)
        result = tree.add(_descending(line))
        return Rewrite("polynomials.order", line, result, facts={"answer": tree.terms(result)[0]})

    def still_needed(self, line: Node) -> str:
        return self.said("order") if self.style.is_finished(line) else ""


def _descending(line: Node) -> list[Node]:
    return sorted(tree.terms(line), key=lambda term: -max(map(degree_of, radical(term).terms), default=0))
