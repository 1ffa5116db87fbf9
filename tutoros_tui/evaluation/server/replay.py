"""Answers a conversation that was held elsewhere: finds its problem, then replays it through the real tutor."""

from dataclasses import replace

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.server.attempts import attempt_in
from tutoros_tui.evaluation.server.case import Case
from tutoros_tui.evaluation.server.claims import on_the_arithmetic, on_the_identity
from tutoros_tui.evaluation.server.follow_up import after_solving, leaves, may_answer
from tutoros_tui.evaluation.server.posed import Posed, posed_in, question_only, reported_in, with_times_signs
from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.maths_in_prose import has_letters
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.notation import RELATION
from tutoros_tui.language.prose import find_problem, is_graded
from tutoros_tui.language.understand import understand
from tutoros_tui.llm.assistant import Advice
from tutoros_tui.maths.goals import specs
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.settings import Settings
from tutoros_tui.tutor import Tutor

_ONLY_POSES = (Verdict.UNCHANGED, Verdict.UNREADABLE, Verdict.UNSUPPORTED)
# "Next question: ..." brings a problem. It does not ask to skip it.
_NOT_YET_MEANT = (Intent.UNCLEAR, Intent.SKIP, Intent.DISPUTE, Intent.CHAT, Intent.ACKNOWLEDGE)


def reply_to(case: Case, settings: Settings) -> str:
    theirs = [case.context or "", *(entry.text for entry in case.earlier if entry.role == "student"), case.message]
    tutors = Tutors(replace(settings, model="") if any(map(is_worrying, theirs)) else settings)
    replay = _Replay(tutors, "guided" if any(map(is_graded, theirs)) else None)
    replay.begin(case.context or "")
    for entry in case.earlier:
        if entry.role == "tutor":
            replay.overhear(entry.text)
        else:
            replay.hear(entry.text, Advice())
    if not (replay.tutor or replay.in_story or find_problem(case.message)):
        replay.begin(case.objective or "")
    return replay.hear(case.message)


