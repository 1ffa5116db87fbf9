"""Simplifying surds, and working towards a rounded value that has roots in it."""

from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction, signed
from tutoros_tui.maths.lines.simplest import ONE, Style
from tutoros_tui.maths.mistakes.parts import times
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.radical_sums import collected, opened
from tutoros_tui.maths.values.radicals import ROOTS, is_root, radical
from tutoros_tui.maths.values.reals import exact

_LARGEST_JOINED = 400
"""Roots with a larger product are easier simplified one at a time."""


class Surds(Method):
    name = "surds.simplest"

    def __init__(self, start: Node, expanded: bool = False) -> None:
        super().__init__(start)
        is_a_fraction = isinstance(tree.unsigned(start)[1], tree.Quotient)
        self.style = Style(surds=True, decimal=tree.has_decimals(start), factored=is_a_fraction and not expanded)

    def is_finished(self, line: Node) -> bool:
        return self.style.is_finished(line)

    def next(self, line: Node) -> Rewrite:
        laws = (
            self._top_and_bottom,
            self._joined,
            self._divided,
            self._rooted_term,
            self._root,
            self._term,
            self._opened,
        )
        return first_use(line, *laws, self._rationalised, self._cancelled) or collected(line, self.style)

    def still_needed(self, line: Node) -> str:
        if replace(self.style, surds=False).is_finished(line):
            return self.said("rationalise")
        lone = split(line)
        return self.said("further") if lone and self.style.is_simplest(lone[1].operand) else ""

    def _opened(self, piece: Node) -> Rewrite | None:
        return opened(piece, self.style)

    def _top_and_bottom(self, piece: Node) -> Rewrite | None:
        """After both have been multiplied to clear a root."""
        if not (
            isinstance(piece, tree.Quotient) and isinstance(piece.bottom, tree.Product) and _has_root(piece.bottom)
        ):
            return None
        top, bottom = piece.top, self.style.written(piece.bottom)
        if _has_root(bottom) or tree.factors(top)[-1] != piece.bottom.factors[-1]:
            return None
        result, frame = (fraction(self.style.written(top), new) for new in (bottom, BLANK))
        result = self.style.written(top) if bottom == ONE else result
        return Rewrite("surds.top_and_bottom", piece, result, frame, {"bottom": piece.bottom, "answer": bottom})

    def _joined(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Product) or tree.brackets(piece):
            return None
        factors = _flat(piece)
        roots = [factor for factor in factors if isinstance(factor, tree.Applied) and is_root(factor)]
        if len(roots) < 2 or len({root.operator for root in roots}) > 1:
            return None
        inside = self.style.written(times(*(root.operand for root in roots)))
        if len(roots) == ROOTS[roots[0].operator] and len(set(roots)) == 1:
            facts: Facts = {"root": roots[0], "answer": roots[0].operand, "copies": times(*roots)}
            return Rewrite("surds.same_root", piece, self.style.written(piece), facts=facts)
        is_large = any(abs(size) > _LARGEST_JOINED for size in radical(inside).terms.values())
        if (is_large and not all(map(self.style.is_simplest, roots))) or any(radical(root).number for root in roots):
            return None
        front = self.style.written(times(*(factor for factor in factors if not is_root(factor))))
        result, frame = (_in_front(front, tree.Applied(new, roots[0].operator)) for new in (inside, BLANK))
        return Rewrite("surds.multiply", piece, result, frame, {"answer": inside})

    def _divided(self, piece: Node) -> Rewrite | None:
        if not (isinstance(piece, tree.Quotient) and (top := split(piece.top)) and (bottom := split(piece.bottom))):
            return None
        inside = self.style.written(fraction(top[1].operand, bottom[1].operand))
        is_no_simpler = inside == fraction(top[1].operand, bottom[1].operand)
        is_ready = all(self.style.is_simplest(root.operand) for _, root in (top, bottom))
        if top[1].operator != bottom[1].operator or is_no_simpler or not is_ready:
            return None
        front = self.style.written(fraction(top[0], bottom[0]))
        result, frame = (_in_front(front, tree.Applied(new, top[1].operator)) for new in (inside, BLANK))
        return Rewrite("surds.divide", piece, result, frame, {"answer": inside})

    def _root(self, root: Node) -> Rewrite | None:
        if not (isinstance(root, tree.Applied) and is_root(root)) or self.style.is_simplest(root):
            return None
        inside, result, degree = root.operand, self.style.written(root), root.operator.partition("_")[0]
        if isinstance(inside, tree.Product) and inside.signed and _is_perfect(inside.factors[0], root.operator):
            front = tree.Applied(inside.factors[0], root.operator)
            facts: Facts = {"root": front, "answer": self.style.written(front)}
            rest = tree.Applied(times(*inside.factors[1:]), root.operator)
            return Rewrite("surds.take_out", root, result, tree.Product((BLANK, rest)), facts)
        if not self.style.is_simplest(inside):
            result, frame = (tree.Applied(new, root.operator) for new in (self.style.written(inside), BLANK))
            return Rewrite("surds.inside", root, result, frame, {"operand": inside})
        if not _has_root(result):
            return Rewrite(root.operator, root, result, facts={"operand": inside})
        if isinstance(inside, tree.Quotient):
            top, bottom = (part if part == ONE else tree.Applied(part, root.operator) for part in tree.children(inside))
            return Rewrite("surds.fraction", root, fraction(top, bottom), fraction(top, BLANK))
        if not (parts := split(result)):
            return Rewrite("expressions.numbers", root, result)
        perfect = self.style.written(tree.Power(parts[0], tree.number(ROOTS[root.operator])))
        result, frame = (tree.Applied(times(new, parts[1].operand), root.operator) for new in (perfect, BLANK))
        return Rewrite(f"surds.{degree}_factor", root, result, frame, {"operand": inside, "answer": perfect})

    def _rooted_term(self, piece: Node) -> Rewrite | None:
        return self._term(piece) if _has_root(piece) else None

    def _term(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Product | tree.Power) or tree.brackets(piece) or self.style.is_simplest(piece):
            return None
        if not all(map(self.style.is_simplest, filter(is_root, tree.pieces(piece)))):
            return None
        if any(isinstance(part, tree.Quotient) and _has_root(part.bottom) for part in tree.pieces(piece)):
            return None
        kind = "surds.power" if isinstance(piece, tree.Power) and _has_root(piece) else "expressions.numbers"
        return Rewrite(kind, piece, self.style.written(piece))

    def _rationalised(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Quotient) or not _has_root(bottom := piece.bottom):
            return None
        if isinstance(bottom, tree.Sum) and not self.style.is_simplest(bottom):
            return collected(bottom, self.style).within(piece, (1,))
        if isinstance(bottom, tree.Sum) and len(bottom.terms) == 2:
            kind, by = "surds.conjugate", tree.add((bottom.terms[0], tree.negate(bottom.terms[1])))
        elif (parts := split(bottom)) and parts[1].operator == "square_root":
            kind, by = "surds.rationalise", parts[1]
        else:
            return None
        result, frame = (tree.Quotient(times(piece.top, new), times(bottom, new)) for new in (by, BLANK))
        return Rewrite(kind, piece, result, frame, {"bottom": bottom, "answer": by})

    def _cancelled(self, piece: Node) -> Rewrite | None:
        is_ready = isinstance(piece, tree.Quotient) and all(map(self.style.is_simplest, tree.children(piece)))
        if not is_ready or self.style.is_simplest(piece):
            return None
        return Rewrite("surds.cancel", piece, self.style.written(piece))


