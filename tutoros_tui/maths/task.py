"""What is being asked: a relation to solve for a letter, or an expression to bring to a finished form."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import Algebra, algebra_of
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.solutions import Solutions, solutions
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Unsupported

_INSTRUCTION = re.compile(r"^\s*(?:solve|simplify|expand|work out|calculate|evaluate)\b:?", re.IGNORECASE)
_SUBJECT = re.compile(r",?\s+for\s+([a-zA-Z])\s*\.?\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class Task:
    start: Node
    unknown: str | None = None
    """The letter to solve for. None when the task is to simplify."""
    form: str = "simplest"
    """The form that a simplified answer must take."""

    @cached_property
    def letters(self) -> frozenset[str]:
        return tree.letters(self.start)

    @cached_property
    def algebra(self) -> Algebra:
        return algebra_of(self.letters)

    @cached_property
    def decimal(self) -> bool:
        """A problem set in decimals is worked in decimals."""
        return tree.has_decimals(self.start)

    @cached_property
    def solutions(self) -> Solutions:
        assert isinstance(self.start, tree.Relation) and self.unknown
        return solutions(self.start, self.unknown, self.algebra)


@lru_cache(maxsize=64)
def read_task(text: str, *, unknown: str | None = None, form: str | None = None) -> Task:
    """Reads a problem, with any instruction around it: `solve v = u + at for t`."""
    text = _INSTRUCTION.sub("", text)
    if named := _SUBJECT.search(text):
        text, unknown = text[: named.start()], named[1]
    start = read(text)
    if isinstance(start, tree.Chain):
        raise Unsupported("chain_problem")
    if not isinstance(start, tree.Relation):
        return Task(start, form=form or "simplest")
    names = sorted(tree.letters(start))
    if not names:
        raise Unsupported("no_unknown")
    if unknown not in names and len(names) > 1:
        raise Unsupported("which_letter", line=show(start), letter=names[-1])
    return Task(start, unknown if unknown in names else names[0])
