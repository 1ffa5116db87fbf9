"""A question, an idea or some working, in place of a page's answer. It is weighed, and the page does not turn."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.expecting import is_listed, is_right, wants_maths
from tutoros_tui.kernel.explaining import meaning_asked_for, nearest_to
from tutoros_tui.kernel.goals import goal_in, goal_of, hearing_of
from tutoros_tui.kernel.ideas import Fit, is_said_in
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.moves import MoveKind
from tutoros_tui.kernel.show_me.pages import frame_page, hinted, introduced, said, the_first_that_fits, told
from tutoros_tui.kernel.show_me.replies import Showing
from tutoros_tui.kernel.show_me.working import is_about_the_page
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import Page, Work
from tutoros_tui.kernel.thinking import as_it_is_meant, with_its_thinking
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.number_words import in_digits
from tutoros_tui.maths.syntax.numbers import numbers_in

_RIGHT = (Fit.RIGHT, MoveKind.RIGHT)
_PART_OF_IT = ("piece", "begun", "check_right")
_ASTRAY = (Fit.MISTAKEN, Fit.OTHER, Fit.LATER, MoveKind.UNHELPFUL, MoveKind.ONE_SIDE, MoveKind.BY_ORDER)


def thought_on_a_page(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    page = showing.page
    if meaning.intent is Intent.WHY:
        return _reason(showing, message, meaning) if not meaning_asked_for(meaning.words, meaning) else None
    if meaning.intent is Intent.WANTS_ANSWER and is_about_the_page(page, showing.work, meaning):
        return showing.showing(page, Move.RECAP, introduced(page))
    if page.kind == "frame" and (operation := _operation_asked_about(page, meaning)):
        return showing.showing(page, Move.HINT, sentences(said(f"operations.{operation}"), page.ask))
    asks = meaning.intent in (Intent.HELP, Intent.CONFUSED) and re.match(hearing()["only_asks"], meaning.words)
    # After the hint, a question of their own is no request for the answer.
    if asks and page.missed and page.kind == "frame" and page.hint in showing.last_reply:
        return _explained(showing, (*_near(showing, message, meaning), page.says))
    if page.kind == "half":
        return _on_the_example(showing, message)
    return _on_a_frame(showing, message, meaning) if page.kind == "frame" else None


def _operation_asked_about(page: Page, meaning: Meaning) -> str:
    """For "do I times or add?", the one of the two that the page's answer uses."""
    named = as_one_clause(meaning.words).actions & set(hearing()["arithmetic"])
    used = as_one_clause(f"{page.hint} {page.then}").actions & set(hearing()["arithmetic"])
    is_asked = meaning.intent in (Intent.HELP, Intent.CONFUSED) and len(named) > 1
    return min(used) if is_asked and len(used) == 1 and used < named else ""


