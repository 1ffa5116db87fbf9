"""Finds the known mistake that reproduces what a learner wrote."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from tutoros_tui.locales import per_language
from tutoros_tui.maths.lines.locate import Change, probe
from tutoros_tui.maths.mistakes.rules import Rule, Site, rules, rules_for, sites, whole_site
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import Rational
from tutoros_tui.maths.verdict import Refusal

_MOST_PIECES = 80
_PLACES_TO_TRUST = 2
_ONLY_SIGNS = ("sign_dropped", "sign_gained")


class Match(NamedTuple):
    id: str
    piece: Node
    """The part of the line above that was mishandled."""
    change: Change | None = None
    """What was rewritten, where the mistake is inside one side."""
    and_sign: bool = False
    """Whether the sign went wrong as well."""


class Attempt(NamedTuple):
    """What a changed piece would be worth after one mistake, and what the learner's is worth."""

    match: Match
    change: Change
    value: Rational
    target: Rational | None

    def reproduces(self, value: Rational) -> bool:
        """Exactly, or as read off a calculator: 7.6078 for 38.8/5.1."""
        written = tree.unsigned(self.change.new)[1]
        if isinstance(written, tree.Number) and written.places >= _PLACES_TO_TRUST and self.target:
            return bool(abs(value - self.target) * 10**written.places < 1)
        return value == self.target


def on_line(before: tree.Relation, after: tree.Relation) -> Match | None:
    """A mistake in what was done to both sides."""
    if len(tree.pieces(before)) > _MOST_PIECES:
        return None
    left, right = probe(after.left), probe(after.right)
    written = {(left, after.sign): right, (right, tree.TURNED[after.sign]): left}
    for rule in rules_for("line"):
        for new, piece in _safely(rule, before):
            if (other := written.get((probe(new.left), new.sign))) is not None and other == probe(new.right):
                return Match(rule.id, piece)
    return None


def possible_on(line: Node) -> list[str]:
    """Each mistake that would change this line, the most specific first."""
    if len(tree.pieces(line)) > _MOST_PIECES:
        return []
    sides = tree.children(line) if isinstance(line, tree.Relation) else (line,)
    places = [(site.shape, site.parts) for side in sides for site in sites(side)]
    places += [("line", (line,))] * isinstance(line, tree.Relation)
    return [rule.id for rule in rules() if any(rule.shape == shape and _safely(rule, *at) for shape, at in places)]


def by_confusion(shape: str, source: Node, written: Node, piece: Node) -> Match | None:
    """A mistake in which what is written comes from the wrong place."""
    for rule in rules_for(shape):
        if probe(written) in map(probe, _safely(rule, source)):
            return Match(rule.id, piece)
    return None


def in_piece(changes: list[Change], form: str = "") -> Match | None:
    """One slip in the piece that changed or in what holds it, or failing that, two."""
    if len(tree.pieces(changes[0].old)) > _MOST_PIECES:
        return None
    tried: list[Attempt] = []
    for attempt in _attempts(changes, form):
        if attempt.reproduces(attempt.value):
            return attempt.match
        if tree.brackets(attempt.match.piece) and (first := _made_twice(tried, attempt)):
            return first
        tried.append(attempt)
    slips = (attempt for attempt in tried if attempt.match.id not in (*_ONLY_SIGNS, "term_dropped"))
    return next((slip.match._replace(and_sign=True) for slip in slips if slip.reproduces(-slip.value)), None)


def _attempts(changes: list[Change], form: str) -> Iterator[Attempt]:
    places: dict[object, list[tuple[Site, Change, Rational | None]]] = defaultdict(list)
    for change in reversed(changes):
        target = probe(change.new)
        for site in (*sites(change.old, deep=change is changes[-1]), whole_site(form, change.old)):
            places[site.shape].append((site, change, target))
    # A piece that was copied but for a sign was never worked out, so it holds no mistake of working.
    copied = changes[-1].is_copy and not _holds_two_signs(changes[-1].old)
    for name, shape, rewrite in _rules_on(frozenset(places), copied):
        for site, change, target in places[shape]:
            # As in _safely, which is too slow to call for every rule at every place
            try:
                for new in rewrite(*site.parts):
                    if (value := probe(site.put(new))) is not None:
                        yield Attempt(Match(name, site.piece, change), change, value, target)
            except Refusal:
                continue


@per_language()
def _rules_on(shapes: frozenset[object], only_signs: bool) -> list[Rule]:
    return [rule for rule in rules() if rule.shape in shapes and (not only_signs or rule.id in _ONLY_SIGNS)]


def _holds_two_signs(term: Node) -> bool:
    """In `5 − (−3)` and `−(−3)` a change of sign is the working itself."""
    return isinstance(term, tree.Minus | tree.Negative) and isinstance(term.operand, tree.Negative)


def _safely(rule: Rule, *parts: Node) -> list[Any]:
    """A mistake that would divide by zero, or grow past a limit, is not one that was made."""
    try:
        return [*rule.rewrite(*parts)]
    except Refusal:
        return []


def _made_twice(tried: list[Attempt], second: Attempt) -> Match | None:
    """The same mistake in two terms, as when neither of two brackets is fully multiplied out."""
    change = second.change
    for first in takewhile(lambda first: first.match.id == second.match.id, reversed(tried)):
        pieces = [first.match.piece, second.match.piece]
        apart = first.change is change and sum(
            any(term is piece for piece in pieces) for term in tree.terms(change.old)
        )
        if (
            apart == 2
            and tree.brackets(first.match.piece)
            and first.reproduces(first.value + second.value - (probe(change.old) or 0))
        ):
            return first.match
    return None
