"""Numbers and signs that are written in words, as the tokens that they stand for."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.number_words import LONGEST_NUMBER, whole_number
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import ENDS_AN_OPERAND, STARTS_AN_OPERAND, Token, tokens_in, with_small_words
from tutoros_tui.words import singular, unaccented, words

Tables = tuple[tuple[str, str], ...]
"""Where signs in words are listed: each a word file, and a table in it."""
SIGNS: Tables = (("maths/numbers", "sign_words"),)
RELATIONS = ("maths/numbers", "relation_words")


def with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """`forty-two`, `5 thousand` and `three quarters`."""
    said, found, place = words("maths/numbers"), list[Token](), 0
    tokens = _with_ones(tokens) if said["articles_for_one"] else tokens
    while place < len(tokens):
        token = tokens[place]
        word, counted = token.text.lower(), found[-1] if found and found[-1].role is Role.NUMBER else None
        if (length := _sign_at(tokens, place, SIGNS, follows=True)[1]) > 1:
            # “Por ciento” holds no hundred.
            found += tokens[place : place + length]
        elif counted and word in said["scales"]:
            size = tree.number(Fraction(counted.text) * said["scales"][word], decimal=True)
            found[-1] = counted._replace(text=show(size), end=token.end)
        elif counted and counted.text.isdecimal() and (bottom := _bottom(word)):
            found += [
                Token(Role.SLASH, "/", counted.end, counted.end),
                Token(Role.NUMBER, bottom, counted.end, token.end),
            ]
        elif token.role is Role.WORD and word in _number_words() and not _introduces(tokens[place : place + 3]):
            token, length = _number_at(tokens[place : place + LONGEST_NUMBER])
            found.append(token)
        else:
            found.append(token)
        place += length
    return with_small_words(found)


def _with_ones(tokens: Sequence[Token]) -> list[Token]:
    """An article is the number one in `un tercio`, `un millón` and `treinta y un`."""
    said, found = words("maths/numbers"), list(tokens)
    typed = ["", "", *(token.text.lower() for token in tokens), ""]
    for place, token in enumerate(tokens):
        tens, joiner, word, after = typed[place : place + 4]
        is_counted = _bottom(after) or after in said["scales"] or (joiner == said["joiner"] and tens in _number_words())
        if is_counted and word in said["articles_for_one"]:
            found[place] = token._replace(text=said["articles_for_one"][word])
    return found


def _introduces(tokens: Sequence[Token]) -> bool:
    """`Factorise this one: 6x + 9` holds no ratio."""
    return len(tokens) == 3 and tokens[1].text == ":" and tokens[0].end == tokens[1].start < tokens[2].start - 1


def with_relations(tokens: Sequence[Token]) -> list[Token]:
    """`x is less than minus 3`. In a line that has a relation sign already, only the other signs are read."""
    has_one = any(token.role is Role.RELATION for token in tokens)
    return with_signs(tokens, SIGNS if has_one else (*SIGNS, RELATIONS))


def with_signs(tokens: Sequence[Token], tables: Tables = SIGNS) -> list[Token]:
    """`3 times 4`, `x squared`. A word counts only where its sign could stand."""
    found, place = list[Token](), 0
    while place < len(tokens):
        sign, length = _sign_at(tokens, place, tables, follows=bool(found) and found[-1].role in ENDS_AN_OPERAND)
        found.append(sign or tokens[place])
        place += length
    return found


def _sign_at(tokens: Sequence[Token], place: int, tables: Tables, follows: bool) -> tuple[Token | None, int]:
    for phrase, sign in _signs(tables).get(tokens[place].text.lower(), ()):
        if [token.text.lower() for token in tokens[place : place + len(phrase)]] != phrase:
            continue
        after = place + len(phrase)
        goes_on = after < len(tokens) and (
            tokens[after].role in (*STARTS_AN_OPERAND, Role.SIGN) or bool(_sign_at(tokens, after, tables, False)[0])
        )
        if (follows and (goes_on or sign.role in ENDS_AN_OPERAND)) or (
            goes_on and sign.text == "−" and len(phrase) == 1
        ):
            return sign._replace(start=tokens[place].start, end=tokens[after - 1].end), len(phrase)
    return None, 1


def _bottom(word: str) -> str:
    names = words("maths/numbers")["fraction_words"]
    return str(names.get(word) or names.get(singular(word), ""))


def _number_at(tokens: Sequence[Token]) -> tuple[Token, int]:
    """The longest run of words that is one number."""
    said = words("maths/numbers")
    run = list(takewhile(lambda token: token.text.lower() in (*_number_words(), said["joiner"]), tokens))
    for length in range(len(run), 0, -1):
        try:
            if run[length - 1].text.lower() != said["joiner"]:
                value = whole_number([token.text for token in run[:length]])
                return Token(Role.NUMBER, str(value), run[0].start, run[length - 1].end), length
        except ValueError:
            continue
    return tokens[0], 1


@per_language()
def _number_words() -> frozenset[str]:
    return frozenset(words("maths/numbers")["number_words"].split())


@per_language()
def _signs(tables: Tables) -> dict[str, list[tuple[list[str], Token]]]:
    """By their first word, the longest first."""
    rows = [row for path, key in tables for row in words(path)[key].items()]
    listed = [(unaccented(phrase), sign) for sign, said in rows for phrase in said]
    found: dict[str, list[tuple[list[str], Token]]] = {}
    for phrase, sign in sorted(listed, key=lambda pair: -len(pair[0])):
        found.setdefault(phrase.split()[0], []).append((phrase.split(), tokens_in(sign)[0]))
    return found
