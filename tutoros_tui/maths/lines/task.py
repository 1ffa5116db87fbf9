"""What is being asked: a relation to solve for a letter, or an expression to bring to a finished form."""

import re
from dataclasses import dataclass
from functools import cached_property

from tutoros_tui.locales import per_language
from tutoros_tui.maths.lines.solutions import NO_NUMBER, Solutions, denominators, solutions
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read, read_as_set
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import Algebra, algebra_of
from tutoros_tui.maths.verdict import Unsupported

FORMS = ("decimal", "expanded", "factored", "fraction", "improper", "mixed", "percent", "ratio", "simplest")
_ANY_LETTER = "x"
_FRACTION_FORMS = ("fraction", "mixed", "improper", "denominator")


@dataclass(frozen=True)
class Task:
    start: Node
    unknown: str | None = None
    """The letter to solve for. None when the task is to simplify."""
    form: str = "simplest"
    """The form that the answer must take: one of FORMS, or `denominator:12`."""

    @cached_property
    def letters(self) -> frozenset[str]:
        return tree.letters(self.start)

    @cached_property
    def algebra(self) -> Algebra:
        return algebra_of(self.letters)

    @cached_property
    def decimal(self) -> bool:
        """A problem set in decimals is worked in decimals."""
        return tree.has_decimals(self.start) and not self.form.startswith(_FRACTION_FORMS)

    @cached_property
    def denominator(self) -> int | None:
        _, _, wanted = self.form.partition(":")
        return int(wanted) if wanted else None

    @cached_property
    def solutions(self) -> Solutions:
        assert isinstance(self.start, tree.Relation) and self.unknown
        return solutions(self.start, self.unknown)

    def solutions_of(self, line: tree.Relation) -> Solutions:
        """A value that the problem's own denominators rule out may stand on a line until it is struck off."""
        barred = denominators(self.start, self.unknown or "") if self.solutions is NO_NUMBER else ()
        return solutions(line, self.unknown or "", barred)


@per_language(16)
def read_task(text: str, *, unknown: str | None = None, form: str | None = None) -> Task:
    """From bare maths. A question with words round it is for `maths/questions`."""
    return task_for(read_as_set(text), unknown, form)


def task_for(line: Node, unknown: str | None = None, form: str | None = None) -> Task:
    start, form = _in_one_case(line), form or "simplest"
    if form not in FORMS and not re.fullmatch("denominator:[1-9][0-9]{0,8}", form):
        raise Unsupported("no_such_form", form=form[:40], forms=", ".join(FORMS))
    if isinstance(start, tree.Chain):
        raise Unsupported("chain_problem")
    if not isinstance(start, tree.Relation):
        return Task(start, form="ratio" if isinstance(start, tree.Ratio) and form == "simplest" else form)
    return Task(start, _subject(start, unknown), form)


def read_line_as_task(text: str, *, unknown: str | None = None, form: str | None = None) -> Task:
    """Any line of working as the start of the rest, even one such as `3 = 5` that the letter has left."""
    try:
        return read_task(text, unknown=unknown, form=form)
    except Unsupported:
        start = read(text)
        if isinstance(start, tree.Relation) and not tree.letters(start):
            return Task(start, _ANY_LETTER)
        if not isinstance(start, tree.Chain) or set(start.signs) != {"="}:
            raise
    varying = [side for side in start.sides[:-1] if tree.letters(side)]
    last_link = tree.Relation(varying[0], "=", start.sides[-1]) if varying else start.sides[-1]
    return read_task(show(last_link), unknown=unknown, form=form)


def _subject(start: Node, named: str | None) -> str:
    names = sorted(tree.letters(start) - {tree.PI})
    if not names:
        raise Unsupported("no_unknown")
    for name in (named, named.swapcase()) if named else ():
        if name in names:
            return name
    if len(names) > 1:
        raise Unsupported("which_letter", line=show(start), letter=names[-1])
    return names[0]


def _in_one_case(start: Node) -> Node:
    """In `3X + 5 = x + 9` the capital is a slip of the keys. Beside other letters, as in `A = a + b`, it is not."""
    names = tree.letters(start)
    if len(names) == 2 and len({name.lower() for name in names}) == 1:
        return tree.renamed(start, {name: name.lower() for name in names})
    return start
