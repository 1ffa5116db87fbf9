"""Hears both halves of a message that holds an answer and a remark."""

import re
from dataclasses import dataclass, replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import State, Work
from tutoros_tui.language.halves import is_a_clause, is_a_denial, ways_to_part
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.naming import names_a_rival
from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.spelling import is_known
from tutoros_tui.language.story import tells_the_story
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict

_PASSING = (Intent.FRUSTRATED, Intent.HARDER, Intent.ACKNOWLEDGE, Intent.CHAT)
_MAY_OPEN_WITH_NO = (Intent.CONFUSED, Intent.DISPUTE, Intent.FRUSTRATED, Intent.HELP)
_DISOWN_IT = ("hearsay", "typo", "undo", "joking")
_MAY_BE_ABOUT_IT = ("other", "story")
_ONWARD = (Verdict.SOLVED, Verdict.PROGRESS)


@dataclass(frozen=True)
class Parted:
    text: str
    """The half that holds the answer."""
    answer: Meaning
    remark: Meaning

    @property
    def is_plainly_offered(self) -> bool:
        """A feeling or some small talk changes nothing. A question may be about the maths, which is then no offer."""
        remark = self.remark
        is_passing = remark.intent in _PASSING and remark.topic not in _MAY_BE_ABOUT_IT and remark.yes is None
        return is_passing and not remark.about and self.answer.intent is Intent.LINE


def as_two_parts(state: State, message: str, whole: Meaning, hearing: Hearing) -> tuple[str, Meaning]:
    """The text to be answered and its meaning, with any remark in `beside`."""
    if not state.work or whole.intent is Intent.CONCERN or not (parted := _parted(state, state.work, message, hearing)):
        return message, whole
    beside = None if whole.words and whole.intent is Intent.LINE else parted.remark
    also = Intent.HARDER if beside and beside.intent is Intent.HARDER else whole.also
    if _is_heard_whole(state, state.work, message, whole):
        return message, replace(whole, beside=beside, also=also)
    if parted.is_plainly_offered or _is_right(state, state.work, parted):
        return parted.text, replace(parted.answer, beside=parted.remark, also=also, graded=whole.graded)
    return message, replace(whole, if_right=whole.if_right or parted.answer.maths)


def _parted(state: State, work: Work, message: str, hearing: Hearing) -> Parted | None:
    shown = numbers_in(" ".join((work.part.text, *work.accepted, state.chat[-1].text if state.chat else "")))
    for halves in ways_to_part(message):
        new = numbers_in(halves.remark) - numbers_in(halves.answer)
        if not new <= shown:
            continue
        answer = understand(halves.answer, hearing)
        if not (_offers_something(answer) or _is_a_right_reply(state, halves.answer)):
            continue
        remark = understand(halves.remark, hearing)
        if is_a_denial(halves.answer) and remark.intent in _MAY_OPEN_WITH_NO:
            continue
        is_a_rival = remark.intent is Intent.LINE and (new or remark.option not in (None, answer.option))
        if is_a_rival or remark.topic in _DISOWN_IT or names_a_rival(halves.remark, hearing.story):
            continue
        if answer.option is not None or _stands_alone(halves.remark, remark, work, hearing):
            return Parted(halves.answer, answer, remark)
    return None


def _stands_alone(text: str, remark: Meaning, work: Work, hearing: Hearing) -> bool:
    """Words that mean nothing by themselves may belong to the answer, as in "5, recurring"."""
    if work.open_question and is_right(text, work.open_question.expects):
        return True
    if numbers_in(text) and tells_the_story(in_signs(text, frozenset()), hearing):
        return True
    is_understood = remark.intent not in (Intent.UNCLEAR, Intent.LINE, Intent.MOVE) and remark.topic != "other"
    return is_a_clause(text) or (is_understood and all(map(is_known, remark.words.replace(",", "").split())))


def _offers_something(meaning: Meaning) -> bool:
    return meaning.intent is Intent.LINE and bool(meaning.maths or meaning.unit or meaning.option is not None)


def _is_a_right_reply(state: State, text: str) -> bool:
    page = state.page
    return bool(page and page.kind == "frame" and not _is_guessing(state) and is_right(text, page.expects))


def _is_heard_whole(state: State, work: Work, message: str, whole: Meaning) -> bool:
    if state.page and not _is_guessing(state):
        return whole.intent is Intent.LINE or _is_a_right_reply(state, message)
    if whole.intent is not Intent.LINE:
        return False
    return _is_guessing(state) or goal_in(work).judge(whole.offer).verdict is not Verdict.UNREADABLE


def _is_right(state: State, work: Work, parted: Parted) -> bool:
    """Where being heard would tell a learner that they are right, it must not come free."""
    answer, page = parted.answer, state.page
    if _is_guessing(state) or _is_a_right_reply(state, parted.text):
        return True
    if page and page.part:
        return goal_of(page.part, tuple(line.text for line in page.lines)).judge(answer.offer).verdict in _ONWARD
    if page or work.hedged or work.stage is Stage.QUIZ:
        return False
    if (question := work.help.question) and same_value(question.answer, answer.maths):
        return True
    verdict = goal_in(work).judge(answer.offer).verdict
    # "12, where does that go?" may only point at a given.
    is_a_given = bool(re.fullmatch("[0-9.]+", answer.maths)) and numbers_in(answer.maths) <= numbers_in(work.part.text)
    return verdict is Verdict.SOLVED or (verdict is Verdict.PROGRESS and not is_a_given)


def _is_guessing(state: State) -> bool:
    return bool(state.guess and state.guess.made is None)
