"""To and from standard form, and calculating in it."""

from fractions import Fraction

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, signed
from tutoros_tui.maths.lines.simplest import ONE
from tutoros_tui.maths.mistakes.parts import times
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.radicals import radical
from tutoros_tui.maths.values.rounding import Rounding, magnitude

TEN = tree.number(10)


class InStandardForm(Method):
    name = "standard_form.standard"

    def is_finished(self, line: Node) -> bool:
        return is_standard(line)

    def next(self, line: Node) -> Rewrite:
        if parts := parts_of(line):
            return _adjusted(line, *parts)
        if is_ordinary(line):
            front, power = standard_parts(size_of(line))
            facts: Facts = {"answer": decimal(abs(front))}
            kind = "small" if power < 0 else "large"
            return Rewrite(f"standard_form.{kind}", line, scaled(front, power), _frame(front, BLANK), facts)
        rewrite = first_use(line, _regrouped_worked_out, _regrouped, _added)
        return rewrite or Rewrite("expressions.numbers", line, decimal(size_of(line)))

    def still_needed(self, line: Node) -> str:
        return self.said("front") if parts_of(line) else self.said("form") if is_ordinary(line) else ""


class RoundedInStandardForm(InStandardForm):
    """The value may be rounded at any line, to the wanted figures or to more."""

    def __init__(self, start: Node, rounding: Rounding) -> None:
        super().__init__(start)
        self.rounding, self.rounded = rounding, rounding(size_of(start))

    def worth(self, line: Node) -> object:
        size = radical(line).number
        return self.rounded if size is not None and self.rounding(size) == self.rounded else radical(line)

    def is_finished(self, line: Node) -> bool:
        return is_standard(line) and size_of(line) == self.rounded

    def next(self, line: Node) -> Rewrite:
        if not is_standard(line) and is_ordinary(decimal(standard_parts(size_of(line))[0])):
            return super().next(line)
        front, index = standard_parts(self.rounded)
        result = times(self.rounding.written(front), tens := tree.Power(TEN, tree.number(index)))
        kind = "round" if is_standard(line) else "divide_and_round"
        return _regrouped(line) or Rewrite(
            f"standard_form.{kind}", line, result, times(BLANK, tens), {"rounding": str(self.rounding)}
        )

    def still_needed(self, line: Node) -> str:
        return self.said("round", rounding=self.rounding) if is_standard(line) else super().still_needed(line)


class EitherWay(InStandardForm):
    name = "standard_form.either"

    def is_finished(self, line: Node) -> bool:
        return is_standard(line) or is_ordinary(line)


class AsAnOrdinaryNumber(InStandardForm):
    name = "standard_form.ordinary"

    def is_finished(self, line: Node) -> bool:
        return is_ordinary(line)

    def next(self, line: Node) -> Rewrite:
        if not (parts := parts_of(line)):
            return super().next(line)
        facts: Facts = {"front": decimal(parts[0]), "index": tree.number(parts[1]), "answer": abs(parts[1])}
        return Rewrite(f"standard_form.{'down' if parts[1] < 0 else 'up'}", line, decimal(size_of(line)), facts=facts)

    def still_needed(self, line: Node) -> str:
        return self.said("form") if parts_of(line) else ""


def size_of(node: Node) -> Fraction:
    return radical(node).number or Fraction(0)


def decimal(size: Fraction) -> Node:
    return tree.number(size, decimal=True)


def is_ordinary(node: Node) -> bool:
    return isinstance(node.operand if isinstance(node, tree.Negative) else node, tree.Number)


def is_standard(node: Node) -> bool:
    parts = parts_of(node)
    return bool(parts and 1 <= abs(parts[0]) < 10 and isinstance(tree.unsigned(node)[1], tree.Product))


def is_tens(node: Node) -> bool:
    return isinstance(node, tree.Power) and node.base == TEN


def parts_of(node: Node) -> tuple[Fraction, int] | None:
    """The front number and the index of a number times a power of ten."""
    sign, body = tree.unsigned(node)
    *front, last = tree.factors(body)
    index = last.exponent if isinstance(last, tree.Power) and is_tens(last) else ONE if front and last == TEN else None
    if (
        index is None
        or tree.whole(tree.unsigned(index)[1]) is None
        or len(front) > 1
        or not all(map(is_ordinary, front))
    ):
        return None
    return sign * size_of(times(*front)), int(size_of(index))


