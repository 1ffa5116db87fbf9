"""Tutor: the one place where the kernel, storage and the optional model meet."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Concatenate

from tutoros_tui import locales
from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.labels import Mastery, Outcome, Stage
from tutoros_tui.kernel.preview import preview
from tutoros_tui.kernel.state import Context, State
from tutoros_tui.kernel.turn import Trace, Turn, commit, propose
from tutoros_tui.kernel.view import View, view_of
from tutoros_tui.language.meaning import Intent
from tutoros_tui.learner.records import OWN_PROBLEMS
from tutoros_tui.llm.advice import Advice
from tutoros_tui.locales import Given, Result, speaking
from tutoros_tui.maths.verdict import ACCEPTED
from tutoros_tui.regional import Shown, in_local_notation, localised, other_readings, to_canonical, to_local
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings, load_settings
from tutoros_tui.sittings import help_elsewhere, telling_the_teacher
from tutoros_tui.sittings.brought import Attempted
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.sittings import Sitting

if TYPE_CHECKING:
    from tutoros_tui.llm.assistant import Assistant

_TRACES_KEPT = 50
_LONGEST_THOUGHT = 300
"""Seconds between two messages. Any more is time away, and not time spent."""


def _in_its_language(
    method: Callable[Concatenate["Tutor", Given], Result],
) -> Callable[Concatenate["Tutor", Given], Result]:
    @wraps(method)
    def spoken(self: "Tutor", /, *args: Given.args, **keywords: Given.kwargs) -> Result:
        with speaking(self.language):
            return method(self, *args, **keywords)

    return spoken


class Tutor:
    """One sitting. Nothing is saved unless `data_dir` is given; then the same call carries on where it stopped."""

    def __init__(self, school: School, saved: Sitting, learner: str | None = None) -> None:
        self._school, self.sitting = school.for_one_tutor(), saved.sitting if isinstance(saved, Attempted) else saved
        self.language, self._context = locales.language(), self._context_now()
        self.traces: deque[Trace] = deque(maxlen=_TRACES_KEPT)
        self.assistant = _assistant(school, learner) if school.settings.model else None
        self._status_given, self._last_heard = "", school.now()
        self._worry: Turn | None = None
        """The last reply, if it was to a worry and the pupil has been offered to tell their teacher."""
        self.heed_teacher()
        # No model is asked: the learner has not yet been told where messages go.
        self.first_turn = self.say(in_local_notation(saved.attempt), Advice()) if isinstance(saved, Attempted) else None
        """The reply to working that came with the problem."""

    @classmethod
    def for_problem(
        cls,
        problem: str,
        *,
        answer: str | None = None,
        policy: str | None = None,
        seed: int = 0,
        tone: str = "curious",
        data_dir: str | Path | None = None,
        learner: str | None = None,
        language: str | Path | None = None,
    ) -> "Tutor":
        with speaking(language):
            school = _school(tone, data_dir, learner)
            return cls(school, school.problem(problem, seed, policy, str(answer or "")), learner)

    @classmethod
    def for_lesson(
        cls,
        lesson: str,
        *,
        policy: str | None = None,
        seed: int = 0,
        tone: str = "curious",
        data_dir: str | Path | None = None,
        learner: str | None = None,
        language: str | Path | None = None,
        lessons_dir: str | Path | None = None,
    ) -> "Tutor":
        with speaking(language):
            school = _school(tone, data_dir, learner, Path(lessons_dir) if lessons_dir else None)
            return cls(school, school.lesson(lesson, seed, policy), learner)

    @property
    def state(self) -> State:
        return self.sitting.state

    @property
    @_in_its_language
    def view(self) -> View:
        view = view_of(self.state)
        if self._school.register and self._school.register.rulings:
            from tutoros_tui.sittings.rulings import on_the_board

            view = on_the_board(view, self.sitting)
        if (shown := self._shown(view)) is view:
            return view
        # The learner's own words keep their spelling.
        chat = (localised(m) if m.from_tutor else replace(m, text=in_local_notation(m.text)) for m in view.chat)
        return replace(shown, chat=tuple(chat))

    @property
    @_in_its_language
    def problem(self) -> str | None:
        return to_local(self.state.work.part.text) if self.state.work else None

    @property
    @_in_its_language
    def knows_answer(self) -> bool:
        """False while it is coaching a problem that it has not worked out. No turn is then ever `solved`."""
        if work := self.state.work:
            return goal_of(work.problem.parts[0]).knows_answer
        return all(attempt.outcome is not Outcome.COACHED for attempt in self.state.finished[-1:])

    @property
    def is_quiz(self) -> bool:
        """A quiz, a check or the placement: no help, and no marks until the end."""
        return bool(self.state.work and self.state.work.stage is Stage.QUIZ)

    @property
    @_in_its_language
    def mastery(self) -> Mastery:
        """Of the lesson. In a review, of the skill last worked on. A quiz gives no marks before it ends."""
        state = self.state
        if state.lesson:
            return self._context.mastery
        if not state.finished or not state.finished[-1].lesson or self.is_quiz:
            return Mastery.NOT_STARTED
        return self._school.context(state.finished[-1].lesson).mastery

    @property
    @_in_its_language
    def model_status(self) -> str:
        """Where messages go, or why they no longer do. Empty with no model, and in a quiz, which sends nothing."""
        return self.assistant.status if self.assistant and self.state.work and not self.is_quiz else ""

    @_in_its_language
    def preview(self, text: str) -> str:
        """How a half-typed message is being read. It never says whether it is right."""
        return to_local(preview(self.state, self._canonical(text)))

    @_in_its_language
    def consult(self, message: str, stop: Event | None = None) -> Advice:
        """The slow half of `say`, for a front end to run on a thread. Setting `stop` ends it at once."""
        if not self.assistant:
            return Advice()
        return self.assistant.advise(propose(self.state, self._canonical(message), self._context), stop or Event())

    @_in_its_language
    def say(self, message: str, advice: Advice | None = None) -> Turn:
        worry, self._worry = self._worry, None
        if worry and (answer := telling_the_teacher.answer_to_offer(self._school, message)):
            return replace(worry, text=answer)
        before = self._school.opener.in_time(self.sitting) if self.sitting.task else self.state
        state, turn = self._reply(before, message, advice := advice or self.consult(message))
        if len(state.finished) > len(before.finished) and (
            helped := help_elsewhere.with_help_counted(self._school, before)
        ):
            state, turn = self._reply(before := helped, message, advice)
        if turn.intent is Intent.CONCERN and telling_the_teacher.can_tell(self._school):
            self._worry = turn
            self._school.notebook.notices.append(said("tell.offer"))
        if before.work and not state.work and (more := self._school.opener.follow_up(self.sitting, state.finished)):
            # The kernel is pure, so the turn can be taken again now that the next question is known.
            state, turn = self._reply(replace(before, waiting=more), message, advice)
        self.sitting = self._timed(replace(self.sitting, state=state))
        self.traces.append(turn.trace)
        if finished := len(state.finished) > len(before.finished):
            self._school.opener.record(self.sitting, len(before.finished))
            self.sitting = replace(self.sitting, began=0, seconds=0)
        self.sitting = self._school.notebook.save(self.sitting)
        if finished:
            self._context = self._context_now()
        return self._shown(replace(turn, mastery=self.mastery))

    @_in_its_language
    def notices(self) -> list[str]:
        """What the learner should be told about their saved work, and where their messages go. Each is given once."""
        status, given = self.model_status, self._status_given
        self._status_given = status
        return [*self._school.notebook.news(), *([status] if status and status != given else [])]

    @_in_its_language
    def heed_teacher(self) -> bool:
        """Takes up new rulings on the problem in hand. If there were any, the last message in the chat says so."""
        if not ((register := self._school.register) and register.rulings):
            return False
        from tutoros_tui.sittings.rulings import heeded

        if is_new := (ruled := heeded(self.sitting, register.rulings.values())) is not self.sitting:
            self.sitting = self._school.notebook.save(ruled)
        return is_new

    @_in_its_language
    def restarted(self) -> "Tutor":
        """The same lesson or problem from the top. Finished problems stay on record."""
        again = Tutor(self._school, self._school.notebook.save(self._school.opener.restart(self.sitting)))
        again.assistant = self.assistant
        return again

    def _shown(self, value: Shown) -> Shown:
        return localised(value)

    def _canonical(self, message: str) -> str:
        """Where the region's marks can be read in two ways, it is the one that is right."""
        problem = self.state.work.part.text if self.state.work else ""
        usual, others = to_canonical(message, problem), other_readings(message, problem)
        return next(filter(self._is_accepted, (usual, *others)), usual) if others else usual

    def _is_accepted(self, message: str) -> bool:
        now = propose(self.state, message, self._context).now
        return now is not None and now.found.verdict in ACCEPTED

    def _reply(self, state: State, message: str, advice: Advice) -> tuple[State, Turn]:
        proposal = propose(state, self._canonical(message), self._context, advice.meaning)
        state, turn = commit(proposal, advice.choice)
        return state, replace(turn, trace=replace(turn.trace, model=advice.usage))

    def _timed(self, sitting: Sitting) -> Sitting:
        last, self._last_heard = self._last_heard, self._school.now()
        spent = min(max(0, round((self._last_heard - last).total_seconds())), _LONGEST_THOUGHT)
        began = sitting.began or int(self._last_heard.timestamp()) * 1000
        return replace(sitting, began=began, seconds=sitting.seconds + spent) if self._school.progress else sitting

    def _context_now(self) -> Context:
        work = self.state.work
        return self._school.context(self.state.lesson or (work.problem.lesson if work else "") or OWN_PROBLEMS)


def _school(tone: str, data_dir: str | Path | None, learner: str | None, lessons_dir: Path | None = None) -> School:
    """Of this machine's settings only the model's apply, so that the same call gives the same tutor anywhere."""
    model = {name: value for name, value in vars(load_settings()).items() if name.startswith("model")}
    if not data_dir:
        library = Library([BUILT_IN_LESSONS, lessons_dir]) if lessons_dir else _built_in_library()
        return School(Settings(tone=tone, **model), library)
    return School.for_learner(Settings(data_dir=Path(data_dir), lessons_dir=lessons_dir, tone=tone, **model), learner)


def _assistant(school: School, learner: str | None) -> "Assistant":
    from tutoros_tui.llm.assistant import Assistant

    others = Learners(school.settings.data_dir).all() if school.progress else []
    return Assistant(school.settings, [learner or "", *(other.name for other in others)])


@locales.per_language()
def _built_in_library() -> Library:
    return Library([BUILT_IN_LESSONS])
