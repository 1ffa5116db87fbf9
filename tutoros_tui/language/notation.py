"""Finds the maths in respelled words, and writes what was said in words as digits and signs."""

import re
from dataclasses import dataclass

from text_to_num import alpha2digit

from tutoros_tui.language.patterns import any_of, expanded, listed, table
from tutoros_tui.language.spelling import is_product
from tutoros_tui.locales import per_language

RELATION = re.compile("[=<>≤≥]")

_SIGNS = r"\-−–—+*×·/\\÷=<>≤≥^√%()\[\]"
_LETTERS = re.compile("[a-zA-Z]+")
# A comma, point or colon is maths between digits. Letters are maths once they are marked.
_PIECE = rf"(?:«[a-zA-Z]+»|[0-9²³⁰¹⁴-⁹¼-¾⅐-⅞{_SIGNS}]|(?<![a-z.])\.(?=[0-9])|(?<=[0-9])(?:,|:| : )(?=[0-9]))"
_RECURRING = r"\.[0-9]+(?:\.{3,}|…)"
_PAIR = r"\( *[-−]?[0-9./]+ *, *[-−]?[0-9./]+ *\)"
_RUN = re.compile(rf"(?:{_PAIR}|{_RECURRING}|{_PIECE})(?: *(?:{_PAIR}|{_RECURRING}|{_PIECE}))*")
_MARKED = re.compile("«([^»]*)»")
_BREAK = re.compile(r"«[^»]*»|([,.;:!?&\n→]+)|[^a-z ]")
_MOST_JOINS = 12


@dataclass(frozen=True)
class Said:
    """Words with each piece of maths lifted out, and `#` in its place."""

    words: str
    maths: tuple[str, ...]

    def part(self, start: int, end: int | None = None) -> "Said":
        skipped, text = self.words.count("#", 0, start), self.words[start:end]
        return Said(text.strip(), self.maths[skipped : skipped + text.count("#")])

    def split(self, pattern: re.Pattern[str]) -> list["Said"]:
        edges = [0, *(edge for found in pattern.finditer(self.words) for edge in found.span()), len(self.words)]
        return [self.part(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]

    @property
    def gist(self) -> str:
        """Without the commas that stand for every kind of stop."""
        return " ".join(self.words.replace(",", " ").split())


def as_typed(text: str, letters: frozenset[str]) -> Said:
    """Only maths that is already in signs is lifted out, so `show me one` keeps its last word."""
    return _lifted(_marked(text, letters))


# A message that is no plain attempt is looked at twice.
@per_language(1)
def in_signs(text: str, letters: frozenset[str]) -> Said:
    """`x is negative two and a half` becomes `x = -2 1/2`."""
    text = _number_words().sub(_in_digits, _marked(text, letters))
    for pattern, replacement in _rewrites():
        for _ in range(_MOST_JOINS):
            text, changes = pattern.subn(replacement, text)
            if not changes:
                break
    return _lifted(text)


def _marked(text: str, letters: frozenset[str]) -> str:
    text = re.sub(
        r"(?<=[a-zA-Z]{2})[-/](?=[a-zA-Z]{2})|(?<=[xy])-(?=[a-z]{4})|(?<=[a-z]{3}) [-–—] (?=[a-z]{2})",
        _between_words,
        text,
    )
    text = _RUN.sub(_as_run, _LETTERS.sub(lambda found: _as_letters(found, letters), text.replace("->", "→")))
    return " ".join(_BREAK.sub(lambda found: " , " if found[1] else _spaced(found[0]), text).split())


def _between_words(found: re.Match[str]) -> str:
    return " " if len(found[0]) == 1 else ", "


def _spaced(piece: str) -> str:
    return f" {piece} " if piece.startswith("«") else " "


def _as_letters(found: re.Match[str], letters: frozenset[str]) -> str:
    if len(found[0]) > 1:
        return f"«{found[0]}»" if is_product(found, letters) else found[0].lower()
    before, after = found.string[: found.start()], found.string[found.end() :]
    word: str | None = table("notation")["letter_words"].get(found[0].lower())
    attached = re.search(rf"([0-9]|[{_SIGNS}] ?)$", before[-2:]) or re.match(rf"[²³]| ?[{_SIGNS}]", after)
    in_prose = re.match(" (?:[a-z]{2}|r )", after) and not listed("notation", "after_a_letter").match(after, 1)
    operand = before[-1:].isdigit() or (word not in ("a", "i") and re.search(r"[-−+*×/=] ?$", before[-2:]))
    # The a of `(x + 1)/a`, but not of "and/or a hint".
    operand = operand or re.search(r"[0-9)a-z][+*×/^]$|[0-9)][-−]$", before[-2:])
    is_letter = operand or ((found[0] in letters or attached) and not in_prose)
    return f"«{found[0]}»" if is_letter or not word else word


def _as_run(found: re.Match[str]) -> str:
    run = re.sub("[«»]", "", found[0])
    # Brackets and dashes are punctuation too.
    run = re.sub(r"^\) *| [-–—]$| *\($", "", run)
    run = re.sub(r"^\(([^()]*[=<>≤≥][^()]*)\)$|^\(([^()]*)$|^([^()]*)\)$", r"\1\2\3", run).strip()
    if re.search(r"\w", run):
        return f"«{run}»"
    return f" {table('notation')['sign_words'].get(run, ',')} "


def _in_digits(found: re.Match[str]) -> str:
    if listed("notation", "not_a_number").search(" ".join([*found.string[: found.start()].split()[-1:], found[0]])):
        return found[0]
    return re.sub(r"[0-9.]+", r"«\g<0>»", alpha2digit(found[0], "en", 0))


def _lifted(marked: str) -> Said:
    return Said(" ".join(_MARKED.sub("#", marked).split()), tuple(_MARKED.findall(marked)))


@per_language()
def _number_words() -> re.Pattern[str]:
    number = any_of(table("notation")["numbers"].split())
    return re.compile(rf"\b{number}(?:(?: and| point)? {number})*\b")


@per_language()
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    notation = table("notation")
    fractions = [
        rule
        for bottom, names in notation["fractions"].items()
        for rule in ((rf"«([0-9]+)» (?:{names})\b", rf"«\1/{bottom}»"), (rf"\ban? (?:{names})\b", f"«1/{bottom}»"))
    ]
    joins = [(f"» (?:{said}) «", sign) for sign, said in notation["between"].items()]
    rules = [*fractions, *notation["before_joining"], *joins, *notation["after_joining"]]
    return [(re.compile(expanded(pattern)), replacement) for pattern, replacement in rules]
