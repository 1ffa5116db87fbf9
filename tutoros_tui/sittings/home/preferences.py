"""Choosing one's own theme, tone, pace, weekly goal and language, and the year that placement starts from."""

from pathlib import Path

from tutoros_tui import locales
from tutoros_tui.curriculum.card import YEARS
from tutoros_tui.learner.placement import MOST_QUESTIONS
from tutoros_tui.settings import THEMES, TONES
from tutoros_tui.sittings.checks import PLACEMENT
from tutoros_tui.sittings.home.offers import Offer, Preference, Sheet, home_offer, offer
from tutoros_tui.sittings.school import Opening, School
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.words import words

_CHOICES: dict[str, dict[str, object]] = {
    "theme": {theme: theme for theme in THEMES},
    "tone": {tone: tone for tone in TONES},
    "speech_rate": {"slow": 120, "usual": 160, "quick": 200},
    "weekly_goal": {"small": 3, "medium": 6, "big": 10, "none": 0},
}


def settings_sheet(school: School) -> Sheet:
    now = vars(school.preferences) | vars(school.settings)
    offers = (*(_setting(name, now[name]) for name in _CHOICES), _language(school))
    return Sheet(said("settings.title"), (said("settings.about"), *school.notebook.news()), (home_offer(), *offers))


def keep(school: School, preference: Preference) -> Sheet:
    school.prefer(**{preference.name: preference.value})
    return settings_sheet(school.personalised())


def placement_door(school: School) -> Sheet:
    """It asks for the learner's year, with the one that they gave before first."""
    about = said("door.placement", count=MOST_QUESTIONS)
    if school.progress and PLACEMENT in school.progress.sittings.keys():  # noqa: SIM118  (it is no dict)
        return Sheet(said("placement_title"), (about,), (offer("carry_on", School.placement), home_offer()))
    years = sorted(YEARS, key=lambda year: year != school.preferences.year)
    offers = [
        Offer(said("do.year", year=y, grade=y - 1, age=y + 4, next_age=y + 5), str(y), _placing(y)) for y in years
    ]
    return Sheet(
        said("placement_title"), (about, said("door.year")), (*offers, offer("no_year", _placing(None)), home_offer())
    )


def _placing(year: int | None) -> Opening:
    def start(school: School, seed: int) -> Sitting:
        school.prefer(year=year)
        return school.placement(seed)

    return start


def language_sheet(school: School) -> Sheet:
    """Each language goes by its own name, so that a learner can find theirs."""
    codes = dict.fromkeys((school.settings.language, *locales.known()))
    offers = tuple(Offer(_name_of(code), Path(code).name.lower(), Preference("language", code)) for code in codes)
    return Sheet(words("name")["title"], (), offers)


def languages_on_offer(school: School) -> list[str]:
    """Their names, for a learner who has done no work and chosen none."""
    is_new = not (school.preferences.language or school.notebook.standings())
    return [_name_of(code) for code in locales.known() if "-" not in code] if is_new else []


def _language(school: School) -> Offer:
    sheet = language_sheet(school)
    return Offer(f"{sheet.title}: {sheet.offers[0].label}", words("name")["typed"], sheet)


def _name_of(language: str) -> str:
    with locales.speaking(language):
        return str(words("name")["name"]) if locales.file("name.toml").parent.name == locales.code() else locales.code()


def _setting(name: str, now: object) -> Offer:
    """The value in force comes first, so that Enter changes nothing."""
    title, choices = said(f"settings.{name}.title"), sorted(_CHOICES[name].items(), key=lambda choice: choice[1] != now)
    offers = tuple(
        Offer(said(f"settings.{name}.{word}", count=value), said(f"settings.typed.{word}"), Preference(name, value))
        for word, value in choices
    )
    shown = offers[0].label if choices[0][1] == now else said("settings.speech_rate.other", count=now)
    return Offer(f"{title}: {shown}", said(f"settings.typed.{name}"), Sheet(title, (), offers))


SHEETS = {"placement": placement_door, "settings": settings_sheet, "language": language_sheet}
"""By the command that opens each."""
