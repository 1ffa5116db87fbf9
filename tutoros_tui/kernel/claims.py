"""Finds the maths in a piece of prose, whether it is written in digits or in words."""

import re
from collections.abc import Iterable, Iterator

from text_to_num import alpha2digit

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.algebra import algebra_of
from tutoros_tui.maths.values.arithmetic import links
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_ONE_AS_A_WORD = re.compile(
    r"(?<=this |that )one\b|\bone(?= (?:yourself|like|more|thing|side|step|line|part|at a)\b)", re.I
)
_TOKEN = (
    r"[0-9]+(?:\.[0-9]+)?[a-zA-Z]{0,3}(?![a-zA-Z])|(?<![a-zA-Z'’])[a-zA-Z](?![a-zA-Z'’])|[-−+×*÷/^()=<>≤≥%√□²³¹⁰⁴-⁹]"
)
_MATHS = re.compile(rf"(?:{_TOKEN})(?: *(?:{_TOKEN}))*")


def in_symbols(text: str) -> str:
    """`x is minus five` as `x = − 5`."""
    pattern, signs = _spoken_signs()
    digits = alpha2digit(_ONE_AS_A_WORD.sub("such", text), "en", 0)
    return pattern.sub(lambda found: signs[found[0].lower()], digits)


def maths_in(symbols: str) -> Iterator[tuple[tree.Node, str]]:
    """Each stretch of maths that can be read, with the prose just before it."""
    for found in _MATHS.finditer(symbols):
        text = re.sub(r"^[aAI] +(?=[0-9a-zA-Z])|(?<= )[aAI]$", "", found[0]).strip(" =<>≤≥")
        try:
            yield read(text), symbols[: found.start()] + found[0][: found[0].find(text)]
        except Refusal:
            continue


def relations_in(symbols: str) -> Iterator[tree.Relation]:
    for node, _ in maths_in(symbols):
        if isinstance(node, tree.Relation | tree.Chain):
            yield from links(node)


def sums_in(text: str) -> Iterator[tree.Relation]:
    """Whole statements only: "something plus 5 makes 20" and "half of 10 is 5" have part of a side in words."""
    for written, in_words in ((text, False), (in_symbols(text), True)):
        for node, before in maths_in(written):
            if isinstance(node, tree.Relation | tree.Chain) and not before.rstrip().endswith((" of", " from", " by")):
                yield from (claim for claim in links(node) if not in_words or _has_two_operands(claim.left))


def _has_two_operands(side: tree.Node) -> bool:
    return len(tree.children(tree.unsigned(side)[1])) > 1


def value_of(node: tree.Node) -> object:
    """Equal for two ways of writing the same thing."""
    try:
        algebra = algebra_of(tree.letters(node))
        return algebra.written(algebra.value(node))
    except Refusal:
        return node


def claim_of(relation: tree.Relation) -> object:
    """Equal for two relations that agree side by side, in either order. Plain sums must match as written."""
    left, right = (value_of(side) if tree.letters(relation) else side for side in (relation.left, relation.right))
    return frozenset({(left, relation.sign, right), (right, tree.TURNED[relation.sign], left)})


def claims_in(texts: Iterable[str]) -> set[object]:
    return {claim for text in texts for claim in _claims(text)}


@per_language(512)
def _claims(text: str) -> list[object]:
    try:
        line = read(text)
    except Refusal:
        line = None
    return [claim_of(relation) for relation in ([line] if isinstance(line, tree.Relation) else relations_in(text))]


@per_language()
def _spoken_signs() -> tuple[re.Pattern[str], dict[str, str]]:
    signs = {spoken: sign for sign, listed in words("kernel/guard")["signs"].items() for spoken in listed}
    return re.compile(rf"\b(?:{'|'.join(sorted(signs, key=len, reverse=True))})\b", re.IGNORECASE), signs
