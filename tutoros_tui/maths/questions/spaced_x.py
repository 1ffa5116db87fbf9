"""Whether an x with a space on each side is a times sign or a letter. Only the whole question can tell."""

from collections.abc import Sequence

from tutoros_tui.maths.questions.vocabulary import short_words
from tutoros_tui.maths.syntax.conventions import neighbours, with_times_signs
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import LONGEST_PRODUCT
from tutoros_tui.maths.syntax.tokens import ENDS_AN_OPERAND, NUMERALS, STARTS_AN_OPERAND, Token


def with_spaced_xs_settled(tokens: Sequence[Token]) -> list[Token]:
    """Between two factors it is times. If x is a letter elsewhere it could be either, and so is left unread."""
    rows = list(neighbours(tokens))
    spaced = {
        token
        for place, (before, token, after) in enumerate(rows)
        if token.text in ("x", "X")
        and 0 < place < len(rows) - 1
        and not (before.touches(token) or token.touches(after))
        and (before.role in ENDS_AN_OPERAND or _may_be_a_factor(*rows[place - 1][:2]))
        and _starts_a_factor(*rows[place + 1])
    }
    if not spaced:
        return list(tokens)
    is_a_letter = any(_holds_an_x(token) for token in with_times_signs(tokens) if token not in spaced)
    return [
        _settled(token, is_a_letter and after.role not in NUMERALS) if token in spaced else token
        for _, token, after in rows
    ]


def is_a_word(token: Token) -> bool:
    """One that cannot be letters multiplied together."""
    return token.role is Role.WORD and (len(token.text) > LONGEST_PRODUCT or token.text.lower() in short_words())


def _settled(token: Token, could_be_either: bool) -> Token:
    return token._replace(role=Role.UNKNOWN if could_be_either else Role.SCALE, text="×")


def _starts_a_factor(before: Token, token: Token, after: Token) -> bool:
    is_negative = token.text == "−" and token.touches(after)
    return token.role in STARTS_AN_OPERAND or is_negative or _may_be_a_factor(before, token)


def _may_be_a_factor(before: Token, token: Token) -> bool:
    """A gap to fill, or letters such as `ab`."""
    is_a_gap = token.role is Role.BLANK or (token.text == "?" and not before.touches(token))
    return is_a_gap or (token.role is Role.WORD and not is_a_word(token))


def _holds_an_x(token: Token) -> bool:
    return token.role in (Role.LETTER, Role.WORD) and "x" in token.text.lower() and not is_a_word(token)
