"""The replies to a question about a piece of a line, where they depend on that piece."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from tutoros_tui.maths.lines.locate import probe
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_MOST_TRIED = 24


def expected(table: Mapping[str, Any] | None, facts: Mapping[str, str], piece: Node, line: Node) -> Expects:
    """A word file may name any of the step's own facts, or one of the lists below."""
    lists: dict[str, Callable[[], list[str]]] = {
        "{side}": lambda: _side_of_zero(piece, 1),
        "{other_side}": lambda: _side_of_zero(piece, -1),
        "{divisors}": lambda: _divisors(facts.get("answer", "")),
        "{multiples}": lambda: _multiples(facts["common"]),
        "{place}": lambda: _place(facts.get("answer", "")),
        "{alike}": lambda: [show(piece), *_alike(line)],
    }

    def replies(entry: str) -> list[str]:
        with suppress(KeyError, Refusal):
            return lists[entry]() if entry in lists else [entry.format(**facts)]
        return []

    listed = {key: [reply for entry in entries for reply in replies(entry)] for key, entries in (table or {}).items()}
    return Expects(*(tuple(dict.fromkeys(listed.get(key, ()))) for key in ("right", "wrong")))


def _side_of_zero(piece: Node, way: int) -> list[str]:
    """With letters, it is the sign that the term will be written with."""
    value = probe(piece)
    if not value:
        return []
    return list(words("maths/steps")["heard"]["above" if value * way > 0 else "below"])


def _divisors(highest: str) -> list[str]:
    number = int(highest) if highest.isdecimal() else 0
    return [*filter(None, [highest]), *(str(each) for each in range(2, _MOST_TRIED) if number and not number % each)]


def _multiples(lowest: str) -> list[str]:
    return [str(int(lowest) * times) for times in range(2, _MOST_TRIED // 2)] if lowest.isdecimal() else []


def _place(bottom: str) -> list[str]:
    names = words("maths/steps")["heard"]["places"]
    return [*filter(None, [bottom]), *names[len(bottom) - 2 : len(bottom) - 1]]


def _alike(line: Node) -> list[str]:
    """Each kind of term that a side has more than one of, and its letter."""
    kinds: dict[tuple[Node, frozenset[Node]], list[Node]] = defaultdict(list)
    for side in tree.children(line) if isinstance(line, tree.Relation) else (line,):
        for term in tree.terms(side):
            factors = (tree.unsigned(factor)[1] for factor in tree.factors(tree.unsigned(term)[1]))
            kinds[side, frozenset(filter(tree.letters, factors))].append(term)
    shared = {letters: terms for (_, letters), terms in kinds.items() if len(terms) > 1}
    names = (show(name) for letters in shared if len(letters) == 1 for name in letters)
    return [*(show(tree.add(terms)) for terms in shared.values()), *names]
