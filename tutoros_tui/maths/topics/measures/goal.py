"""The goal of a question about amounts. It takes a line as such answers are really written."""

import re
from dataclasses import replace

from tutoros_tui.maths.answers.answer import Answer, type_of
from tutoros_tui.maths.answers.types.quantity import Size
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions.near_misses import NamingRoute
from tutoros_tui.maths.questions.vocabulary import lemma
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tokens import tokens_in
from tutoros_tui.maths.topics.measures.judging import Amounts, Leeway
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Check
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/measures/replies")


class AmountGoal(NamingRoute):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...], prompt: str, leeway: Leeway) -> None:
        self.leeway = leeway
        super().__init__(wanted, lines, prompt)

    def judge(self, offer: Offer) -> Check:
        """The line may still hold its direction, or a unit on each share."""
        if self.wanted.direction and (found := re.search(_said("direction"), offer.maths, re.IGNORECASE)):
            offer = replace(offer, maths=offer.maths[: found.start()], direction=found.lastgroup or "")
        if self.answer.is_a_list:
            offer = replace(offer, maths=self._without_the_unit(offer.maths))
        plain = self._in_plain_amounts(offer.maths)
        check = super().judge(replace(offer, maths=plain))
        return check if plain == offer.maths else replace(check, span=None, faulty=None)

    def reads(self, text: str) -> bool:
        return super().reads(self._in_plain_amounts(text))

    def _in_plain_amounts(self, text: str) -> str:
        """Without the things that are counted, and with the unit that `3 hours 35` and `3:35` leave unsaid."""
        plain = re.sub(
            r" ?[^\W\d]{3,}", lambda word: "" if lemma(word[0].strip()) in self.leeway.things else word[0], text
        )
        if plain != text and "=" in plain and not self.wanted.unit:
            return text
        if not self.leeway.split:
            return plain
        big, small = self.leeway.split
        if big == "h" and (found := re.fullmatch(r" *([0-9]):([0-5][0-9]) *", plain)):
            return f"{units.with_unit(found[1], big)} {units.with_unit(str(int(found[2])), small)}"
        found = re.fullmatch(r" *[0-9]+ ?(?P<unit>[^\W\d]+) ?[0-9]+ *", plain)
        return (
            units.with_unit(plain.strip(), small)
            if found and units.spellings().get(found["unit"].lower()) == big
            else plain
        )

    def _without_the_unit(self, text: str) -> str:
        for token in with_units(text, tokens_in(text), spaced=True, glued=True):
            if token.text == self.wanted.unit and token.role in (Role.UNIT, Role.CURRENCY):
                text = text[: token.start] + " " * (token.end - token.start) + text[token.end :]
        return text

    def _answer_after(self, lines: tuple[str, ...]) -> Answer:
        is_a_size = type_of(self.wanted) is Size
        return Amounts(self.wanted, lines, self.prompt, self.leeway) if is_a_size else super()._answer_after(lines)
