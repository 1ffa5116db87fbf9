"""The laws of indices, as steps."""

from abc import abstractmethod
from collections import defaultdict
from fractions import Fraction

from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite
from tutoros_tui.maths.lines.simplest import ONE, is_plain_index
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.radicals import ROOTS, radical


def index_of(power: tree.Power) -> Fraction:
    return radical(power.exponent).number or Fraction(0)


def indices_in(node: Node) -> dict[Node, Fraction]:
    """Each base of a term, with the index that it has once the laws are used."""
    match node:
        case tree.Power(base):
            scaled = [(base, index_of(node))]
        case tree.Applied(operand, name) if name in ROOTS:
            scaled = [(operand, Fraction(1, ROOTS[name]))]
        case tree.Product(factors):
            scaled = [(factor, Fraction(1)) for factor in factors]
        case tree.Quotient(top, bottom):
            scaled = [(top, Fraction(1)), (bottom, Fraction(-1))]
        case tree.Negative(operand) | tree.Minus(operand) if tree.letters(operand):
            scaled = [(operand, Fraction(1))]
        case _:
            return {} if node == ONE else {node: Fraction(1)}
    total: dict[Node, Fraction] = defaultdict(Fraction)
    for part, scale in scaled:
        for base, index in indices_in(part).items():
            total[base] += index * scale
    return total


class ByIndexLaws(Method):
    @abstractmethod
    def written(self, piece: Node) -> Node:
        """With every law used on it."""

    @abstractmethod
    def is_base(self, piece: Node) -> bool:
        """Whether powers of this are left as powers."""

    def by_a_law(self, line: Node) -> Rewrite | None:
        return first_use(line, _index_worked_out, self._power, self._product_or_quotient)

    def _power(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Power) or self.is_base(piece.base) or tree.brackets(piece):
            return None
        base, facts = piece.base, Facts(base=piece.base, index=piece.exponent)
        if not index_of(piece):
            return Rewrite("indices.zero", piece, ONE, facts=facts)
        if isinstance(base, tree.Power) and self.is_base(base.base):
            answer = tree.number(index_of(piece) * index_of(base))
            facts |= {"inner": base.base, "inner_index": base.exponent, "answer": answer}
            return Rewrite("indices.power_of_power", piece, self.written(piece), tree.Power(base.base, BLANK), facts)
        if not any(map(self.is_base, tree.pieces(base))):
            return None
        kind = "power_of_quotient" if isinstance(tree.unsigned(base)[1], tree.Quotient) else "power_of_product"
        return self._law(kind, piece, next(filter(self.is_base, indices_in(base)), None), facts)

    def _product_or_quotient(self, piece: Node) -> Rewrite | None:
        if not isinstance(piece, tree.Product | tree.Quotient) or tree.brackets(piece):
            return None
        bases = [base for part in tree.children(piece) for base in indices_in(part) if self.is_base(base)]
        if not (shared := next((base for base in bases if bases.count(base) > 1), None)):
            return None
        kind = "multiply" if isinstance(piece, tree.Product) else "divide"
        is_plain = all(index_of(power) >= 1 for power in tree.pieces(piece) if isinstance(power, tree.Power))
        return self._law(kind if is_plain and indices_in(piece)[shared] > 0 else f"{kind}_any", piece, shared, Facts())

    def _law(self, kind: str, piece: Node, base: Node | None, facts: Facts) -> Rewrite:
        result = self.written(piece)
        powers = (each for each in tree.walk(result) if isinstance(each[1], tree.Power) and each[1].base == base)
        path = next((path for path, _ in powers), None)
        frame = BLANK if path is None else tree.replace_at(result, (*path, 1), BLANK)
        facts |= {"inner": base, "answer": tree.number(indices_in(piece)[base])} if base else {}
        return Rewrite(f"indices.{kind}", piece, result, frame, facts)


def _index_worked_out(piece: Node) -> Rewrite | None:
    if not isinstance(piece, tree.Power) or is_plain_index(piece.exponent):
        return None
    result, frame = (tree.Power(piece.base, new) for new in (tree.number(index_of(piece)), BLANK))
    return Rewrite("indices.index", piece, result, frame, {"index": piece.exponent})
