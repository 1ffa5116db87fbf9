"""`f(3)` is read as f times 3. Here it becomes what the function makes of 3."""

import re
from collections.abc import Mapping

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read_as_set
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unreadable

DEFINITION = re.compile(r"([a-zA-Z])\(([a-z])\) *= *(.+)")
Functions = Mapping[str, tuple[tree.Letter, Node]]
"""By name, each one's letter and its rule."""
_MOST_PIECES = 200


def functions_in(definitions: list[str]) -> Functions:
    found = filter(None, map(DEFINITION.fullmatch, definitions))
    return {each[1]: (tree.Letter(each[2]), read_as_set(each[3])) for each in found}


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
