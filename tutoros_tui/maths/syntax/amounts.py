"""Finds the units among tokens: `3.5 km`, `£80`, `2 hours 30 minutes`."""

import re
from collections.abc import Sequence

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import as_maths, parse
from tutoros_tui.maths.syntax.tokens import NUMERALS, Token, tokens_in
from tutoros_tui.maths.syntax.tree import PI, Node
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words

_LONGEST_UNIT = 7


@per_language()
def read_with_units(text: str, glued: bool = False) -> Node:
    """`5 m` is a length. `5m` is algebra, unless `glued`."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS)
    tokens = with_units(text, tokens_in(text.rstrip(" .?!")), spaced=True, glued=glued)
    return parse(as_maths(tokens))


def with_units(text: str, tokens: Sequence[Token], spaced: bool, glued: bool) -> list[Token]:
    """A unit of one letter could be algebra, so it counts only after a number: after a space, or with none."""
    found: list[Token] = []
    place = 0
    while place < len(tokens):
        token, (name, length) = tokens[place], _unit_at(text, tokens, place)
        follows = bool(found) and (found[-1].role in NUMERALS or found[-1].text == PI)
        is_wanted = follows and (glued if found[-1].touches(token) else spaced)
        if not name or (token.role is Role.LETTER and not is_wanted and not _is_a_rate(name, follows)):
            found.append(token)
            place += 1
            continue
        place += length
        leads = units.is_money(token.text) and place < len(tokens) and tokens[place].role in NUMERALS
        unit = Token(Role.CURRENCY if leads else Role.UNIT, name, token.start, tokens[place - 1].end)
        if follows and len(found) > 1 and _goes_on(found[-2], unit):
            # The two amounts of `2 hours 30 minutes` are one.
            found.insert(-1, Token(Role.SIGN, "+", found[-1].start, found[-1].start))
        found.append(unit)
    return found


def _unit_at(text: str, tokens: Sequence[Token], place: int) -> tuple[str, int]:
    """The longest that starts here, and how many tokens it takes. A percent sign stays an operator."""
    if tokens[place].role in (Role.WORD, Role.LETTER, Role.UNKNOWN):
        for length in range(min(_LONGEST_UNIT, len(tokens) - place), 0, -1):
            typed = text[tokens[place].start : tokens[place + length - 1].end]
            if (name := units.spellings().get(typed.lower().replace("ˆ", "^"), "%")) != "%":
                return _in_context(name, typed.lower(), text), length
        if place and tokens[place - 1].role in NUMERALS and (name := units.counted_spellings().get(typed.lower(), "")):
            must_follow = words("maths/unit_words")["only_before"].get(typed.lower(), "")
            return (name, 1) if re.match(must_follow, text[tokens[place].end :]) else ("", 0)
    return "", 0


def _in_context(name: str, typed: str, text: str) -> str:
    """Pounds may be money or weight."""
    for other in words("maths/unit_words")["otherwise"]:
        if typed in other["spellings"] and re.search(other["beside"], text, re.IGNORECASE):
            return name if re.search(other["unless"], text, re.IGNORECASE) else str(other["unit"])
    return name


def _is_a_rate(name: str, follows_a_number: bool) -> bool:
    return follows_a_number and "/" in name


def _goes_on(larger: Token, smaller: Token) -> bool:
    return larger.role is Role.UNIT and (units.factor(larger.text, smaller.text) or 0) > 1


def without_its_unit(node: Node) -> Node | None:
    """The plain numbers of a line that has one unit throughout. None if it has several."""
    measured = [piece for piece in tree.pieces(node) if isinstance(piece, tree.Measured)]
    return _unwrapped(node) if len({piece.unit for piece in measured}) < 2 else None


def _unwrapped(node: Node) -> Node:
    parts = tuple(map(_unwrapped, tree.children(node)))
    return parts[0] if isinstance(node, tree.Measured) else tree.with_children(node, parts)
