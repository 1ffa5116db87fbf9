"""The numbers in a story, in digits or in words, each with its unit or the thing that it counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.locales import per_language
from tutoros_tui.maths.questions.prose import without_hyphens
from tutoros_tui.maths.questions.vocabulary import is_ordinary, lemma
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import parse, read
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.spelt_out import with_numbers, with_signs
from tutoros_tui.maths.syntax.tokens import ENDS_AN_OPERAND, NUMERALS, Commas, Token, tokens_in
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words


@dataclass(frozen=True)
class Given:
    number: str
    """As it goes into a sum: `3/4`, `20%`."""
    label: str
    """As the story has it: `$4`, `16 slices`."""
    span: Span
    unit: str = ""
    is_implied: bool = False
    """A word such as “one” or “half” may be no number at all, so it is never missed."""

    @property
    def value(self) -> Fraction:
        return evaluate(read(self.number))


@per_language(16)
def givens_of(story: str) -> tuple[Given, ...]:
    tokens = with_numbers(without_hyphens(tokens_in(story, Commas.THOUSANDS)))
    tokens = with_signs(with_units(story, tokens, spaced=True, glued=True))
    return tuple(_givens(story, tokens))


def question_in(story: str) -> str:
    """The sentence that asks."""
    sentences = [sentence for sentence in re.split(r"(?<=[.?!])\s+(?![a-z0-9])", story.strip()) if sentence]
    asks = words("stories/reading")["asks"]
    asking = [each for each in sentences if re.search(asks, each, re.IGNORECASE)]
    return (asking or sentences or [""])[-1]


def thing_asked_for(story: str) -> str:
    """The buses of “how many buses”, or the hours of “how many hours”."""
    found = re.search(words("stories/reading")["how_many"], question_in(story), re.IGNORECASE)
    return found[1].lower() if found else ""


def unit_asked_for(story: str) -> str:
    return units.unit_spelt(thing_asked_for(story))


def telling_words(text: str) -> frozenset[str]:
    return frozenset(word for word in map(lemma, re.findall(r"[^\W\d_]{3,}", text)) if word not in _empty_words())


def _givens(story: str, tokens: Sequence[Token]) -> Iterator[Given]:
    implied, place = words("stories/reading")["implied"], 0
    while place < len(tokens):
        token, end = tokens[place], place + 1
        if token.role is Role.WORD and (number := implied.get(token.text.lower())):
            yield Given(number, token.text, token.span, is_implied=True)
        elif token.role in NUMERALS:
            roles = [each.role for each in tokens[end : end + 2]]
            end += 2 * (roles == [Role.SLASH, Role.NUMBER])
            end += end < len(tokens) and tokens[end].role is Role.PERCENT
            if given := _given(story, tokens, place - _is_negative(tokens, place), end):
                yield given
        place = end


def _is_negative(tokens: Sequence[Token], place: int) -> bool:
    sign = tokens[place - 1]
    follows_a_value = place > 1 and tokens[place - 2].role in ENDS_AN_OPERAND
    return place > 0 and sign.text == "−" and sign.touches(tokens[place]) and not follows_a_value


def _given(story: str, tokens: Sequence[Token], start: int, end: int) -> Given | None:
    before, after = tokens[start - 1] if start else None, tokens[end] if end < len(tokens) else None
    if after and after.text.lower() in words("maths/numbers")["ordinal_endings"]:
        return None
    try:
        evaluate(number := parse(tokens[start:end]))
    except Refusal:
        return None
    (first, last), unit = (tokens[start].start, tokens[end - 1].end), ""
    is_implied = story[first:last].lower() in words("stories/reading")["may_be_no_number"]
    if before and before.role is Role.CURRENCY:
        first, unit = before.start, before.text
    elif after and after.role is Role.UNIT:
        last, unit = after.end, after.text
    counts = not unit and after and after.role is Role.WORD and is_ordinary(word := lemma(after.text))
    label = story[first : after.end if after and counts and word not in _empty_words() else last]
    return Given(show(number), label, (first, last), unit, is_implied)


@per_language()
def _empty_words() -> frozenset[str]:
    return frozenset(map(lemma, words("stories/reading")["empty_words"].split()))
