"""Chances that come from counting: the letters of a word, the results of trials, and the ways to choose."""

from collections.abc import Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import ByItsTable
from tutoros_tui.maths.derivations.sizes import OWNER
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.probability.chance import Chance, one_event, said

_COUNT = slots.maths(tree.whole)


class LetterOfAWord(Chance):
    """The event is a `letter`, or else a `sort` of letter."""

    slots: ClassVar = {
        "word": slots.Slot(lambda item: item.typed.upper() * (item.typed.isalpha() and len(item.typed) > 2)),
        "letter": slots.Slot(lambda item: item.typed.upper() * (item.typed.isupper() and len(item.typed) == 1)),
        "name": OWNER,
    }

    def to_the_chance(self) -> Sequence[Formula]:
        word, sort = _plain(self.facts["word"]), self.facts.get("sort")
        # Books differ on whether some letters are vowels.
        if sort and set(word) & set(said("wording.doubtful_vowels")):
            raise Declined
        wanted = said("wording.vowels") if sort else _plain(self.facts["letter"])
        ways = sum((each in wanted) != (sort == "consonant") for each in word)
        *counting, last = one_event(str(ways), str(len(word)))
        last.slips = {**last.slips, "repeated_letters_counted_once": f"{ways}/{len(set(word))}"}
        return *counting, last

    @property
    def story(self) -> tuple[str, str]:
        event = said(f"wording.{self.facts['sort']}") if "sort" in self.facts else said("wording.letter", **self.facts)
        return said("wording.word", word=self.facts["word"]), event


def _plain(letters: str) -> str:
    """In Spanish Á is an A, but Ñ is no N."""
    pairs = said("wording.same_letters").split()
    return letters.translate({ord(pair[0]): pair[1] for pair in pairs})


class RelativeFrequency(Chance):
    slots: ClassVar = {"tries": _COUNT, "hits": _COUNT, "name": OWNER, "event": slots.many(slots.NOUN, 1)}
    usual_form = ""

    def to_the_chance(self) -> Sequence[Formula]:
        *_, last = one_event("", "")
        last.step = "relative_frequency"
        return Formula("total", self.facts["tries"]), Formula("ways", self.facts["hits"]), last

    @property
    def story(self) -> tuple[str, str]:
        return said("wording.trials", **self.facts), ""

    @property
    def asked(self) -> str:
        return " ".join((self.story[0], *self._instructions()))


class Combinations(ByItsTable):
    """One is chosen from each of two or three lists."""

    slots: ClassVar = dict.fromkeys(("first", "second", "third", "courses"), _COUNT)
    kept = ("courses",)

    @property
    def formulas(self) -> Sequence[Formula]:
        names = [name for name in ("first", "second", "third") if name in self.facts]
        if int(self.facts.get("courses", len(names))) != len(names):
            raise Declined
        return [
            Formula("ways", " × ".join(names), "every_pairing", ["first × second"], choices_added=" + ".join(names))
        ]
