"""A topic's way to rewrite an expression: when it is finished, and what a teacher would do next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import ClassVar

from tutoros_tui.maths.lines.rewrite import Rewrite
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.radicals import radical
from tutoros_tui.words import words

Law = Callable[[Node], Rewrite | None]


class Method(ABC):
    name: ClassVar[str]
    """Its topic and its table in that topic's methods.toml. A `@rule` of this shape is given the whole line."""

    def __init__(self, start: Node) -> None:
        self.start = start

    @abstractmethod
    def is_finished(self, line: Node) -> bool: ...

    @abstractmethod
    def next(self, line: Node) -> Rewrite | None:
        """For a true line that is not finished. A step's kind is its topic and its table in that topic's steps.toml."""

    def worth(self, line: Node) -> object:
        """Equal for two ways of writing the same thing."""
        return radical(line)

    def still_needed(self, line: Node) -> str:
        """For a line that looks like an answer, and lacks only the wanted form."""
        return ""

    def said(self, key: str, **facts: object) -> str:
        topic, _, table = self.name.partition(".")
        return str(words(f"topics/{topic}/methods")[table].get(key, "")).format(**facts)


def first_use(line: Node, *laws: Law) -> Rewrite | None:
    """The first of these laws that fits anywhere, used on the innermost piece that it fits."""
    places = list(_innermost_first(line, ()))
    for law in laws:
        for path, piece in places:
            if rewrite := law(piece):
                whole = rewrite.within(line, path)
                return replace(whole, result=flattened(whole.result), frame=flattened(whole.frame))
    return None


def flattened(node: Node) -> Node:
    """Without the brackets that putting one piece in place of another leaves behind."""
    node = tree.with_children(node, tuple(map(flattened, tree.children(node))))
    if isinstance(node, tree.Sum):
        return tree.add(term for part in node.terms for term in tree.terms(part))
    if isinstance(node, tree.Product) and not node.signed:
        is_jumbled = any(isinstance(factor, tree.Product | tree.Number) for factor in node.factors[1:])
        return tree.Product(node.factors, is_jumbled and not tree.brackets(node))
    return node


def _innermost_first(node: Node, path: tree.Path) -> Iterator[tuple[tree.Path, Node]]:
    for place, child in enumerate(tree.children(node)[: 1 if isinstance(node, tree.Power) else None]):
        yield from _innermost_first(child, (*path, place))
    yield path, node
