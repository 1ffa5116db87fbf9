"""What a piece of prose claims in maths, and whether each claim is true."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from tutoros_tui.kernel.mentions import Mention, in_symbols, maths_in
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.algebra import algebra_of
from tutoros_tui.maths.values.arithmetic import COMPARE, links
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.values.rounding import is_rounded, rounded
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_TRAILS_OFF = re.compile(r"([-−]?[0-9]+\.[0-9]+)(?:…|\.\.+)$")
_ROUGHLY = Fraction(1, 2)
"""How far out an estimate may be, as a share of the value. Rounding each number to one figure can lose that much."""


def unknowns(node: tree.Node) -> frozenset[str]:
    return tree.letters(node) - {tree.PI}


def relations_in(text: str) -> Iterator[tree.Relation]:
    return (link for mention in maths_in(text) for link in _links(mention.node))


def sums_in(text: str) -> Iterator[tree.Relation]:
    """Whole statements that claim to be exact. A true rounding is left out, and so is "half of 10 is 5"."""
    said = words("kernel/guard")
    for written, in_words in ((text, False), (in_symbols(text), True)):
        for mention in maths_in(written):
            if re.search(said["goes_before_a_part"], mention.before) or re.match(said["goes_on"], mention.after):
                continue
            plain = without_its_unit(mention.node) or mention.node
            needs_a_sum = in_words or plain != mention.node
            for claim in _links(plain):
                if (not needs_a_sum or _has_two_operands(claim.left)) and not _is_true_roughly(claim, mention):
                    yield claim


def is_false(claim: tree.Relation) -> bool:
    try:
        left, right = exact(claim.left), exact(claim.right)
    except Refusal:
        return False
    return not COMPARE[claim.sign](near(left), near(left if left == right else right))


def value_of(node: tree.Node) -> object:
    """Equal for two ways of writing the same thing."""
    try:
        if isinstance(node, tree.Point):
            return tuple(map(value_of, node.parts))
        if not unknowns(node):
            return exact(node)
        algebra = algebra_of(tree.letters(node))
        return algebra.written(algebra.value(node))
    except Refusal:
        return node


def claim_of(relation: tree.Relation) -> object:
    """Equal for two relations that agree side by side, in either order. Plain sums must match as written."""
    left, right = (value_of(side) if unknowns(relation) else side for side in (relation.left, relation.right))
    return frozenset({(left, relation.sign, right), (right, tree.TURNED[relation.sign], left)})


def claims_in(texts: Iterable[str]) -> set[object]:
    return {claim for text in texts for claim in _claims(text)}


@per_language(512)
def _claims(text: str) -> list[object]:
    try:
        whole = _links(read(text))
    except Refusal:
        whole = []
    found = (*whole, *relations_in(text))
    return [
        claim_of(form)
        for claim in found
        for form in (claim, without_its_unit(claim))
        if isinstance(form, tree.Relation)
    ]


def _links(node: tree.Node) -> list[tree.Relation]:
    return links(node) if isinstance(node, tree.Relation | tree.Chain) else []


def _has_two_operands(side: tree.Node) -> bool:
    return len(tree.children(tree.unsigned(side)[1])) > 1


def _is_true_roughly(claim: tree.Relation, mention: Mention) -> bool:
    """`10 ÷ 3 = 3.33`, `√2 = 1.41…`, `347 is 350 to the nearest ten`, `39 × 21 ≈ 800`."""
    try:
        value, stated = exact(claim.left), exact(claim.right)
    except Refusal:
        return False
    if claim.sign != "=" or value == stated:
        return False
    if "≈" in mention.typed:
        return abs(near(value) - near(stated)) <= abs(near(value)) * _ROUGHLY
    if re.match(words("kernel/guard")["says_it_is_rounded"], mention.after):
        return any(rounded(value, places) == stated for places in range(-9, 10))
    # The digits of `0.45399…` may only look as if they recur.
    if (cut_short := _TRAILS_OFF.search(mention.typed)) and is_rounded(read(cut_short[1]), value):
        return True
    trails_off = mention.typed.endswith(("…", ".."))
    scaled = tree.unsigned(claim.right)[1]
    places = scaled.places if isinstance(scaled, tree.Number) else None
    return is_rounded(claim.right, value) and (trails_off or places is None or rounded(value, places) == stated)
