"""Everyone who can be picked on this machine: the pupils of its classes, and those who learn here on their own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.storage.learners import Learner, Learners
from tutoros_tui.words import Phrasebook

if TYPE_CHECKING:
    from tutoros_tui.storage.register import Pupil, Register

T = TypeVar("T")

said = Phrasebook("sittings")


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    group: str = ""
    """The name of their class."""
    pupil: "Pupil | None" = None

    @property
    def has_pin(self) -> bool:
        return bool(self.pupil and self.pupil.pin)


class People:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir, self._learners = data_dir, Learners(data_dir)
        self.notices = self._learners.notices

    @cached_property
    def registers(self) -> list["Register"]:
        if not (self._data_dir / "classes").is_dir():
            return []
        from tutoros_tui.storage.register import registers_in

        return registers_in(self._data_dir, self.notices)

    def all(self) -> dict[str, Person]:
        """By a label that is theirs alone: a name that two classes share is followed by the class."""
        people = [Person(p.id, p.name, r.name, p) for r in self.registers for p in r.pupils.values()]
        known = {person.id for person in people}.union(*({*r.merged, *r.removed} for r in self.registers))
        others = [learner for learner in self._learners.all() if learner.id not in known]
        people += [Person(learner.id, learner.name) for learner in others]
        called = {learner.id: learner.called for learner in others}
        shared = Counter(person.name.casefold() for person in people)
        labelled = {
            (
                f"{p.name} ({p.group or said('class.no_class')})"
                if shared[p.name.casefold()] > 1
                else called.get(p.id, p.name)
            ): p
            for p in people
        }
        return dict(sorted(labelled.items(), key=lambda item: plain_words(item[0])))

    def must_choose(self) -> bool:
        return bool(self.registers) or len(self._learners.all()) > 1

    def named(self, name: str | None) -> Person:
        """Someone new is created, unless the machine belongs to a class."""
        if not self.registers:
            learner = self._learners.named(name)
            return Person(learner.id, learner.name)
        if name is None:
            raise TutorError(said("class.name_needed"))
        everyone = self.all()
        pupils = [(label, person) for label, person in everyone.items() if person.pupil]
        namesakes = [person for _, person in pupils if person.name.casefold() == name.strip().casefold()]
        return namesakes[0] if len(namesakes) == 1 else pick(name, everyone.items())

    def learner(self, person: Person) -> Learner:
        return self._learners.ensure(person.id, person.name)


def admit(person: Person, pin: str) -> None:
    if person.pupil and not person.pupil.accepts(pin):
        raise TutorError(said("class.wrong_pin", name=person.name))


def pick(typed: str, named: Iterable[tuple[str, T]]) -> T:
    """The one whom a name means. Case, accents and word order may differ, and a first name will do if it is unique."""
    named, wanted = list(named), plain_words(typed)
    exact = unicodedata.normalize("NFC", " ".join(typed.split())).casefold()
    found = (
        [item for item in named if item[0].casefold() == exact]
        or [item for item in named if wanted and sorted(plain_words(item[0])) == sorted(wanted)]
        or [item for item in named if wanted and set(wanted) <= set(plain_words(item[0]))]
    )
    if len(found) == 1:
        return found[0][1]
    import difflib

    near = [name for name, _ in found] or difflib.get_close_matches(typed[:80], [name for name, _ in named], 3)
    key = "class.which" if found else "class.did_you_mean" if near else "class.not_listed"
    raise TutorError(said(key, name=typed.strip()[:80], names="; ".join(near[:6])))


def plain_words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name)).casefold())
