"""What may fill a `{slot}` in a pattern. A topic can make its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.questions.vocabulary import is_ordinary, short_words
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import units

_MOST_LISTED = 40


@dataclass(frozen=True)
class Slot:
    takes: Callable[[Item], str]
    """The fact that an item gives, or nothing if it does not fit."""
    fewest: int = 1
    most: int = 1
    unbroken: bool = False
    """Only commas and "and" may part its items, so "2 pupils scored 5" is no list."""
    takes_run: Callable[[Sequence[Item]], str] | None = None
    """In place of `takes`, for a slot that reads several items together by a grammar of its own."""
    within: Callable[[Item], bool] = bool


def maths(fits: Callable[[Node], object]) -> Slot:
    return Slot(lambda item: show(item.node) if item.node and fits(item.node) else "")


def many(slot: Slot, fewest: int = 2, unbroken: bool = False) -> Slot:
    return replace(slot, fewest=fewest, most=_MOST_LISTED, unbroken=unbroken)


def run(takes: Callable[[Sequence[Item]], str], within: Callable[[Item], bool] = bool) -> Slot:
    """A run ends before the first item that cannot be `within` it, which saves trying every longer one."""
    return Slot(lambda _: "", most=_MOST_LISTED, takes_run=takes, within=within)


def amount(*dimensions: str, bare: bool = False) -> Slot:
    """A number with a unit of one of these dimensions, or of any. With `bare`, a plain number will do too."""

    def fits(node: Node) -> bool:
        parts = [tree.unsigned(term)[1] for term in tree.terms(node)]
        measured = [part for part in parts if isinstance(part, tree.Measured) and is_a_number(part.operand)]
        is_right = all(not dimensions or units.dimension(part.unit) in dimensions for part in measured)
        return (len(measured) == len(parts) and is_right) or (bare and is_plain_number(node))

    return maths(fits)


def is_plain(node: Node) -> bool:
    """With no unit, point or blank in it."""
    return BLANK not in tree.letters(node) and not any(
        isinstance(piece, tree.Measured | tree.Point) for piece in tree.pieces(node)
    )


def is_expression(node: Node) -> bool:
    return is_plain(node) and not isinstance(node, tree.Relation | tree.Chain)


def _term_in(item: Item) -> str:
    """`xy` may be a word, so the kind must check that these letters are its own."""
    if item.node:
        return show(item.node) if is_expression(item.node) and tree.letters(item.node) - {tree.PI} else ""
    is_letters = item.typed.isascii() and item.typed.isalpha() and len(set(item.typed)) == len(item.typed) in (2, 3)
    return item.typed if is_letters and item.typed.lower() not in short_words() else ""


def is_plain_number(node: Node) -> bool:
    return is_expression(node) and not isinstance(tree.unsigned(node)[1], tree.Percent) and is_a_number(node)


NUMBER = maths(is_plain_number)
WHOLE = maths(lambda node: tree.whole(node) is not None)
PERCENT = maths(lambda node: isinstance(node, tree.Percent) and is_plain_number(node.operand))
EXPRESSION = maths(is_expression)
IN_LETTERS = Slot(_term_in)
RELATION = maths(lambda node: isinstance(node, tree.Relation) and is_plain(node))
LETTER = maths(lambda node: isinstance(node, tree.Letter) and node.name not in (tree.PI, BLANK))
RATIO = maths(lambda node: isinstance(node, tree.Ratio) and is_plain(node))
POINT = maths(lambda node: isinstance(node, tree.Point) and all(map(is_plain_number, node.parts)))
UNIT = Slot(lambda item: item.unit)
NOUN = Slot(lambda item: item.word if not item.node and not item.unit and is_ordinary(item.word) else "")
"""Any ordinary noun or name. Where a pattern has the same slot twice, it must be the same word."""
