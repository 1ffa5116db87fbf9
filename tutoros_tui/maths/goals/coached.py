"""A question that the tutor has not worked out. It checks the learner's own lines, and says no more than it knows."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from tutoros_tui.maths.answers.numerals import false_link, last_link, sides_of
from tutoros_tui.maths.goals.goal import Goal, Offer, Secrets
from tutoros_tui.maths.goals.specs import Coached
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.questions.vocabulary import listed
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.stories.givens import givens_of
from tutoros_tui.maths.stories.set_up import equations_in, problem_from, unknowns_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

if TYPE_CHECKING:
    from collections.abc import Callable

    from tutoros_tui.maths.goals.specs import Spec

_said = Phrasebook("stories/coaching")
_LONE_LETTER = re.compile(r"(?<![\w'’/.-])(?<![0-9] )[a-z](?![\w'’/-])")
_ALGEBRA = re.compile(r"[0-9a-z)] ?[-+−] ?[0-9(]")


class CoachedGoal(Goal):
    unit = ""

    def __init__(
        self, spec: Coached, lines: tuple[str, ...], opened: "Callable[[Spec, tuple[str, ...]], Goal]"
    ) -> None:
        """`opened` gives the goal for the learner's own equation, on a page where no one is there to be asked."""
        self.key, self.knows_answer = spec.answer, bool(spec.answer)
        self._lines, self._opened = lines, opened
        # The n of “for n visits” is a letter here, and no newton.
        self.letters = frozenset(_LONE_LETTER.findall(spec.question)) - listed("letter_words")

    def judge(self, offer: Offer) -> Check:
        try:
            if equations_in(offer.maths) and not self.is_the_key(offer.maths):
                return self._equation(offer)
            if self.key and self.is_the_key(offer.maths):
                return Check(Verdict.SOLVED, accepted=(Written(self.key),))
            line = read_with_units(offer.maths.lstrip("= "))
            return _arithmetic(line) if "=" in show(line) else self._bare(line)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)

    def reads(self, text: str) -> bool:
        with suppress(Refusal):
            return bool(equations_in(text)) or self.is_the_key(text) or "=" in show(read_with_units(text))
        return False

    def plan(self) -> list[Step]:
        notice, idea, move, why = (_said(f"hints.{key}") for key in ("notice", "idea", "move", "why"))
        return [Step("coached", self.key, _said("hints.reason"), notice, idea, move, why=why, final=True)]

    @property
    def secrets(self) -> Secrets | None:
        return Secrets(self.key) if self.key else None

    def is_answer(self, offer: Offer) -> bool:
        return bool(values_in(offer.maths))

    def is_the_key(self, text: str) -> bool:
        """A key may be rounded, and may come with a unit or without."""
        wanted, given = values_in(self.key, any_words=True), values_in(text)
        if not wanted or len(given) != len(wanted) or _ALGEBRA.search(self.key):
            return bool(self.key) and text.strip(" .").casefold() == self.key.strip(" .").casefold()
        named = [{each.unit for each in givens_of(some)} - {""} for some in (self.key, text)]
        if all(named) and named[0] != named[1]:
            return False
        rounded = len(wanted) == 1 and is_rounded(read(givens_of(self.key)[0].number), given[0])
        if len(wanted) > 1 and (ours := self._by_letter(self.key, wanted)) and (theirs := self._by_letter(text, given)):
            return ours == theirs
        # A point, a ratio or a time has an order, and two amounts of a story have none.
        is_in_order = len(wanted) > 1 and re.search("[(:]", self.key)
        return rounded or (given == wanted if is_in_order else Counter(given) == Counter(wanted))

    def _by_letter(self, text: str, values: list[Fraction]) -> dict[str, Fraction]:
        """Empty unless each value is named by one of the question's letters. A learner's own may stand for either."""
        letters = re.findall(r"\b([a-zA-Z]) ?=", text)
        is_named = len(letters) == len(values) and self.letters.issuperset(letters)
        return dict(zip(letters, values, strict=True)) if is_named else {}

    def _bare(self, line: Node) -> Check:
        if self.key and values_in(show(line)):
            return Check(Verdict.WRONG, span=line.span)
        return Check(Verdict.UNSUPPORTED, _said("cannot_tell"))

    def _equation(self, offer: Offer) -> Check:
        earlier = [line for line in self._lines if equations_in(line)]
        for count in (1, 2):
            if len(earlier) >= count and (spec := problem_from(earlier[:count])):
                check = self._opened(spec, tuple(earlier[count:])).judge(offer)
                return replace(check, verdict=Verdict.PROGRESS) if check.verdict is Verdict.SOLVED else check
        if values_in(offer.maths):
            return self._bare(read(offer.maths))
        written = tuple(Written(line, _said("their_set_up")) for line in equations_in(offer.maths))
        return Check(Verdict.PROGRESS, accepted=written)


