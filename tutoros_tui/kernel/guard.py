"""Reads every reply before it is shown, ours included. It blocks false maths and early answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutoros_tui.kernel.claims import claim_of, claims_in, is_false, relations_in, sums_in, unknowns
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.leaks import gives_away
from tutoros_tui.kernel.mentions import in_symbols, numbers_said
from tutoros_tui.maths.goals.goal import Secrets
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.words import words

MAX_WORDS = 60
# "One side" and "two sides" are prose. Offered as an answer, these are caught like any other number.
_EVERYDAY_NUMBERS = {0, 1, 2}


@dataclass(frozen=True)
class Permit:
    """What one reply may hold."""

    level: Level
    secrets: Secrets | None = None
    given: tuple[str, ...] = ()
    """The question first, then its maths and what the learner has written. Repeating these is no leak."""
    declared: tuple[str, ...] = ()
    """Other maths that the move brings with it: a twin, or what a move would give."""

    @property
    def known(self) -> tuple[str, ...]:
        return (*self.given, *self.declared)


@dataclass(frozen=True)
class Objection:
    kind: str
    """Its entry under [objections] in guard.toml."""

    @property
    def is_a_leak(self) -> bool:
        return self.kind in ("later_line", "answer", "early_move")

    def __str__(self) -> str:
        return str(words("kernel/guard")["objections"][self.kind])


def objection(verdict: str, wording: str, permit: Permit) -> Objection | None:
    """Why a reply may not be shown. `verdict` is about what the learner did, so it may name their operation."""
    return next(map(Objection, _objections(f"{verdict} {wording}", wording, permit)), None)


def word_count(text: str) -> int:
    return sum(any(character.isalnum() for character in word) for word in text.split())


def _is_a_sentence(text: str) -> bool:
    return sum(word.isalpha() and len(word) > 1 for word in text.split()) > 2


def _objections(text: str, wording: str, permit: Permit) -> Iterator[str]:
    symbols = in_symbols(text)
    if word_count(text) >= MAX_WORDS:
        yield "too_long"
    numbers = numbers_in(text) | (numbers_said(text) - _EVERYDAY_NUMBERS)
    if numbers.difference(*map(numbers_said, permit.known if numbers else ())):
        yield "stray_number"
    # On the way to "no solution", a false line is the true next step.
    ends = (permit.secrets.answer if permit.secrets else "", *permit.declared)
    impossible = any(words("maths/notes")["no_solution"][0] in text for text in ends)
    for claim in sums_in(text):
        if is_false(claim) and claim_of(claim) not in claims_in(permit.known if impossible else permit.given):
            yield "false_arithmetic"
    if permit.secrets and permit.level < Level.ANSWER:
        yield from _leaks(symbols, wording, permit, permit.secrets)
    for claim in relations_in(text):
        if unknowns(claim) and claim_of(claim) not in claims_in(permit.known):
            yield "stray_equation"


def _leaks(symbols: str, wording: str, permit: Permit, secrets: Secrets) -> Iterator[str]:
    shown = secrets.lines[: permit.level >= Level.STEP]
    hidden = claims_in((*secrets.lines, secrets.answer)) - claims_in((*shown, *permit.given))
    if hidden & {claim_of(claim) for claim in relations_in(symbols)}:
        yield "later_line"
    # The question may always be put again in its own words.
    if permit.given and _is_a_sentence(question := permit.given[0]):
        symbols = symbols.replace(in_symbols(question), "")
    if gives_away(symbols, secrets.answer, (*permit.given, *shown), permit.known):
        yield "answer"
    if permit.level < Level.MOVE and secrets.operation:
        verbs = words("kernel/guard")["operations"].get(secrets.operation[0])
        if verbs and re.search(rf"\b(?:{'|'.join(verbs)})\b", wording, re.IGNORECASE):
            yield "early_move"
