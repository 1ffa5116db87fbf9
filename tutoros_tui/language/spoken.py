"""Turns the maths in a reply into the words a teacher would say. Numbers stay as digits, which voices read well."""

import re
import unicodedata
from typing import Any

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax import operators
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.conventions import neighbours, with_fences_paired
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tokens import (
    ENDS_AN_OPERAND,
    JOINS,
    NUMERALS,
    STARTS_AN_OPERAND,
    Commas,
    Token,
    tokens_in,
)
from tutoros_tui.maths.values.units import unit_named
from tutoros_tui.words import words

_LONGEST_PRODUCT = 3


def sentences(text: str) -> list[str]:
    """What to say, a sentence at a time, so that speech can begin with the first."""
    pieces = map(spoken, re.split(r"(?<=\w[.?!]|[)|°%²³”□][.?!])\s+|\n+", text))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def spoken(text: str) -> str:
    said = _Speaker(text.replace("!=", "≠")).said()
    return re.sub(r"[ ,]*([.?!:;,])(?!\d)", r"\1", " ".join(said.split())).strip(" ,")


class _Speaker:
    def __init__(self, text: str) -> None:
        measured = with_units(text, tokens_in(text, Commas.THOUSANDS), spaced=True, glued=False)
        tokens = with_fences_paired([token for token in measured if token.start < token.end])
        self._text, self._rows = text, list(neighbours(_with_fractions_whole(_with_raised_names(tokens))))
        self._pauses = self._brackets_round_words()

    def said(self) -> str:
        pieces, end = [], 0
        for place, (_, token, _) in enumerate(self._rows):
            in_words = self._in_words(place)
            pieces += [self._text[end : token.start], self._typed(token) if in_words is None else f" {in_words} "]
            end = token.end
        return "".join(pieces)

    def _in_words(self, place: int) -> str | None:
        """None for a token that a voice reads well as it stands."""
        before, token, after = self._rows[place]
        if sign := _said("signs").get(typed := self._typed(token)):
            return str(sign)
        match token.role:
            case Role.OPEN | Role.CLOSE:
                return "," if place in self._pauses else _bracket(before, token, after)
            case Role.SIGN if token.text == "−":
                return self._dash(place)
            case Role.PREFIX if before.touches(token) and before.role in ENDS_AN_OPERAND:
                return f"{_spoken_for('times')} {_spoken_for_sign(token.text)}"
            case Role.MIXED | Role.VULGAR:
                return _fraction(typed)
            case Role.SUPERSCRIPT:
                return _power(unicodedata.normalize("NFKC", typed))
            case Role.CARET if after.text in _said("powers"):
                return ""
            case Role.NUMBER if before.role is Role.CARET and token.text in _said("powers"):
                return _power(token.text)
            case Role.NUMBER if before.role is Role.CURRENCY:
                return f"{typed} {_unit(before.text, token)}"
            case Role.CURRENCY:
                return "" if after.role is Role.NUMBER else _unit(token.text, after)
            case Role.UNIT:
                return _unit(token.text, before) if _is_a_symbol(typed) else None
            case Role.LETTER | Role.WORD:
                return self._letters(place)
            case Role.BLANK:
                return str(_said("blank"))
            case Role.END_FENCE:
                return ","
            case Role.COLON if not (before.touches(token) == token.touches(after) and after.role in STARTS_AN_OPERAND):
                return None
        is_a_word = typed.isalpha() and after.role not in STARTS_AN_OPERAND
        return None if is_a_word or token.role in NUMERALS else _spoken_for_sign(token.text)

    def _dash(self, place: int) -> str | None:
        """A hyphen, a pause, the sign of a negative number, or a subtraction."""
        before, token, after = self._rows[place]
        beside_a_word = self._is_a_word(place - 1) or self._is_a_word(place + 1)
        if self._typed(token) == "-" and beside_a_word and before.touches(token) and token.touches(after):
            return None
        if self._typed(token) in "–—" and self._is_a_word(place + 1):
            return ","
        follows = before.role in (*ENDS_AN_OPERAND, Role.BLANK) or (before.role is Role.WORD and not beside_a_word)
        follows &= before.touches(token) or before.text not in words("maths/questions")["letter_words"].split()
        return str(_said("negative")) if token.touches(after) and not follows else _spoken_for("minus")

    def _letters(self, place: int) -> str | None:
        """`3xy` is said a letter at a time, and an `a` that is maths by its name."""
        before, token, after = self._rows[place]
        if token.text in _said("signs"):
            return str(_said("signs")[token.text])
        if self._is_a_word(place):
            return None
        is_followed = after.role in (*JOINS, Role.SUPERSCRIPT, Role.CLOSE, Role.COMMA, Role.STOP)
        is_an_article = after.text == "−" and not token.touches(after) and self._rows[place + 1][2].start == after.end
        is_maths = before.role in JOINS - {Role.COLON} or (before.role in NUMERALS and before.touches(token))
        if not is_maths and (is_an_article or not (is_followed or after.text in _said("verbs"))):
            return None
        is_hyphenated = any(self._typed(each) == "-" for each in (before, after))
        names = " ".join(_said("letters").get(letter, letter) for letter in token.text)
        return None if is_hyphenated and names == token.text and before.role not in NUMERALS else names

    def _is_a_word(self, place: int) -> bool:
        if not 0 <= place < len(self._rows) or self._rows[place][1].role is not Role.WORD:
            return False
        before, token, _ = self._rows[place]
        is_a_term = before.role in NUMERALS and before.touches(token) and len(token.text) <= _LONGEST_PRODUCT
        return not is_a_term or token.text in words("maths/numbers")["ordinal_endings"]

    def _brackets_round_words(self) -> set[int]:
        opened, found = list[int](), set[int]()
        for place, (_, token, _) in enumerate(self._rows):
            if token.role is Role.OPEN:
                opened.append(place)
            elif token.role is Role.CLOSE and opened:
                inside = range(start := opened.pop(), place)
                if any(self._is_a_word(n) and len(self._rows[n][1].text) >= _LONGEST_PRODUCT for n in inside):
                    found |= {start, place}
        return found

    def _typed(self, token: Token) -> str:
        return self._text[token.start : token.end]


