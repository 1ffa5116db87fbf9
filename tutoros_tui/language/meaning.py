"""What a message can be taken to mean."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from tutoros_tui.maths.goals.goal import Offer

METHOD = "method"
"""The action of a move that is told in the words of the classroom, and names nothing exact: "find the lcm"."""


class Intent(StrEnum):
    LINE = "line"
    MOVE = "move"
    HELP = "help"
    CONFUSED = "confused"
    WHY = "why"
    EXAMPLE = "example"
    TEACH = "teach"
    HARDER = "harder"
    WANTS_ANSWER = "wants_answer"
    NO_SPOILERS = "no_spoilers"
    WAIT = "wait"
    SLOWER = "slower"
    REPEAT = "repeat"
    ACKNOWLEDGE = "acknowledge"
    DISPUTE = "dispute"
    FRUSTRATED = "frustrated"
    CONCERN = "concern"
    SKIP = "skip"
    CHAT = "chat"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class SaidMove:
    """A move in words. Whatever the learner left out stays empty."""

    action: str
    """+ − × ÷, or: across, remove, swap, turn, cross, expand, collect, work_out, cancel, factor, method."""
    amount: str = ""
    """Maths that the reader takes."""
    side: str = ""
    """both, left, right, one (only one, not said which), or the maths of the one term it is done to."""
    by_order: bool = False
    """Justified by the order of operations: "multiply first, BODMAS"."""
    told_afterwards: bool = False
    """Said of a line already written: "I added 5"."""
    unfinished: bool = False
    """Broke off: "subtract 5 from"."""


@dataclass(frozen=True)
class Meaning:
    intent: Intent
    maths: str = ""
    """For a line: the maths offered, in digits and signs."""
    reason: str = ""
    """Maths given in support: the `20/4 = 5` of `x = 5 because 20/4 = 5`."""
    unit: str = ""
    """The unit named with a number, by its name in the unit list: degrees, N, cm², m/s."""
    direction: str = ""
    """left, right, up, down, forwards or backwards."""
    described: bool = False
    """The number stood among the story's own words, so it may only repeat a given: "the bill is $30"."""
    named: bool = False
    """The number was called something that the question does not ask for, so it is working: "the diagonal is 20"."""
    mislabelled: bool = False
    """The words after the number make it another amount than the one asked for: "$48 off"."""
    final: bool = False
    """The number was called the answer, or the very thing that is asked for."""
    option: int | None = None
    """Which of the offered options was picked, counting from 0."""
    move: SaidMove | None = None
    topic: str = ""
    """Narrows the intent, such as `formula` for teach. The lists in language/examples/ are named for them."""
    term: str = ""
    """The glossary's entry for the word or sign that is asked about."""
    about: tuple[str, ...] = ()
    """The maths that is mentioned and not offered: the 3x of "what does 3x mean"."""
    words: str = ""
    """A reply, an idea or a reason in words, respelled, with its maths in signs. It is never stored."""
    moves: tuple[SaidMove, ...] = ()
    """The moves that a reason or an idea tells of, in order."""
    also: Intent | None = None
    """What is asked for beside an answer or a hint: "5, now a harder one", "a hint but not the answer"."""
    beside: "Meaning | None" = None
    """The remark that came with an answer: "12, can I go now"."""
    yes: bool | None = None
    """A plain yes or no, if the message was one."""
    if_right: str = ""
    """An answer that the words may also be, which counts only if it is right: "it's impossible", "minus five"."""
    guessed: bool = False
    """The learner said that it was a guess."""
    corrects: bool = False
    """The message opens by taking back the one before: "no wait, I meant 1"."""
    graded: bool = False
    """The learner called the work homework, a test or graded."""
    personal: bool = False
    """A remark about the learner's own life, which may hide a worry."""

    @property
    def offer(self) -> Offer:
        return Offer(**{name: getattr(self, name) for name in Offer.__dataclass_fields__})


@dataclass(frozen=True)
class Hearing:
    """What a message is read against."""

    letters: frozenset[str] = frozenset()
    options: tuple[str, ...] = ()
    wants_quantity: bool = False
    """The problem asks for a size, so `4 N left` holds a unit and a direction."""
    last_move: SaidMove | None = None
    """The move said in the message before, which this one may finish or correct."""
    story: str = ""
    """The problem's own words. After a number they only name what it counts: `4 weeks`."""
    unit: str | None = None
    """The unit that the size is wanted in, if known. Unless it is a time, `2 mins` is a plea to wait."""
    is_equation: bool = False
    """No range can be the answer, so "is it more than 3" is a question and not a line."""
    line: str = ""
    """The line on the board."""
    asked: str = ""
    """The tutor's last question, if its last reply held one."""
    reads: Callable[[str], bool] = field(default=lambda _: False, compare=False)
    """Whether a text is, all of it, an answer in the goal's own notation."""
