"""One small change to an expression."""

from dataclasses import dataclass, field, replace

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

BLANK = tree.Letter("□")
Facts = dict[str, Node | int | str]


@dataclass(frozen=True)
class Rewrite:
    kind: str
    """A table in steps.toml."""
    piece: Node
    """The part that is worked on."""
    result: Node
    frame: Node = BLANK
    """The result with a blank in it."""
    facts: Facts = field(default_factory=dict)
    """For the wording. With an `answer` among them, the kind's smaller question is asked."""

    def within(self, outer: Node, path: tree.Path) -> "Rewrite":
        result, frame = (tree.replace_at(outer, path, new) for new in (self.result, self.frame))
        return replace(self, result=result, frame=frame)

    def among(self, before: tuple[Node, ...], after: tuple[Node, ...]) -> "Rewrite":
        """The same change to some terms of a sum, which may become more terms or fewer."""
        result, frame = (_spliced(before, tree.terms(new), after) for new in (self.result, self.frame))
        return replace(self, result=result, frame=frame)


def signed(sign: int, body: Node) -> Node:
    return body if sign > 0 else tree.negate(body)


def fraction(top: Node | int, bottom: Node | int) -> Node:
    """As written, not reduced, with any sign in front."""
    sign, top = tree.unsigned(tree.number(top) if isinstance(top, int) else top)
    return signed(sign, tree.Quotient(top, tree.number(bottom) if isinstance(bottom, int) else bottom))


def last_blanked(node: Node) -> Node:
    """`3x − 6` as `3x − □`."""
    *kept, last = tree.terms(node)
    return tree.add((*kept, signed(tree.unsigned(last)[0], BLANK))) if kept else BLANK


def _spliced(before: tuple[Node, ...], new: tuple[Node, ...], after: tuple[Node, ...]) -> Node:
    zero = new == (tree.number(0),) and any(map(tree.letters, (*before, *after)))
    return tree.add((*before, *(() if zero else new), *after))
