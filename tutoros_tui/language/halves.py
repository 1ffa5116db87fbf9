"""Parts a message that holds an answer and a remark: "12 this is boring", "what size. so 4/9"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import grammar, listed
from tutoros_tui.words import words

_MOST_WORDS = 30
_MOST_WAYS = 8
_STOPS = " ,.;!"


class Halves(NamedTuple):
    answer: str
    remark: str


def is_a_clause(remark: str) -> bool:
    """Whether it opens as a sentence of its own does."""
    opening = grammar("pause").match(f", {remark}")
    return bool(opening and grammar("new_clause").match(" " + f", {remark}"[opening.end() :]))


def is_a_denial(answer: str) -> bool:
    return bool(listed("phrases", "denials").fullmatch(answer.lower().rpartition(" ")[2]))


def ways_to_part(text: str) -> Iterator[Halves]:
    """Shortest answer first. It starts after a pause, so that "no way it's 5" never offers the 5."""
    if len(text.split()) > _MOST_WORDS:
        return
    text = unaccented(text)
    pauses = list(grammar("pause").finditer(text))
    starts = {0, *(pause.end() for pause in pauses)}
    ends = {len(text), *(found.start() for found in (*pauses, *grammar("new_clause").finditer(text)))}
    spans = sorted((end - start, start, end) for start in starts for end in ends if 0 < end - start < len(text))
    for _, start, end in spans[:_MOST_WAYS]:
        remark = " ".join(filter(None, (text[:start].strip(_STOPS), text[end:].lstrip(f"{_STOPS}?"))))
        # With no pause after it, the "no" of "no me acuerdo" and the "y" of "y ahora qué" belong to what follows.
        is_a_word = is_a_denial(text[start:end]) or text[start:end] in words("maths/questions")["letter_words"].split()
        runs_on = is_a_word and text[end:].startswith(" ")
        if re.search(r"[^\W\d]{2}", remark) and not runs_on:
            yield Halves(text[start:end].strip(_STOPS), remark)