class Measured(Method):
    """The working is left to the learner's calculator, since all that is wanted is a rounded value."""

    name = "surds.rounded"

    def worth(self, line: Node) -> object:
        return exact(line)

    def is_finished(self, line: Node) -> bool:
        return False

    def next(self, line: Node) -> Rewrite | None:
        return first_use(line, _inside_worked_out)


def split(term: Node) -> tuple[Node, tree.Applied] | None:
    """What stands in front of a term's one root, and the root."""
    *front, last = _flat(term)
    if not isinstance(last, tree.Applied) or not is_root(last) or any(map(_has_root, front)) or tree.brackets(term):
        return None
    return times(*front), last


def _inside_worked_out(root: Node) -> Rewrite | None:
    if not (isinstance(root, tree.Applied) and is_root(root)) or not isinstance(size := exact(root.operand), Fraction):
        return None
    if (inside := tree.number(size, tree.has_decimals(root))) == root.operand:
        return None
    result, frame = (tree.Applied(new, root.operator) for new in (inside, BLANK))
    return Rewrite("surds.inside", root, result, frame, {"operand": root.operand})


def _flat(term: Node) -> list[Node]:
    sign, body = tree.unsigned(term)
    factors = [each for factor in body.factors for each in _flat(factor)] if isinstance(body, tree.Product) else [body]
    return factors if sign > 0 else [tree.Negative(ONE), *factors]


def _in_front(front: Node, root: Node) -> Node:
    sign, size = tree.unsigned(front)
    return signed(sign, root if size == ONE else tree.Product((*tree.factors(size), root)))


def _has_root(node: Node) -> bool:
    return any(map(is_root, tree.pieces(node)))


def _is_perfect(inside: Node, operator: str) -> bool:
    is_positive = all(size > 0 for size in radical(inside).terms.values()) or operator == "cube_root"
    return (
        is_positive
        and not tree.brackets(inside)
        and not _has_root(Style(surds=True).written(tree.Applied(inside, operator)))
    )
