"""The register of mistakes, and the places in a line where each can happen."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.words import words

_USUAL_RANK = 50
"""A module of mistakes with a lower `RANK` is more specific, and wins a tie. Its word file orders its own."""

Rewriter = TypeVar("Rewriter", bound=Callable[..., Iterator[Any]])
_REWRITES: dict[str, tuple[object, Callable[..., Iterator[Any]]]] = {}
_MOST_TERMS_PAIRED = 8


class Rule(NamedTuple):
    id: str
    shape: object
    rewrite: Callable[..., Iterator[Any]]


class Site(NamedTuple):
    """A place where a mistake can be made."""

    shape: object
    parts: tuple[Node, ...]
    """What a rule of that shape is given."""
    put: Callable[[Node], Node]
    """The whole expression, with this place rewritten."""
    piece: Node
    """The place as a learner would point to it, sign included."""


def rule(shape: object) -> Callable[[Rewriter], Rewriter]:
    """Registers a rewrite under its function's name.

    The shape is a type of node, "term" (one with its sign), "bracket" (a term that holds one), "pair" (two terms of a
    sum), "line" (a relation, for which the rewrite also yields the piece to ask about), a wanted form (the whole
    expression), "link" or "sides" (the side across an equals sign), an operator's name, or a kind of question (for
    which the rewrite is given the question, and yields wrong answers as text).
    """

    def register(rewrite: Rewriter) -> Rewriter:
        _REWRITES[rewrite.__name__] = shape, rewrite
        return rewrite

    return register


@per_language()
def catalogue(in_lines: bool = False) -> dict[str, dict[str, Any]]:
    """Each mistake's name, question, teaching and examples, the most specific first.

    `in_lines` loads only the topics that set `MISTAKES_IN_LINES`, since a line of working needs no others.
    """
    found = plugins.topic_modules("mistakes", "MISTAKES_IN_LINES" if in_lines else "")
    ranked = sorted(found, key=lambda each: getattr(each[1], "RANK", _USUAL_RANK))
    return {name: said for path, _ in ranked for name, said in words(f"topics/{path}").items()}


@cache
def rules(in_lines: bool = True) -> tuple[Rule, ...]:
    return tuple(Rule(name, *_REWRITES[name]) for name in catalogue(in_lines))


@cache
def rules_for(shape: object) -> tuple[Rule, ...]:
    return tuple(rule for rule in rules() if rule.shape == shape)


def said_of(mistake: str) -> dict[str, Any]:
    """Empty for a lesson's own mistake."""
    return catalogue(in_lines=True).get(mistake) or catalogue().get(mistake, {})


def mistake_name(mistake: str) -> str:
    """A few words for a teacher. The id of a lesson's own mistake is spelled out as it stands."""
    known = said_of(mistake)
    return str(known["name"]) if known else mistake.replace("-", " ").replace("_", " ").capitalize()


def sites(root: Node, deep: bool = True) -> Iterator[Site]:
    """Outermost first. Without `deep`, only the root and its terms."""
    pending: list[tuple[tree.Path, Node]] = [((), root)]
    for path, term in pending:
        body_path, body = path, term
        while isinstance(body, tree.Negative | tree.Minus):
            body_path, body = (*body_path, 0), body.operand
        yield Site("term", (term,), partial(tree.replace_at, root, path), term)
        if tree.brackets(term):
            yield Site("bracket", (term,), partial(tree.replace_at, root, path), term)
        yield Site(
            body.operator if isinstance(body, tree.Applied) else type(body),
            (body,),
            partial(tree.replace_at, root, body_path),
            term,
        )
        if isinstance(body, tree.Sum):
            yield from _pairs(root, body_path, body)
        if deep or (term is root and isinstance(term, tree.Sum)):
            inner = tree.children(body)[:1] if isinstance(body, tree.Power) else tree.children(body)
            own_terms = isinstance(body, tree.Sum)
            pending += [((*body_path, n), child) for n, child in enumerate(inner) if own_terms or tree.children(child)]


def _pairs(root: Node, path: tree.Path, total: tree.Sum) -> Iterator[Site]:
    def put(first: int, second: int, new: Node) -> Node:
        kept = (new if place == first else term for place, term in enumerate(total.terms) if place != second)
        return tree.replace_at(root, path, tree.Sum(tuple(kept)))

    for first, second in combinations(range(min(len(total.terms), _MOST_TERMS_PAIRED)), 2):
        pair = total.terms[first], total.terms[second]
        yield Site("pair", pair, partial(put, first, second), tree.Sum(pair))


def whole_site(form: str, expression: Node) -> Site:
    return Site(form.partition(":")[0], (expression,), lambda new: new, expression)