def standard_parts(size: Fraction) -> tuple[Fraction, int]:
    return size / Fraction(10) ** magnitude(size), magnitude(size)


def scaled(front: Fraction, index: int) -> Node:
    return _frame(front, tree.number(index))


def _frame(front: Fraction, index: Node) -> Node:
    return signed(1 if front > 0 else -1, times(decimal(abs(front)), tree.Power(TEN, index)))


def _adjusted(line: Node, front: Fraction, index: int) -> Rewrite:
    new, moved = standard_parts(front)
    facts: Facts = {"front": decimal(abs(front)), "answer": decimal(abs(new))}
    kind = "adjust" if moved else "no_front"
    return Rewrite(f"standard_form.{kind}", line, scaled(new, index + moved), _frame(new, BLANK), facts)


def _split(node: Node) -> tuple[list[Node], list[Node]]:
    """The factors that are powers of ten, after those that are not."""
    if isinstance(node, tree.Product):
        parts = [_split(factor) for factor in node.factors]
        return [each for part in parts for each in part[0]], [each for part in parts for each in part[1]]
    return ([], [node]) if is_tens(node) else ([node], [])


def _regrouped(piece: Node) -> Rewrite | None:
    if parts_of(piece) or not isinstance(piece, tree.Product | tree.Quotient | tree.Power) or is_tens(piece):
        return None
    halves = [_split(part) for part in tree.children(piece)]
    if not any(tens for _, tens in halves) or not all(is_ordinary(each) for fronts, _ in halves for each in fronts):
        return None
    if isinstance(piece, tree.Product):
        kind, (front, tens) = "multiply", (times(*half) for half in _split(piece))
    elif isinstance(piece, tree.Quotient):
        kind = "divide"
        front, tens = (
            tree.Quotient(times(*top), times(*bottom), signed=True) for top, bottom in zip(*halves, strict=True)
        )
    else:
        return _worked_out(piece, *(tree.Power(times(*half), piece.exponent) for half in halves[0]))
    if sum(map(is_tens, tree.pieces(tens))) < 2 or sum(bool(fronts) for fronts, _ in halves) < 2:
        return _worked_out(piece, front, tens)
    return Rewrite(f"standard_form.{kind}", piece, times(front, tens), times(front, BLANK))


def _regrouped_worked_out(piece: Node) -> Rewrite | None:
    if parts_of(piece) or not isinstance(piece, tree.Product):
        return None
    *front, tens = piece.factors
    is_sorted = TEN in tree.pieces(tens) and not any(is_tens(each) for part in front for each in tree.pieces(part))
    return _worked_out(piece, times(*front), tens) if is_sorted else None


def _worked_out(piece: Node, front: Node, tens: Node) -> Rewrite | None:
    one, index = standard_parts(size_of(tens))
    if one != 1 or not size_of(front) or not is_ordinary(decimal(size_of(front))):
        return None
    facts: Facts = {"tens": tens, "answer": tree.number(index)}
    return Rewrite("standard_form.work_out", piece, scaled(size_of(front), index), _frame(size_of(front), BLANK), facts)


def _added(piece: Node) -> Rewrite | None:
    found = [parts for term in tree.terms(piece) if (parts := parts_of(term))]
    if not isinstance(piece, tree.Sum) or len(found) < len(piece.terms) or not size_of(piece):
        return None
    highest = max(index for _, index in found)
    fronts = [front * Fraction(10) ** (index - highest) for front, index in found]
    if all(index == highest for _, index in found):
        result = scaled(sum(fronts, Fraction(0)), highest)
        facts: Facts = {"sum": tree.add(map(decimal, fronts)), "answer": decimal(sum(fronts, Fraction(0)))}
        return Rewrite("standard_form.add", piece, result, times(BLANK, tree.Power(TEN, tree.number(highest))), facts)
    result = tree.add(scaled(front, highest) for front in fronts)
    return Rewrite("standard_form.match", piece, result, facts={"tens": tree.Power(TEN, tree.number(highest))})
