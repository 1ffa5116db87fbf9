"""What a token means where it stands: an x between numbers, a bar that opens or closes, how far a slash reaches."""

import re
from collections.abc import Iterator, Sequence

from tutoros_tui.maths.syntax import operators
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tokens import EDGE, ENDS_AN_OPERAND, NUMERALS, STARTS_AN_OPERAND, Token
from tutoros_tui.words import words

LONG_SLASH = "∕"
"""A slash that takes everything beside it, as in 10u/9v."""
_INVERSE = "⁻¹"
_RAISED_TO_MINUS_ONE = re.compile(r"⁻¹|\^ − 1\b|\^ \( − 1 \)|− 1(?= \()")
_IN_DEGREES = re.compile(r"(?:\( )?[0-9.]+ (?:[°º]|degrees)")
_BEFORE_A_LETTER = re.compile(r"[0-9.]+ [a-zθ]\b")


def neighbours(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip((EDGE, *tokens), tokens, (*tokens[1:], EDGE), strict=False)


def with_times_signs(tokens: Sequence[Token]) -> list[Token]:
    """The x of `3 x 6` and the word in `25% of 80`."""
    may_be_times, found = ("x", "X", words("maths/numbers")["of"]), list(tokens)
    for place in range(1, len(tokens) - 1):
        if tokens[place].text in may_be_times and _is_times(*(*tokens[place - 1 : place + 3], EDGE)[:4]):
            found[place] = tokens[place]._replace(role=Role.SCALE, text="×")
    return found


def _is_times(before: Token, token: Token, after: Token, then: Token) -> bool:
    if token.text in "xX" and after.role not in STARTS_AN_OPERAND and before.touches(token):
        return False
    follows_a_number = before.role in NUMERALS or before.role in (Role.CLOSE, Role.UNIT)
    if token.role is Role.WORD:
        return before.role in (*NUMERALS, Role.CLOSE, Role.PERCENT) and after.role not in (Role.STOP, Role.WORD)
    spaced = not before.touches(token) and not token.touches(after)
    if after.role in NUMERALS or after.role is Role.CURRENCY:
        return follows_a_number or (spaced and before.role in (Role.LETTER, Role.SUPERSCRIPT, Role.PERCENT))
    is_negative = after.text == "−" and after.touches(then) and then.role in NUMERALS
    return follows_a_number and spaced and (after.role is Role.OPEN or is_negative)


def with_angles(tokens: Sequence[Token]) -> list[Token]:
    """A function that has an inverse works in degrees, so `sin 30°` needs no unit. `sin^-1` is that inverse."""
    found, place = list[Token](), 0
    while place < len(tokens):
        token, place = tokens[place], place + 1
        inverse = operators.spelt(token.text + _INVERSE) if token.role is Role.PREFIX else None
        following = " ".join(each.text for each in tokens[place : place + 5]) if inverse else ""
        if inverse and (raised := _RAISED_TO_MINUS_ONE.match(following)):
            place += len(raised[0].split())
            found.append(token._replace(text=inverse.sign, end=tokens[place - 1].end))
        elif inverse and _BEFORE_A_LETTER.match(following) and tokens[place].touches(tokens[place + 1]):
            # sin 30x is no product of sin 30 and x.
            found.append(token._replace(role=Role.UNKNOWN))
        elif angle := _IN_DEGREES.match(following):
            length = len(angle[0].split())
            found += [token, *tokens[place : place + length - 1]]
            place += length
        else:
            found.append(token)
    return found


def with_fences_paired(tokens: Sequence[Token]) -> list[Token]:
    """A bar closes if one is open and something has just ended."""
    found: list[Token] = []
    opened = 0
    for token in tokens:
        if token.role in (Role.FENCE, Role.END_FENCE):
            closes = opened and found[-1].role in ENDS_AN_OPERAND
            opened += -1 if closes else 1
            token = token._replace(role=Role.END_FENCE) if closes else token
        found.append(token)
    return found


def with_spaced_slashes(tokens: Sequence[Token]) -> list[Token]:
    """`3/4 / 2/5` divides one fraction by another. Once a spaced slash has meant ÷, it goes on meaning that."""
    found, divides = list(tokens), False
    for place, (before, token, after) in enumerate(neighbours(tokens)):
        if before.end != token.start and token.end != after.start and token.role is Role.SLASH:
            divides = (divides and all(each.text != "÷" for each in tokens)) or _opens_on_a_fraction(
                tokens[place + 1 :]
            )
            found[place] = token._replace(role=Role.SCALE, text="÷") if divides else token
    return found


def _opens_on_a_fraction(tokens: Sequence[Token]) -> bool:
    depth = 0
    for before, token, after in neighbours(tokens):
        if not depth and before is not EDGE and not before.touches(token):
            return False
        if not depth and token.role is Role.SLASH:
            return token.touches(after)
        depth += (token.role is Role.OPEN) - (token.role is Role.CLOSE)
    return False


def with_long_slashes(tokens: Sequence[Token], between_terms_only: bool = False) -> list[Token]:
    """`6x²/3x` divides by 3x and `5/2√3` by 2√3, though `1/2x` is half of x unless that is false."""
    found = list(tokens)
    for place, token in enumerate(tokens):
        if token.text != "/" or not (run := _run_below(tokens[place + 1 :])):
            continue
        is_even = place and tokens[place - 1].touches(token) == token.touches(run[0])
        is_between_terms = is_even and run[-1].role is Role.LETTER and _ends_a_term(tokens[:place])
        if not between_terms_only or is_between_terms or (run[-1].text == "√" and run[-2].touches(run[-1])):
            found[place] = token._replace(role=Role.SCALE, text=LONG_SLASH)
    return found


def _run_below(tokens: Sequence[Token]) -> Sequence[Token]:
    """The first two factors, if a second stands beside the first."""
    first = int(bool(tokens) and tokens[0].text == "−")
    roles = [token.role for token in (*tokens[first : first + 4], EDGE, EDGE)]
    second = {Role.CARET: 3, Role.SUPERSCRIPT: 2}.get(roles[1], 1)
    fits = roles[0] in (Role.NUMBER, Role.LETTER) and roles[second] in (Role.LETTER, Role.OPEN, Role.PREFIX)
    return tokens[first : first + second + 1] if fits else ()


def _ends_a_term(tokens: Sequence[Token]) -> bool:
    roles = [token.role for token in tokens[-3:]]
    is_raised = roles[1:] == [Role.CARET, Role.NUMBER] and roles[0] in (Role.LETTER, Role.CLOSE)
    return roles[-1] in (Role.LETTER, Role.SUPERSCRIPT, Role.CLOSE) or is_raised


def with_mixed_numbers(tokens: Sequence[Token]) -> list[Token]:
    """`8 (3/7)` as eight and three sevenths, which is how many people type it. With no space it is a product."""
    found: list[Token] = []
    for token in tokens:
        found.append(token)
        match [each.text for each in found[-6:]] if token.text == ")" else ():
            case [whole, "(", top, "/", bottom, ")"] if (whole + top + bottom).isdecimal() and int(top) < int(bottom):
                if not found[-6].touches(found[-5]):
                    found[-6:] = [Token(Role.MIXED, f"{whole} {top}/{bottom}", found[-6].start, token.end)]
    return found


def left_to_right(tokens: Sequence[Token]) -> list[Token]:
    """With no letters, `24 ÷ 2(3)` is 24 ÷ 2 × 3."""
    found: list[Token] = []
    for token in tokens:
        if token.role is Role.OPEN and len(found) > 1 and found[-2].text == "÷" and found[-1].role is Role.NUMBER:
            found.append(Token(Role.SCALE, "×", token.start, token.start))
        found.append(token)
    return list(tokens) if any(token.role is Role.LETTER for token in tokens) else found
