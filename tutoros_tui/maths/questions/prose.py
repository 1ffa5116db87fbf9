"""Where the maths in a question starts and stops: which letters are words, and which signs are punctuation."""

from collections.abc import Iterator, Sequence

from tutoros_tui.maths.questions.spaced_x import is_a_word, with_spaced_xs_settled
from tutoros_tui.maths.questions.vocabulary import short_words
from tutoros_tui.maths.syntax.conventions import neighbours, with_fences_paired, with_times_signs
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import LONGEST_PRODUCT
from tutoros_tui.maths.syntax.tokens import ENDS_AN_OPERAND, JOINS, NUMERALS, STARTS_AN_OPERAND, Token
from tutoros_tui.words import words

BLANK = "□"
_PROSE = (Role.WORD, Role.STOP, Role.COMMA, Role.UNKNOWN)
_BINDING = JOINS - {Role.COLON}
_QUOTES = frozenset("\"“”'‘’`")


def without_hyphens(tokens: Sequence[Token]) -> list[Token]:
    """Those of `right-angled`, `x-axis` and `5-sided`, and quotation marks that cannot be feet or inches."""

    def is_punctuation(before: Token, token: Token, after: Token) -> bool:
        if token.text in _QUOTES:
            return token.text in "“‘" or before.role not in NUMERALS or not before.touches(token)
        is_between = token.text == "−" and before.touches(token) and token.touches(after)
        return is_between and is_a_word(after) and (len(after.text) > 2 or is_a_word(before))

    return [token for before, token, after in neighbours(tokens) if not is_punctuation(before, token, after)]