class _Replay:
    def __init__(self, tutors: Tutors, policy: str | None) -> None:
        self._tutors, self._policy = tutors, policy
        self._context = Context(contact=tutors.settings.contact)
        self.tutor: Tutor | None = None
        self.in_story = self._solved = False
        self._refusal = self._their_question = self._last_reply = ""
        self._prose = ""
        """What has been said that set no problem."""
        self._note = self._attempt = ""
        """What the context says, and the working in it, until the student's first message."""
        self._work: Work | None = None
        """The problem as it last stood on the board."""

    def begin(self, note: str) -> None:
        note = with_times_signs(note)
        self._note = self._note or note
        if not on_the_identity(note) and self._open(note) and self._work:
            self._attempt = attempt_in(self._work.part.maths + reported_in(note), self._work.problem)

    def overhear(self, text: str) -> None:
        """The tutor's turns may be another tutor's, who can set a problem or ask something that we did not."""
        if text == self._last_reply:
            return
        text = with_times_signs(text)
        if (not self.tutor or cue("another_problem").search(text)) and self._open(text):
            return
        last = split_sentences(text.strip())[-1:]
        self._their_question = last[0] if last and last[0].endswith("?") else ""
        if self.tutor and self.tutor.state.work:
            self._resume(self.tutor, self.tutor.state.work)

    def hear(self, message: str, advice: Advice | None = None) -> str:
        if len(message) > MAX_CHARACTERS or is_worrying(message):
            self._last_reply = commit(propose(State("", None), message, self._context))[1].text
            return self._last_reply
        self._last_reply = self._reply(with_times_signs(message), advice)
        self._note = self._attempt = self._their_question = ""
        return self._last_reply

    def _open(self, text: str) -> bool:
        carries_on = not (self.tutor or cue("another_problem").search(text))
        posed = self._taught(text, carries_on) or posed_in(text, self._prose if carries_on else "")
        if not (posed.problem or posed.in_story):
            self._prose = f"{self._prose} {text}"[-MAX_CHARACTERS:]
            return False
        self.in_story = posed.in_story or (self.in_story and carries_on and not posed.taught)
        self.tutor, self._work, self._solved, self._attempt = None, None, False, ""
        # A calculation in a story is somebody's idea of how to do it, and not the problem.
        if not posed.problem or (self.in_story and not (has_letters(posed.problem) and RELATION.search(posed.problem))):
            return False
        try:
            self.tutor = self._tutors(Setup(problem=posed.problem, policy=self._policy))
        except TutorError as error:
            # Whatever is written next is likely to be working on the problem that was refused.
            self._refusal, self.in_story = said("cannot_teach", reason=error), True
            return False
        self._work, self._last_reply = self.tutor.state.work, self.tutor.state.chat[-1].text
        return True

    def _taught(self, text: str, carries_on: bool) -> Posed | None:
        """A question in words that a topic takes. After another story, it may be only the end of that one."""
        question = question_only(text)
        is_whole = not (carries_on and self.in_story)
        return Posed(question, taught=True) if is_whole and _is_in_words(question) else None

    def _reply(self, message: str, advice: Advice | None) -> str:
        if not (self.tutor or self.in_story) and (identity := on_the_identity(message)):
            return identity
        is_over, is_first = not (self.tutor and self.tutor.problem), bool(self._note)
        opened = (not self._work or leaves(self._work, message, is_over)) and self._open(message)
        if not (self.tutor and self._work):
            return self._without_a_problem(message)
        problem = self._work.part.maths
        reply = self._tutored(self.tutor, self._work, message, advice, opened)
        if not problem and (opened or is_first) and self._work.part.prompt not in reply:
            return said("restated", question=self._work.part.prompt, reply=reply)
        if not self.in_story:
            return reply
        return said("story_solved" if self._solved else "story_equation", problem=problem, reply=reply)

    def _without_a_problem(self, message: str) -> str:
        meaning, asked = understand(message, Hearing()), find_problem(self._their_question)
        if asked and meaning.intent is Intent.LINE and same_value(asked, meaning.maths) is not None:
            message = f"{asked} = {meaning.maths.strip(' ?.=')}"
        note = "" if meaning.intent is Intent.LINE else self._note
        if self.in_story and (arithmetic := on_the_arithmetic(message) or on_the_arithmetic(reported_in(note))):
            return said("story_checked", arithmetic=arithmetic)
        if identity := on_the_identity(note):
            return identity
        return self._refusal or said("story_unchecked" if self.in_story else "no_problem")

    def _tutored(self, tutor: Tutor, work: Work, message: str, advice: Advice | None, opened: bool) -> str:
        if opened and (attempt := attempt_in(message, work.problem)):
            return self._say(tutor, attempt, advice)
        board = replace(tutor.state, work=work)
        proposal = propose(board, message, Context())
        now, meaning = proposal.now, proposal.meaning
        if opened and (not now or now.found.verdict in _ONLY_POSES or meaning.intent in _NOT_YET_MEANT):
            return tutor.state.chat[-1].text
        if self._attempt and meaning.intent is not Intent.LINE:
            verdict = self._say(tutor, self._attempt, Advice())
            if meaning.intent in (Intent.HELP, *_NOT_YET_MEANT):
                return verdict
        if self._solved and (reply := after_solving(work, meaning)):
            return reply
        if not tutor.problem:
            self._resume(tutor, work)
        if now and may_answer(self._their_question or ("?" if self.in_story else ""), now):
            if not (asked := find_problem(self._their_question)) or same_value(asked, meaning.maths) is None:
                return said("which_question")
            message = f"{asked} = {meaning.maths.strip(' ?.=')}"
        return self._say(tutor, message, advice)

    def _say(self, tutor: Tutor, message: str, advice: Advice | None) -> str:
        turn = tutor.say(message, advice)
        self._work, self._solved = tutor.state.work or self._work, turn.solved
        return turn.text

    def _resume(self, tutor: Tutor, work: Work) -> None:
        """Puts the work back on the board. There may have been help, so it must not be praised as done alone."""
        self._work = replace(work, most_help=max(work.most_help, 1))
        tutor.sitting = replace(tutor.sitting, state=replace(tutor.state, work=self._work))


def _is_in_words(question: str) -> bool:
    known = read_question(question)
    return known is not None and isinstance(known.spec, specs.Posed)
