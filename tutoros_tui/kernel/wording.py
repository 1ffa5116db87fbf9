"""A sentence as the things that it does and the things that it does them to, so that two wordings can be compared."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import listened_for
from tutoros_tui.language.stems import stem
from tutoros_tui.locales import per_language
from tutoros_tui.words import words

_TOKEN = re.compile(r"[^\W\d_²³π]+|[0-9]+(?:\.[0-9]+)?|[+−×*÷/²³√π½]")


@dataclass(frozen=True)
class Clause:
    actions: frozenset[str]
    things: tuple[str, ...]
    """In order, with "take a from b" as b and then a."""
    numbers: tuple[str, ...]
    """And letters."""
    denies: bool
    divisor: str = ""

    @property
    def words(self) -> frozenset[str]:
        return self.actions | set(self.things)

    def is_within(self, other: "Clause") -> bool:
        """It names nothing that the other does not, and in the same order where order matters."""
        pairs = ((self.things, other.things), (self.numbers, other.numbers))
        if self.actions.isdisjoint(hearing()["ordered"]):
            return all(set(ours) <= set(theirs) for ours, theirs in pairs)
        if self.divisor and other.divisor and self.divisor != other.divisor:
            return False
        return all(_follows(ours, theirs) for ours, theirs in pairs)


def hearing() -> dict[str, Any]:
    return dict(listened_for("kernel/ideas")["hearing"])


def clauses_of(text: str) -> list[Clause]:
    """A part with no action of its own goes with the one before, as in "add the tops and the bottoms"."""
    parts: list[str] = []
    for sentence in re.split(r"(?<=[.?!]) ", _plain(text)):
        for place, part in enumerate(re.split(hearing()["between_clauses"], sentence)):
            if place and not _clause(part).actions:
                parts[-1] += f" {part}"
            else:
                parts.append(part)
    return [clause for clause in map(_clause, parts) if clause.words]


def as_one_clause(text: str) -> Clause:
    return _clause(_plain(text))


def points_back(question: str) -> bool:
    return bool(re.search(hearing()["points_back"], unaccented(question.lower())))


def givens_in(prompt: str) -> dict[str, str]:
    """A number is named by the thing just before it, as in "base 6", and by what its unit measures."""
    tokens = [token for token in _TOKEN.findall(unaccented(prompt.lower())) if token not in _filler()]
    named = [(_usual(word), number) for word, number in pairwise(tokens) if word.isalpha() and number[0].isdigit()]
    for number, unit in re.findall(r"([0-9]+(?:\.[0-9]+)?) ?([^\s.,?]+)", prompt):
        named += [(_usual(measure), number) for measure in _measured_in(unit)]
    names = Counter(name for name, _ in set(named))
    return {name: number for name, number in named if names[name] == 1}


def in_signs(message: str) -> str:
    """A formula said in words, as maths: "is it a squared plus b squared"."""
    text = re.sub("['’?]", "", unaccented(message.lower()))
    for pattern, sign in hearing()["formulas"]:
        text = re.sub(pattern, sign, text)
    return text.strip()


def _measured_in(unit: str) -> set[str]:
    units = (table for table in words("maths/units").values() if isinstance(table, dict))
    return {
        table["measures"]
        for table in units
        if unit in (table.get("symbol"), table.get("spoken")) and "measures" in table
    }


def _plain(text: str) -> str:
    text = re.sub("['’]", "", unaccented(text.lower()))
    text = re.sub(r"(?<=[a-z])[-_](?=[a-z]{2})", " ", text).replace("-", "−")
    for pattern, word in hearing()["phrases"]:
        text = re.sub(pattern, word, text)
    return text


def _clause(text: str) -> Clause:
    said, tokens = hearing(), _TOKEN.findall(text)
    # In "collect 5a − 3a" the sign is part of the thing collected.
    if (
        any(token.isalpha() and _usual(token) in listened_for("kernel/ideas")["actions"] for token in tokens)
        and "²" not in text
    ):
        tokens = [token for token in tokens if token not in "+−"]
    kept = [_usual(token) for token in tokens if token not in _filler()]
    actions = frozenset(word for word in kept if word in listened_for("kernel/ideas")["actions"])
    things = [word for word in kept if word not in actions and word.isalpha() and len(word) > 1]
    numbers = [word for word in kept if word[0].isdigit() or _is_a_letter(word)]
    way = -1 if set(tokens) & set(said["turns_the_order"]) else 1
    after_by = next(
        (tokens[place + 1 :] for place, token in enumerate(tokens) if token in said["before_a_divisor"]), []
    )
    divisor = next((word for word in map(_usual, reversed(after_by)) if word in (*things, *numbers)), "")
    denies = not set(tokens).isdisjoint(said["denials"])
    return Clause(actions, tuple(things[::way]), tuple(numbers[::way]), denies, divisor * (actions == {"divide"}))


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and word.isalpha() and word not in hearing()["word_letters"]


def _follows(some: tuple[str, ...], among: tuple[str, ...]) -> bool:
    rest = iter(among)
    return all(each in rest for each in some)


def _usual(word: str) -> str:
    return _alike().get(word) or _alike().get(stem(word), stem(word))


@per_language()
def _alike() -> dict[str, str]:
    rows = listened_for("kernel/ideas")["actions"] | listened_for("kernel/ideas")["things"]
    listed = {word: usual for usual, row in rows.items() for word in row}
    return {stem(word): usual for word, usual in listed.items()} | listed


@per_language()
def _filler() -> frozenset[str]:
    return frozenset(hearing()["filler"].split())
