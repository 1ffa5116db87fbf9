"""An expression for a short story: a cost, an age, a share or a perimeter."""

from collections.abc import Mapping
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.words_into_algebra.grammar import BLANKS, filled
from tutoros_tui.maths.topics.words_into_algebra.phrases import Writing
from tutoros_tui.maths.values import units


def _term(item: Item) -> str:
    """A number or something in letters, and after a bar its unit. An article is no letter."""
    body = item.node.operand if isinstance(item.node, tree.Measured) else item.node
    if not body or item.is_spare or not slots.is_expression(body) or isinstance(body, tree.Percent):
        return ""
    match body:
        # The p of 30p may be pence.
        case tree.Product((tree.Number(), tree.Letter(name))) if name in units.spellings() | units.counted_spellings():
            return ""
    return f"{show(body)}|{getattr(item.node, 'unit', '')}"


class Story(Writing):
    """Its phrasing sets a `rule` in a, b, c and d. Those of them that are `alike` must be in one unit."""

    slots: ClassVar = {
        **dict.fromkeys(BLANKS, slots.Slot(_term)),
        **dict.fromkeys(("thing", "other", "who"), slots.NOUN),
        **dict.fromkeys("xy", slots.LETTER),
        **dict.fromkeys(("unit", "per"), slots.UNIT),
    }
    obeys: ClassVar[tuple[str, ...]] = ("unit",)

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, {"phrase": self._phrase(facts)} if "rule" in facts else facts)

    @staticmethod
    def _phrase(facts: Mapping[str, str]) -> str:
        """Empty if the story does not hold together."""
        terms, measured = zip(*(facts.get(blank, "1|").split("|") for blank in BLANKS), strict=True)
        alike = {unit for blank, unit in zip(BLANKS, measured, strict=True) if blank in facts.get("alike", "")}
        others = {unit for blank, unit in zip(BLANKS, measured, strict=True) if blank not in facts.get("alike", "")}
        alike = (alike | {facts.get("unit", "")}) - {""}
        if len(alike) > 1 or not others <= {"", facts.get("per")} or facts.get("who", 0) == facts.get("other"):
            return ""
        maths = filled(read(facts["rule"]), tuple(map(read, terms)))
        return show(maths) if tree.letters(maths) else ""

    def solution(self) -> Quantity:
        if not self.facts["phrase"]:
            raise Declined
        return super().solution()
