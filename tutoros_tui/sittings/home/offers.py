"""Things a learner can choose to do, the same in the app and in plain mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutoros_tui.sittings.school import Opening
from tutoros_tui.sittings.wording import command_for, said


@dataclass(frozen=True)
class Preference:
    """A value for one of the learner's own settings."""

    name: str
    value: object


@dataclass(frozen=True)
class Offer:
    label: str
    word: str
    """What can be typed to choose it."""
    leads_to: "Place"


@dataclass(frozen=True)
class Sheet:
    """A few sentences and a choice. The first offer is the default."""

    title: str
    sentences: tuple[str, ...]
    offers: tuple[Offer, ...]
    mastered: str = ""
    """A lesson that has just been mastered, which the first sentence announces."""


Place = Opening | Sheet | Preference | str
"""A sitting, a further choice, a setting to keep, or one of the commands in sittings.toml."""


def offer(kind: str, leads_to: Place, **facts: object) -> Offer:
    return Offer(said(f"do.{kind}", **facts), said(f"typed.{kind}"), leads_to)


def into_lesson(lesson_id: str) -> Opening:
    return lambda school, seed: school.lesson(lesson_id, seed)


def home_offer() -> Offer:
    return offer("home", "home")


def chosen(offers: Sequence[Offer], typed: str) -> Place | None:
    """Where a typed number, word, command or part of a label leads. Nothing typed is the first offer."""
    word = typed.strip(" .!").casefold()
    for number, option in enumerate(offers, 1):
        if word in ("", str(number), option.word, option.label.casefold()):
            return option.leads_to
    named = (option.leads_to for option in offers if len(word) > 2 and word in option.label.casefold())
    return next(named, None) or command_for(typed)
