"""A turn taken while a page of Show Me is on the board."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tutoros_tui.kernel.buttons import pressed
from tutoros_tui.kernel.expecting import is_right, wants_maths
from tutoros_tui.kernel.explaining import meaning_asked_for
from tutoros_tui.kernel.goals import goal_of, hearing_of
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.pages import (
    asking,
    gives,
    hinted,
    in_words,
    introduced,
    key_idea_of,
    move_in,
    page_at,
    said,
    steps_left,
    the_first_that_fits,
    told,
    with_step,
)
from tutoros_tui.kernel.show_me.working import ASKS_ABOUT_THE_PROBLEM, is_about_the_page, is_working
from tutoros_tui.kernel.sitting import first_question
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import Context, Line, Page, State, Work
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.step import Expects, Step
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import ACCEPTED, Check, Verdict

_BY_BUTTON = {"next": "next", "clue": "clue", "stuck": "clue"}
_STUCK = (Intent.HELP, Intent.CONFUSED, Intent.WHY, Intent.TEACH, Intent.EXAMPLE, Intent.WANTS_ANSWER)
_MAY_HIDE_AN_ANSWER = (Intent.WHY, Intent.WANTS_ANSWER, Intent.FRUSTRATED, Intent.WAIT, Intent.REPEAT)


@dataclass(frozen=True)
class Showing:
    state: State
    work: Work
    page: Page
    context: Context

    def reply(self, message: str, meaning: Meaning) -> Draft | None:
        """None if the message is about the learner's own problem."""
        page, command = self.page, _BY_BUTTON.get(pressed(message) or "") or said.command(message)
        if draft := self._answered(message, meaning) if message.strip() else None:
            return draft
        is_about_it = meaning.intent in (*ASKS_ABOUT_THE_PROBLEM, Intent.SKIP) and not (page.begun or command)
        is_about_it &= not is_about_the_page(page, self.work, meaning)
        if is_about_it or (page.kind != "half" and self._is_working(meaning)):
            return None
        if page.kind == "half" and meaning.intent is Intent.LINE:
            return None
        if command == "back":
            return self.turned(max(0, page.place - 1))
        if command == "next" or not message.strip() or (meaning.intent is Intent.ACKNOWLEDGE and not page.is_open):
            return self._onward()
        return self._to_a_remark(meaning, command)

    def turned(self, place: int, verdict: str = "") -> Draft:
        if not (page := page_at(place, self.state, self.work, self.context)):
            return self.left(sentences(verdict, said("your_turn") * (not self._was_started)))
        return self.showing(page, Move.EXPLAIN, introduced(page, verdict))

    def left(self, lead_in: str) -> Draft:
        state, work = replace(self.state, page=None), self.work
        if work.accepted:
            return Draft(Move.ASSESS, sentences(lead_in, said("back_to_line", line=work.accepted[-1])), state)
        lead_in = sentences(lead_in, said("back") * self._was_started)
        questions = (first_question(state, work, self.context), phrase("first_on_board", state))
        return Draft(Move.ASSESS, the_first_that_fits(*(sentences(lead_in, asked) for asked in questions)), state)

    @property
    def _was_started(self) -> bool:
        return bool(self.work.replies or self.work.lines)

    def _answered(self, message: str, meaning: Meaning) -> Draft | None:
        page = self.page
        if page.kind == "half":
            return self._line_of_the_example(message, meaning)
        if page.kind == "frame" and (draft := self._smaller_question_answered(message)):
            return draft
        if page.kind != "frame" or (right := is_right(message, page.expects)) is None:
            return None
        is_listed = message.strip() in (*page.expects.right, *page.expects.wrong)
        if not is_listed and (
            self._is_right_for_their_own(meaning) and "=" in message if right else self._is_working(meaning)
        ):
            return None
        if right:
            return self.turned(page.place + 1, sentences(_agreed(page.expects), page.then))
        return None if meaning.intent in _MAY_HIDE_AN_ANSWER else self.helped(said("missed"))

    def _smaller_question_answered(self, message: str) -> Draft | None:
        """None where the reply also answers the frame's own question, and in the same sense."""
        page, expects = self.page, self.page.hint_expects
        if not (expects.right and self.last_reply.endswith(page.hint)) or (right := is_right(message, expects)) is None:
            return None
        for_the_frame = is_right(message, page.expects)
        is_a_yes_or_no = is_right(said("no"), expects) is not None
        if for_the_frame == right or (for_the_frame and not is_a_yes_or_no):
            return None
        if not right:
            return self.helped(said("missed"))
        return self.showing(page, Move.VERIFY, sentences(_agreed(expects), page.ask))

    @property
    def last_reply(self) -> str:
        return "".join(each.text for each in self.state.chat[-1:])

    def _line_of_the_example(self, message: str, meaning: Meaning) -> Draft | None:
        page = self.page
        assert page.part
        goal = goal_of(page.part, tuple(line.text for line in page.lines))
        heard = understand(message, hearing_of(goal, page.part.prompt))
        check = goal.judge(heard.offer) if heard.intent is Intent.LINE else None
        # A step's question may ask for less than its whole line.
        if not (check and check.verdict in ACCEPTED) and is_right(message, page.expects):
            return self._onward(said("right"), gives)
        if heard.intent is Intent.MOVE:
            return self.showing(page, Move.ASK, said("write_it"))
        if not check:
            return None
        if check.verdict is Verdict.SOLVED:
            return self.turned(page.place + 1, sentences(said("right"), said("finished")))
        if check.verdict in ACCEPTED:
            lines = (*page.lines, *(Line(written.line, note=written.note) for written in check.accepted))
            page = asking(replace(page, lines=lines))
            return self.showing(page, Move.VERIFY, sentences(said("right"), check.ask or page.ask))
        return None if self._is_right_for_their_own(meaning) else self._not_accepted(check)

    def _is_working(self, meaning: Meaning) -> bool:
        """`x = 4` in reply to a frame about its own x shares no number with the problem, and is no try at it."""
        page, wants_a_number = self.page, wants_maths(self.page.expects)
        if page.begun and wants_a_number and numbers_in(meaning.maths).isdisjoint(numbers_in(self.work.part.text)):
            return self._is_right_for_their_own(meaning)
        return is_working(self.work, meaning, wants_a_number, is_first=not page.begun)

    def _is_right_for_their_own(self, meaning: Meaning) -> bool:
        goal = goal_of(self.work.part, self.work.accepted)
        return is_working(self.work, meaning, True) and goal.judge(meaning.offer).verdict in ACCEPTED

    def _not_accepted(self, check: Check) -> Draft:
        if check.verdict is Verdict.WRONG:
            return self.helped(said("missed"))
        return self.showing(self.page, Move.CLARIFY, sentences(check.note, check.ask or self.page.ask))

    def _to_a_remark(self, meaning: Meaning, command: str | None) -> Draft:
        page, intent = self.page, meaning.intent
        idea = key_idea_of(self.context.lesson_named(self.work.problem.lesson))
        if idea and intent is Intent.TEACH and meaning.topic == "formula":
            return self.showing(page, Move.EXPLAIN, in_words(idea))
        if intent is Intent.HARDER or (intent is Intent.SKIP and meaning.topic != "easier"):
            return self.left(said("straight_on") * (not self._was_started))
        if intent is Intent.WAIT:
            return self.showing(page, Move.WAIT, said("wait"))
        if intent is Intent.WHY and (term := meaning_asked_for(meaning.words, meaning)):
            return self.showing(page, Move.EXPLAIN, the_first_that_fits(sentences(term, page.ask), term))
        if intent in (Intent.REPEAT, Intent.SLOWER) or (intent is Intent.TEACH and not page.begun):
            return self.showing(page, Move.RECAP, introduced(page))
        if intent is Intent.TEACH and page.place:
            return self.turned(0, said("from_the_start"))
        if command == "clue" or intent in (*_STUCK, Intent.FRUSTRATED, Intent.SKIP):
            kindness = said("kindness") * (intent is Intent.FRUSTRATED)
            if kindness and page.missed and kindness not in self.state.chat[-1].text:
                return self.showing(page, Move.ENCOURAGE, sentences(kindness, hinted(page)))
            return self.helped(kindness) if page.is_open else self._onward(kindness)
        if intent is Intent.CHAT and meaning.topic in ("identity", "greeting", "thanks", "purpose", "calculator"):
            return self.showing(page, Move.ASK, sentences(phrase(f"chat_{meaning.topic}", self.state), page.ask))
        if intent is Intent.ACKNOWLEDGE:
            return self.showing(page, Move.ASK, page.ask)
        return self.showing(page, Move.CLARIFY, sentences(said("unheard"), page.ask) if page.is_open else said("go_on"))

    def helped(self, verdict: str) -> Draft:
        """A hint the first time, and the answer the second."""
        if self.page.missed:
            return self._onward(verdict or said("shown"))
        return self.showing(replace(self.page, missed=True), Move.HINT, sentences(verdict, hinted(self.page)))

    def _onward(self, verdict: str = "", tell: Callable[[Step], str] = told) -> Draft:
        page = self.page
        if not page.part or not (steps := steps_left(page)):
            return self.turned(page.place + 1, sentences(verdict, page.then))
        step = steps[0]
        if page.kind == "worked":
            return self.showing(
                replace(with_step(page, step), says=tell(step)), Move.EXPLAIN, sentences(verdict, tell(step))
            )
        if step.final:
            return self.turned(page.place + 1, sentences(verdict, move_in(step), gives(step)))
        page = asking(with_step(page, step))
        texts = (sentences(verdict, how(step), page.ask) for how in (tell, gives))
        return self.showing(page, Move.EXPLAIN, the_first_that_fits(*texts))

    def showing(self, page: Page, move: Move, text: str) -> Draft:
        return Draft(move, text, replace(self.state, page=replace(page, begun=True)))


def _agreed(expects: Expects) -> str:
    return said("right_to_deny" if is_right(said("no"), expects) else "right")
