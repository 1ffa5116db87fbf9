"""Everything the kernel remembers. It is stored as it stands, so a new field needs a default."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self

from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.kernel.labels import Mastery, Outcome, Stage
from tutoros_tui.kernel.message import Message as Message
from tutoros_tui.language.meaning import SaidMove
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.step import Expects, Question
from tutoros_tui.maths.syntax.span import Span

if TYPE_CHECKING:
    from tutoros_tui.curriculum.schema import Lesson


@dataclass(frozen=True)
class Line:
    text: str
    right: bool = True
    note: str = ""
    span: Span | None = None
    mistake: str | None = None
    part: int = 0
    by_tutor: bool = False
    disputed: bool = False
    times: int = 1
    """How often this same wrong line was written."""


@dataclass(frozen=True)
class Example:
    """A problem worked through by the tutor."""

    heading: str
    prompt: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class OpenQuestion:
    """What the tutor has just asked, with the replies that it expects."""

    kind: Literal["notice", "idea", "mistake"]
    text: str
    expects: Expects


@dataclass(frozen=True)
class Help:
    """The help given on the step in hand. It starts afresh with each accepted line."""

    level: int = 0
    hints: tuple[tuple[int, str], ...] = ()
    tried: tuple[str, ...] = ()
    question: Question | None = None
    still_needed: str = ""
    """What was asked of a right answer that is not yet complete, such as its unit."""
    about_the_slip: str = ""
    """The question about the last wrong line, kept for when help is asked for."""
    slip_expects: Expects = field(default_factory=Expects)
    slip_teaching: str = ""
    misses: int = 0
    """Wrong answers to the open question."""
    missed_last: bool = False
    """The last thing called wrong was such an answer, and not a line on the board."""
    confusions: int = 0
    guesses: int = 0
    """Wrong answers given with no working."""
    focused: bool = False


@dataclass(frozen=True)
class Coaching:
    """How far the coaching of a story has got."""

    stage: str = "asked"
    """asked, kind, fill, working, next, doubt, count, answer_doubt or test."""
    offered: tuple[tuple[str, str], ...] = ()
    """The kinds on the board, each with its name. A lesson's form is `lesson/form`."""
    page: int = 0
    tested: int = 0
    """How many kinds the learner has been asked about."""
    kind: str = ""
    filled: tuple[str, ...] = ()
    form: str = ""
    """A lesson's form as far as it has been filled in."""
    pending: str = ""
    """The first of a pair of equations."""
    used: tuple[str, ...] = ()
    """The set-ups that have been worked."""
    result: str = ""
    raised: tuple[str, ...] = ()
    """The doubts and hints that have been said."""


@dataclass(frozen=True)
class Work:
    """One problem in progress."""

    problem: Problem
    stage: Stage
    fresh: bool = True
    """False for a problem that was seen before or made easier, which is no evidence."""
    part_index: int = 0
    lines: tuple[Line, ...] = ()
    help: Help = Help()
    most_help: int = 0
    """The highest level reached on any step."""
    said: tuple[str, ...] = ()
    slips: int = 0
    """Wrong moves, answers and reasons that left no line on the board."""
    replies: int = 0
    checks: int = 0
    demands: int = 0
    requests: int = 0
    """Hints asked for since the last attempt."""
    asked: str = ""
    """The kind of help that the last reply gave, which says what a short answer is an answer to."""
    open_question: OpenQuestion | None = None
    guessed: bool = False
    hedged: bool = False
    """A wrong answer that may not have been meant went unmarked. So that guesses are not free, the next is plain."""
    unmarked: tuple[str, ...] = ()
    """In a quiz: the working as it was typed."""
    pictured: bool = False
    example: Example | None = None
    flagged: bool = False
    coaching: Coaching = Coaching()

    @property
    def part(self) -> Part:
        return self.problem.parts[self.part_index]

    @property
    def accepted(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines if line.right and line.part == self.part_index)

    @property
    def wrong_since_accepted(self) -> tuple[Line, ...]:
        last = max((index for index, line in enumerate(self.lines) if line.right), default=-1)
        return tuple(line for line in self.lines[last + 1 :] if line.part == self.part_index)

    @property
    def is_touched(self) -> bool:
        return bool(self.lines or self.most_help or self.slips or self.flagged)

    def helped(self, **changes: Any) -> Self:
        return replace(self, help=replace(self.help, **changes))


