"""Reads a line as people type it. Every repair keeps the text's length, so spans point into what was typed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from lark import Lark, UnexpectedCharacters, UnexpectedToken

from tutoros_tui.maths import limits
from tutoros_tui.maths.builder import Builder
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.tree import Node, children
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words

_SPELLINGS = {
    "-": "−–—‒‐‑﹣",
    "*": "×·⋅∙•✕∗",
    "/": "\\⁄∕",
    ":": "∶",
    "(": "[{",
    ")": "]}",
    "=": "≈≡",
    "<": "‹˂",
    ">": "›˃",
    "^": "ˆ",
    "x": "х",
    "≤": "⩽≦",
    "≥": "⩾≧",
    " ": "\t\r\n\u00a0\u2009\u200b\u202f\u3000\ufeff✓✔",
}
_PLAIN = {ord(other): usual for usual, others in _SPELLINGS.items() for other in others}
_PLAIN |= {wide: _PLAIN.get(wide - 0xFEE0, chr(wide - 0xFEE0)) for wide in range(0xFF01, 0xFF5F)}

_X_AS_TIMES = re.compile(
    r"(?<=[0-9)])( *)[xX](?= *\.?[0-9])|(?<=[0-9)])( +)[xX](?= +(\(|-[0-9]))|(?<=[a-zA-Z] )x(?= [0-9])"
)
_SLASH_BETWEEN_FRACTIONS = re.compile(r"(?<= )/(?= +-?(?:[^ /]+|\([^()]*\))/[^ ])")
_SLASH_BEFORE_RUN = re.compile(r"/(?= *-?(?:[0-9.]+|[a-zA-Z])(?:\^[0-9]+|[²³])? *[a-zA-Zα-ω(])")
# 6x²/3x divides by 3x, though 1/2x is half of x. 24 ÷ 2(3) goes from left to right.
_SLASH_BETWEEN_TERMS = re.compile(
    r"(?:(?<=[a-zA-Z²³])|(?<=[a-zA-Z]\^[0-9]))/(?=(?:[0-9]+|[a-zA-Z](?:\^[0-9]|[²³])?)[a-zA-Z])"
)
_BRACKET_AFTER_A_DIVISOR = re.compile(r"(÷ *[0-9.]+) *(?=\()")
_COMMA_IN_NUMBER = re.compile(r"(?<=[0-9]),(?=[0-9]{3})")
_RECURRING = re.compile(r"\.[0-9]+(\.\.+|…)$")
_OF = re.compile(r"(?<=[0-9%)¼-¾] )of(?= )|(?<=%)of")
_WORD = re.compile(r"(?!sqrt)(?<![a-zA-Z])[a-zA-Z]{4,}")
_SHORT_WORD = re.compile(r"(?<!\S)[a-zA-Z]{2,3}(?= +[0-9]| +[a-zA-Z] ?[=<>≤≥]| +[a-zA-Z]{3})|^ *[A-Z][a-z]{2}(?=: )")
_NUMBER_AFTER_LETTER = re.compile(r"(?<!sqr)([a-zA-Z]) *[0-9]")
_NUMBER_BESIDE_NUMBER = re.compile(
    r"[0-9] +(?![0-9]+/[0-9]|[0-9]{3}(?![0-9]))\.?[0-9]|\.[0-9]+[.,][0-9]|,[0-9]+,[0-9]{1,2}\b"
)
_BUILDER = Builder()


@cache
def _parser() -> Lark:
    grammar = (Path(__file__).parent / "grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="line", parser="lalr", lexer="basic", transformer=_BUILDER)


def read(text: str) -> Node:
    """The usual reading of a line. Raises Unreadable, naming the cause."""
    return _parse(_repaired(text))


def read_as_set(text: str) -> Node:
    """A problem has no line above it to say which reading is true, so it is read as textbooks mean it."""
    plain = _SLASH_BETWEEN_TERMS.sub("∕", _repaired(text))
    return _parse(plain if re.search("[a-zA-Z]", plain) else _BRACKET_AFTER_A_DIVISOR.sub(r"\1*", plain))


def written_out(line: Node) -> str:
    """A line as the tutor prints it. Spaces and brackets are added, so a long one may now be past a limit."""
    text = show(line)
    if len(text) > 2 * limits.MAX_BRACKETS:
        _screen(_repaired(text))
    return text


def readings(text: str) -> Iterator[Node]:
    """The usual reading, then any other ordinary one: `1,250` as a decimal, `10u/9v` with 9v below the line."""
    plain = _repaired(text)
    yield _parse(plain)
    for pattern, sign in ((_COMMA_IN_NUMBER, "."), (_SLASH_BEFORE_RUN, "∕")):
        if (other := pattern.sub(sign, plain)) != plain:
            try:
                yield _parse(other)
            except Unreadable:
                continue


def _repaired(text: str) -> str:
    if len(text) > limits.MAX_CHARACTERS:
        raise Unreadable("too_long", limit=limits.MAX_CHARACTERS)
    plain = text.translate(_PLAIN).rstrip(" ?!,;")
    plain = plain if _RECURRING.search(plain) else plain.rstrip(" .…?!,;")
    plain = _OF.sub("* ", plain) if "of" in plain else plain
    plain = _X_AS_TIMES.sub(lambda found: found[0][:-1] + "*", plain)
    if " / " not in plain:
        return plain
    first, divide, rest = _SLASH_BETWEEN_FRACTIONS.sub("÷", plain).partition("÷")
    # Once a spaced slash has meant ÷, it goes on meaning that.
    return first + divide + (rest if "÷" in plain else rest.replace(" / ", " ÷ "))


@lru_cache(maxsize=32)
def _parse(plain: str) -> Node:
    _screen(plain)
    try:
        node = _BUILDER.build(_parser().parse(plain))  # type: ignore[arg-type]
    except UnexpectedCharacters as error:
        place = error.pos_in_stream or 0
        shown = plain[place] if plain[place].isprintable() else "\ufffd"
        raise Unreadable("strange", (place, place + 1), text=shown) from None
    except UnexpectedToken as error:
        raise _gap(plain, len(plain) if error.token.type == "$END" else error.token.start_pos or 0) from None
    if len(plain) > limits.MAX_NESTING:
        _limit_nesting(node)
    return node


def _screen(plain: str) -> None:
    """Refuses what the grammar would take but no one means, and brackets that do not pair."""
    if not plain.strip():
        raise Unreadable("empty")
    if found := _WORD.search(plain) or _SHORT_WORD.search(plain):
        if found[0].lower() in words("maths/notes")["pair_words"]:
            raise Unreadable("two_things", found.span(), text=found[0])
        raise Unreadable("strange", found.span(), text=found[0][:20])
    if found := _NUMBER_AFTER_LETTER.search(plain):
        raise Unreadable("number_after_letter", found.span(), letter=found[1])
    if found := _NUMBER_BESIDE_NUMBER.search(plain):
        raise Unreadable("side_by_side", found.span())
    opened: list[int] = []
    for bracket in re.finditer("[()]", plain):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif opened:
            opened.pop()
        else:
            raise Unreadable("closed_bracket", bracket.span())
        if len(opened) > limits.MAX_BRACKETS:
            raise Unreadable("too_deep", limit=limits.MAX_BRACKETS)
    if opened:
        raise Unreadable("open_bracket", (opened[-1], opened[-1] + 1))


def _gap(plain: str, place: int) -> Unreadable:
    before = plain[:place].rstrip()
    if before.endswith("(") and plain[place:].startswith(")"):
        return Unreadable("empty_brackets", (len(before) - 1, place + 1))
    if sign := re.search(r"(?:[-+*/÷^=<>≤≥√:]|sqrt)$", before):
        return Unreadable("missing_after", sign.span(), text=sign[0])
    if before.count("(") > before.count(")") and plain[place : place + 1] in "=<>≤≥":
        return Unreadable("open_bracket", (before.rindex("("), before.rindex("(") + 1))
    return Unreadable("missing_before", (place, place + 1), text=plain[place : place + 1])


def _limit_nesting(node: Node) -> None:
    level = [node]
    for _ in range(limits.MAX_NESTING):
        level = [child for piece in level for child in children(piece)]
    if level:
        raise Unreadable("too_nested", limit=limits.MAX_NESTING)
