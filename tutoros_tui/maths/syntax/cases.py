"""A line that says several things at once: `x = 2 or x = 3`, `x = 1 ± √5`, `x = 2, y = 5`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.span import Span, spans_between
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.words import words

PLUS_OR_MINUS = "±"
_LABELS_AND_BRACES = re.compile(
    r"(?<=[a-zA-Z])(?:_?[12]|[₁₂])(?= *=)|^\s*(?:[a-zA-Z] *[=∈] *)?\{(?=[^{}]*\}[\s.]*$)|(?<=.)&"
)


class Case(NamedTuple):
    ways: tuple[Node, ...]
    """Two where it holds ±, and otherwise one."""

    def __str__(self) -> str:
        if (plus := show(self.ways[0])) == (minus := show(self.ways[-1])):
            return plus
        signs = (PLUS_OR_MINUS if one != other else one for one, other in _side_by_side(plus, minus))
        return "".join(signs)


@per_language()
def cases_in(text: str) -> tuple[Case, ...]:
    """Raises Unreadable."""
    for typed, sign in _spellings():
        text = typed.sub(sign, text)
    text = text.replace("}", " ") if "{" not in text else text
    if PLUS_OR_MINUS not in text:
        return tuple([Case((way,)) for way in items_in(text, Commas.LIST)])
    plus, minus = (items_in(text.replace(PLUS_OR_MINUS, sign), Commas.LIST) for sign in "+−")
    return tuple(Case(tuple(dict.fromkeys(ways))) for ways in zip(plus, minus, strict=True))


@per_language()
def _spellings() -> list[tuple[re.Pattern[str], str]]:
    signs = words("maths/solving")["signs"].items()
    return [*((re.compile(typed, re.IGNORECASE), sign) for sign, typed in signs), (_LABELS_AND_BRACES, " ")]


def either(*cases: object) -> str:
    return str(words("maths/solving")["or"]).join(show(case) if isinstance(case, Node) else str(case) for case in cases)


def lines_of(text: str) -> list[Span]:
    """A comma parts two cases here, and so never ends a line."""
    return spans_between(_line_break(), text, " ,.")


@per_language()
def _line_break() -> re.Pattern[str]:
    joiners = "|".join(words("maths/notes")["joiners"])
    return re.compile(rf"[\n→⇒⟹∴]|-+>|==>|\b(?:{joiners})\b", re.IGNORECASE)


def equations_in(line: Node) -> Iterator[tree.Relation]:
    """In `x = 6/2 = 3`, each number is said of the nearest side before it that holds a letter."""
    if isinstance(line, tree.Relation) and line.sign == "=":
        yield line
        return
    subject, *others = tree.children(line)
    for side in others:
        yield tree.Relation(subject, "=", side, span=line.span)
        subject = side if tree.letters(side) or not tree.letters(subject) else subject


def is_equality(line: Node) -> bool:
    return (isinstance(line, tree.Relation) and line.sign == "=") or (
        isinstance(line, tree.Chain) and set(line.signs) == {"="}
    )


def _side_by_side(plus: str, minus: str) -> Iterator[tuple[str, str]]:
    """A plus sign in front of a number is not printed, so there the minus has no partner."""
    place = 0
    for character in minus:
        is_unpaired = character == "−" and plus[place : place + 1] not in ("+", "−")
        yield ("+" if is_unpaired else plus[place : place + 1]), character
        place += not is_unpaired
