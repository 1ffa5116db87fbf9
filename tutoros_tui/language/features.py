"""What the learned reader sees of a message. Its maths is only a shape here, so no number can sway the reading."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutoros_tui.language.notation import RELATION, as_typed
from tutoros_tui.language.patterns import table
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.locales import per_language

Features = dict[str, int]
"""Each thing seen, and how much it counts."""

_PIECE, _WORD, _CONTEXT = 1, 2, 3
_PIECE_LENGTHS = (3, 4)
_REACH = 4
_SHORT_REPLY = 5
_LONG_MESSAGE = 6


def features_of(text: str, letters: frozenset[str] = frozenset(), asked: str = "") -> Features:
    said = words_of(text, letters)
    return _in_itself(said, text.rstrip().endswith("?")) | dict.fromkeys(_as_a_reply(said, asked), _CONTEXT)


@per_language(64)
def words_of(text: str, letters: frozenset[str] = frozenset()) -> tuple[str, ...]:
    said = as_typed(respelled(undecorated(text), letters), letters)
    shapes = map(_shape, said.maths)
    return tuple(next(shapes) if word == "#" else word for word in said.gist.split())


def _shape(maths: str) -> str:
    if RELATION.search(maths):
        return "#="
    if maths in ("π", "pi"):
        return "π"
    return "#x" if maths.isalpha() else "#2x" if re.search("[a-zA-Z]", maths) else "#2"


@per_language(2)
def _in_itself(said: tuple[str, ...], asks: bool) -> Features:
    kinds = [_kinds().get(word, word) for word in said]
    whole = [*_phrases(said), *_phrases(kinds), *_near_pairs(kinds), f"length:{min(len(said) // 2, _LONG_MESSAGE)}"]
    return dict.fromkeys(_pieces(said), _PIECE) | dict.fromkeys(whole + ["?"] * asks, _WORD)


def _phrases(said: Sequence[str]) -> Iterator[str]:
    edged = ["^", *said, "$"]
    yield from said
    yield from map(" ".join, pairwise(edged))
    yield from map(" ".join, zip(edged, edged[1:], edged[2:], strict=False))


def _near_pairs(said: Sequence[str]) -> Iterator[str]:
    """These see "not … understand" through whatever stands between."""
    return (f"{word}…{later}" for place, word in enumerate(said) for later in said[place + 1 : place + 1 + _REACH])


def _pieces(said: Sequence[str]) -> Iterator[str]:
    """A misspelt word still has most of its pieces."""
    for word in (f"<{word}>" for word in said if word.isalpha()):
        yield from (f"~{word[at : at + size]}" for size in _PIECE_LENGTHS for at in range(len(word) - size + 1))


def _as_a_reply(said: tuple[str, ...], asked: str) -> Iterator[str]:
    """A short message that takes up the words of a question is likely to be its answer."""
    if not (question := words_of(asked)) or not 0 < len(said) <= _SHORT_REPLY:
        return
    offers_a_choice = table("learning")["choice_word"] in question
    echoed = sum(word in question and word not in table("learning")["small_words"] for word in said)
    yield f"echo:{min(echoed, 2)} choice:{offers_a_choice}"
    if echoed:
        yield f"echo of:{len(said)} choice:{offers_a_choice}"


@per_language()
def _kinds() -> dict[str, str]:
    return {word: kind.upper() for kind, alike in table("learning")["kinds"].items() for word in alike.split()}
