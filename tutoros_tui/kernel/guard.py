"""Reads every reply before it is shown, ours included. It guards claims, not digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.kernel.claims import claim_of, claims_in, in_symbols, maths_in, relations_in, sums_in, value_of
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.locales import per_language
from tutoros_tui.maths.goals.goal import Secrets
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.arithmetic import holds
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

MAX_WORDS = 60
_TEXTS_REMEMBERED = 128
# "One side" and "two sides" are prose. Offered as an answer, these are caught like any other number.
_EVERYDAY_NUMBERS = {0, 1, 2}


@dataclass(frozen=True)
class Permit:
    """What one reply may hold."""

    level: Level
    secrets: Secrets | None = None
    given: tuple[str, ...] = ()
    """The problem, and what the learner has written. Repeating these is no leak."""
    declared: tuple[str, ...] = ()
    """Other maths that the move brings with it: a twin, or what a move would give."""

    @property
    def known(self) -> tuple[str, ...]:
        return (*self.given, *self.declared)


def objection(verdict: str, wording: str, permit: Permit) -> str | None:
    """Why a reply may not be shown. `verdict` is about what the learner did, so it may name their operation."""
    return next(_objections(f"{verdict} {wording}", wording, permit), None)


def word_count(text: str) -> int:
    return sum(any(character.isalnum() for character in word) for word in text.split())


def _objections(text: str, wording: str, permit: Permit) -> Iterator[str]:
    symbols = in_symbols(text)
    if word_count(text) >= MAX_WORDS:
        yield "too long"
    numbers = numbers_in(text) | (numbers_in(symbols) - _EVERYDAY_NUMBERS)
    if strangers := numbers.difference(*map(_numbers_said, permit.known if numbers else ())):
        yield f"a number from nowhere: {min(strangers)}"
    # On the way to "no solution", a false line is the true next step.
    ends = (permit.secrets.answer if permit.secrets else "", *permit.declared)
    impossible = any(words("maths/notes")["no_solution"][0] in text for text in ends)
    for claim in sums_in(text):
        if _is_false(claim) and claim_of(claim) not in claims_in(permit.known if impossible else permit.given):
            yield f"false arithmetic: {show(claim)}"
    if permit.secrets and permit.level < Level.ANSWER:
        yield from _leaks(symbols, wording, permit, permit.secrets)
    for claim in relations_in(text):
        if tree.letters(claim) and claim_of(claim) not in claims_in(permit.known):
            yield f"an equation from nowhere: {show(claim)}"


def _leaks(symbols: str, wording: str, permit: Permit, secrets: Secrets) -> Iterator[str]:
    shown = secrets.lines[: permit.level >= Level.STEP]
    hidden = claims_in((*secrets.lines, secrets.answer)) - claims_in((*shown, *permit.given))
    if hidden & {claim_of(claim) for claim in relations_in(symbols)}:
        yield "gives away a line that is still to come"
    if _states_value(symbols, secrets.answer, permit) or _states_words(symbols, secrets.answer, permit):
        yield "gives away the answer"
    if permit.level < Level.MOVE and secrets.operation:
        verbs = words("kernel/guard")["operations"][secrets.operation[0]]
        if re.search(rf"\b(?:{'|'.join(verbs)})\b", wording, re.IGNORECASE):
            yield "names the move too early"


def _states_value(symbols: str, answer: str, permit: Permit) -> bool:
    wanted = next((node for node, before in maths_in(re.sub(r"(?<=\w) [a-zA-Z].*", "", answer)) if not before), None)
    if isinstance(wanted, tree.Relation):
        wanted = wanted.right if isinstance(wanted.left, tree.Letter) else wanted.left
    if wanted is None or _was_written(wanted, permit.given):
        return False
    for node, before in maths_in(symbols):
        if isinstance(node, tree.Relation):
            is_a_sum = not isinstance(tree.unsigned(node.left)[1], tree.Number)
            ends_on_it = node.right == wanted and tree.letters(node.left) <= tree.letters(wanted)
            if is_a_sum and ends_on_it and claim_of(node) not in claims_in(permit.known):
                return True
        elif _offers(before) and _is_worked_out(node) and value_of(node) == value_of(wanted):
            return True
    return False


def _was_written(value: tree.Node, given: tuple[str, ...]) -> bool:
    """The learner has put this value forward already, perhaps with the wrong sign between."""
    return show(value) in given or any(value in _beside_a_letter(text) for text in given)


# Every line of the working is looked at again on every turn.
@per_language(_TEXTS_REMEMBERED)
def _beside_a_letter(text: str) -> list[tree.Node]:
    lines = map(tree.children, relations_in(text))
    return [side for sides in lines if tree.Letter in map(type, sides) for side in sides]


@per_language(_TEXTS_REMEMBERED)
def _numbers_said(text: str) -> set[Fraction]:
    return numbers_in(text) | numbers_in(in_symbols(text))


def _states_words(symbols: str, answer: str, permit: Permit) -> bool:
    """An answer in words may come up in the lesson's own hints, but is never put forward."""
    if not re.search("[a-zA-Z]{3}", answer):
        return False
    expected = answer.lower() in " ".join(permit.known).lower() or " " not in answer
    mentions = re.finditer(rf"\b{re.escape(in_symbols(answer))}\b", symbols, re.IGNORECASE)
    return any(not expected or _offers(symbols[: mention.start()]) for mention in mentions)


def _offers(before: str) -> bool:
    lead_ins = "|".join(words("kernel/guard")["answer_is"])
    return bool(re.search(rf"\b(?:{lead_ins})\b[ =:]*(?:the )?[“\"]?$", before, re.IGNORECASE))


def _is_worked_out(node: tree.Node) -> bool:
    if isinstance(node, tree.Chain):
        return False
    return bool(tree.letters(node)) or not isinstance(tree.unsigned(node)[1], tree.Sum | tree.Product)


def _is_false(claim: tree.Relation) -> bool:
    try:
        return not tree.letters(claim) and not holds(claim)
    except Refusal:
        return False
