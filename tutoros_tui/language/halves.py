"""Parts a message that holds an answer and a remark: "12 this is boring", "what size. so 4/9"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import grammar, listed
from tutoros_tui.words import words

_MOST_WORDS = 30
_MOST_WAYS = 14
_STOPS = " ,.;!"
_IN_A_LIST = re.compile(r"[0-9], [0-9]+(?:, | [^\W\d]+ )[0-9]")
_AFTER_A_UNIT = re.compile(r"[0-9] ?[^\W\d]\S{0,3}(?= )")


class Halves(NamedTuple):
    before: str
    answer: str
    after: str
    is_clear_cut: bool
    """The answer starts after a pause, and ends at one or at a new clause."""

    @property
    def remark(self) -> str:
        return f"{self.before} {self.after}".strip()


def is_a_clause(remark: str) -> bool:
    """Whether it opens as a sentence of its own does."""
    opening = grammar("pause").match(f", {remark}")
    return bool(opening and grammar("new_clause").match(" " + f", {remark}"[opening.end() :]))


def is_a_denial(answer: str) -> bool:
    return bool(listed("phrases", "denials").fullmatch(answer.lower().rpartition(" ")[2]))


def ways_to_part(text: str) -> Iterator[Halves]:
    """Shortest answer first. No way takes the 5 out of "no way it's 5" or "why is it 5"."""
    if len(text.split()) > _MOST_WORDS:
        return
    text = unaccented(text)
    pauses, clauses = list(grammar("pause").finditer(text)), list(grammar("new_clause").finditer(text))
    clear_starts = {0, *(pause.end() for pause in pauses)}
    clear_ends = {len(text), *(found.start() for found in (*pauses, *clauses))}
    results = (
        found for found in grammar("before_a_result").finditer(text) if re.search("[0-9]", text[: found.start()])
    )
    runs_on = (found.end() for found in (*grammar("before_an_offer").finditer(text), *results))
    starts = clear_starts | {start for start in runs_on if _leads_up_to(text[:start])}
    ends = clear_ends | {found.end() for found in _AFTER_A_UNIT.finditer(text)}
    ends |= {found.start() for found in re.finditer(r"(?<=[0-9)²³%]) ", text)}
    spans = sorted((end - start, start, end) for start in starts for end in ends if 0 < end - start < len(text))
    for _, start, end in spans[:_MOST_WAYS]:
        before, after = text[:start].strip(_STOPS), text[end:].lstrip(f"{_STOPS}?")
        # With no pause after it, the "no" of "no me acuerdo" and the "y" of "y ahora qué" belong to what follows.
        is_a_word = is_a_denial(text[start:end]) or text[start:end] in words("maths/questions")["letter_words"].split()
        if is_a_word and text[end:].startswith(" "):
            continue
        # The end of a list inside a sentence, as in "three are 5, 8 and 12. What is the fourth?", is no answer.
        if after and _IN_A_LIST.match(text, max(0, start - 3)):
            continue
        if re.search(r"[^\W\d]{2}", f"{before} {after}") and not grammar("leaves_it_out").search(before):
            yield Halves(before, text[start:end].strip(_STOPS), after, start in clear_starts and end in clear_ends)


def _leads_up_to(opening: str) -> bool:
    """With no pause before it, an answer is taken only from a clause that neither doubts it nor gives it to another."""
    clause = grammar("pause").split(opening)[-1]
    return len(opening.split()) > 1 and not grammar("casts_doubt").search(clause)
