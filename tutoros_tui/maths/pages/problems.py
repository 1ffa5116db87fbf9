"""What a line that sets a problem asks, together with the heading above it."""

from tutoros_tui.maths.goals.specs import Coached, Simplify, Solve, Spec
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.pages.page import Line, is_prose, is_worded
from tutoros_tui.maths.questions.headings import asked_under
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.questions.slips import slip_in
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import tokens_in
from tutoros_tui.maths.verdict import Unreadable, Unsupported


def spec_of(problem: str, heading: str) -> tuple[str, Spec]:
    """The whole question and its goal. Raises a Refusal for a slip in its maths."""
    if len(problem) > MAX_CHARACTERS:
        raise Unreadable("too_long", limit=MAX_CHARACTERS)
    asked = asked_under(heading, problem)
    if question := read_question(asked):
        return asked, question.spec
    if slip := slip_in(problem):
        raise slip
    if heading or any(token.role is Role.WORD for token in tokens_in(problem)):
        return asked, Coached(asked)
    try:
        # Bare maths that no topic can plan, such as a cubic, can still have its lines checked.
        task = read_task(problem)
    except (Unreadable, Unsupported):
        return asked, Coached(asked)
    return asked, Solve(show(task.start), task.unknown) if task.unknown else Simplify(show(task.start))


def is_continued_by(line: Line, below: Line, heading: str) -> bool:
    """Whether it takes both lines to make a question, as two simultaneous equations do."""
    if (below.label != line.label and below.label) or below.after_gap or is_prose(below.text):
        return False
    if is_worded(below.text) or read_question(asked_under(heading, line.text)):
        return False
    is_an_equation = all(text.count("=") == 1 for text in (line.text, below.text))
    return is_an_equation and bool(read_question(asked_under(heading, f"{line.text}, {below.text}")))
