"""A line of maths as cells, with its fractions stacked and its brackets as tall as what they hold."""

from dataclasses import dataclass, replace

from tutoros_tui.figures.picture import Picture, Row, Run, centred, width_of
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import is_stacked, layout
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.regional import in_local_notation
from tutoros_tui.words import printable

_TALL_BRACKETS = {"(": ("╭│╰", "/|\\"), ")": ("╮│╯", "\\|/")}


@dataclass(frozen=True)
class Block:
    rows: Picture
    base: int = 0
    """The row that signs sit on."""

    @property
    def width(self) -> int:
        return width_of(self.rows[0])


@dataclass(frozen=True)
class Pen:
    """Whatever was read from inside `mark` takes the role `marked`."""

    role: str = ""
    mark: Span | None = None
    marked: str = "focus"
    ascii_only: bool = False

    def write(self, text: str) -> Block:
        return Block(((Run(printable(text, self.ascii_only), self.role),),))

    def at(self, start: int, end: int) -> "Pen":
        return replace(self, role=self.marked) if self.mark and self.mark[0] <= start and end <= self.mark[1] else self


def typeset(node: Node, pen: Pen) -> Block:
    pen = pen.at(*node.span)
    if isinstance(node, tree.Quotient) and is_stacked(node):
        return _stacked(typeset(node.top, pen), typeset(node.bottom, pen), pen)
    if isinstance(node, tree.Mixed):
        return beside(
            [pen.write(f"{node.whole} "), _stacked(pen.write(str(node.top)), pen.write(str(node.bottom)), pen)]
        )
    parts = layout(node)
    if isinstance(node, tree.Product) and not node.signed and is_stacked(node.factors[0]):
        parts = [parts[1], " ", *parts[3:]]
    blocks = [typeset(part, pen) if isinstance(part, Node) else pen.write(in_local_notation(part)) for part in parts]
    for index, part in enumerate(parts):
        if isinstance(part, str):
            blocks[index] = _sign(node, parts, blocks, index, pen)
    return beside(blocks)


def beside(blocks: list[Block]) -> Block:
    base = max(block.base for block in blocks)
    height = base + max(len(block.rows) - block.base for block in blocks)
    rows = (tuple(run for block in blocks for run in _row(block, index - base)) for index in range(height))
    return Block(tuple(rows), base)


def _sign(node: Node, parts: list[str | Node], blocks: list[Block], index: int, pen: Pen) -> Block:
    """A sign or bracket, fitted to its neighbours."""
    sign, following = str(parts[index]), parts[min(index + 1, len(parts) - 1)]
    if sign in _TALL_BRACKETS:
        return _bracket(sign, blocks[index + (1 if sign == "(" else -1)], pen)
    if isinstance(node, tree.Power) and index == len(parts) - 1:
        return replace(blocks[index], base=blocks[index - 1].base)
    if sign == "−" and isinstance(following, Node) and is_stacked(tree.factors(following)[0]):
        return pen.write("− ")
    if sign == " + " and isinstance(following, Node) and pen.mark and pen.mark[0] == following.span[0]:
        return beside([pen.write(" "), pen.at(*following.span).write("+ ")])
    if isinstance(node, tree.Relation) and pen.mark and node.left.span[1] <= pen.mark[0] < node.right.span[0]:
        marked = pen.mark[1] <= node.right.span[0]
        return pen.at(*pen.mark).write(sign) if marked else blocks[index]
    return blocks[index]


def _bracket(sign: str, held: Block, pen: Pen) -> Block:
    if len(held.rows) == 1:
        return pen.write(sign)
    pieces = _TALL_BRACKETS[sign][pen.ascii_only]
    column = pieces[0] + pieces[1] * (len(held.rows) - 2) + pieces[2]
    return Block(tuple((Run(piece, pen.role),) for piece in column), held.base)


def _row(block: Block, from_base: int) -> Row:
    index = block.base + from_base
    return block.rows[index] if 0 <= index < len(block.rows) else (Run(" " * block.width),)


def _stacked(top: Block, bottom: Block, pen: Pen) -> Block:
    """The bar overhangs, so that it cannot be taken for a minus sign."""
    width = max(top.width, bottom.width) + 2
    rows = (*centred(top.rows, width), *pen.write("─" * width).rows, *centred(bottom.rows, width))
    return Block(rows, len(top.rows))
