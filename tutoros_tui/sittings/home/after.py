"""When a sitting ends: what it showed, and where to go from here."""

from collections.abc import Iterator

from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.learner.guessing import is_doubted
from tutoros_tui.sittings import checks
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.offers import Offer, Sheet, home_offer, into_lesson, offer
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.sittings import Sitting


def after(school: School) -> Sheet:
    """What to say and offer after the sitting that ended last."""
    home, sitting = Home(school), school.last_ended
    if not sitting:
        return Sheet("", (), (home_offer(),))
    mastered = ""
    if sitting.key == checks.PLACEMENT:
        sentences, offers = _placed(home), [_next(home), offer("map", "map")]
    elif sitting.key.startswith(checks.CHECK):
        sentences, offers = _checked(home, sitting)
    elif sitting.state.held:
        sentences, offers = [], [_next(home)] if home.tasks else []
    elif sitting.task in home.tasks:
        sentences, offers = [said("class.skipped")], [_next(home)]
    else:
        left = _left_to_master(school, home, sitting.state.lesson)
        sentences, offers = [*_score(sitting), *_skills(home, sitting, left)], list(_onward(home, sitting, left))
        mastered = sitting.state.lesson if _is_newly_mastered(home, sitting) else ""
        sentences = [*_good_news(home, mastered), *sentences, *_week(home, sitting)]
    return Sheet(sitting.state.title, tuple(sentences), (*offers, home_offer()), mastered)


def _next(home: Home) -> Offer:
    return offer("next", home.advised.offer.leads_to, lesson=home.advised.title)


def _placed(home: Home) -> list[str]:
    known = sum(map(home.map.is_known, home.map.cards))
    found = said("after.placed", count=known, total=len(home.map.cards)) if known else said("after.placed_none")
    return [found, said("after.placed_caution")]


def _checked(home: Home, sitting: Sitting) -> tuple[list[str], list[Offer]]:
    lesson = sitting.key.removeprefix(checks.CHECK)
    if not (gaps := checks.not_shown(sitting.state.finished)):
        return [said("after.passed", lesson=home.titles([lesson]))], home.ways_into([lesson])
    is_open = lesson in home.map.cards and not home.map.missing(lesson)
    anyway = [offer("anyway", into_lesson(lesson))] if is_open else []
    return [said("after.not_passed", lessons=home.titles(gaps))], [*home.ways_into(gaps), *anyway]


def _score(sitting: Sitting) -> Iterator[str]:
    if marks := checks.answers([attempt for attempt in sitting.state.finished if attempt.stage is Stage.QUIZ]):
        yield said("after.score", right=sum(right for _, right in marks), count=len(marks))


def _is_newly_mastered(home: Home, sitting: Sitting) -> bool:
    standing = home.map[lesson := sitting.state.lesson]
    return lesson in home.map.cards and bool(standing.memory) and standing.mastered_in == sitting.id


def _good_news(home: Home, mastered: str) -> Iterator[str]:
    if mastered:
        yield said("after.just_mastered", lesson=home.titles([mastered]))
        if opened := home.map.opened_by(mastered)[:2]:
            yield said("after.opens", lessons=home.titles(opened))
        yield said("after.comes_back")


def _week(home: Home, sitting: Sitting) -> Iterator[str]:
    """Said once, by the sitting that reaches the goal."""
    added = sum(a.alone and bool(a.lesson) and a.stage is not Stage.QUIZ for a in sitting.state.finished)
    if (week := home.week) and week.done - added < week.goal <= week.done:
        yield said("after.week_met", done=week.done)


def _left_to_master(school: School, home: Home, lesson: str) -> int:
    """How many more problems done alone it takes. 0 if none, or if no number can be promised."""
    try:
        return len(school.opener.left_to_master(lesson)) if lesson in home.map.cards else 0
    except TutorError:
        return 0


def _skills(home: Home, sitting: Sitting, left: int) -> Iterator[str]:
    lesson, lessons = sitting.state.lesson, home.map
    worked = [lesson] if lesson else list(dict.fromkeys(attempt.lesson for attempt in sitting.state.finished))
    held = [name for name in worked if lessons[name].memory and not lessons[name].recheck]
    groups = {
        "retained": [name for name in held if lessons[name].retained],
        "mastered": [name for name in held if not (lessons[name].retained or _is_newly_mastered(home, sitting))],
        "recheck": [name for name in worked if lessons[name].recheck],
    }
    yield from (said(f"after.{news}", lessons=home.titles(names)) for news, names in groups.items() if names)
    if lesson in lessons.cards and not (standing := lessons[lesson]).memory:
        yield said("after.counts", lesson=home.titles([lesson]), alone=standing.alone, attempts=standing.attempts)
        if left:
            yield said("after.left", count=left)
        if is_doubted(lessons.doubt):
            yield said("after.show_working")
        if home.advised.lesson != lesson:
            yield f"{home.advised.title}: {home.advised.reason}"


def _onward(home: Home, sitting: Sitting, left: int) -> Iterator[Offer]:
    """The few problems that are left come first, unless nothing went well enough to do without help."""
    lesson = sitting.state.lesson
    moves_on = home.advised.lesson != lesson if lesson else home.tasks
    finish_off = [offer("finish_off", lambda school, seed: school.opener.finish_off(lesson, seed), count=left)] * bool(
        left
    )
    is_near = any(attempt.alone for attempt in sitting.state.finished) and not home.tasks
    yield from finish_off if is_near else ()
    if moves_on:
        yield _next(home)
    if lesson:
        yield offer("again", into_lesson(lesson))
        yield from () if is_near else finish_off
    else:
        yield from home.ways_into([attempt.lesson for attempt in sitting.state.finished if not attempt.alone])