def _said(name: str) -> Any:
    return words("language/spoken")[name]


def _spoken_for_sign(sign: str) -> str | None:
    return _spoken_for(operator.name) if (operator := operators.spelt(sign)) else None


@per_language()
def _spoken_for(name: str) -> str:
    """A topic's operator has its words in the topic's operators.toml. With none, it is said by its name."""
    if name in _said("operators"):
        return str(_said("operators")[name])
    tables = (words(f"topics/{topic}/operators").get(name, {}) for topic in plugins.members("topics"))
    found = next((table["spoken"] for table in tables if "spoken" in table), None)
    return str(found or _said("function").format(name=name.replace("_", " ")))


def _with_raised_names(tokens: list[Token]) -> list[Token]:
    """`tan⁻¹` is one operator, and no power."""
    found: list[Token] = []
    for before, token, _ in neighbours(tokens):
        if before.role is Role.PREFIX and token.role is Role.SUPERSCRIPT and operators.spelt(before.text + token.text):
            found[-1] = before._replace(text=before.text + token.text, end=token.end)
        else:
            found.append(token)
    return found


def _with_fractions_whole(tokens: list[Token]) -> list[Token]:
    """`3/4` as one token, unless it is part of something longer."""
    found: list[Token] = []
    for _, token, after in neighbours(tokens):
        found.append(token)
        if [each.role for each in found[-3:]] != [Role.NUMBER, Role.SLASH, Role.NUMBER]:
            continue
        top, slash, _ = found[-3:]
        is_longer = (len(found) > 3 and found[-4].role in (Role.SLASH, Role.CARET, Role.CURRENCY)) or (
            token.touches(after) and after.role in (Role.LETTER, Role.WORD, Role.SLASH, Role.CARET, Role.SUPERSCRIPT)
        )
        if top.touches(slash) and slash.touches(token) and (top.text + token.text).isdecimal() and not is_longer:
            found[-3:] = [Token(Role.VULGAR, f"{top.text}/{token.text}", top.start, token.end)]
    return found


def _fraction(typed: str) -> str:
    *whole, top, bottom = re.findall("[0-9]+", "".join(c if c.isascii() else f" {_plain(c)}" for c in typed))
    names = _said("fractions").get(bottom)
    has_a_name = names and len(top) < 3 and int(top) < int(bottom)
    part = f"{top} {names[top != '1']}" if has_a_name else f"{top} {_spoken_for('over')} {bottom}"
    return f"{whole[0]} {_said('mixed')} {part}" if whole else part


def _plain(character: str) -> str:
    return unicodedata.normalize("NFKC", character)


def _power(power: str) -> str:
    return str(_said("powers").get(power) or f"{_spoken_for('power')} {power.replace('−', _said('negative') + ' ')}")


def _bracket(before: Token, bracket: Token, after: Token) -> str:
    times = _spoken_for("times")
    if bracket.role is Role.OPEN:
        return f"{times if before.touches(bracket) and before.role in ENDS_AN_OPERAND else ''}, {_spoken_for('open')},"
    multiplies = bracket.touches(after) and after.role in (*NUMERALS, Role.LETTER, Role.WORD)
    return f", {_spoken_for('close')}, {times if multiplies else ''}"


def _is_a_symbol(typed: str) -> bool:
    """`kg` and `m/s` need their names. `metres` and `in` are said as they stand."""
    is_a_word = len(typed) > _LONGEST_PRODUCT or typed.lower() in words("maths/questions")["short_words"].split()
    return not (is_a_word and typed.replace(" ", "").isalpha())


def _unit(name: str, amount: Token) -> str:
    plural = unit_named(name)["spoken"]
    if amount.text != "1":
        return plural
    return str(_said("singulars").get(plural) or re.sub(_said("plural"), "", plural, count=1))
