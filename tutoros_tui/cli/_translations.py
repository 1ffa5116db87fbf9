"""The part of `tutoros lessons` that checks translations, and records that they are up to date."""

from collections.abc import Sequence

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.translations.check import STALE, findings
from tutoros_tui.evaluation.translations.files import Translation, translations
from tutoros_tui.terminal import say
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/translations")


def is_translated(language: str) -> bool:
    with locales.speaking(language):
        return locales.code().partition("-")[0] != locales.DEFAULT


def check(language: str, names: Sequence[str], seeds: int) -> None:
    chosen = _chosen(language, names)
    with locales.speaking(language):
        found = [finding for translation in chosen for finding in findings(translation)]
        unplayable = {finding.name for finding in found if finding.kind == "broken"}
        played = _faults_in_play([each.name for each in chosen if each.paths and each.name not in unplayable], seeds)
    say(*map(str, found), *played)
    if faults := len(found) + len(played):
        raise TutorError(_said("some_faults", language=language, count=len(chosen), faults=faults))
    say(_said("all_clean", language=language, count=len(chosen)))


def record(language: str, names: Sequence[str]) -> None:
    chosen = _chosen(language, names)
    with locales.speaking(language):
        faults = {
            each: [found for found in findings(each, listening=False) if found.kind not in STALE] for each in chosen
        }
        ready = [each for each in chosen if each.paths and not faults[each]]
        for translation in ready:
            translation.record()
    say(*(str(finding) for found in faults.values() for finding in found), _said("recorded", count=len(ready)))
    if left := sum(map(bool, faults.values())):
        raise TutorError(_said("not_recorded", count=left))


def note_those_behind() -> None:
    for language in filter(is_translated, locales.known()):
        if "-" not in language:
            with locales.speaking(language):
                faults = sum(len(findings(each, listening=False)) for each in translations())
            say(*[_said("behind", language=language, faults=faults)] * bool(faults))


def _chosen(language: str, names: Sequence[str]) -> list[Translation]:
    if not is_translated(language):
        raise TutorError(_said("needs_a_language"))
    with locales.speaking(language):
        return translations(names)


def _faults_in_play(names: list[str], seeds: int) -> list[str]:
    """Each translated lesson is played in its language."""
    from tutoros_tui.curriculum.library import Library
    from tutoros_tui.curriculum.texts import FOLDER
    from tutoros_tui.evaluation.lesson_check import check_lessons
    from tutoros_tui.settings import BUILT_IN_LESSONS

    library = Library([BUILT_IN_LESSONS])
    files = [path for path in library.files if f"{FOLDER}/{path.stem}" in names]
    return [fault for report in check_lessons(files, library, seeds) for fault in report.faults] if files else []
