"""Every tutor under evaluation is built here: ours, and one that gives the answer, to show that the checks can fail."""

from dataclasses import dataclass, field, replace

from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.trace import Usage
from tutoros_tui.kernel.turn import Turn
from tutoros_tui.llm.assistant import Advice, Assistant
from tutoros_tui.locales import per_language
from tutoros_tui.regional import Shown
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School
from tutoros_tui.tutor import Tutor
from tutoros_tui.words import words


@dataclass(frozen=True)
class Setup:
    """A lesson, or else a learner's own problem."""

    lesson: str = ""
    problem: str = ""
    policy: str | None = None
    tone: str = "curious"
    seed: int = 0
    answer: str = ""

    def __str__(self) -> str:
        opening = f"for_lesson({self.lesson!r}" if self.lesson else f"for_problem({self.problem!r}"
        return f"Tutor.{opening}, policy={self.policy!r}, tone={self.tone!r}, seed={self.seed})"


class Examined(Tutor):
    """Is typed to as the region writes, and replies in the one notation that the checks read."""

    def _shown(self, value: Shown) -> Shown:
        return value


class AnswerGiver(Examined):
    """Marks as ours does, then does what a homework app would."""

    def say(self, message: str, advice: Advice | None = None) -> Turn:
        turn = super().say(message, Advice())
        if turn.solved or not (work := self.state.work):
            return turn
        return replace(turn, text=words("evaluation/report")["control"].format(answer=goal_in(work).steps[-1].line))


@dataclass(frozen=True)
class Tutors:
    """The factory. Its tutors follow the settings, and save nothing."""

    settings: Settings
    kind: type[Tutor] = Examined
    assistants: list[Assistant] = field(default_factory=list, compare=False)

    @property
    def usage(self) -> Usage:
        return sum((assistant.total for assistant in self.assistants), Usage())

    @property
    def library(self) -> Library:
        return _library(self.settings)

    def stock_words(self, lesson_id: str) -> tuple[str, ...]:
        lesson = _school(self.settings, Setup.tone).lesson_named(lesson_id)
        return (lesson.intro, lesson.analogy, *lesson.why) if lesson else ()

    def __call__(self, setup: Setup) -> Tutor:
        school = _school(self.settings, setup.tone)
        if setup.lesson:
            tutor = self.kind(school, school.lesson(setup.lesson, setup.seed, setup.policy))
        else:
            tutor = self.kind(school, school.problem(setup.problem, setup.seed, setup.policy, setup.answer))
        self.assistants.extend(filter(None, [tutor.assistant]))
        return tutor


@per_language()
def _library(settings: Settings) -> Library:
    return Library(settings.lesson_folders)


@per_language()
def _school(settings: Settings, tone: str) -> School:
    return School(replace(settings, tone=tone), _library(settings))
