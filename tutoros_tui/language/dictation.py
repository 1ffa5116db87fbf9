"""Reads dictated maths from a run of words, by the phrases in language/dictation.toml.

    line    = sum {relation sum}
    sum     = term {between term | grouping}
    term    = operand {after | power operand | operand}
    operand = before operand | open sum [close] | number | letter

It takes as many words as make maths. A sign's name with nothing to work on, as in "times both sides", is left a word.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from tutoros_tui.language.heard_numbers import Number, number_starting, ordinal_starting
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.number_words import in_digits
from tutoros_tui.words import unaccented, words

_BARE_NUMBER = re.compile(r"-?[0-9.]+")
_PAIR = re.compile(r"-?[0-9./]+, -?[0-9./]+")
_FIRST_IN_DIGITS = 4
_RAISED = {"2": "²", "3": "³"}


class Dictation:
    def __init__(self, said: Sequence[str], letters: frozenset[str]) -> None:
        self._said, self._letters = [unaccented(word) for word in said], letters
        self.place = 0
        self._open_brackets = 0

    def line(self) -> str:
        """The maths that starts here, if any, which is then passed."""
        if place_in_order := self._place_in_order():
            return place_in_order
        line = self._sum()
        # "Seventeen is three more" states no equation.
        tables = ["relations"] if _BARE_NUMBER.fullmatch(line) else ["relations", "states"]
        while line and (more := self._signed(self._sum, *tables)):
            line, tables = line + more, ["relations"]
        return f"({line})" if _PAIR.fullmatch(line) else line

    def _place_in_order(self) -> str:
        """The 25th of "the twenty fifth term", which is no fraction."""
        ordinal = ordinal_starting(rest := self._rest)
        if (
            not ordinal
            or int(ordinal.text) < _FIRST_IN_DIGITS
            or [*rest, ""][ordinal.length] not in _table("counted_in_order")
        ):
            return ""
        self.place += ordinal.length
        return in_digits(" ".join(rest[: ordinal.length]))

    def _sum(self) -> str:
        text = self._term()
        while text:
            if grouping := self._take("after_everything"):
                text = grouping.format(_grouped(text))
            elif self._take("in_brackets"):
                text = re.sub(r"^(.*(?:× |(?<=\)) ?))?(.+)", _with_the_last_factor_grouped, text) + (
                    self._take("after") or self._power()
                )
            elif bottom := self._signed(self._sum, "under_everything", group=True):
                text = _grouped(text) + bottom
            elif more := self._signed(self._term, "between"):
                text += more
            else:
                break
        return text

    def _term(self) -> str:
        text = self._operand()
        while text:
            if after := self._take("after"):
                text += after
            elif power := self._power():
                text += power
            elif factor := self._factor():
                needs_a_space = re.search(r"/[0-9]+$", text) or re.match(r"[a-z]{3}", factor)
                text += f" {factor}" if needs_a_space else factor
            else:
                break
        return text

    def _power(self) -> str:
        start = self.place
        is_a_move = not set(self._said[:start]).isdisjoint(_table("moving"))
        is_raised = self._take("powers") or (not is_a_move and self._take("short_powers"))
        if is_raised and (power := self._number(ordinal_starting) or self._operand()):
            self._take("ends_a_power")
            return _RAISED.get(power) or (f"^({power})" if "/" in power and power[-1] != ")" else f"^{power}")
        self.place = start
        return ""

    def _factor(self) -> str:
        """What multiplies by standing next: a letter, a bracket or a root, but no number or sign."""
        closes = self._open_brackets and self._sees("close")
        return "" if closes or self._sees("between") or number_starting(self._rest) else self._operand()

    def _operand(self) -> str:
        start = self.place
        if number := self._number(number_starting):
            return number
        if self._take("open"):
            text = self._bracketed()
        elif template := self._take("round"):
            text = template.format(inner) if (inner := self._enclosed()) else ""
        elif template := self._take("before"):
            text = _applied(template, inner) if (inner := self._operand()) else ""
        else:
            text = self._take("constants") or self._letter()
        self.place = self.place if text else start
        return text

    def _bracketed(self) -> str:
        """A bracket that is never closed ends with its side of the line."""
        self._open_brackets += 1
        inner = self._sum()
        self._open_brackets -= 1
        self._take("close")
        return inner and f"({inner})"

    def _enclosed(self) -> str:
        """The bars of "the absolute value of x minus three" hold all of it. Those of a number hold only the number."""
        start, inner = self.place, self._sum()
        if not re.search("[a-z]", inner.partition(" ")[0]):
            self.place = start
            return self._operand()
        return inner

    def _letter(self) -> str:
        word, after = [*self._rest, "", ""][:2]
        if len(word) != 1 or not word.isalpha():
            return ""
        self.place += 1
        in_prose = after and not (len(after) == 1 or after in _table("after_a_letter") or self._sees(*_SIGNS))
        if word in _table("letters_that_are_words") and (in_prose or word not in map(str.lower, self._letters)):
            return ""
        # A capital sounds like any other letter.
        return word.upper() if word.upper() in self._letters and word not in self._letters else word

    def _number(self, starting: Callable[[Sequence[str]], Number | None]) -> str:
        number = starting(self._rest)
        self.place += number.length if number else 0
        return number.text if number else ""

    def _signed(self, read: Callable[[], str], *tables: str, group: bool = False) -> str:
        """A sign and what follows it, or nothing unless both are there."""
        start = self.place
        if (sign := self._take(*tables)) and (operand := read()):
            return sign + (_grouped(operand) if group else operand)
        self.place = start
        return ""

    def _take(self, *tables: str) -> str:
        sign, length = self._longest(tables)
        self.place += length
        return sign

    def _sees(self, *tables: str) -> bool:
        return bool(self._longest(tables)[0])

    def _longest(self, tables: tuple[str, ...]) -> tuple[str, int]:
        rest = self._rest
        found = ((sign, len(phrase)) for phrase, sign in _phrases(tables) if rest[: len(phrase)] == phrase)
        return next(found, ("", 0))

    @property
    def _rest(self) -> list[str]:
        return self._said[self.place :]


_SIGNS = ("relations", "states", "between", "after", "powers", "short_powers", "open", "close", "after_everything")


def _applied(template: str, operand: str) -> str:
    """Brackets that were said are not doubled."""
    return (template.replace("({})", "{}") if operand.startswith("(") else template).format(operand)


def _grouped(text: str) -> str:
    is_one_thing = re.fullmatch(r"[0-9.]+|[a-zA-Z]|\([^()]*\)", text)
    return text if is_one_thing else f"({text})"


def _with_the_last_factor_grouped(found: re.Match[str]) -> str:
    return (found[1] or "").removesuffix(" × ") + _grouped(found[2])


def _table(name: str) -> Any:
    return words("language/dictation")[name]


@per_language()
def _phrases(tables: tuple[str, ...]) -> list[tuple[list[str], str]]:
    """Each phrase and what is written for it, the longest first. A plain list of phrases is written as its name."""
    rows = (_table(name).items() if isinstance(_table(name), dict) else [(name, _table(name))] for name in tables)
    found = [(unaccented(phrase).split(), sign) for row in rows for sign, said in row for phrase in said]
    return sorted(found, key=lambda pair: -len(pair[0]))
