"""A question as a row of words and pieces of maths. Every token ends up in one of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product
from unicodedata import normalize

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.questions.prose import as_prose_and_maths, without_hyphens
from tutoros_tui.maths.questions.vocabulary import ASKS, STOP, lemma, listed
from tutoros_tui.maths.syntax import spelt_out
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import as_maths, parse_as_set
from tutoros_tui.maths.syntax.respelling import without_latex
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tokens import Commas, Token, tokens_in
from tutoros_tui.maths.syntax.tree import Node, Number
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import unaccented, words

COMMA = ","
_LABEL = "a_label"


@dataclass(frozen=True)
class Item:
    """`a` is both a word and a letter, and `m` a letter and a unit, so an item may be several things."""

    word: str = ""
    node: Node | None = None
    unit: str = ""
    typed: str = field(default="", compare=False)
    span: Span = field(default=(0, 0), compare=False)
    fault: Refusal | None = field(default=None, compare=False)
    """Why a piece of maths cannot be read."""

    @property
    def names(self) -> tuple[str, ...]:
        """What a pattern may call it. A `2` in a pattern matches that number, in digits or in words."""
        return (self.word, str(self.node.value)) if isinstance(self.node, Number) else (self.word,)

    @property
    def is_spare(self) -> bool:
        return self.word in (COMMA, STOP) or self.word in listed("filler", "articles")


def readings_of(question: str) -> Iterator[tuple[Item, ...]]:
    """Each way to read the commas, the one-letter units and the signs in words, the likeliest first."""
    text = respelt(question)
    marks = (Commas.THOUSANDS, Commas.LIST, Commas.USUAL) if re.search("[0-9][, ][0-9]", text) else (Commas.USUAL,)
    seen = set()
    for commas in marks:
        tokens = spelt_out.with_numbers(without_hyphens(tokens_in(text, commas)))
        plain, spaced, glued = (
            with_units(text, tokens, *ways) for ways in ((False, False), (True, False), (True, True))
        )
        has_units = any(token.role in (Role.UNIT, Role.CURRENCY) for token in plain)
        for measured, spoken in product((glued, spaced, plain) if has_units else (plain, spaced, glued), (True, False)):
            if (row := tuple(spelt_out.with_signs(measured) if spoken else measured)) not in seen:
                seen.add(row)
                yield from _with_what_is_asked(_with_labels(_joined(list(_items(text, row)))))


def respelt(question: str) -> str:
    """The text that the items' spans are places in."""
    text = without_latex(normalize("NFC", question))
    for pattern, replacement in _respellings():
        # Accents make no difference to a match, but those outside it are kept.
        for found in reversed(list(pattern.finditer(unaccented(text)))):
            text = text[: found.start()] + found.expand(replacement) + text[found.end() :]
    return re.sub(words("maths/questions")["numbering"], lambda found: " " * len(found[0]), text, flags=re.IGNORECASE)


@per_language()
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    """A topic may put a notation of its own into words, or into maths that can be read."""
    files = ("maths/questions", *(f"topics/{topic}/questions" for topic in plugins.members("topics")))
    tables = (words(file).get("respellings", ()) for file in files)
    return [(re.compile(unaccented(pattern), re.IGNORECASE), new) for table in tables for pattern, new in table]


def _items(text: str, tokens: Sequence[Token]) -> Iterator[Item]:
    for run in as_prose_and_maths(tokens):
        span = run[0].start, run[-1].end
        typed, role = text[slice(*span)], run[0].role if len(run) == 1 else None
        if role in (Role.STOP, Role.COMMA):
            yield Item(STOP if role is Role.STOP else COMMA, typed=typed, span=span)
        elif role in (Role.WORD, Role.UNKNOWN, Role.UNIT):
            yield Item(lemma(typed), unit=run[0].text if role is Role.UNIT else "", typed=typed, span=span)
        else:
            word, unit = lemma(typed) if typed.isalpha() else "", units.unit_spelt(typed)
            try:
                yield Item(word, parse_as_set(as_maths(run)), unit, typed, span)
            except Refusal as refusal:
                yield Item(word or typed, None, unit, typed, span, refusal)


def _with_labels(items: list[Item]) -> list[Item]:
    """The A of `angle A` is filler that a kind can heed, where any other is an article."""
    said = listed("named_by_a_letter")
    return [
        replace(item, word=_LABEL)
        if item.is_spare and item.node and item.typed.isupper() and before.word in said
        else item
        for before, item in zip([Item(), *items], items, strict=False)
    ]


def _joined(items: list[Item]) -> list[Item]:
    """`work out` is one word."""
    for word, phrases in words("maths/questions")["phrases"].items():
        for phrase in map(str.split, phrases):
            for place in reversed(range(len(items))):
                if list(map(_as_listed, items[place : place + len(phrase)])) == phrase:
                    items[place : place + len(phrase)] = [Item(word, span=items[place].span)]
    return items


def _as_listed(item: Item) -> str:
    return unaccented(item.typed).lower().replace("’", "'")


def _with_what_is_asked(items: list[Item]) -> Iterator[tuple[Item, ...]]:
    """A sentence to finish asks for its own subject, or for that of its last clause."""
    sentences = [list(group) for _, group in groupby(items, lambda item: item.word == STOP)]
    for from_last_clause in (False, True) if any(map(_is_unfinished, sentences)) else (False,):
        found = [item for sentence in sentences for item in _asking(sentence, from_last_clause)]
        yield tuple(found if Item(ASKS) in found else [Item(ASKS), *found])
    # "Express its volume" asks as "find" does.
    commands = [place for place, item in enumerate(items) if item.word in listed("commands")]
    if commands and Item(ASKS) not in items:
        yield (*items[: commands[-1]], Item(ASKS), *items[commands[-1] + 1 :])


def _is_unfinished(sentence: list[Item]) -> bool:
    return len(sentence) > 1 and bool(sentence[-1].typed) and not sentence[-1].typed.strip("_□ =")


def _asking(sentence: list[Item], from_last_clause: bool) -> list[Item]:
    if not _is_unfinished(sentence):
        return sentence
    breaks = [place for place, item in enumerate(sentence[:-2]) if item.word in (COMMA, *listed("opens_a_clause"))]
    start = breaks[-1] + 1 if breaks and from_last_clause else 0
    return [*sentence[:start], Item(ASKS), *sentence[start:-1]]
