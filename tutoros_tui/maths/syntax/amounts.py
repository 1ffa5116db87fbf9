"""Finds the units among tokens: `3.5 km`, `£80`, `2 hours 30 minutes`."""

import re
from collections.abc import Iterator, Sequence

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import as_maths, parse, read
from tutoros_tui.maths.syntax.tokens import NUMERALS, Token, tokens_in
from tutoros_tui.maths.syntax.tree import PI, Node
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words

PLAIN_ARITHMETIC = re.compile(r"(?!.*\.\.)[-−+×÷*/^=()0-9. ]*[0-9)]")
"""A line that has no unit, letter or trailing dots to be dealt with."""
_LONGEST_UNIT = 7


@per_language()
def read_with_units(text: str, glued: bool = False) -> Node:
    """`5 m` is a length. `5m` is algebra, unless `glued`."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS)
    if PLAIN_ARITHMETIC.fullmatch(text):
        return read(text)
    tokens = _measured(text, tokens_in(text.rstrip(" .?!")), spaced=True, glued=glued)
    return parse(as_maths(tokens))


def with_units(text: str, tokens: Sequence[Token], spaced: bool, glued: bool) -> list[Token]:
    """The tokens of a question, where an amount may be written as prose."""
    for reword in (_without_hyphens, _with_halves, _with_ones, _without_labels):
        tokens = reword(text, list(tokens))
    return _measured(text, tokens, spaced, glued)


def _measured(text: str, tokens: Sequence[Token], spaced: bool, glued: bool) -> list[Token]:
    """A unit of one letter could be algebra, so it counts only after a number: after a space, or with none."""
    found: list[Token] = []
    place = 0
    while place < len(tokens):
        token, (name, length) = tokens[place], _unit_at(text, tokens, place)
        follows = bool(found) and (found[-1].role in (*NUMERALS, Role.BLANK) or found[-1].text == PI)
        is_wanted = follows and (glued if found[-1].touches(token) else spaced)
        is_spelt_out = any(each.role is Role.WORD for each in tokens[place + 1 : place + length])
        if not name or (
            token.role is Role.LETTER and not is_wanted and not ("/" in name and (follows or is_spelt_out))
        ):
            found.append(token._replace(role=Role.WORD) if _is_a_word(text, tokens, place) else token)
            place += 1
            continue
        place += length
        leads = units.is_money(token.text) and place < len(tokens) and tokens[place].role in NUMERALS
        found.append(Token(Role.CURRENCY if leads else Role.UNIT, name, token.start, tokens[place - 1].end))
    return list(_with_parts_joined([token for place, token in enumerate(found) if not _joins_times(found, place)]))


def _joins_times(tokens: Sequence[Token], place: int) -> bool:
    """The `and` of `2 hours and 30 minutes`."""
    if tokens[place].text.lower() != words("maths/numbers")["joiner"] or not 0 < place < len(tokens) - 2:
        return False
    return _goes_on(tokens[place - 1], tokens[place + 2]) and units.dimension(tokens[place - 1].text) == "time"


def _without_hyphens(text: str, tokens: Sequence[Token]) -> list[Token]:
    """That of `a 5-kg box`."""

    def joins(place: int) -> bool:
        before, dash, after = tokens[place - 1 : place + 2]
        is_tight = before.role in NUMERALS and before.touches(dash) and dash.touches(after)
        return dash.text == "−" and is_tight and after.role is Role.WORD and bool(_unit_at(text, tokens, place + 1)[0])

    return [token for place, token in enumerate(tokens) if not (0 < place < len(tokens) - 1 and joins(place))]


def _with_halves(text: str, tokens: list[Token]) -> list[Token]:
    """`half an hour`, `2 and a half miles`."""
    for found in re.finditer(words("maths/unit_words")["half"], text, re.IGNORECASE):
        inside = [place for place, token in enumerate(tokens) if found.start() <= token.start < found.end()]
        if not inside or inside[-1] + 1 == len(tokens) or not _unit_at(text, tokens, inside[-1] + 1)[0]:
            continue
        first, wholes = inside[0] - bool(found["more"]), tokens[inside[0] - 1].text if found["more"] else "0"
        if first >= 0 and wholes.isdecimal():
            tokens[first : inside[-1] + 1] = [Token(Role.NUMBER, f"{wholes}.5", tokens[first].start, found.end())]
    return tokens


def _with_ones(text: str, tokens: list[Token]) -> list[Token]:
    """The `an` of `3/4 of an hour` is one."""
    starts = {found.start("one") for found in re.finditer(words("maths/unit_words")["one"], text)}
    return [
        token._replace(role=Role.NUMBER, text="1")
        if token.start in starts and place + 1 < len(tokens) and _unit_at(text, tokens, place + 1)[0]
        else token
        for place, token in enumerate(tokens)
    ]


def _without_labels(text: str, tokens: list[Token]) -> list[Token]:
    """The sign of `time = 15 s` only introduces the amount."""
    signs = {found.start("sign") for found in re.finditer(words("maths/unit_words")["label"], text, re.IGNORECASE)}
    return [token._replace(role=Role.COMMA) if token.start in signs else token for token in tokens]


def _is_a_word(text: str, tokens: Sequence[Token], place: int) -> bool:
    """The sign in `what % of 80`, the slash of `$3/lb`, and the article in `5% a year`."""
    token, before = tokens[place], tokens[place - 1]
    if token.role is Role.LETTER and token.text in words("maths/unit_words")["articles"] and place + 1 < len(tokens):
        after = tokens[place + 1]
        is_long = after.role is Role.WORD and len(after.text) > 2 and not (place and before.touches(token))
        is_a_whole = place > 1 and tokens[place - 2].role is Role.PERCENT and (is_long or units.is_money(after.text))
        return is_a_whole or (is_long and bool(_unit_at(text, tokens, place + 1)[0]))
    if token.role is Role.PERCENT:
        return place > 0 and before.role in (Role.WORD, Role.LETTER) and not before.touches(token)
    follows_a_price = (
        token.role is Role.SLASH and 1 < place < len(tokens) - 1 and units.is_money(tokens[place - 2].text)
    )
    return follows_a_price and bool(_unit_at(text, tokens, place + 1)[0])


def _with_parts_joined(tokens: list[Token]) -> Iterator[Token]:
    """The amounts of `2 hours 30 minutes` are one, so they are added before any sign beside them acts."""
    start = 0
    while start < len(tokens):
        end = start + 2
        while end + 1 < len(tokens) and tokens[end].role in NUMERALS and _goes_on(tokens[end - 1], tokens[end + 1]):
            end += 2
        if end == start + 2:
            yield tokens[start]
            start += 1
            continue
        run = tokens[start : start + 2]
        for place in range(start + 2, end, 2):
            run += [Token(Role.SIGN, "+", tokens[place].start, tokens[place].start), *tokens[place : place + 2]]
        beside = {token.role for token in (*tokens[start - 1 : start], *tokens[end : end + 1])}
        if beside & {Role.SIGN, Role.SCALE, Role.SLASH} or tokens[start - 1].text == words("maths/numbers")["of"]:
            first, last = run[0].start, run[-1].end
            run = [Token(Role.OPEN, "(", first, first), *run, Token(Role.CLOSE, ")", last, last)]
        yield from run
        start = end


def _unit_at(text: str, tokens: Sequence[Token], place: int) -> tuple[str, int]:
    """The longest that starts here, and how many tokens it takes. A percent sign stays an operator."""
    if tokens[place].role in (Role.WORD, Role.LETTER, Role.UNKNOWN):
        for length in range(min(_LONGEST_UNIT, len(tokens) - place), 0, -1):
            typed = text[tokens[place].start : tokens[place + length - 1].end]
            if (name := units.unit_spelt(typed.replace("ˆ", "^"))) not in ("", "%"):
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


def _goes_on(larger: Token, smaller: Token) -> bool:
    return larger.role is smaller.role is Role.UNIT and (units.factor(larger.text, smaller.text) or 0) > 1


def without_its_unit(node: Node) -> Node | None:
    """The plain numbers of a line that has one unit throughout. None if it has several."""
    measured = [piece for piece in tree.pieces(node) if isinstance(piece, tree.Measured)]
    return _unwrapped(node) if len({piece.unit for piece in measured}) < 2 else None


def _unwrapped(node: Node) -> Node:
    parts = tuple(map(_unwrapped, tree.children(node)))
    return parts[0] if isinstance(node, tree.Measured) else tree.with_children(node, parts)
