"""Lifts the maths out of respelled words, and writes what was said in words as digits and signs."""

import re
from dataclasses import dataclass

from tutoros_tui.language.marking import marked
from tutoros_tui.language.patterns import expanded, table
from tutoros_tui.locales import per_language
from tutoros_tui.words import words

RELATION = re.compile("[=<>≤≥]")

_MARKED = re.compile("«([^»]*)»")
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

    @property
    def text(self) -> str:
        """With the maths put back."""
        maths = iter(self.maths)
        return re.sub("#", lambda _: next(maths), self.words).replace(" ,", ",").strip(", ")


def as_typed(text: str, letters: frozenset[str]) -> Said:
    """Only maths that is already in signs is lifted out, so `show me one` keeps its last word."""
    return _lifted(marked(text, letters))


# A message that is no plain attempt is looked at twice.
@per_language(16)
def in_signs(text: str, letters: frozenset[str]) -> Said:
    """`x is negative two and a half` becomes `x = -2 1/2`."""
    text = marked(text, letters, spelt_out=True)
    for pattern, replacement in _rewrites():
        for _ in range(_MOST_JOINS):
            text, changes = pattern.subn(replacement, text)
            if not changes:
                break
    return _lifted(text)


def _lifted(text: str) -> Said:
    return Said(" ".join(_MARKED.sub("#", text).split()), tuple(_MARKED.findall(text)))


@per_language()
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    notation = table("notation")
    fractions = [
        (notation["one_part"].format(name=name), f"«1/{bottom}»")
        for name, bottom in words("maths/numbers")["fraction_words"].items()
    ]
    joins = [(f"» (?:{said}) «", sign) for sign, said in notation["between"].items()]
    rules = [*fractions, *notation["before_joining"], *joins, *notation["after_joining"]]
    return [(re.compile(expanded(pattern)), replacement) for pattern, replacement in rules]
