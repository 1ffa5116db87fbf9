"""What every type of answer does: it reads an offer, compares it, says what is unfinished, and knows its secret."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from tutoros_tui import plugins
from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import inferred_type, worth, worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Quantity, Stepping
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Check, Unsupported, Verdict, Written


class Answer(ABC):
    is_a_list = False
    """A comma parts its items, and not two lines of working."""

    def __init__(self, wanted: Quantity, lines: tuple[str, ...] = (), prompt: str = "") -> None:
        self.route = Route(wanted, lines, prompt, self.worth)

    @staticmethod
    def worth(text: str) -> Hashable:
        """Equal for two ways of writing one answer of this type."""
        return worth(text)

    @abstractmethod
    def judge(self, offer: Offer) -> Check:
        """One line. It may raise a Refusal."""

    @property
    def written(self) -> str:
        """The answer as the tutor writes it, which is what must stay secret."""
        return self.route.wanted.answer

    @property
    def letters(self) -> frozenset[str]:
        return frozenset()

    def reads(self, text: str) -> bool:
        """Whether all of this text is written as an answer of this type is. It may raise a Refusal."""
        return False

    def step_left(self) -> Stepping | None:
        """Help with what an answer still lacks, once its value has been found."""
        return None


def type_of(wanted: Quantity) -> type[Answer]:
    name = wanted.type or inferred_type(wanted.answer)
    if not (module := plugins.member("answers", name)):
        raise Unsupported("no_such_type", name=name[:40], names=", ".join(plugins.members("answers")))
    found: type[Answer] = module.TYPE
    return found


def solved(line: str) -> Check:
    return Check(Verdict.SOLVED, accepted=(Written(line),))


def on_the_way(route: Route, text: str, otherwise: str) -> Check:
    """One number or calculation, where more is wanted. It may be a value on the way."""
    line = read(text)
    sides = [side for side in sides_of(line) if not isinstance(side, tree.Letter)]
    if not sides or any(map(tree.letters, sides)):
        return Check(Verdict.UNREADABLE, said(otherwise or "needs_numbers"))
    if false := false_link(sides):
        return false
    if (value := worth_of(sides[-1])) in route.stops:
        return route.progress(" = ".join(map(show, sides)))
    if len(sides) > 1:
        return Check(Verdict.ASIDE, ask=said("what_for"))
    known = route.mistake(value)
    return Check(Verdict.UNREADABLE, said(otherwise)) if otherwise and not known else mistaken(known, line.span)
