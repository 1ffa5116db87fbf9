"""What can happen to a page of Show Me: it stays, gives its hint, gains a line, or turns."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.pages import (
    asked_again,
    asking,
    hinted,
    introduced,
    page_at,
    said,
    steps_left,
    the_first_that_fits,
    with_step,
)
from tutoros_tui.kernel.show_me.telling import done, gives, told
from tutoros_tui.kernel.sitting import first_question
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import Context, Page, State, Work
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.maths.step import Expects, Step

_REPLIES_REMEMBERED = 3


@dataclass(frozen=True)
class Showing:
    state: State
    work: Work
    page: Page
    context: Context

    @property
    def lesson(self) -> Lesson | None:
        return self.context.lesson_named(self.work.problem.lesson)

    @property
    def last_reply(self) -> str:
        return "".join(each.text for each in self.state.chat[-1:])

    @property
    def was_just_told(self) -> bool:
        """The page has turned on an answer that the learner did not find, and they may still be thinking about it."""
        return not self.page.missed and self.last_reply.startswith((said("missed"), said("shown")))

    def was_just_said(self, text: str) -> bool:
        """In an explanation, and not in the paragraphs that bring in a page."""
        replies = [each.text for each in self.state.chat if each.from_tutor and "\n" not in each.text]
        return any(text in reply for reply in replies[-_REPLIES_REMEMBERED:])

    def on(self, page: Page) -> "Showing":
        return replace(self, page=page)

    def staying(self, move: Move, text: str) -> Draft:
        return Draft(move, text, replace(self.state, page=replace(self.page, begun=True)))

    def asking_again(self, move: Move, text: str) -> Draft:
        return self.staying(move, the_first_that_fits(sentences(text, asked_again(self.page)), text))

    def helped(self, verdict: str) -> Draft:
        """A hint the first time, and the answer the second."""
        if self.page.missed:
            return self.onward(verdict or said("shown"))
        return self.on(replace(self.page, missed=True)).staying(Move.HINT, sentences(verdict, hinted(self.page)))

    def corrected(self, reason: str = "") -> Draft:
        """The answer is told at the second wrong try, so a hint that was asked for costs no try."""
        page, tried = self.page, self.on(replace(self.page, tried=True))
        if (page.tried and page.missed) or not (page.missed or reason):
            return tried.helped(said("missed"))
        tried = self.on(replace(page, tried=True, missed=True))
        return tried.asking_again(Move.HINT, sentences(said("missed"), reason or self._frames_reason or page.slip))

    @property
    def _frames_reason(self) -> str:
        why = self.lesson.frames[self.page.place].why if self.lesson and self.page.kind == "frame" else ""
        return why * (not self.was_just_said(why))

    def looking_closer(self, opening: str) -> Draft:
        """The hint, without the answer that a second miss would bring."""
        if not self.page.missed:
            return self.helped(opening)
        if self.last_reply.startswith(opening):
            return self.helped("")
        return self.staying(Move.ASK, sentences(opening, hinted(self.page)))

    def onward(self, verdict: str = "", tell: Callable[[Step], str] = told) -> Draft:
        page = self.page
        if not page.part or not (steps := steps_left(page)):
            return self.turned(page.place + 1, sentences(verdict, page.then))
        step = steps[0]
        if page.kind == "worked":
            text = the_first_that_fits(*(sentences(verdict, how(step)) for how in (tell, done, gives)))
            return self.on(replace(with_step(page, step), says=tell(step))).staying(Move.EXPLAIN, text)
        if step.final:
            return self.turned(page.place + 1, sentences(verdict, done(step)))
        page = asking(with_step(page, step))
        texts = (sentences(verdict, how(step), page.ask) for how in (tell, gives))
        return self.on(page).staying(Move.EXPLAIN, the_first_that_fits(*texts))

    def turned(self, place: int, verdict: str = "") -> Draft:
        if not (page := page_at(place, self.state, self.work, self.context)):
            return self.left(sentences(verdict, said("your_turn") * (not self.was_started)))
        return self.on(page).staying(Move.EXPLAIN, introduced(page, verdict))

    def left(self, lead_in: str) -> Draft:
        state, work = replace(self.state, page=None), self.work
        if work.accepted:
            return Draft(Move.ASSESS, sentences(lead_in, said("back_to_line", line=work.accepted[-1])), state)
        lead_in = sentences(lead_in, said("back") * self.was_started)
        questions = (first_question(state, work, self.context), phrase("first_on_board", state))
        return Draft(Move.ASSESS, the_first_that_fits(*(sentences(lead_in, asked) for asked in questions)), state)

    @property
    def was_started(self) -> bool:
        return bool(self.work.replies or self.work.lines)

    def reply_to_the_hint(self, message: str) -> bool | None:
        """Whether it rightly answers the smaller question that a hint has just asked. None if it is no answer."""
        page = self.page
        is_open = page.hint_expects.right and self.last_reply.endswith(page.hint)
        return is_right(message, page.hint_expects) if is_open else None


def agreed(expects: Expects) -> str:
    return said("right_to_deny" if is_right(said("no"), expects) else "right")
