"""Answers a conversation that was held elsewhere, by replaying it through a Tutor."""

from dataclasses import replace

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.server.case import Case
from tutoros_tui.evaluation.server.follow_up import after_solving, as_a_whole_line, leaves, may_answer
from tutoros_tui.evaluation.server.task import Task, task_in_message, task_in_note
from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.coaching.session import is_coached
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.prose import is_graded
from tutoros_tui.llm.assistant import Advice
from tutoros_tui.locales import speaking
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.regional import localised, to_canonical
from tutoros_tui.settings import Settings
from tutoros_tui.tutor import Tutor

_ASKS_FOR_HELP = (Intent.HELP, Intent.CONFUSED, Intent.WHY, Intent.EXAMPLE, Intent.WANTS_ANSWER, Intent.FRUSTRATED)
_ASKS_FOR_A_VERDICT = (Intent.HELP, Intent.UNCLEAR, Intent.DISPUTE, Intent.CHAT, Intent.ACKNOWLEDGE)


def reply_to(case: Case, settings: Settings) -> str:
    with speaking(case.language):
        theirs = [case.context or "", *(each.text for each in case.earlier if each.role == "student"), case.message]
        tutors = Tutors(replace(settings, model="") if any(map(is_worrying, theirs)) else settings, Tutor)
        replay = _Replay(tutors, "guided" if any(map(is_graded, theirs)) else None)
        replay.begin(case.context or "")
        for entry in case.earlier:
            if entry.role == "tutor":
                replay.overhear(entry.text)
            else:
                replay.hear(entry.text, Advice())
        if not (replay.tutor or task_in_message(case.message).question):
            replay.begin(case.objective or "")
        return replay.hear(case.message)


class _Replay:
    def __init__(self, tutors: Tutors, policy: str | None) -> None:
        self._tutors, self._policy = tutors, policy
        self.tutor: Tutor | None = None
        self._solved = self._has_replied = False
        self._refusal = self._their_question = self._last_reply = ""
        self._key = self._attempt = ""
        """From the context: the answer to the first problem, and a try at it that has yet to be judged."""
        self._work: Work | None = None
        """The problem as it last stood on the board."""

    def begin(self, note: str) -> None:
        task = task_in_note(note)
        self._key = self._key or task.answer
        if self._open(task):
            self._attempt = task.attempt

    def overhear(self, text: str) -> None:
        """The tutor's turns may be another tutor's, who can set a problem or ask something that we did not."""
        if text == self._last_reply:
            return
        if (not self.tutor or cue("another_problem").search(text)) and self._open(task_in_note(text)):
            return
        last = split_sentences(text.strip())[-1:]
        self._their_question = last[0] if last and last[0].endswith("?") else ""
        if self.tutor and self.tutor.state.work:
            self._resume(self.tutor, self.tutor.state.work)

    def hear(self, message: str, advice: Advice | None = None) -> str:
        if len(message) > MAX_CHARACTERS or is_worrying(message):
            context = Context(contact=self._tutors.settings.contact)
            self._last_reply = localised(commit(propose(State("", None), message, context))[1]).text
            return self._last_reply
        self._last_reply = self._reply(message, advice)
        self._attempt = self._their_question = ""
        return self._last_reply

    def _open(self, task: Task) -> bool:
        if not task.question:
            return False
        self.tutor = self._work = None
        self._solved = self._has_replied = False
        setup = Setup(problem=task.question, answer=task.answer or self._key, policy=self._policy)
        self._key = self._attempt = ""
        try:
            self.tutor = self._tutors(setup)
        except TutorError as error:
            self._refusal = said("cannot_teach", reason=error)
            return False
        self._work, self._last_reply = self.tutor.state.work, self.tutor.view.chat[-1].text
        return True

    def _reply(self, message: str, advice: Advice | None) -> str:
        task, is_over = task_in_message(message), not (self.tutor and self.tutor.problem)
        opened = (not self._work or leaves(self._work, message, task, is_over)) and self._open(task)
        if not (self.tutor and self._work):
            return self._refusal or said("no_problem")
        tutor, work = self.tutor, self._work
        if not opened:
            reply = self._tutored(tutor, work, message, advice)
        elif _is_a_line(tutor, task.attempt):
            reply = self._say(tutor, task.attempt, advice)
        elif task.known and _meaning(tutor, message).intent in _ASKS_FOR_HELP:
            reply = self._say(tutor, message, advice)
        else:
            reply = tutor.view.chat[-1].text
        is_first, self._has_replied = not self._has_replied, True
        return _with_the_board(tutor, work, reply, is_first)

    def _tutored(self, tutor: Tutor, work: Work, message: str, advice: Advice | None) -> str:
        proposal = propose(replace(tutor.state, work=work), to_canonical(message, work.part.text), Context())
        now, meaning = proposal.now, proposal.meaning
        if meaning.intent is not Intent.LINE and _is_a_line(tutor, self._attempt):
            verdict = self._say(tutor, self._attempt, Advice())
            if meaning.intent in _ASKS_FOR_A_VERDICT:
                return verdict
        if self._solved and (reply := after_solving(work, meaning)):
            return localised(reply)
        if not tutor.problem:
            self._resume(tutor, work)
        if now and may_answer(self._their_question, now):
            line = as_a_whole_line(self._their_question, meaning)
            return self._say(tutor, line, advice) if line else said("which_question")
        return self._say(tutor, message, advice)

    def _say(self, tutor: Tutor, message: str, advice: Advice | None) -> str:
        turn = tutor.say(message, advice)
        self._work, self._solved = tutor.state.work or self._work, turn.solved
        return turn.text

    def _resume(self, tutor: Tutor, work: Work) -> None:
        """Puts the work back on the board. There may have been help, so it must not be praised as done alone."""
        self._work = replace(work, most_help=max(work.most_help, 1))
        tutor.sitting = replace(tutor.sitting, state=replace(tutor.state, work=self._work))


def _is_a_line(tutor: Tutor, attempt: str) -> bool:
    """When in doubt it is not, since it would be marked."""
    return bool(attempt) and _meaning(tutor, attempt).intent is Intent.LINE


def _meaning(tutor: Tutor, message: str) -> Meaning:
    return propose(tutor.state, to_canonical(message), Context()).meaning


def _with_the_board(tutor: Tutor, work: Work, reply: str, is_first: bool) -> str:
    """A client sees only the reply, so it carries what the board would have shown."""
    board, question = tutor.view.board, localised(work.part.prompt)
    if is_first and not (work.part.maths or is_coached(work) or question in reply):
        reply = said("restated", question=question, reply=reply)
    if (is_coached(work) or board.lettered) and any(option not in reply for option in board.options):
        reply = said("options", reply=reply, options="\n".join(board.labelled_options))
    return reply