def as_prose_and_maths(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each word or stop by itself, and each run of maths together."""
    placed = [each for row in neighbours(with_spaced_xs_settled(tokens)) for each in _placed(*row)]
    placed = with_fences_paired(_with_brackets_placed(with_times_signs(placed)))
    run: list[Token] = []
    depth = 0
    for place, token in enumerate(placed):
        depth += (token.role is Role.OPEN) - (token.role is Role.CLOSE)
        is_a_bare_unit = token.role is Role.UNIT and not (run and run[-1].role in ENDS_AN_OPERAND)
        is_prose = is_a_bare_unit or (token.role in _PROSE and not (token.role is Role.COMMA and depth > 0))
        if run and (is_prose or _stands_apart(run[-1], placed[place:]) or _follows_a_value(run, placed[place:])):
            yield from _trimmed(run)
            run = []
        if is_prose:
            yield [token]
        else:
            run.append(token)
    yield from _trimmed(run)


def _placed(before: Token, token: Token, after: Token) -> list[Token]:
    is_bound = before.role in _BINDING or after.role in _BINDING - {Role.SIGN}
    if token.role is Role.BLANK or (token.text == "?" and token.role is Role.STOP and (is_bound or _adds(after))):
        return [token._replace(role=Role.LETTER, text=BLANK)]
    if token.text == "!" and before.role in ENDS_AN_OPERAND and before.touches(token):
        return [token._replace(role=Role.UNKNOWN)]
    if token.role is Role.COLON and not _parts_a_ratio(before, token, after):
        return [token._replace(role=Role.COMMA)]
    if token.role is Role.LETTER and token.text in words("maths/questions")["letter_words"].split():
        is_an_article = (
            not is_bound
            and not before.touches(token)
            and not token.touches(after)
            and after.role in (*NUMERALS, Role.CURRENCY)
        )
        if not is_bound and before.role in ENDS_AN_OPERAND and not before.touches(token) and is_a_word(after):
            # Is 3 a solution?
            return [Token(Role.COMMA, "", token.start, token.start), token]
        return [token, Token(Role.COMMA, "", token.end, token.end)] if is_an_article else [token]
    if token.role is Role.WORD and _is_a_product(before, token, after):
        return [Token(Role.LETTER, letter, token.start + n, token.start + n + 1) for n, letter in enumerate(token.text)]
    return [token]


def _adds(token: Token) -> bool:
    return token.text == "+"


def _is_a_product(before: Token, word: Token, after: Token) -> bool:
    """Letters are multiplied only where a sign or a number binds them, and never if they could be a word."""
    letters = word.text
    if (
        len(letters) > LONGEST_PRODUCT
        or len(set(letters)) < len(letters)
        or letters in words("maths/numbers")["joining_letters"]
        or not (letters.isascii() and letters.isalpha())
    ):
        return False
    follows = before.touches(word) and before.role in ENDS_AN_OPERAND
    if (
        follows
        and before.role in NUMERALS
        and letters.lower() in (*words("maths/numbers")["ordinal_endings"], "dp", "sf")
    ):
        return False
    is_raised = word.touches(after) and after.role in (Role.SUPERSCRIPT, Role.CARET, Role.SLASH)
    is_bound = follows or is_raised or before.role in _BINDING
    if letters.lower() in short_words():
        is_prose = after.role in (*NUMERALS, Role.LETTER, Role.CURRENCY) or letters == words("maths/numbers")["of"]
        return (
            len(letters) == 2
            and not is_prose
            and (is_bound or after.role in (Role.RELATION, Role.CLOSE) or _adds(after))
        )
    in_brackets = before.role is Role.OPEN and after.role is Role.CLOSE
    return is_bound or in_brackets or after.role in _BINDING or (word.touches(after) and after.role is Role.OPEN)


def _parts_a_ratio(before: Token, colon: Token, after: Token) -> bool:
    """The colon of `for x: 3x = 6` hugs what is before it and nothing else."""
    if Role.BLANK in (before.role, after.role):
        return before.touches(colon) and colon.touches(after) and not NUMERALS.isdisjoint((before.role, after.role))
    if before.role not in ENDS_AN_OPERAND or after.role not in STARTS_AN_OPERAND:
        return False
    return before.touches(colon) == colon.touches(after) or (before.role in NUMERALS and after.role in NUMERALS)


def _with_brackets_placed(tokens: list[Token]) -> list[Token]:
    """Brackets round words only set them apart."""
    opened: list[int] = []
    for place, token in enumerate(tokens):
        if token.role is Role.OPEN:
            opened.append(place)
        elif token.role is Role.CLOSE and opened:
            start = opened.pop()
            if any(inner.role in (Role.WORD, Role.STOP, Role.RELATION) for inner in tokens[start:place]):
                tokens[start], tokens[place] = (each._replace(role=Role.COMMA) for each in (tokens[start], token))
    return tokens


def _stands_apart(last: Token, following: Sequence[Token]) -> bool:
    """A number or a point straight after other maths begins another piece."""
    first = following[0]
    if last.role not in ENDS_AN_OPERAND:
        return False
    if first.role in NUMERALS or first.role is Role.CURRENCY or (last.role is Role.UNIT and first.role is Role.LETTER):
        return not last.touches(first)
    inside = next((token.role for token in following[1:] if token.role in (Role.COMMA, Role.CLOSE, Role.OPEN)), None)
    return first.role is Role.OPEN and inside is Role.COMMA


def _follows_a_value(run: Sequence[Token], following: Sequence[Token]) -> bool:
    """In `k = 12 (k/3) =` the letter has been given its value, and what is asked for comes next."""
    is_a_value = len(run) > 2 and (run[0].role, run[1].text) == (Role.LETTER, "=") and run[-1].role in NUMERALS
    if not is_a_value or run[-1].touches(following[0]) or following[0].role not in STARTS_AN_OPERAND:
        return False
    rest = [token.text for token in following if token.text != BLANK and token.role is not Role.STOP]
    return rest[-1:] == ["="] and rest.count("=") == 1


def _trimmed(run: list[Token]) -> Iterator[list[Token]]:
    """`7 × 8 =` and `7 × 8 = ?` only ask for the value, and a dash by itself is a pause."""
    asking = 2 if len(run) > 1 and run[-1].text == BLANK else 1
    if len(run) > asking and run[-asking].text == "=" and sum(token.role is Role.RELATION for token in run) == 1:
        run = run[:-asking]
    if [token.text for token in run] == ["−"]:
        run = [run[0]._replace(role=Role.COMMA)]
    yield from [run] if run else []
