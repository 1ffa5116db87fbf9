"""Sets aside the words round a line that are known to change nothing. Any other word stays, and is asked about."""

from collections.abc import Iterator, Sequence

from tutoros_tui.locales import per_language
from tutoros_tui.maths.lines.splitting import answer_in_words, lines_in
from tutoros_tui.maths.questions.vocabulary import singular
from tutoros_tui.maths.syntax import spelt_out
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.respelling import Spelling, in_plain_notation
from tutoros_tui.maths.syntax.tokens import NUMERALS, Token, tokens_in
from tutoros_tui.words import words

Tokens = Sequence[Token]
_PUNCTUATION = (Role.STOP, Role.COMMA, Role.COLON, Role.OPEN, Role.CLOSE)
_COMMENT_MARKS = ("#", "//", "<--", "←")


def without_remarks(text: str, letters: frozenset[str], counts: bool) -> Spelling:
    """The maths of a message, with its signs in symbols. If the answer `counts` something, its unit may go too."""
    spelling = in_plain_notation(text)
    for start, end in reversed(lines_in(spelling.text)):
        line = " " * start + spelling.text[start:end]
        maths = _maths_of(line, letters)
        maths = _without_its_unit(line, maths, letters) if counts else maths
        left, right = (maths[0].start, maths[-1].end) if maths else (end, end)
        spelling = spelling.with_tokens(maths, spelt_out.with_relations(maths)).blanked((start, left), (right, end))
    return spelling


def without_notes(line: str) -> str:
    """One line as it was written, less any lead-in and any note of what was done."""
    maths = _maths_of(line, frozenset()) if len(lines_in(line)) == 1 else ()
    return line[maths[0].start : maths[-1].end] if maths else line


def with_numbers_in_digits(spelling: Spelling) -> Spelling:
    tokens = tokens_in(spelling.text)
    spelling = spelling.with_tokens(tokens, spelt_out.with_numbers(tokens))
    tokens = tokens_in(spelling.text)
    return spelling.with_tokens(tokens, spelt_out.with_relations(tokens))


def is_a_note(text: str) -> bool:
    """Whether all of this says what was done, or what will be."""
    return _is_a_note(tokens_in(text))


def is_about_the_sides(text: str) -> bool:
    return is_a_note(text) and _has(tokens_in(text), "sides")


def _maths_of(line: str, letters: frozenset[str]) -> Tokens:
    tokens = tokens_in(line)
    if all(token.role is not Role.WORD for token in tokens) or answer_in_words(line):
        return tokens
    tokens = tokens[max(_ends_of_a_lead_in(tokens, letters), default=0) :]
    if _is_spare(tokens, letters) or _is_a_note(tokens):
        return ()
    if answer_in_words(line[tokens[0].start :]):
        return tokens
    return tokens[: next((n for n in range(1, len(tokens)) if _ends_in_a_remark(line, tokens, n, letters)), None)]


def _ends_of_a_lead_in(tokens: Tokens, letters: frozenset[str]) -> Iterator[int]:
    """`the answer is`, `Step 2:`, `dividing by 4 gives`."""
    for place, last in enumerate(tokens[:-1], 1):
        if last.role is Role.RELATION:
            return
        ends_a_note = last.role is Role.COLON or _is_in(last, "leading")
        may_end = last.role in (Role.WORD, Role.COLON, Role.STOP)
        if may_end and (_is_spare(tokens[:place], letters) or (ends_a_note and _is_a_note(tokens[:place]))):
            yield place


def _ends_in_a_remark(line: str, tokens: Tokens, place: int, letters: frozenset[str]) -> bool:
    """A note must be set apart, or speak of the sides: in `x = 7 add 2` the words are part of the line."""
    gap, rest = line[tokens[place - 1].end : tokens[place].start], tokens[place:]
    if mark := next((mark for mark in _COMMENT_MARKS if line.startswith(mark, rest[0].start)), ""):
        rest = [token for token in rest if token.start >= rest[0].start + len(mark)]
    if not gap or all(token.role is not Role.WORD for token in rest):
        return False
    if rest[0].role is Role.OPEN:
        inside = rest[1 : next((n for n, token in enumerate(rest) if token.role is Role.CLOSE), len(rest))]
        names_a_sign = len(inside) == 2 and _is_in(inside[0], "signs") and inside[1].role in NUMERALS
        is_a_note = _is_a_note(inside) and _is_known(rest)
        return is_a_note or (names_a_sign and _is_spare(rest[3:], letters)) or _is_spare(rest, letters)
    is_apart = bool(mark) or gap != " " or (_is_in(rest[0], "moves", "signs") and _has(rest, "sides"))
    return _is_spare(rest, letters) or (is_apart and _is_a_note(rest))


def _without_its_unit(line: str, tokens: Tokens, letters: frozenset[str]) -> Tokens:
    """`7 cm`, `7 red apples`."""
    for place in (place for place, token in enumerate(tokens) if token.role in NUMERALS):
        number, *rest = with_units(line, tokens[place:], spaced=True, glued=True)
        named = [token for token in rest if token.role is not Role.STOP and not _is_in(token, "describing")]
        if len(named) == 1 and _is_a_unit(named[0], line[slice(*named[0].span)], letters):
            return [*tokens[:place], number]
    return tokens


def _is_a_unit(token: Token, typed: str, letters: frozenset[str]) -> bool:
    if set(typed.lower()) <= {letter.lower() for letter in letters}:
        return False
    if len(typed) == 1 and typed.isalpha():
        return typed in words("maths/remarks")["letter_units"].split()
    return token.role is Role.UNIT or _is_in(token, "counted")


def _is_spare(tokens: Tokens, letters: frozenset[str]) -> bool:
    """A word that is made of the problem's own letters is their product."""
    said = [token for token in tokens if token.role not in _PUNCTUATION]
    is_a_letter = len(said) == 1 and said[0].role is Role.LETTER
    return not is_a_letter and all(_is_in(token, "spare", "leading") and set(token.text) - letters for token in said)


def _is_a_note(tokens: Tokens) -> bool:
    opens_in_words = bool(tokens) and (tokens[0].role is Role.WORD or _is_in(tokens[0], "spare"))
    return opens_in_words and _has(tokens, "moves", "sides") and _is_known(tokens)


def _is_known(tokens: Tokens) -> bool:
    """A note may hold numbers and signs, but no claim of its own."""
    lists = ("spare", "leading", "moves", "sides", "signs", "in_a_note")
    return all(
        _is_in(token, *lists) if token.role is Role.WORD else token.role not in (Role.RELATION, Role.UNKNOWN)
        for token in spelt_out.with_numbers(tokens)
    )


def _has(tokens: Tokens, *lists: str) -> bool:
    return any(_is_in(token, *lists) for token in tokens)


def _is_in(token: Token, *lists: str) -> bool:
    return token.role in (Role.WORD, Role.LETTER) and not _listed(*lists).isdisjoint(_forms(token.text))


def _forms(word: str) -> tuple[str, str]:
    small = word.lower().replace("’", "'")
    return small, singular(small)


@per_language()
def _listed(*lists: str) -> frozenset[str]:
    return frozenset(word for name in lists for word in words("maths/remarks")[name].split())
