"""Starts, carries on, extends and ends sittings of every kind."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel import sitting as kernel
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt, State, Work
from tutoros_tui.language.prose import is_graded
from tutoros_tui.learner.assignment import looks_like_code
from tutoros_tui.learner.guessing import doubt_after
from tutoros_tui.learner.map import latest_doubt
from tutoros_tui.learner.placement import MOST_QUESTIONS, Placement
from tutoros_tui.learner.records import OWN_PROBLEMS, Kind
from tutoros_tui.learner.set_work import mostly_skipped
from tutoros_tui.sittings import assigned, checks, help_elsewhere
from tutoros_tui.sittings.base_school import BaseSchool
from tutoros_tui.sittings.brought import Attempted, brought_in
from tutoros_tui.sittings.classwork import Task, task_coded, task_keyed, to_do, why_shut
from tutoros_tui.sittings.questions import Questions
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.codec import to_json
from tutoros_tui.storage.files import new_id
from tutoros_tui.storage.sittings import Sitting

_CHECK_QUESTIONS = 3
_OWN_PROBLEMS_KEPT_OPEN = 10


class Opener:
    def __init__(self, school: BaseSchool) -> None:
        self._school, self._notebook = school, school.notebook
        self._doubt = latest_doubt(self._notebook.standings().values())

    def lesson(self, lesson_id: str, seed: int, policy: str | None) -> Sitting:
        """A lesson that has been set opens as the assignment, so that no way in escapes the teacher's policy."""
        if looks_like_code(lesson_id) and lesson_id not in self._school.library.cards:
            return self.task(task_coded(self._school, lesson_id))
        card = self._school.library.card(lesson_id)
        if task := next((task for task in to_do(self._school) if task.lesson == card.id), None):
            return _under(self.task(task), policy)
        former = next(filter(None, map(self._notebook.sitting, card.once_called)), None)
        return self.open(former.key if former else card.id, lambda: self._lesson(card.id, seed), policy)

    def left_to_master(self, lesson_id: str, seed: int = 0) -> list[Work]:
        return Questions(self._school, Stage.ALONE, seed, gentle=True).enough_to_master(lesson_id)

    def finish_off(self, lesson_id: str, seed: int) -> Sitting:
        """Only the problems that mastery still takes."""
        school, works = self._school, self.left_to_master(lesson_id, seed)
        if not works or any(task.lesson == lesson_id for task in to_do(school)):
            return self.lesson(lesson_id, seed, None)
        title, intro = school.library.card(lesson_id).title, said("finish_off_intro", count=len(works))
        state = kernel.start(title, works, school.context(lesson_id), intro, lesson=lesson_id, seed=seed)
        return self.open(lesson_id, lambda: state)

    def task(self, task: Task) -> Sitting:
        """Carries on from wherever the pupil has got to, at any seat. A released quiz opens on its answers."""
        school = self._school
        if reason := why_shut(school, task):
            if not (task.assignment.released and (answers := assigned.answers_to(school, task)).finished):
                raise TutorError(reason)
            school.last_ended = Sitting(new_id(), task.key, answers)
            return school.last_ended
        sitting = self.open(task.key, lambda: assigned.start(school, task), task.assignment.policy)
        sitting = assigned.followed(school, sitting)
        state = assigned.caught_up(school, task, sitting.state)
        return sitting if state is sitting.state else replace(sitting, state=state, began=0, seconds=0)

    def problem(self, text: str, seed: int, policy: str | None, answer: str = "") -> Sitting:
        self._school.heed(text)
        problems, attempt = brought_in(text, answer)
        help_elsewhere.refuse_quiz_questions(self._school, problems)
        key = f"{OWN_PROBLEMS}-{_digest(problems)}"
        self._put_away_old_problems(key)
        sitting = self.open(
            key, lambda: kernel.start_problems(problems, self._school.context(OWN_PROBLEMS), seed), policy
        )
        sitting = _under(sitting, "guided" if is_graded(text) or to_do(self._school) else None)
        return Attempted(**vars(sitting), attempt=attempt) if attempt else sitting

    def review(self, seed: int) -> Sitting:
        def start() -> State:
            if not (due := self._school.map().reviews):
                raise TutorError(said("nothing_due"))
            questions = Questions(self._school, Stage.REVIEW, seed)
            works = [work for lesson in due for work in questions.enough_to_show(lesson)]
            Random(seed).shuffle(works)
            return self._start("review", works, seed)

        return self.open(checks.REVIEW, start)

    def quiz(self, lesson_ids: Sequence[str], questions: int, seed: int) -> Sitting:
        lessons = list(dict.fromkeys(self._school.library.card(name).id for name in lesson_ids))
        if not lessons or questions < 1:
            raise TutorError(said("quiz_needs_lessons"))
        Random(seed).shuffle(lessons)
        works = Questions(self._school, Stage.QUIZ, seed).one_from_each(islice(cycle(lessons), questions))
        name = hashlib.sha256(repr((sorted(lessons), questions)).encode()).hexdigest()[:12]
        return self.open(f"{checks.QUIZ}-{name}", lambda: self._start("quiz", works, seed, count=questions))

    def check(self, lesson_id: str, seed: int) -> Sitting:
        card, lessons = self._school.library.card(lesson_id), self._school.map()

        def start() -> State:
            locks = lessons.missing(card.id)
            asked = [*islice(cycle(locks), max(_CHECK_QUESTIONS, len(locks)))] or lessons.shaky(card.id)
            if not asked:
                raise TutorError(said("nothing_to_check", lesson=card.title))
            works = Questions(self._school, Stage.QUIZ, seed, gentle=True).one_from_each(asked)
            return self._start("check", works, seed, lesson=card.title)

        return self.open(checks.CHECK + card.id, start)

    def placement(self, seed: int) -> Sitting:
        def start() -> State:
            if not (works := self._next_to_place((), seed)):
                raise TutorError(said("nothing_to_place"))
            return self._start("placement", works, seed, count=MOST_QUESTIONS)

        return self.open(checks.PLACEMENT, start)

    def open(self, key: str, start: Callable[[], State], policy: str | None = None) -> Sitting:
        """Carries on the sitting saved under `key`, or starts one."""
        return _under(self._notebook.sitting(key) or Sitting(new_id(), key, start()), policy)

    def carry_on(self, name: str) -> Sitting:
        if not (saved := self._notebook.sitting(name)):
            raise TutorError(said("no_longer_saved"))
        task = task_keyed(self._school, saved.key)
        return self.task(task) if task and not saved.fork else saved

    def in_time(self, sitting: Sitting) -> State:
        """A quiz that has closed ends with the question in hand."""
        register = self._school.register if sitting.task else None
        work = next((w for w in register.assignments.values() if sitting.task in w.tasks), None) if register else None
        if not (work and work.has_closed(self._school.now())):
            return sitting.state
        self._notebook.notices.append(said("class.too_late", time=work.closing))
        return replace(sitting.state, waiting=())

    def restart(self, old: Sitting) -> Sitting:
        """The problem in hand goes on record first, so that starting again never hides help or a wrong line."""
        state = old.state
        if old.task:
            self._notebook.notices.append(said("class.no_restart"))
            return old
        self._abandon(old)
        if state.lesson:
            fresh = replace(self._lesson(state.lesson, state.seed + 1), policies=state.policies)
        elif state.work:
            touched = state.work.is_touched
            works = [Work(state.work.problem, state.work.stage, state.work.fresh and not touched), *state.waiting]
            fresh = kernel.start(state.title, works, self._school.context(OWN_PROBLEMS), seed=state.seed)
            fresh = replace(fresh, policies=state.policies, finished=state.finished)
        else:
            return old
        return replace(old, id=new_id(), state=fresh, began=0, seconds=0)

    def follow_up(self, sitting: Sitting, finished: Sequence[Attempt]) -> tuple[Work, ...]:
        """What to add to a sitting that would otherwise end. A placement check picks each question as it goes."""
        if task := task_keyed(self._school, sitting.key):
            return tuple(assigned.one_more(self._school, task, finished))
        return tuple(self._next_to_place(finished, sitting.state.seed)) if sitting.key == checks.PLACEMENT else ()

    def record(self, sitting: Sitting, start: int) -> None:
        """Notes the attempts from `start` on and, if the sitting is over, what they showed."""
        finished = sitting.state.finished
        for place, attempt in list(enumerate(finished))[start:]:
            self._note(sitting, place, attempt)
        if sitting.state.work:
            return
        self._school.last_ended = sitting
        if sitting.task and not (sitting.state.lesson and mostly_skipped(finished)):
            self._notebook.note(Kind.HANDED_IN, sitting.task, sitting=sitting.id)
        if sitting.key == checks.PLACEMENT:
            self._note_placement(finished)
        elif sitting.key.startswith(checks.CHECK) and not checks.not_shown(finished):
            self._notebook.note(Kind.UNLOCK, sitting.key.removeprefix(checks.CHECK))

    def _lesson(self, lesson_id: str, seed: int) -> State:
        lesson = self._school.library.lesson(lesson_id)
        standing = self._notebook.lately(lesson.id)[0]
        return kernel.start_lesson(lesson, self._school.context(lesson.id), seed + standing.attempts)

    def _start(self, kind: str, works: list[Work], seed: int, **facts: object) -> State:
        title, intro = said(f"{kind}_title", **facts), said(f"{kind}_intro", **facts)
        return kernel.start(title, works, self._school.context(OWN_PROBLEMS), intro, seed=seed)

    @property
    def _placement(self) -> Placement:
        return Placement(self._school.library.cards, self._school.preferences.year)

    def _note_placement(self, finished: Sequence[Attempt]) -> None:
        """A lesson that was not asked about, is not known and never was gets no record."""
        answers, before = checks.answers(finished), self._school.map()
        asked = {lesson for lesson, _ in answers}
        for lesson, known in self._placement.known(answers).items():
            if known or lesson in asked or before[lesson].placed:
                self._notebook.note(Kind.PLACEMENT, lesson, right=known)

    def _next_to_place(self, finished: Sequence[Attempt], seed: int) -> list[Work]:
        lesson = self._placement.next_lesson(checks.answers(finished))
        return Questions(self._school, Stage.QUIZ, seed, gentle=True).one_from_each([lesson] if lesson else [])

    def _abandon(self, sitting: Sitting) -> None:
        if attempt := left_unfinished(sitting.state):
            self._note(sitting, len(sitting.state.finished), attempt)

    def _note(self, sitting: Sitting, place: int, attempt: Attempt) -> None:
        if sitting.key == checks.PLACEMENT:
            # It promises no score, and asks about what was never taught. Only what it concludes is kept.
            return
        lesson = attempt.lesson or OWN_PROBLEMS
        spent = {"began": sitting.began, "seconds": sitting.seconds}
        where = {"sitting": sitting.id, "place": place, "task": sitting.task}
        self._notebook.note(Kind.ATTEMPT, lesson, attempt=attempt, doubt=self._doubt, **where, **spent)
        self._doubt = doubt_after(self._doubt, attempt)

    def _put_away_old_problems(self, keep: str) -> None:
        """Problems left unfinished would pile up for years. The oldest become records, with their working."""
        if progress := self._school.progress:
            for name in progress.sittings.oldest_first(OWN_PROBLEMS)[:-_OWN_PROBLEMS_KEPT_OPEN]:
                if name != keep and (old := progress.sittings.load(name)):
                    self._abandon(old)
                    self._notebook.save(replace(old, state=replace(old.state, work=None)))


def left_unfinished(state: State) -> Attempt | None:
    """What would be recorded of the problem in hand if it were left now. Nothing, if it has not been touched."""
    return (
        kernel.finish(state, work, Outcome.SKIPPED).finished[-1] if (work := state.work) and work.is_touched else None
    )


def _under(sitting: Sitting, policy: str | None) -> Sitting:
    if not policy or policy in sitting.state.policies:
        return sitting
    return replace(sitting, state=replace(sitting.state, policies=(*sitting.state.policies, policy)))


def _digest(problems: Sequence[Problem]) -> str:
    """Names a learner's own problem, so that bringing it again carries it on. Its form counts only if it has one."""
    goal = to_json(problems[0].parts[0].goal) | ({"then": [each.text for each in problems[1:]]} if problems[1:] else {})
    kept = {key: value for key, value in goal.items() if key != "form" or goal["kind"] != "solve" or value}
    return hashlib.sha256(
        json.dumps(kept, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    ).hexdigest()[:12]
