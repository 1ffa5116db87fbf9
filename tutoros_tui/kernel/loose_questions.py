"""A hint in a format 1 lesson asks things that have no answer on file. A reply to one is no try at the problem."""

import re
from fractions import Fraction

from tutoros_tui.kernel.answers import is_the_same_line, same_value
from tutoros_tui.kernel.state import Work
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.other_routes import tops_and_bottoms
from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.answers.worth import is_a_size
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.step import Question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import words

_OPEN = ("notice", "mistake", "check", "picture", "analogy")
_NONE_HALF_OR_ALL = {Fraction(0), Fraction(1, 2), Fraction(1)}
_SMALL_COUNTS = set(map(Fraction, (2, 3, 4)))


def step_asked_about(work: Work, goal: Goal, meaning: Meaning) -> Question | None:
    """The question about one mistake may lead to a step whose value, offered as the answer, is another."""
    if work.asked != "mistake" or work.part.maths or was_marked(work, meaning):
        return None
    questions = (step.question for step in goal.steps[:-1] if step.question)
    return next((question for question in questions if same_value(question.answer, meaning.maths)), None)


def taken_as_a_reply(work: Work, goal: Goal, meaning: Meaning, check: Check) -> str:
    """The finding for what could answer the open question: a given, a number that the step uses, or a plain count."""
    wanted, is_open = work.part.goal, work.asked in _OPEN and check.verdict in (Verdict.WRONG, Verdict.UNREADABLE)
    if not is_open or meaning.final or not isinstance(wanted, Quantity):
        return ""
    # A force with its direction is an answer, unless we have just asked which way one points.
    if meaning.direction and wanted.direction and work.asked != "mistake":
        return ""
    if work.asked != "notice" and was_marked(work, meaning):
        return ""
    if meaning.maths.strip(" ?") in goal.letters:
        return "a_given"
    if not (offered := _numbers_offered(meaning.maths)):
        return ""
    if meaning.unit == "%" != wanted.unit:
        offered = {number / 100 for number in offered}
    if offered <= (givens := _givens(work.part.prompt)):
        return "a_given"
    # In the answer's own unit, or where a known mistake gives it, any other number is meant as the answer.
    if (meaning.unit and meaning.unit == wanted.unit) or (check.mistake and work.asked != "mistake"):
        return ""
    if offered <= (in_hand := givens | _used_by_the_step(wanted, goal)):
        return "piece"
    question = work.help.about_the_slip if work.asked == "mistake" else goal.steps[0].notice
    counts = _SMALL_COUNTS if said("counting") in question.lower() else set()
    # Nothing says whether these are right, so they are not agreed with.
    return "explained" if offered <= in_hand | numbers_in(question) | _NONE_HALF_OR_ALL | counts else ""


def was_marked(work: Work, meaning: Meaning) -> bool:
    numbers = (re.sub(r"^[$£€]| [^0-9]*$", "", line.text) for line in work.wrong_since_accepted)
    return any(is_the_same_line(number, meaning.maths) for number in numbers)


def _numbers_offered(maths: str) -> set[Fraction]:
    """Empty if any part is more than a number."""
    try:
        parts = [read(part.strip(" ?.=")) for part in re.split(rf", |\b{words('maths/numbers')['joiner']}\b", maths)]
        return set(map(evaluate, parts)) if all(map(is_a_number, parts)) else set()
    except Refusal:
        return set()


def _givens(prompt: str) -> set[Fraction]:
    return numbers_in(prompt) | _numbers_offered(", ".join(re.findall(r"−?[0-9]+(?:[./][0-9]+)?%?", prompt)))


def _used_by_the_step(wanted: Quantity, goal: Goal) -> set[Fraction]:
    """Dividing by 6 is taking a sixth, so that counts as well."""
    step = goal.steps[0]
    calculations = [wanted.answer, step.question.answer if step.question else wanted.answer]
    pieces = (piece for each in calculations if is_a_size(each) for piece in tree.pieces(read(each)))
    parts = {1 / evaluate(bottom) for piece in pieces for bottom in tops_and_bottoms(piece)[1] if evaluate(bottom)}
    return parts | numbers_in(" ".join((*calculations, step.idea, step.move)))
