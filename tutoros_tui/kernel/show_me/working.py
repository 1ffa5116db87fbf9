"""Tells working on the problem from a reply to a guess or a frame, which is never marked."""

import re

from tutoros_tui.kernel.doubts import is_, keywords
from tutoros_tui.kernel.expecting import wants_maths
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.state import Page, Work
from tutoros_tui.kernel.wording import hearing
from tutoros_tui.language.meaning import METHOD, Intent, Meaning
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import ACCEPTED, Verdict

ASKS_ABOUT_THE_PROBLEM = (Intent.HELP, Intent.EXAMPLE, Intent.WANTS_ANSWER, Intent.MOVE, Intent.NO_SPOILERS)
_SHORT_PLEA = 6


def is_about_the_page(page: Page, work: Work, meaning: Meaning) -> bool:
    """It names something that is on the page and not in the problem, or says more than a plea for help."""
    named = keywords(meaning.words) & keywords(f"{page.says} {page.ask}") - keywords(work.part.text)
    if named and not meaning.move:
        return True
    if not meaning.about:
        return _says_more_than_a_plea(work, meaning)
    if re.search(hearing()["either"], meaning.words):
        return True
    shown, own = (set(re.findall(r"\w+", text)) for text in (f"{page.says} {page.ask}", work.part.text))
    return set(meaning.about) <= shown - own


def _says_more_than_a_plea(work: Work, meaning: Meaning) -> bool:
    if meaning.move:
        return meaning.move.action == METHOD or not (meaning.move.amount or work.part.maths)
    if meaning.intent is not Intent.HELP or meaning.also:
        return meaning.topic == "teaching"
    length = len(meaning.words.split())
    is_a_question = is_("only_asks", meaning.words) and length > 2 and not is_("asks_for_a_step", meaning.words)
    return meaning.topic == "idea" or length > _SHORT_PLEA or is_a_question


def is_working_on_their_own(page: Page, work: Work, meaning: Meaning) -> bool:
    """`x = 4` in reply to a frame about its own x shares no number with the problem, and is no try at it."""
    wants_a_number = wants_maths(page.expects)
    if page.begun and wants_a_number and numbers_in(meaning.maths).isdisjoint(numbers_in(work.part.text)):
        return is_right_for_their_own(work, meaning)
    return is_working(work, meaning, wants_a_number, is_first=not page.begun)


def is_right_for_their_own(work: Work, meaning: Meaning) -> bool:
    return is_working(work, meaning, True) and goal_in(work).judge(meaning.offer).verdict in ACCEPTED


def is_working(work: Work, meaning: Meaning, a_number_is_wanted: bool, is_first: bool = False) -> bool:
    """A lone number is working only if it plainly belongs to the problem, as it may in a first message."""
    if meaning.intent is not Intent.LINE or not meaning.maths:
        return False
    goal, numbers = goal_in(work), numbers_in(meaning.maths)
    if not goal.letters.isdisjoint(meaning.maths) and (numbers or "=" in meaning.maths):
        return True
    check = goal.judge(meaning.offer)
    is_a_sum = any(sign in meaning.maths.strip()[1:] for sign in "+-−×*÷=^²√(")
    if check.verdict is Verdict.SOLVED:
        return is_a_sum or is_first or not (a_number_is_wanted and work.part.manner == "solve")
    if is_a_sum:
        return check.verdict in ACCEPTED or len(numbers & numbers_in(work.part.text)) > 1
    if a_number_is_wanted:
        lacks_only_a_finish = check.verdict in ACCEPTED and check.ask
        return is_first and bool(check.mistake or lacks_only_a_finish)
    return check.verdict in ACCEPTED or bool(check.mistake)