@dataclass(frozen=True)
class Attempt:
    """What is recorded of a finished problem."""

    lesson: str
    form: str
    problem: str
    stage: Stage
    outcome: Outcome
    lines: tuple[Line, ...] = ()
    help_level: int = 0
    slips: int = 0
    fresh: bool = True
    guessed: bool = False
    """The learner counted through answers or raced through hints."""
    guessable: bool = False
    """Every part was a choice among options."""
    flagged: bool = False
    method: tuple[Line, ...] = ()
    """For a quiz question that was not solved: the working that solves it."""

    @property
    def wrong_lines(self) -> int:
        return sum(not line.right for line in self.lines)

    @property
    def is_untouched(self) -> bool:
        """Skipped without a try."""
        return self.outcome is Outcome.SKIPPED and not (self.lines or self.help_level or self.slips)

    @property
    def alone(self) -> bool:
        clean = not (self.guessed or self.help_level or self.slips or self.wrong_lines)
        return clean and self.fresh and self.outcome is Outcome.SOLVED


@dataclass(frozen=True)
class Guess:
    """The guess that opens a lesson about an idea. It is never marked."""

    ask: str
    options: tuple[str, ...]
    revisit: str
    intro: str = ""
    made: str | None = None
    """None while it is being asked for; empty if the learner passed."""


@dataclass(frozen=True)
class Page:
    """What Show Me has on the board. The learner's own problem waits behind it."""

    kind: Literal["frame", "key_idea", "worked", "half"]
    place: int
    heading: str
    says: str
    ask: str = ""
    figure: Figure | None = None
    expects: Expects = field(default_factory=Expects)
    hint: str = ""
    then: str = ""
    caption: str = ""
    part: Part | None = None
    """The problem of a worked or half-worked example."""
    lines: tuple[Line, ...] = ()
    blanks: int = 0
    """The lines still to be written in a half-worked example."""
    missed: bool = False
    """The hint has been given."""
    tried: bool = False
    """A wrong answer has been given."""
    begun: bool = False
    """The learner has taken part, so a request for help is about this page and not the problem."""
    hint_expects: Expects = field(default_factory=Expects)
    """For a hint that asks a smaller question."""
    slip: str = ""
    """What was wrong with the last line offered for a half-worked example, for a learner who asks."""

    @property
    def is_open(self) -> bool:
        """Whether it waits for an answer."""
        return self.kind == "half" or bool(self.expects.right or self.then)


@dataclass(frozen=True)
class State:
    """One sitting: a lesson, or a problem that the learner brought."""

    title: str
    work: Work | None
    """None once the sitting is over."""
    waiting: tuple[Work, ...] = ()
    finished: tuple[Attempt, ...] = ()
    lesson: str = ""
    seed: int = 0
    policies: tuple[str, ...] = ()
    chat: tuple[Message, ...] = ()
    turns: int = 0
    last_move: SaidMove | None = None
    offer: str = ""
    """What a plain yes would accept."""
    guess: Guess | None = None
    page: Page | None = None
    used_for: str = ""
    """What the lesson's maths is good for."""
    done: Work | None = None
    """The last problem to be finished, which may still be asked about."""
    held: bool = False
    """A quiz whose marks and answers wait for the teacher."""

    @property
    def just_solved(self) -> Work | None:
        """The last problem, if it was solved and nothing has been done on the next."""
        is_solved = self.finished and self.finished[-1].outcome is Outcome.SOLVED
        is_under_way = self.work and (self.work.is_touched or self.work.stage is Stage.QUIZ)
        return self.done if is_solved and not is_under_way else None


@dataclass(frozen=True)
class Context:
    """What the kernel is told and does not keep."""

    lesson_named: "Callable[[str], Lesson | None]" = lambda _: None
    mastery: Mastery = Mastery.NOT_STARTED
    seen: frozenset[str] = frozenset()
    """Problems from earlier sittings."""
    tone: str = "curious"
    contact: str = ""
    in_a_class: bool = False
    """Only then does a flag reach a teacher."""
    without_success: int = 0
    """Problems in this lesson since the last one done alone."""
    nearest_lesson: Callable[[str], str] = lambda _: ""
    """The id of the lesson that some words are about, if one is near."""
