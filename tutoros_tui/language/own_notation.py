"""An answer that the goal reads for itself, such as `x = 2 or x = 3`, `(2, 5)` or `obtuse`, with hedges round it."""

import re
from collections.abc import Iterator

from tutoros_tui.language.meaning import Hearing
from tutoros_tui.language.notation import as_typed, in_signs
from tutoros_tui.language.patterns import listed, made_of, table
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tokens import tokens_in

_LONGEST_HEDGE = 10
_WORD_THEN_SIGN = re.compile(r"(?:[^\W\d]+\W+)*?([^\W\d]{2,})(?: *[-−]| +\()")
_IN_A_HEDGE = (Role.WORD, Role.LETTER, Role.COMMA, Role.STOP, Role.COLON)


def in_the_goals_notation(text: str, hearing: Hearing) -> str:
    """As typed if the goal reads that, and otherwise respelled, with numbers and signs for their words."""
    text = re.sub(table("rewording")["two_values"], r"\1 = \2, \3 = \4", text)
    # In "so -2, 3" the word could pass for letters, with 2 taken from them. So could that of "mm (6 × 7)/2".
    has_a_word_first = (found := _WORD_THEN_SIGN.match(text)) and not set(found[1]) <= hearing.letters
    if not has_a_word_first and hearing.reads(text):
        return text
    cores = list(dict.fromkeys(_cores(text)))
    if has_a_word_first:
        cores = [core for core in cores if not _WORD_THEN_SIGN.match(core)] or cores
    rewritten = (in_signs(respelled(core, hearing.letters), hearing.letters).text for core in cores)
    return next(filter(hearing.reads, cores), "") or next(filter(hearing.reads, filter(None, rewritten)), "")


def _cores(text: str) -> Iterator[str]:
    """What is left when words that change nothing are taken off either end, the fewest first."""
    tokens = tokens_in(text)
    # The "cos" of `cos^-1(0.7)` gives no reason.
    apart = (token for token in tokens[1:] if text[token.end : token.end + 1] not in ("^", "⁻", "("))
    reasons = (token for token in apart if listed("attempts", "because").fullmatch(respelled(token.text)))
    if reason := next(reasons, None):
        tokens = tokens[: tokens.index(reason)]
    if not tokens:
        return
    loose = [token.role in _IN_A_HEDGE for token in tokens]
    counts = range(min(_LONGEST_HEDGE, len(tokens) - 1) + 1)
    firsts = (tokens[count].start for count in counts if all(loose[:count]))
    lasts = (tokens[-1 - count].end for count in counts if all(loose[len(loose) - count :]))
    starts = [start for start in firsts if _is_a_hedge(text[:start], "leads")]
    ends = [end for end in lasts if _is_a_hedge(text[end : tokens[-1].end], "tails")]
    yield from (text[start:end] for start in starts for end in ends if start < end)


@per_language(1024)
def _is_a_hedge(text: str, side: str) -> bool:
    """A direction is part of the answer, unless it is the tag of "…, right?"."""
    labels = labels_in(re.sub(table("phrases")["tag"], "", text, flags=re.IGNORECASE))
    if labels.unit or labels.direction:
        return False
    gist = as_typed(respelled(text), frozenset()).gist
    return made_of(listed("attempts", "filler", "offers", "asides", side), gist)
