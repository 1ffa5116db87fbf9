"""Fills the {braces} in a lesson's text with the words and numbers that were drawn."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.formulas import Numbers, real_value_of, value_of, without_calls
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.values.styles import STYLES, written
from tutoros_tui.maths.verdict import Refusal

_BRACES = re.compile(r"\{([^{}]+)\}")
_BETWEEN_ANSWERS = re.compile(r" *: *|, +")
_PLUS_A_NEGATIVE = re.compile(r"\+ *−")
_A_LETTER_OR_BRACKET = re.compile(r"[a-zA-Zπ√](?![a-zA-Z])|\(")


@dataclass(frozen=True)
class Drawn:
    """One draw of a form's numbers and words."""

    numbers: Numbers = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)

    def text(self, template: str) -> str:
        plain = "{" not in template and "}" not in template
        return template if plain else self._filled(template, lambda found: self._number(found[1]))

    def everywhere(self, value: Any) -> Any:
        """Fills every string in a table, keys included."""
        if isinstance(value, dict):
            return {self.text(key): self.everywhere(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.everywhere(item) for item in value]
        return self.text(value) if isinstance(value, str) else value

    def maths(self, template: str) -> str:
        """Written as a teacher would: `x − 5`, not `1x + −5`."""
        text = _PLUS_A_NEGATIVE.sub("− ", self._filled(template, self._in_maths))
        return _each_answer(re.sub(r"(?<![0-9./^÷])1(?=[a-zA-Z(])", "", text), lambda node: node)

    def among_words(self, template: str) -> str:
        """Tidied as `maths` is, in text that the grammar cannot read whole."""
        return _PLUS_A_NEGATIVE.sub("− ", self._filled(template, self._among_words))

    def calculation(self, formula: str, fractions: bool = False) -> str:
        """A formula with its numbers in, but not worked out. With braces, only the braces are filled."""
        formula = self.with_words(formula)
        if "{" in formula:
            return self.maths(formula)
        return _each_answer(without_calls(formula, self.numbers), lambda node: self._substituted(node, fractions))

    def with_words(self, template: str) -> str:
        def word(found: re.Match[str]) -> str:
            name = found[1].strip()
            if name not in self.words and (text := self.words.get(name[:1].lower() + name[1:])):
                return text[0].upper() + text[1:]
            return self.words.get(name, found[0])

        # Twice, so that a phrase may hold a picked word.
        return _BRACES.sub(word, _BRACES.sub(word, template))

    def _filled(self, template: str, number: Callable[[re.Match[str]], str]) -> str:
        text = _BRACES.sub(number, self.with_words(template))
        if "{" in text or "}" in text:
            raise LessonError("open_brace", text=template[:60])
        return text

    def _number(self, inside: str) -> str:
        formula, _, style = inside.partition("|")
        if (style := style.strip() or "decimal") == "exact":
            return written(real_value_of(formula, self.numbers), "fraction")
        if ":" in style:
            return show(rounding_in(style).written(real_value_of(formula, self.numbers)))
        if style not in STYLES:
            raise LessonError("bad_style", style=style, styles=", ".join((*STYLES, "exact", "places:2")))
        return STYLES[style](value_of(formula, self.numbers))

    def _among_words(self, found: re.Match[str]) -> str:
        before, after = found.string[: found.start()], found.string[found.end() :]
        if re.search(r"[0-9.}]$", before):
            return self._number(found[1])  # one more digit of a number
        text = self._in_maths(found)
        is_a_coefficient = _A_LETTER_OR_BRACKET.match(after) and not before.endswith(("/", "^"))
        return text[:-1] if is_a_coefficient and text in ("1", "−1") else text

    def _in_maths(self, found: re.Match[str]) -> str:
        """Brackets keep a negative or a fraction whole where its neighbour binds tighter."""
        text, before, after = self._number(found[1]), found.string[: found.start()], found.string[found.end() :]
        if found[1].partition("|")[2].strip() == "index":
            return text
        raised, under = after.lstrip()[:1] in ("^", "²", "³"), before.rstrip()[-1:] in ("/", "^")
        touching = bool(re.search(r"[0-9a-zA-Z)}]$", before))
        loose = text.startswith("−") or "/" in text
        return f"({text})" if touching or (loose and (raised or under)) else text

    def _substituted(self, node: tree.Node, fractions: bool) -> tree.Node:
        if isinstance(node, tree.Letter):
            return (
                node if node.name == tree.PI else tree.number(value_of(node.name, self.numbers), decimal=not fractions)
            )
        parts = tuple(self._substituted(child, fractions) for child in tree.children(node))
        if isinstance(node, tree.Quotient):
            return tree.Quotient(parts[0], parts[1], node.signed or not fractions)
        return tree.Product(parts, signed=True) if isinstance(node, tree.Product) else tree.with_children(node, parts)


def rounding_in(text: str) -> Rounding:
    try:
        return Rounding.of(text)
    except (ValueError, ZeroDivisionError):
        raise LessonError("bad_rounding", text=text[:40]) from None


def _each_answer(text: str, change: Callable[[tree.Node], tree.Node]) -> str:
    """Rewrites a line, or each part of a ratio or a list."""
    try:
        has_a_point = re.search(r"\([^()]*(?:\([^()]*\)[^()]*)*, ", text)
        pieces = items_in(text) if has_a_point else map(read, _BETWEEN_ANSWERS.split(text))
        shown = [show(change(piece)) for piece in pieces] if text else []
    except Refusal as refusal:
        raise LessonError("bad_formula", formula=text[:60], why=refusal) from None
    return (":" if ":" in text else ", ").join(shown)