def _reason(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """A line of the example that is asked about, or else the course's sentence that is nearest to the question."""
    page, lesson = showing.page, showing.context.lesson_named(showing.work.problem.lesson)
    steps = goal_of(page.part).steps[: len(page.lines)] if page.part else []
    asked_about = [told(step) for step in steps if numbers_in(message) & numbers_in(step.line)]
    general = lesson.why if lesson else ()
    # "Why?" straight after a page has turned is about what was just settled.
    usual = (*general, page.hint) if page.place and not page.missed else (page.hint, *general)
    return _explained(showing, (*asked_about[:1], *_near(showing, message, meaning), *map(told, steps[-1:]), *usual))


def _near(showing: Showing, message: str, meaning: Meaning) -> list[str]:
    """What the lesson says on this page, on the one before and in general, where it shares a word with the message."""
    page, lesson = showing.page, showing.context.lesson_named(showing.work.problem.lesson)
    before = frame_page(lesson, page.place - 1) if lesson and page.kind == "frame" and page.place else None
    general, shown = lesson.why if lesson else (), (page.says, *((before.says, before.hint) if before else ()))
    # A word is explained where it is brought in.
    texts = (*shown, *general) if meaning.topic == "word" else (*general, *shown)
    both_ways = f"{message}. {meaning.words}"
    asked = as_one_clause(both_ways).words
    return nearest_to(both_ways, (text for text in texts if asked & as_one_clause(text).words))


def _explained(showing: Showing, reasons: Iterable[str]) -> Draft | None:
    page = showing.page
    if not (reason := next((text for text in reasons if text and text not in showing.last_reply), "")):
        return None
    page = replace(page, missed=page.missed or reason == page.hint)
    return showing.showing(page, Move.EXPLAIN, the_first_that_fits(sentences(reason, page.ask), reason))


def _on_a_frame(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    page, heard = showing.page, is_right(message, showing.page.expects)
    left, _, right = meaning.maths.rpartition("=")
    if left and wants_maths(page.expects) and same_value(left, right):
        return _looking_closer(showing, said("true_sum"))
    theirs = as_one_clause(meaning.words or message)
    is_talk = meaning.intent in (Intent.MOVE, Intent.LINE) or meaning.topic in ("idea", "on_topic", "leftover")
    if heard is False and not is_listed(meaning.maths or message, page.expects):
        shown = numbers_in(f"{page.says} {page.ask} {page.figure}")
        if meaning.maths and any(same_value(value, meaning.maths) for value in _values_in(page.hint, shown)):
            return showing.showing(page, Move.VERIFY, sentences(said("part_of_it"), page.ask))
        # Talk about the page's own numbers is no answer.
        heard = None if not meaning.maths and meaning.about and numbers_in(message) <= shown else heard
    is_talk |= meaning.intent is Intent.ACKNOWLEDGE and bool(theirs.actions)
    if heard is not None or not (is_talk or (meaning.intent is Intent.UNCLEAR and len(message.split()) > 2)):
        return None
    # What the page says to do may be only a step towards its answer.
    if is_said_in(meaning.words or message, (page.hint, page.then, "" if theirs.actions else page.says)):
        return showing.showing(page, Move.VERIFY, sentences(said("right_idea"), page.ask))
    if page.missed and page.hint.endswith("?") and page.hint in showing.last_reply:
        return showing.showing(page, Move.ASK, sentences(said("see_where_it_leads"), page.ask))
    objects = page.missed or re.search(hearing()["objects"], unaccented(message.lower()))
    reasons = (*_near(showing, message, meaning), page.says * page.missed)
    explained = _explained(showing, reasons) if objects else None
    return explained or _looking_closer(showing, said("look_closer"))


def _values_in(hint: str, shown: Collection[object]) -> list[str]:
    """Those that the page does not give, so that a learner who has one has worked it out."""
    values = re.findall(r"[0-9]+(?:[./][0-9]+)?", in_digits(hint))
    return [value for value in values if not all(number in shown for number in numbers_in(value))]


def _on_the_example(showing: Showing, message: str) -> Draft | None:
    """It is heard as it would be on their own problem, straight after a hint."""
    page = showing.page
    work = _as_work(page, showing.work)
    goal = goal_in(work)
    meaning = as_it_is_meant(work, goal, message, understand(message, hearing_of(goal, work.part.prompt)))
    finding = with_its_thinking(work, goal, message, meaning, showing.context).finding
    if finding in _RIGHT:
        onward = said("write_it" if work.part.maths else "work_it_out")
        return showing.showing(page, Move.VERIFY, sentences(said("right_idea"), onward))
    if finding in _PART_OF_IT:
        return showing.showing(page, Move.VERIFY, sentences(said("part_of_it"), page.ask))
    return _looking_closer(showing, said("look_closer")) if finding in _ASTRAY or meaning.topic == "idea" else None


def _as_work(page: Page, own: Work) -> Work:
    assert page.part
    work = Work(replace(own.problem, parts=(page.part,)), own.stage, lines=page.lines, asked="hint")
    return work.helped(tried=("hint",))


def _looking_closer(showing: Showing, opening: str) -> Draft:
    page = showing.page
    if not page.missed:
        return showing.helped(opening)
    was_said = showing.last_reply.startswith(opening)
    return showing.helped("") if was_said else showing.showing(page, Move.ASK, sentences(opening, hinted(page)))
