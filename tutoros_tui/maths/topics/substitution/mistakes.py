"""Mistakes in putting numbers in place of letters."""

from collections.abc import Callable, Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.substitution.kinds import Substituting


def _misread(question: Substituting, rewrite: Callable[[Node], Node | None]) -> Iterator[str]:
    """The numbers put in after every piece that can be misread has been, and then after each alone."""
    changes = {piece: new for piece in tree.pieces(question.expression) if (new := rewrite(piece))}
    for some in (changes, *({piece: new} for piece, new in changes.items())) if changes else ():
        yield show(tree.substituted(tree.substituted(question.expression, some), question.values))


def _is_side_by_side(piece: Node) -> bool:
    return isinstance(piece, tree.Product) and not piece.signed and not tree.brackets(piece)


@rule(Substituting)
def digits_put_side_by_side(question: Substituting) -> Iterator[str]:
    def joined(piece: Node) -> Node | None:
        digits = "".join(show(question.values.get(factor, factor)) for factor in tree.factors(piece))
        return tree.number(int(digits)) if _is_side_by_side(piece) and digits.isdecimal() else None

    return _misread(question, joined)


@rule(Substituting)
def side_by_side_added(question: Substituting) -> Iterator[str]:
    return _misread(question, lambda piece: tree.Sum(tree.factors(piece)) if _is_side_by_side(piece) else None)


@rule(Substituting)
def front_number_raised_too(question: Substituting) -> Iterator[str]:
    def raised(piece: Node) -> Node | None:
        match piece:
            case tree.Product((front, tree.Power(base, exponent))):
                return tree.Power(tree.Product((front, base)), exponent)
        return None

    return _misread(question, raised)


@rule(Substituting)
def negative_raised_without_brackets(question: Substituting) -> Iterator[str]:
    def unbracketed(piece: Node) -> Node | None:
        if isinstance(piece, tree.Power) and isinstance(value := question.values.get(piece.base), tree.Negative):
            return tree.Negative(tree.Power(value.operand, piece.exponent))
        return None

    return _misread(question, unbracketed)


@rule(Substituting)
def power_of_a_letter_multiplied(question: Substituting) -> Iterator[str]:
    return _misread(
        question, lambda piece: tree.Product(tree.children(piece), True) if isinstance(piece, tree.Power) else None
    )


@rule(Substituting)
def sign_of_the_value_dropped(question: Substituting) -> Iterator[str]:
    sizes = {letter: value.operand for letter, value in question.values.items() if isinstance(value, tree.Negative)}
    return _misread(question, sizes.get)


@rule(Substituting)
def values_mixed_up(question: Substituting) -> Iterator[str]:
    if len(question.values) == 2:
        yield show(
            tree.substituted(
                question.expression, dict(zip(question.values, reversed(question.values.values()), strict=True))
            )
        )
