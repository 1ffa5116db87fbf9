"""What the home screen shows. It reads cached standings only, so it is ready for the first frame."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Mastery
from tutoros_tui.learner.map import Why
from tutoros_tui.learner.records import ASSIGNED
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.regional import to_local
from tutoros_tui.sittings.home.offers import Offer, Sheet, home_offer, into_lesson, offer
from tutoros_tui.sittings.home.search import search
from tutoros_tui.sittings.school import Opening, School
from tutoros_tui.sittings.wording import Concern, listed, said
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.sittings.classwork import Task

_MATHS = re.compile(r"[0-9=<>+*/^≤≥]")
_WORD = re.compile("[A-Za-z]{3}")
_SHORTEST_STORY = 3


@dataclass(frozen=True)
class NextUp:
    title: str
    reason: str
    offer: Offer
    lesson: str = ""


@dataclass(frozen=True)
class Row:
    lesson: str
    title: str
    strand: str
    state: str
    """A key of [state] in words.toml."""
    note: str

    @property
    def label(self) -> str:
        return said(f"state.{self.state}")


@dataclass(frozen=True)
class Week:
    """Only this week is ever spoken of, so there is no streak to break."""

    done: int
    goal: int

    @property
    def label(self) -> str:
        return said("home.week_met" if self.done >= self.goal else "home.week", done=self.done, goal=self.goal)


class Home:
    def __init__(self, school: School) -> None:
        self._school, self.map = school, school.map()
        self._cards = school.library.cards
        self.tasks = {task.key: task for task in school.to_do(self.map)}

    @cached_property
    def next_up(self) -> NextUp:
        """What to suggest first: unfinished work, unless it is time to leave it or the teacher has set something."""
        if self.tasks:
            return (self._last_sitting in self.tasks and self._carry_on()) or self.advised
        advice = self.map.next_up()
        if advice.why not in (Why.GO_BACK, Why.MOVE_ON) or self._last_sitting != advice.because_of:
            return self._carry_on() or self.advised
        return self.advised

    @cached_property
    def advised(self) -> NextUp:
        if task := next(iter(self.tasks.values()), None):
            start = offer("carry_on" if task.key in self._unfinished else "start", _into_task(task))
            return NextUp(task.title(self._cards), task.terms, start, task.lesson)
        advice, due = self.map.next_up(), self.map.reviews
        if advice.why is Why.REVIEW:
            reason = said("next.review", count=len(due), lessons=self.titles(due))
            return NextUp(said("review_title"), reason, offer("review", "review"))
        if advice.why is Why.ALL_DONE:
            return NextUp(said("quiz_title"), said("next.all_done"), offer("quiz", "quiz"))
        standing, other = self.map[advice.lesson], self.titles([advice.because_of])
        why = advice.why if standing.attempts or advice.why is not Why.PRACTISE else Why.READY
        reason = said(f"next.{why}", other=other, alone=standing.alone, attempts=standing.attempts)
        return NextUp(self.titles([advice.lesson]), reason, offer("start", into_lesson(advice.lesson)), advice.lesson)

    @property
    def offers_placement(self) -> bool:
        """The placement check is offered until it has been taken, or the learner is well under way without it."""
        standings = self.map.standings.values()
        untaken = all(standing.placed is None for standing in standings)
        return len(self._cards) > 1 and untaken and sum(standing.ever_mastered for standing in standings) < 3

    @property
    def week(self) -> Week | None:
        goal = self._school.preferences.weekly_goal
        return Week(self.map.alone_this_week, goal) if goal else None

    def notices(self) -> list[str]:
        notices = [*self._school.library.problems, *self._school.notebook.news()]
        if self._school.register:
            from tutoros_tui.sittings.classwork import news_of_answers

            notices += news_of_answers(self._school, self.map)
        return notices

    def rows(self, query: str = "") -> list[Row]:
        if query and (self.is_code(query) or photo_named(query)):
            return []
        return [self._rows[card.id] for card in search(self._cards.values(), query)]

    def set_rows(self) -> list[Row]:
        """What the teacher has set, each with its code."""
        return [
            Row(key, task.title(self._cards), said("class.set"), self._state_of_task(key), task.assignment.code)
            for key, task in self.tasks.items()
        ]

    def mastered_count(self, strand: str = "") -> str:
        names = [name for name, card in self._cards.items() if strand in ("", card.strand)]
        return said(
            "home.mastered_count", mastered=sum(bool(self.map[name].memory) for name in names), total=len(names)
        )

    def door(self, lesson: str) -> Sheet | Opening:
        """The way into a lesson: straight in, or a choice first."""
        if task := next((task for task in self.tasks.values() if lesson in (task.key, task.lesson)), None):
            return _into_task(task)
        title, start = self._cards[lesson].title, into_lesson(lesson)
        if lesson in self._unfinished:
            again = offer(
                "restart", lambda school, seed: school.notebook.save(school.opener.restart(start(school, seed)))
            )
            return Sheet(title, (said("door.unfinished"),), (offer("carry_on", start), again, home_offer()))
        locks, shaky = self.map.missing(lesson), self.map.shaky(lesson)
        if not (locks or shaky):
            return start
        check = offer("check" if locks else "probe", lambda school, seed: school.check(lesson, seed))
        offers = (check, *([] if locks else [offer("anyway", start)]), *self.ways_into(locks or shaky), home_offer())
        return Sheet(
            title, (said("door.locked" if locks else "door.shaky", lessons=self.titles(locks or shaky)),), offers
        )

    def ways_into(self, lessons: Sequence[str]) -> list[Offer]:
        names = dict.fromkeys(name for name in lessons if name in self._cards)
        return [offer("lesson", into_lesson(name), lesson=self._cards[name].title) for name in names]

    def titles(self, lessons: Sequence[str]) -> str:
        return listed([self._cards[name].title for name in lessons if name in self._cards])

    def own_problem(self, typed: str, seed: int) -> Opening | Sheet:
        """Raises TutorError if it is neither a problem nor a code, and Concern if it is a cry for help."""
        if self.is_code(typed):
            coded = self._school.lesson(typed)
            return lambda school, seed: coded
        if answer := self._answer_to(typed):
            return answer
        try:
            sitting = self._school.problem(typed, seed)
        except TutorError as error:
            if isinstance(error, Concern) or _MATHS.search(typed):
                raise
            raise TutorError(said("no_match", text=typed.strip()[:40])) from None
        return lambda school, seed: sitting

    def _answer_to(self, typed: str) -> Sheet | None:
        """A question about a word or a rule is answered, with a way into the lesson that teaches it."""
        from tutoros_tui.sittings.home.questions import answer_to

        if not (answer := answer_to(typed, self._school)):
            return None
        return Sheet(answer.title, answer.sentences, (*self.ways_into(answer.lessons), home_offer()))

    def outlook(self, typed: str) -> str:
        """What Enter will do with text that finds no lesson, as far as can be told without the engine."""
        if self.is_code(typed):
            return said("class.open_code")
        if photo_named(typed):
            return words("llm")["photo"]["will_send"] if self._school.settings.model else ""
        if not _MATHS.search(typed) and len(typed.split()) < _SHORTEST_STORY:
            return ""
        return said("home.try_it" if _WORD.search(typed) else "home.solve_it")

    def is_code(self, typed: str) -> bool:
        from tutoros_tui.learner.assignment import looks_like_code

        return looks_like_code(typed)

    def _state_of_task(self, key: str) -> str:
        return "in_progress" if key in self._unfinished else "set"

    @cached_property
    def _rows(self) -> dict[str, Row]:
        return {lesson: self.row(lesson) for lesson in self._cards}

    @cached_property
    def _unfinished(self) -> set[str]:
        return self._school.progress.sittings.keys() if self._school.progress else set()

    @cached_property
    def _last_sitting(self) -> str:
        return self._school.progress.last_sitting() if self._school.progress else ""

    def _carry_on(self) -> NextUp | None:
        progress, name = self._school.progress, self._last_sitting
        try:
            glimpse = progress.sittings.glimpse(name) if progress and name in progress.sittings.names() else None
        except TutorError as error:
            self._school.notebook.notices.append(str(error))
            return None
        if not glimpse or self._is_shut(name):
            return None
        carry_on = offer("carry_on", lambda school, seed: school.opener.carry_on(name))
        return NextUp(glimpse.title, said("next.carry_on", problem=to_local(glimpse.problem)), carry_on)

    def _is_shut(self, name: str) -> bool:
        """Set work that was left here may have closed since, or been finished at another seat."""
        if not name.startswith(ASSIGNED):
            return False
        from tutoros_tui.sittings.classwork import task_keyed, why_shut

        task = task_keyed(self._school, name.partition("~")[0])
        return bool(task and why_shut(self._school, task))

    def row(self, lesson: str) -> Row:
        card = self._cards[lesson]
        standing, locks, shaky = self.map[card.id], self.map.missing(card.id), self.map.shaky(card.id)
        states = {
            "in_progress": card.id in self._unfinished,
            "set": any(task.lesson == card.id for task in self.tasks.values()),
            "recheck": standing.recheck,
            "due": card.id in self.map.reviews,
            "placed": self.map.is_known(card.id) and not standing.memory,
            "locked": locks,
        }
        state = next((state for state, holds in states.items() if holds), str(standing.mastery))
        if state == Mastery.INSUFFICIENT_EVIDENCE and not standing.taught:
            state = Mastery.NOT_STARTED
        note = ""
        if state == "locked" or (shaky and state == Mastery.NOT_STARTED):
            note = said("state.needs" if locks else "state.shaky", lessons=self.titles(locks or shaky))
        elif standing.attempts and state != Mastery.NOT_STARTED:
            note = said("state.counts", alone=standing.alone, attempts=standing.attempts)
        return Row(card.id, card.title, card.strand_name, state, note)


def _into_task(task: "Task") -> Opening:
    return lambda school, seed: school.opener.task(task)
