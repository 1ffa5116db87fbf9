"""`f(3)` is read as f times 3. Here it becomes what the function makes of 3."""

import re
from collections.abc import Mapping

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read, read_as_set
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unreadable

DEFINITION = re.compile(r"([a-zA-Z])\(([a-z])\) *= *(.+)")
Functions = Mapping[str, tuple[tree.Letter, Node]]
"""By name, each one's letter and its rule."""
_MOST_PIECES = 200


def definition_in(item: Item) -> str:
    found = DEFINITION.fullmatch(item.typed)
    if not (found and isinstance(item.node, tree.Relation) and slots.is_plain(item.node)):
        return ""
    return f"{found[1]}({found[2]}) = {show(item.node.right)}" if tree.letters(item.node.right) == {found[2]} else ""


def functions_in(definitions: list[str]) -> Functions:
    found = filter(None, map(DEFINITION.fullmatch, definitions))
    return {each[1]: (tree.Letter(each[2]), read_as_set(each[3])) for each in found}


def read_calls(text: str, functions: Functions) -> Node:
    """Each call is read as one thing, so `1/f(2)` divides by all of it and `f(3)²` squares what it gives."""
    closes: list[str] = []

    def bracketed(found: re.Match[str]) -> str:
        if found[0] == ")":
            return closes.pop() if closes else ")"
        closes.append("))" if found[0] != "(" else ")")
        return found[0] if found[0] == "(" else f"({found[0]}"

    return read(re.sub(rf"(?<![a-zA-Z])[{''.join(functions)}]+\(|[()]", bracketed, text))


def applied(node: Node, functions: Functions) -> Node:
    """A name takes what comes straight after it, so that `fg(2)` is f of g of 2."""
    if isinstance(node, tree.Letter) and node.name in functions:
        raise Unreadable("missing_after", node.span, text=node.name)
    if not isinstance(node, tree.Product) or not tree.letters(node) & functions.keys():
        return tree.with_children(node, tuple(applied(child, functions) for child in tree.children(node)))
    done: list[Node] = []
    for factor in reversed(node.factors):
        if isinstance(factor, tree.Letter) and factor.name in functions and done and not node.signed:
            letter, rule = functions[factor.name]
            done[0] = tree.substituted(rule, {letter: done[0]}) if done[0] != letter else rule
            if len(tree.pieces(done[0])) > _MOST_PIECES:
                raise Unreadable("too_many_terms", limit=_MOST_PIECES)
        else:
            done.insert(0, applied(factor, functions))
    return tree.multiply(done, signed=True)
