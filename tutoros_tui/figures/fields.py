"""Reads a figure's table. Whatever is wrong with it is refused in a sentence that names the fix."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_LONGEST_TEXT = 200

# A label filled in from "{a}x" reads x, not 1x. In 1m or 1s the letter is a unit.
_ONE_BEFORE_LETTER = re.compile(r"(?<![\w.,/^])1(?=[a-z](?![a-z]))(?![mglsh]\b)")


def say(table: str, key: str, /, **values: object) -> str:
    return str(words("figures")[table][key]).format(**values)


def listed(items: Sequence[str]) -> str:
    return say("words", "and", most=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


def written(value: Fraction | int) -> str:
    return show(tree.number(value, decimal=True))


def require(holds: object, fault: str, /, **values: object) -> None:
    if not holds:
        raise TutorError(say("faults", fault, **values))


class Amount(NamedTuple):
    """A true size, and what is written beside it."""

    size: Fraction
    label: str
    shown: bool
    """Whether the label states the size. If not, nothing else may."""

    @property
    def role(self) -> str:
        return "strong" if self.shown else "heading"

    @property
    def spoken(self) -> str:
        if not self.shown:
            return say("words", {"": "unmarked", "?": "unknown"}.get(self.label, "marked"), label=self.label)
        units = words("figures")["units"]
        return re.sub(r" ?(°|\bN)$", lambda unit: " " + units[unit[1]][self.size != 1], self.label)


def amount(size: Fraction, label: str = "=", unit: str = "") -> Amount:
    if label == "=":
        return Amount(size, written(size) + unit, True)
    stated = re.fullmatch(r"[+]?([-−]?[0-9]{1,60}(?:\.([0-9]{1,60}))?) *", label.removesuffix(unit.strip()))
    if stated:
        error = abs(Fraction(stated[1].replace("−", "-")) - size)
        require(2 * error * 10 ** len(stated[2] or "") <= 1, "false_label", label=label, size=f"{float(size):g}")
    return Amount(size, label, bool(stated))


def maths(name: str, text: str) -> tree.Node:
    try:
        return read(text)
    except Refusal:
        raise TutorError(say("faults", "not_maths", name=name, text=text)) from None


def as_text(name: str, value: object) -> str:
    require(isinstance(value, str | int | float) and not isinstance(value, bool), "not_text", name=name)
    require(len(str(value)) <= _LONGEST_TEXT, "too_long", name=name, most=_LONGEST_TEXT)
    return _ONE_BEFORE_LETTER.sub("", str(value).strip())


def as_number(name: str, value: object) -> Fraction:
    try:
        return evaluate(read(as_text(name, value)))
    except Refusal:
        raise TutorError(say("faults", "not_number", name=name, text=value)) from None


class Fields:
    """Remembers which fields were asked for, so that a misspelt one can be reported."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self.known = {"kind"}

    def has(self, name: str) -> bool:
        self.known.add(name)
        return name in self._figure

    def get(self, name: str, default: object = None) -> Any:
        require(self.has(name) or default is not None, "missing", name=name)
        return self._figure.get(name, default)

    def text(self, name: str, default: str | None = None) -> str:
        return as_text(name, self.get(name, default))

    def flag(self, name: str) -> bool:
        require(isinstance(self.get(name, False), bool), "not_flag", name=name)
        return bool(self.get(name, False))

    def number(self, name: str, default: Fraction | int | None = None) -> Fraction:
        return as_number(name, self.get(name)) if self.has(name) or default is None else Fraction(default)

    def relation(self, name: str, signs: str) -> tree.Relation:
        line = maths(name, self.text(name))
        if not isinstance(line, tree.Relation) or line.sign not in signs:
            raise TutorError(say("faults", "relation", name=name, signs=" ".join(signs)))
        return line

    def items(self, name: str, fewest: int, most: int) -> list[Any]:
        """A single value stands for a list of one."""
        items = _as_list(self.get(name, None if fewest else []))
        require(fewest <= len(items) <= most, "exactly" if fewest == most else "count", name=name, n=fewest, most=most)
        return items

    def texts(self, name: str, count: int, default: str) -> list[str]:
        return [as_text(name, item) for item in self.items(name, count, count)] if self.has(name) else [default] * count

    def numbers(self, name: str, fewest: int, most: int) -> list[Fraction]:
        return [as_number(name, item) for item in self.items(name, fewest, most)]

    def amounts(self, name: str, fewest: int, most: int, unit: str = "") -> list[Amount]:
        sizes = self.numbers(name, fewest, most)
        return [amount(*pair, unit) for pair in zip(sizes, self.texts("labels", len(sizes), "="), strict=True)]

    def named_labels(self, defaults: Mapping[str, object]) -> "Fields":
        given = self.get("labels", {})
        require(isinstance(given, dict) and set(map(str, given)) <= set(defaults), "names", names=", ".join(defaults))
        return Fields({**defaults, **{str(name): label for name, label in given.items()}})


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
