"""Fresh questions, made by changing the numbers of one that is known to work."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from random import Random
from typing import ClassVar

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.questions.kind import INSTRUCTIONS, Kind, kinds_of
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

NUMBER = re.compile(r"(?<![/0-9.])[0-9]+(?:\.[0-9]+)?(?![/0-9.]| [0-9]+/)")
"""One that is no part of a fraction."""
_TRIES = 25


class FromExamples(Kind):
    kept: ClassVar[tuple[str, ...]] = ()
    """Facts whose numbers a twin leaves alone."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        topic = cls.__module__.split(".")[-2]
        key = next(key for key, kind in kinds_of(topic).items() if kind is cls)
        question = chance.choice(words(f"topics/{topic}/questions")[key]["examples"])[0]
        if not (example := read_question(question)):
            raise TutorError(words("curriculum")["unread_example"].format(question=question, kind=f"{topic}.{key}"))
        return example.twin(chance).facts

    def twin(self, chance: Random) -> Kind:
        """The first whose answer is another number, and no more awkward than this one's."""
        own, workable = self.goal().steps[-1].line, list[tuple[int, Kind]]()
        for facts in self.variations(chance):
            with suppress(Refusal):
                other = type(self)(self.name, facts)
                if (answer := other.goal().steps[-1].line) != own:
                    if _awkwardness(answer) <= _awkwardness(own):
                        return other
                    workable.append((_awkwardness(answer), other))
        return min(workable, key=lambda found: found[0], default=(0, self))[1]

    def variations(self, chance: Random) -> Iterator[dict[str, str]]:
        for _ in range(_TRIES):
            yield self._with_other_numbers(chance)

    def _with_other_numbers(self, chance: Random) -> dict[str, str]:
        """Numbers that are equal stay equal."""
        chosen: dict[str, str] = {}

        def changed(found: re.Match[str]) -> str:
            return chosen.setdefault(found[0], _near(found[0], chance))

        kept = (*INSTRUCTIONS, *self.kept)
        return {name: fact if name in kept else NUMBER.sub(changed, fact) for name, fact in self.facts.items()}


def _near(number: str, chance: Random) -> str:
    """Of about the same size, and as round."""
    places = len(number.partition(".")[2])
    step = Decimal(5 if not places and int(number) > 20 and int(number) % 5 == 0 else 1).scaleb(-places)
    count = int(Decimal(number) / step)
    return f"{step * chance.randint(max(2, count * 2 // 3), count * 4 // 3 + 3):f}"


def _awkwardness(answer: str) -> int:
    return sum(mark in answer for mark in "./…") + 2 * ("√" in answer)
