"""A line of maths as cells, with its fractions stacked."""

from dataclasses import dataclass

from tutoros_tui.figures.picture import Picture, Row, Run, width_of
from tutoros_tui.maths import tree
from tutoros_tui.maths.printer import is_stacked, layout
from tutoros_tui.maths.tree import Node, Span


@dataclass(frozen=True)
class Block:
    rows: Picture
    base: int = 0
    """The row that signs sit on."""

    @property
    def width(self) -> int:
        return width_of(self.rows[0])


def typeset(node: Node, role: str = "", mark: Span | None = None, marked: str = "focus", stack: bool = True) -> Block:
    """Whatever was read from inside `mark` takes the role `marked`."""

    def inside(start: int, end: int) -> bool:
        return mark is not None and mark[0] <= start and end <= mark[1]

    def inner(child: Node) -> Block:
        return typeset(child, role, mark, marked, stack)

    if inside(*node.span):
        role = marked
    if stack and isinstance(node, tree.Quotient) and is_stacked(node):
        return _stacked(inner(node.top), inner(node.bottom), role)
    if stack and isinstance(node, tree.Mixed):
        return beside(
            [text(f"{node.whole} ", role), _stacked(text(str(node.top), role), text(str(node.bottom), role), role)]
        )
    parts = layout(node)
    if stack and isinstance(node, tree.Product) and is_stacked(node.factors[0]) and not node.signed:
        parts = [parts[1], " ", *parts[3:]]
    blocks = []
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        if isinstance(part, Node):
            blocks.append(inner(part))
        elif part == " + " and isinstance(following, Node) and inside(*following.span) and mark[0] == following.span[0]:  # type: ignore[index]
            blocks += [text(" ", role), text("+ ", marked)]
        elif isinstance(node, tree.Relation) and mark and node.left.span[1] <= mark[0] < mark[1] <= node.right.span[0]:
            blocks.append(text(part, marked))
        else:
            blocks.append(text(part + " " * (stack and part == "−" and is_stacked(tree.children(node)[0])), role))
    return beside(blocks)


def text(words: str, role: str = "") -> Block:
    return Block(((Run(words, role),),))


def beside(blocks: list[Block]) -> Block:
    base = max(block.base for block in blocks)
    height = base + max(len(block.rows) - block.base for block in blocks)
    rows = (tuple(run for block in blocks for run in _row(block, index - base)) for index in range(height))
    return Block(tuple(rows), base)


def _row(block: Block, from_base: int) -> Row:
    index = block.base + from_base
    return block.rows[index] if 0 <= index < len(block.rows) else (Run(" " * block.width),)


def _stacked(top: Block, bottom: Block, role: str) -> Block:
    width = max(top.width, bottom.width)

    def centred(block: Block) -> Picture:
        spare = width - block.width
        return tuple((Run(" " * (spare // 2)), *row, Run(" " * (spare - spare // 2))) for row in block.rows)

    return Block((*centred(top), (Run("─" * width, role),), *centred(bottom)), len(top.rows))
