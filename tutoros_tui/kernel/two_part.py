"""Hears both halves of a message that holds an answer and a remark.

An answer that is cut out of other words is marked wrong only where the cut is clear and the rest is a passing
remark. Otherwise it counts only if it is right.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.goals import goal_in, goal_of, hearing_of
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Page, State, Work
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.halves import Halves, is_a_clause, is_a_denial, ways_to_part
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.naming import names_a_rival
from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.options import named_option
from tutoros_tui.language.patterns import grammar, listed, table, without
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.language.remarks import REQUESTS
from tutoros_tui.language.spelling import is_known
from tutoros_tui.language.story import tells_the_story
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict

_PASSING = (Intent.FRUSTRATED, Intent.HARDER, Intent.ACKNOWLEDGE, Intent.CHAT)
_MAY_OPEN_WITH_NO = (Intent.CONFUSED, Intent.DISPUTE, Intent.FRUSTRATED, Intent.HELP)
_DISOWN_IT = ("hearsay", "typo", "undo", "joking")
_MAY_BE_ABOUT_IT = ("other", "story")
_SETTLED = (Verdict.SOLVED, Verdict.WRONG, Verdict.CLOSE)
_SHORTEST_SENTENCE = 3
_A_NUMBER = re.compile(r"[-−]?[0-9./]+")


@dataclass(frozen=True)
class _Parted:
    halves: Halves
    answer: Meaning
    remark: Meaning

    @property
    def is_plainly_offered(self) -> bool:
        """A feeling or some small talk changes nothing. A question may be about the maths, which is then no offer."""
        remark = self.remark
        is_passing = remark.intent in _PASSING and remark.topic not in _MAY_BE_ABOUT_IT and remark.yes is None
        return is_passing and not remark.about and self.answer.intent is Intent.LINE and self.halves.is_clear_cut


def as_two_parts(state: State, message: str, whole: Meaning, hearing: Hearing) -> tuple[str, Meaning]:
    """The text to be answered and its meaning, with any remark in `beside`."""
    may_hold_an_answer = state.page or hearing.options or re.search("[0-9]", message)
    if not state.work or whole.intent is Intent.CONCERN or not may_hold_an_answer:
        return message, whole
    listening = _Listening(state, state.work, hearing)
    ways = [way for way in listening.ways(message) if not _is_part_of_the_request(way, message, whole, hearing)]
    if not ways:
        return message, whole
    right = max(filter(listening.worth, ways), key=listening.worth, default=None)
    parted = right or ways[0]
    also = Intent.HARDER if parted.remark.intent is Intent.HARDER else whole.also
    if listening.needs_no_parting(message, whole, right):
        has_a_reason = whole.words and whole.intent is Intent.LINE
        return message, whole if has_a_reason else replace(whole, beside=whole.beside or parted.remark, also=also)
    if right or parted.is_plainly_offered:
        return parted.halves.answer, replace(parted.answer, beside=parted.remark, also=also, graded=whole.graded)
    return message, replace(whole, if_right=whole.if_right or parted.answer.maths * parted.halves.is_clear_cut)


def _is_part_of_the_request(parted: _Parted, message: str, whole: Meaning, hearing: Hearing) -> bool:
    """The "only" of "only tell me the answer" may happen to be in an option, and does not pick it."""
    piece = parted.halves.answer
    runs_on = f"{piece} " in unaccented(message)
    is_described = parted.answer.option is not None and named_option(piece, hearing.options) is None
    return whole.intent in REQUESTS and runs_on and is_described


@dataclass(frozen=True)
class _Listening:
    state: State
    work: Work
    on_the_problem: Hearing

    @property
    def is_guessing(self) -> bool:
        return bool(self.state.guess and self.state.guess.made is None)

    @property
    def page(self) -> Page | None:
        return None if self.is_guessing else self.state.page

    @cached_property
    def goal(self) -> Goal:
        page = self.page
        return goal_of(page.part, tuple(line.text for line in page.lines)) if page and page.part else goal_in(self.work)

    @cached_property
    def hearing(self) -> Hearing:
        return hearing_of(self.goal, self.page.part.prompt) if self.page and self.page.part else self.on_the_problem

    def ways(self, message: str) -> Iterator[_Parted]:
        said = (each.text for each in self.state.chat[-3:] if each.from_tutor)
        shown = numbers_in(" ".join((self.work.part.text, *self.work.accepted, *said)))
        for halves in ways_to_part(message):
            if not numbers_in(halves.after) <= shown | numbers_in(halves.answer):
                continue
            answer = understand(halves.answer, self.hearing)
            is_offered = answer.intent is Intent.LINE and (answer.maths or answer.unit or answer.option is not None)
            if is_offered or self._answers_the_page(halves.answer):
                parted = _Parted(halves, answer, understand(halves.remark, self.hearing))
                if self.is_guessing or self._leaves_it_standing(parted):
                    yield parted

    def worth(self, parted: _Parted) -> int:
        """2 for the answer, 1 for a right step, and otherwise 0. Being told that one is right must not come free."""
        answer, work = parted.answer, self.work
        if self.is_guessing or self._answers_the_page(parted.halves.answer):
            return 2 if answer.option is not None or not self.is_guessing else int(parted.halves.is_clear_cut)
        if (self.page and not self.page.part) or (not self.page and (work.hedged or work.stage is Stage.QUIZ)):
            return 0
        if (verdict := self.goal.judge(answer.offer).verdict) is Verdict.SOLVED:
            return 2
        if not self.page and work.help.question and same_value(work.help.question.answer, answer.maths):
            return 1
        # "12, where does that go?" may only point at a given.
        is_a_given = _A_NUMBER.fullmatch(answer.maths) and numbers_in(answer.maths) <= numbers_in(work.part.text)
        return int(verdict is Verdict.PROGRESS and not is_a_given)

    def needs_no_parting(self, message: str, whole: Meaning, right: _Parted | None) -> bool:
        if self._answers_the_page(message):
            return True
        if whole.intent is not Intent.LINE:
            return False
        if self.is_guessing or (self.page and not self.page.part):
            return self.is_guessing or not right or bool(right.halves.after)
        verdict = self.goal.judge(whole.offer).verdict
        ends_on_the_answer = right and self.worth(right) == 2 and not right.halves.after
        return verdict in _SETTLED or not (verdict is Verdict.UNREADABLE or ends_on_the_answer)

    def _answers_the_page(self, text: str) -> bool:
        return bool(self.page and self.page.is_open and is_right(text, self.page.expects))

    def _leaves_it_standing(self, parted: _Parted) -> bool:
        """The remark offers no other answer, gives this one no other name, and is no part of it."""
        halves, answer, remark = parted.halves, parted.answer, parted.remark
        is_another = _A_NUMBER.fullmatch(remark.maths) and numbers_in(remark.maths) != numbers_in(answer.maths)
        if is_another or remark.option not in (None, answer.option) or remark.topic in _DISOWN_IT:
            return False
        if is_a_denial(halves.answer) and remark.intent in _MAY_OPEN_WITH_NO:
            return False
        if answer.option is not None or self._is_a_right_reply(halves.remark):
            return halves.is_clear_cut or not halves.after
        leads_in = len(without(listed("attempts", "filler"), halves.before.lower().replace(",", " ")).split()) > 1
        is_working = remark.intent is Intent.LINE and bool(halves.before) and not halves.after
        is_a_remark = halves.is_clear_cut and (is_a_clause(halves.before) or _is_understood(remark))
        if halves.before and not (leads_in or is_working or is_a_remark):
            return False
        label = halves.after or grammar("pause").split(halves.before)[-1] * (not halves.is_clear_cut)
        return not names_a_rival(label, self.hearing.story) and (not halves.after or self._stands_alone(parted))

    def _is_a_right_reply(self, text: str) -> bool:
        return bool(self.work.open_question and is_right(text, self.work.open_question.expects))

    def _stands_alone(self, parted: _Parted) -> bool:
        """Words that mean nothing by themselves may belong to the answer, as in "5 recurring"."""
        after, remark = parted.halves.after, parted.remark
        if is_a_clause(after) or (numbers_in(after) and tells_the_story(in_signs(after, frozenset()), self.hearing)):
            return True
        if parted.halves.is_clear_cut:
            first, *rest = after.lower().split()
            is_a_sentence = first in table("grammar")["articles"] and len(rest) >= _SHORTEST_SENTENCE
            return _is_understood(remark) or (is_a_sentence and not labels_in(after).direction)
        # Nobody types a right line with letters in it by chance.
        is_a_line = not self.hearing.letters.isdisjoint(parted.answer.maths) and "=" not in parted.answer.maths
        if is_a_line and len(after.split()) >= _SHORTEST_SENTENCE:
            return not grammar("casts_doubt").search(after)
        is_a_feeling = remark.intent is Intent.FRUSTRATED and after[0].isalpha() and not remark.about
        return is_a_feeling and (remark.topic == "bored" or _is_understood(remark))


def _is_understood(remark: Meaning) -> bool:
    is_placed = remark.intent not in (Intent.UNCLEAR, Intent.LINE, Intent.MOVE) and remark.topic != "other"
    return is_placed and all(map(is_known, re.findall(r"[^\W\d]+", remark.words)))
