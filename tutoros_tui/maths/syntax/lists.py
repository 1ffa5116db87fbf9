"""Several pieces of maths in one text: `3, 5 and 7`, `(1, 2); (3, 4)`."""

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import as_maths, parse
from tutoros_tui.maths.syntax.tokens import NUMERALS, Commas, Token, tokens_in
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words

_DEPTHS = {Role.OPEN: 1, Role.CLOSE: -1}


@per_language()
def items_in(text: str, commas: Commas = Commas.THOUSANDS) -> tuple[Node, ...]:
    """Parted by commas, by “and” or “or”, or by a space between two numbers. Raises Unreadable."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS)
    tokens, joiners = tokens_in(text, commas), words("maths/notes")["pair_words"]
    while tokens and tokens[-1].role is Role.STOP:
        tokens.pop()
    items: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += _DEPTHS.get(token.role, 0)
        if not depth and (token.role is Role.COMMA or (token.role is Role.WORD and token.text.lower() in joiners)):
            items.append([])
        elif not depth and token.role in NUMERALS and items[-1] and items[-1][-1].role in NUMERALS:
            items.append([token])
        else:
            items[-1].append(token)
    return tuple(parse(as_maths(item)) for item in [item for item in items if item] or [[]])
