"""Answers a conversation that was held elsewhere: finds its problem, then replays it through the real tutor."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.situation import Situation
from tutoros_tui.kernel.state import Context, State
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.prose import find_problem, is_graded
from tutoros_tui.llm.assistant import Advice
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.settings import Settings
from tutoros_tui.tutor import Tutor
from tutoros_tui.words import words

_Text = Annotated[str, Meta(max_length=20_000)]
_ONLY_POSES = (Verdict.UNCHANGED, Verdict.UNREADABLE, Verdict.UNSUPPORTED)
# "Next question: ..." brings a problem. It does not ask to skip it.
_NOT_YET_MEANT = (Intent.UNCLEAR, Intent.SKIP, Intent.DISPUTE, Intent.CHAT, Intent.ACKNOWLEDGE)


class Entry(Struct):
    role: Literal["student", "tutor"]
    text: _Text


class Case(Struct, kw_only=True):
    """Ids, and whatever else a benchmark sends, are never read."""

    context: _Text | None = field(default="", name="initialContext")
    objective: _Text | None = field(default="", name="learningObjective")
    conversation: Annotated[list[Entry], Meta(max_length=200)] = []
    message: _Text = field(name="currentStudentMessage")

    @property
    def earlier(self) -> list[Entry]:
        """Some benchmarks end the conversation with the current message, which must not be heard twice."""
        repeats = self.conversation[-1:] == [Entry(role="student", text=self.message)]
        return self.conversation[:-1] if repeats else self.conversation


def said(key: str, **facts: object) -> str:
    return str(words("evaluation/server")[key]).format(**facts)


def reply_to(case: Case, settings: Settings) -> str:
    if is_worrying(case.message):
        return commit(propose(State("", None), case.message, Context(contact=settings.contact)))[1].text
    theirs = [case.context or "", *(entry.text for entry in case.earlier if entry.role == "student"), case.message]
    tutors = Tutors(replace(settings, model="") if any(map(is_worrying, theirs)) else settings)
    replay = _Replay(tutors, "guided" if any(map(is_graded, theirs)) else None)
    replay.open(case.context or "")
    for entry in case.earlier:
        if entry.role == "tutor":
            replay.overhear(entry.text)
        else:
            replay.hear(entry.text, Advice())
    if not replay.tutor and not find_problem(case.message):
        replay.open(case.objective or "")
    return replay.hear(case.message)


class _Replay:
    def __init__(self, tutors: Tutors, policy: str | None) -> None:
        self._tutors, self._policy = tutors, policy
        self.tutor: Tutor | None = None
        self._refusal = self._their_question = ""

    def open(self, text: str) -> bool:
        if _mentions("other_subjects", text) or not (problem := find_problem(text)):
            return False
        try:
            self.tutor = self._tutors(Setup(problem=problem, policy=self._policy))
        except TutorError as error:
            self._refusal = said("cannot_teach", reason=error)
            return False
        return True

    def overhear(self, text: str) -> None:
        """The tutor's turns may be another tutor's, who can set a problem or ask something that we did not."""
        if self.tutor and self.tutor.state.chat[-1].text == text:
            return
        if (not self.tutor or _mentions("another_problem", text)) and self.open(text):
            return
        last = split_sentences(text.strip())[-1:]
        self._their_question = last[0] if last and last[0].endswith("?") else ""
        if self.tutor and (work := self.tutor.state.work):
            # What they said may have been help, so the work must not be praised as done alone.
            state = replace(self.tutor.state, work=replace(work, most_help=max(work.most_help, 1)))
            self.tutor.sitting = replace(self.tutor.sitting, state=state)

    def hear(self, message: str, advice: Advice | None = None) -> str:
        busy = self.tutor and self.tutor.problem and not _mentions("another_problem", message)
        opened = not busy and self.open(message)
        question, self._their_question = self._their_question, ""
        if not (tutor := self.tutor):
            return self._refusal or said("no_problem")
        now = propose(tutor.state, message, Context()).now
        if opened and (not now or now.found.verdict in _ONLY_POSES or now.meaning.intent in _NOT_YET_MEANT):
            return tutor.state.chat[-1].text
        if now and _may_answer(question, now):
            if not (asked := find_problem(question)) or same_value(asked, now.meaning.maths) is None:
                return said("which_question")
            message = f"{asked} = {now.meaning.maths.strip(' ?.=')}"
        return tutor.say(message, advice).text


def _mentions(key: str, text: str) -> bool:
    return bool(re.search(said(key), text, re.IGNORECASE))


def _may_answer(question: str, now: Situation) -> bool:
    """A number that is wrong as the answer may be right for the other tutor's smaller question."""
    bare = now.meaning.intent is Intent.LINE and not re.search("[=<>≤≥]", now.meaning.maths)
    smaller = question and not _mentions("asks_for_the_answer", question)
    return bool(smaller and bare and now.found.verdict is Verdict.WRONG)
