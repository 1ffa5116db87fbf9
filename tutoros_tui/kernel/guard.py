"""Reads every reply before it is shown, ours included. It guards claims, not digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutoros_tui.kernel.claims import in_symbols, maths_in, numbers_in, relations_in
from tutoros_tui.kernel.goals.goal import Secrets
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import algebra_of
from tutoros_tui.maths.arithmetic import holds
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

MAX_WORDS = 60


@dataclass(frozen=True)
class Permit:
    """What one reply may hold."""

    level: Level
    secrets: Secrets | None = None
    given: tuple[str, ...] = ()
    """The problem, and what the learner has written. Repeating these is no leak."""
    declared: tuple[str, ...] = ()
    """Other maths that the move brings with it: a twin, the next problem, what a move would give."""


def objection(verdict: str, wording: str, permit: Permit) -> str | None:
    """Why a reply may not be shown. `verdict` is about what the learner did, so it may name their operation."""
    return next(_objections(verdict, wording, permit), None)


def _objections(verdict: str, wording: str, permit: Permit) -> Iterator[str]:
    text = f"{verdict} {wording}"
    if len(re.findall(r"[^\W\d_]{2,}|\b[aI]\b", text)) >= MAX_WORDS:
        yield "too long"
    known = " . ".join((*permit.given, *permit.declared))
    if strangers := numbers_in(text) - numbers_in(known):
        yield f"a number from nowhere: {min(strangers)}"
    symbols, given = in_symbols(text), _relations(permit.given)
    declared = _relations(permit.declared)
    for claim in relations_in(symbols):
        if not tree.letters(claim) and _sides(claim) not in given and _is_false(claim):
            yield f"false arithmetic: {show(claim)}"
    if permit.secrets:
        yield from _leaks(symbols, wording, permit, permit.secrets, given)
    for claim in relations_in(text):
        if tree.letters(claim) and _sides(claim) not in given | declared:
            yield f"an equation from nowhere: {show(claim)}"


def _leaks(symbols: str, wording: str, permit: Permit, secrets: Secrets, given: set[object]) -> Iterator[str]:
    allowed = 0 if permit.level < Level.STEP else 1 if secrets.lines else 0
    hidden = (*secrets.lines[allowed:], secrets.answer) if permit.level < Level.ANSWER else ()
    stated = {_sides(claim) for claim in relations_in(symbols)} - given
    if stated & _relations(hidden) - _relations(secrets.lines[:allowed]):
        yield "gives away a line that is still to come"
    if hidden and _states_answer(symbols, secrets.answer, permit):
        yield "gives away the answer"
    if permit.level < Level.MOVE and secrets.operation:
        verbs = words("kernel/guard")["operations"][secrets.operation[0]]
        if re.search(rf"\b(?:{'|'.join(verbs)})\b", wording, re.IGNORECASE):
            yield "names the move too early"


def _states_answer(symbols: str, answer: str, permit: Permit) -> bool:
    offering = rf"\b(?:{'|'.join(words('kernel/guard')['answer_is'])})\b[ =:]*(?:the )?[“\"]?$"
    if not numbers_in(answer) and not re.search("[=<>≤≥]", answer) and len(answer) > 3:
        return any(
            re.search(offering, symbols[: found.start()], re.IGNORECASE)
            for found in re.finditer(re.escape(in_symbols(answer)), symbols, re.IGNORECASE)
        )
    wanted = next(
        (node for node, _ in maths_in(re.sub(r" [a-zA-Z].*", "", answer) if "=" not in answer else answer)), None
    )
    if isinstance(wanted, tree.Relation):
        wanted = wanted.right if isinstance(wanted.left, tree.Letter) else wanted.left
    if wanted is None or show(wanted) in permit.given:
        return False
    for node, before in maths_in(symbols):
        if isinstance(node, tree.Relation):
            # A sum that ends on the answer, unless it is the twin's or the learner's own.
            if (
                not tree.letters(node.left) - tree.letters(wanted)
                and node.right == wanted
                and _sides(node) not in _relations((*permit.given, *permit.declared))
            ):
                return True
        elif re.search(offering, before, re.IGNORECASE) and _is_plain(node) and _value(node) == _value(wanted):
            return True
    return False


def _is_plain(node: tree.Node) -> bool:
    return bool(tree.letters(node)) or not isinstance(tree.unsigned(node)[1], tree.Sum | tree.Product | tree.Chain)


def _is_false(claim: tree.Relation) -> bool:
    try:
        return not holds(claim)
    except Refusal:
        return False


def _value(node: tree.Node) -> object:
    """Equal for two ways of writing the same thing."""
    try:
        algebra = algebra_of(tree.letters(node))
        return algebra.written(algebra.value(node))
    except Refusal:
        return node


def _sides(claim: tree.Relation) -> object:
    """Equal for two relations that say the same side by side, in either order. Plain sums must match as written."""
    left, right = (_value(side) if tree.letters(claim) else side for side in (claim.left, claim.right))
    return frozenset({(left, claim.sign, right), (right, tree.TURNED[claim.sign], left)})


def _relations(texts: tuple[str, ...]) -> set[object]:
    return {_sides(claim) for text in texts for claim in _relations_of(text)}


def _relations_of(text: str) -> list[tree.Relation]:
    try:
        line = read(text)
    except Refusal:
        line = None
    return [line] if isinstance(line, tree.Relation) else list(relations_in(text))