def values_in(text: str, any_words: bool = False) -> list[Fraction]:
    """The numbers of an answer: `12`, `£4.50`, `x = 3, y = 4`. Empty if there is anything left to work out."""
    givens = givens_of(text) if text.strip() else ()
    rest = text
    for given in reversed(givens):
        rest = f"{rest[: given.span[0]]}\0{rest[given.span[1] :]}"
    results = [piece.rpartition("=") for piece in rest.split("\0")]
    has_a_sum = any(sign in rest for sign in "+-−–×*÷/^²³√<>≤≥") or any(
        "=" in each[1] and not each[0].strip() for each in results[1:]
    )
    has_a_term = any(piece[:1].isalpha() for piece in rest.split("\0")[1:])
    return [] if (has_a_sum or has_a_term) and not any_words else [given.value for given in givens]


def _arithmetic(line: Node) -> Check:
    """A letter in front only names what is being worked out."""
    sides = [side for side in _in_one_unit(sides_of(line)) if not (isinstance(side, tree.Letter) and unknowns_in(side))]
    if len(sides) < 2 or any(map(unknowns_in, sides)) or any(sign in show(line) for sign in "<>≤≥"):
        return Check(Verdict.UNSUPPORTED, _said("cannot_tell"))
    sides = last_link(sides)
    if not (false := false_link(sides)):
        return Check(
            Verdict.PROGRESS, accepted=(Written(show(line) if sides == sides_of(line) else _joined(line, sides)),)
        )
    if false.verdict is Verdict.CLOSE:
        return false
    if _has_a_loose_percent(sides[0]):
        return Check(Verdict.UNSUPPORTED, _said("percent_of_what"))
    named = judge(Task(sides[0]), sides[0], show(sides[1])) if len(sides) == 2 else false
    return replace(false, mistake=named.mistake, ask=named.ask, teach=named.teach) if named.mistake else false


def _has_a_loose_percent(side: Node) -> bool:
    """`40 − 25%` may be meant as a quarter off, as a calculator takes it."""
    return len({isinstance(tree.unsigned(term)[1], tree.Percent) for term in tree.terms(side)}) > 1


def _joined(line: Node, sides: list[Node]) -> str:
    has_units = any(isinstance(piece, tree.Measured) for piece in tree.pieces(line))
    return show(line) if has_units else " = ".join(map(show, sides))


def _in_one_unit(sides: list[Node]) -> list[Node]:
    """`2 hours = 120 minutes` is true. Anywhere else a unit is only a label."""
    wanted = sides[-1].unit if isinstance(sides[-1], tree.Measured) else ""
    plain = [_unlabelled(side, "") for side in sides]
    converted = [_unlabelled(side, wanted) for side in sides]
    return (
        converted
        if wanted and not any(map(unknowns_in, plain)) and false_link(plain) and not false_link(converted)
        else plain
    )


def _unlabelled(node: Node, unit: str) -> Node:
    if isinstance(node, tree.Measured):
        scale = units.factor(node.unit, unit) or Fraction(1)
        return node.operand if scale == 1 else tree.Product((node.operand, tree.number(scale)), signed=True)
    return replace(
        tree.with_children(node, tuple(_unlabelled(child, unit) for child in tree.children(node))), span=node.span
    )
