"""The known mistakes that could be made from where a learner stands."""

from collections.abc import Iterator
from contextlib import suppress

from tutoros_tui.maths.goals.specs import Coached, KnownMistake, Posed, Spec
from tutoros_tui.maths.mistakes.match import possible_on
from tutoros_tui.maths.mistakes.rules import said_of
from tutoros_tui.maths.questions.kind import question_of
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal


def tempting(spec: Spec, line: str) -> Iterator[KnownMistake]:
    """The problem's own come first. One on the line has no question, since no wrong line has been written."""
    with suppress(Refusal):
        if isinstance(spec, Posed):
            yield from question_of(spec).known_mistakes()
        elif not isinstance(spec, Coached):
            yield from spec.mistakes
    with suppress(Refusal):
        for name in possible_on(read(line)) if line else ():
            yield KnownMistake(name, "", "", said_of(name)["teach"])
